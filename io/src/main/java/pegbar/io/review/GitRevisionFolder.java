package pegbar.io.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.assets.FileCache;
import pegbar.io.store.TemporaryFolder;

/**
 * Presents a git revision as a temporary folder. Every file exists from the start, but stays empty until its contents
 * are fetched, so only the compared files of a large game are read. It runs {@code git}, which applies LFS and other
 * filters.
 */
final class GitRevisionFolder implements AutoCloseable {
    /** The name of the files that are staged. */
    static final String INDEX = "";

    private final Path top;
    private final String commit;
    private final TemporaryFolder scratch;
    private final Map<Path, String> empty = new HashMap<>();
    private final List<String> listed = new ArrayList<>();

    GitRevisionFolder(Path near, String name) {
        Path folder = Stream.iterate(FileCache.realPath(near), Objects::nonNull, Path::getParent)
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow();
        top = FileCache.realPath(Path.of(text(git(
                        folder,
                        "it is in no git repository; compare two files instead",
                        "rev-parse",
                        "--show-toplevel"))
                .strip()));
        commit = name.equals(INDEX)
                ? ":0"
                : text(git(
                                top,
                                "there is no revision \"" + name + "\"; name a commit, a branch or a tag",
                                "rev-parse",
                                "--verify",
                                "--end-of-options",
                                name + "^{commit}"))
                        .strip();
        String unlisted = "git could not list that revision; check the repository";
        String listing = text(
                name.equals(INDEX)
                        ? git(top, unlisted, "ls-files", "--stage", "-z")
                        : git(top, unlisted, "ls-tree", "-r", "-z", commit));
        scratch = new TemporaryFolder();
        for (String entry : listing.split("\0", -1)) {
            // An entry starts with its mode, and ends with a tab and the path. A submodule has no contents here.
            if (entry.isEmpty() || entry.startsWith("160000 ")) continue;
            String path = entry.substring(entry.indexOf('\t') + 1);
            Path file = scratch.folder().resolve(path).normalize();
            if (!file.startsWith(scratch.folder())) continue;
            scratch.put(file, new byte[0]);
            empty.put(file, path);
            listed.add(path);
        }
    }

    /** Returns the path in the revision for a path in the working tree. A path outside the repository is not mapped. */
    Path of(Path working) {
        Path real = FileCache.realPath(working);
        return real.startsWith(top) ? scratch.folder().resolve(top.relativize(real)) : real;
    }

    /** Rewrites the temporary folder's paths in a message as git writes them: {@code NAME:path}. */
    String withoutTempPaths(String message, String name) {
        return message.replace(scratch.folder() + File.separator, name + ":")
                .replace(scratch.folder().toString(), name);
    }

    /**
     * Returns the files of the revision that git reports as unchanged in the working tree. This avoids fetching each of
     * a large game's sounds and charts.
     */
    Set<Path> unchangedFiles() {
        String advice = "git could not compare the working tree; check the repository";
        Set<String> changed = Set.copyOf(List.of(
                text(git(top, advice, "--no-optional-locks", "diff", "--name-only", "--no-renames", "-z", commit, "--"))
                        .split("\0", -1)));
        return listed.stream()
                .filter(path -> !changed.contains(path))
                .map(scratch.folder()::resolve)
                .collect(Collectors.toSet());
    }

    /** Writes a file's contents from git, unless they were already fetched. Always returns true. Any thread. */
    synchronized boolean fetchContents(Path file) {
        Path own = file.toAbsolutePath().normalize();
        String path = empty.remove(own);
        if (path != null) {
            scratch.put(
                    own,
                    git(
                            top,
                            "git could not read " + path + "; fetch that revision whole",
                            "cat-file",
                            "--filters",
                            commit + ":" + path));
        }
        return true;
    }

    private static String text(byte[] bytes) {
        return new String(bytes, UTF_8);
    }

    private static byte[] git(Path folder, String otherwise, String... arguments) {
        return new GitProgram(folder).run(otherwise, arguments);
    }

    @Override
    public synchronized void close() {
        empty.clear();
        scratch.close();
    }
}
