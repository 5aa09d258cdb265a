package pegbar.io.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.store.Scratch;
import pegbar.io.workspace.Shelf;

/**
 * A git revision as a folder. Every file of it is there from the start, but is empty until something asks for it, so a
 * large game costs only the files that are compared. It runs {@code git}, which applies LFS and other filters.
 */
final class Revision implements AutoCloseable {
    private static final Pattern WANTED =
            Pattern.compile("(?i).*\\.(json|xml|ron|txt|atlas|pack|aseprite|ase|png|gpl)");

    private final Path top;
    private final String commit;
    private final Scratch scratch;
    private final Map<Path, String> empty = new HashMap<>();

    Revision(Path near, String name) {
        Path folder = Stream.iterate(Shelf.realPath(near), Objects::nonNull, Path::getParent)
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow();
        top = Shelf.realPath(Path.of(text(git(
                        folder,
                        "it is in no git repository; compare two files instead",
                        "rev-parse",
                        "--show-toplevel"))
                .strip()));
        commit = text(git(
                        top,
                        "there is no revision \"" + name + "\"; name a commit, a branch or a tag",
                        "rev-parse",
                        "--verify",
                        "--end-of-options",
                        name + "^{commit}"))
                .strip();
        String listing = text(git(
                top,
                "git could not list that revision; check the repository",
                "ls-tree",
                "-r",
                "-z",
                "--name-only",
                commit));
        scratch = new Scratch();
        for (String path : listing.split("\0", -1)) {
            Path file = scratch.folder().resolve(path).normalize();
            if (!WANTED.matcher(path).matches() || !file.startsWith(scratch.folder())) continue;
            scratch.put(file, new byte[0]);
            empty.put(file, path);
        }
    }

    /** Where a path of the working tree is in the revision. One outside the repository stays as it is. */
    Path of(Path working) {
        Path real = Shelf.realPath(working);
        return real.startsWith(top) ? scratch.folder().resolve(top.relativize(real)) : real;
    }

    /** Gives a file its contents. Any thread. */
    synchronized boolean fill(Path file) {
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
        try {
            Process process = new ProcessBuilder(
                            Stream.concat(Stream.of("git", "-C", folder.toString()), Stream.of(arguments))
                                    .toList())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            process.getOutputStream().close();
            byte[] output = process.getInputStream().readAllBytes();
            if (process.waitFor() != 0) throw new InputException("usage", folder, otherwise);
            return output;
        } catch (IOException e) {
            throw new InputException("usage", folder, "git could not be started; install it and put it on the PATH");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    @Override
    public synchronized void close() {
        empty.clear();
        scratch.close();
    }
}
