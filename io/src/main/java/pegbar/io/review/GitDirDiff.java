package pegbar.io.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.paths.SlashPaths;
import pegbar.io.store.TemporaryFolder;
import pegbar.model.check.ProblemCode;

/**
 * The two folders of {@code git difftool --dir-diff}. They hold only the files that differ, so a character may lack its
 * sheet, and a sheet its character. Git does not say which versions they are from, so this class finds the versions that
 * have exactly those files, and the comparison then uses the whole game.
 */
final class GitDirDiff implements AutoCloseable {
    /** Stands for the working tree among the names of commits. No commit can have this name. */
    private static final String WORKING_TREE = "the working tree";

    private static final int MOST_COMMITS = 5000;
    private static final int MOST_TRIES = 8;
    private static final int PATHS_IN_BATCH = 20;
    private static final String FAILED =
            "git could not find the versions that it compares; compare with a revision instead (pegbar diff --rev on the command line)";

    private final Path left;
    private final Path right;
    private final Path top;
    private final GitProgram git;
    private final List<String> listed;
    private final TemporaryFolder scratch = new TemporaryFolder();
    private String older = GitRevisionFolder.INDEX;
    private String newer = WORKING_TREE;
    private boolean isExact;

    private GitDirDiff(Path left, Path right, Path top) {
        this.left = left;
        this.right = right;
        this.top = top;
        git = new GitProgram(top);
        listed = Stream.of(left, right)
                .flatMap(side -> filesIn(side).stream())
                .distinct()
                .sorted()
                .toList();
    }

    static boolean madeFolders(Path old, Path now) {
        return Stream.of(old, now)
                .map(side -> side.toAbsolutePath().normalize())
                .allMatch(side -> (side.endsWith("left") || side.endsWith("right"))
                        && String.valueOf(requireNonNull(side.getParent()).getFileName())
                                .startsWith("git-difftool"));
    }

    /** Finds the two versions. Git starts a difftool inside the working tree. */
    static GitDirDiff open(Path left, Path right) {
        String top = new GitProgram(Path.of("").toAbsolutePath()).text(FAILED, "rev-parse", "--show-toplevel");
        GitDirDiff found =
                new GitDirDiff(left.toAbsolutePath(), right.toAbsolutePath(), FileCache.realPath(Path.of(top.strip())));
        try {
            found.findVersions();
            return found;
        } catch (RuntimeException e) {
            found.close();
            throw e;
        }
    }

    private static List<String> filesIn(Path side) {
        try (Stream<Path> files = Files.walk(side)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> SlashPaths.of(side.relativize(file)))
                    .toList();
        } catch (IOException e) {
            throw InputException.ofReadFailure(side, e);
        }
    }

    private void findVersions() {
        List<String> all = new ArrayList<>(List.of(GitRevisionFolder.INDEX));
        all.addAll(git.text(FAILED, "rev-list", "-n", "1", "HEAD").lines().toList());
        all.addAll(git.text(FAILED, "rev-list", "--all", "HEAD", "-n", String.valueOf(MOST_COMMITS))
                .lines()
                .toList());
        List<String> olders = versionsWith(left, all);
        List<String> newers = new ArrayList<>(versionsWith(right, all));
        // The commit that made a change is the oldest one that has it, and the one before it is the newest that has
        // not.
        Collections.reverse(newers);
        if (newers.remove(GitRevisionFolder.INDEX)) newers.add(0, GitRevisionFolder.INDEX);
        if (listed.stream().allMatch(this::isAsInWorkingTree)) newers.add(0, WORKING_TREE);
        if (olders.isEmpty() || newers.isEmpty()) throw new InputException(ProblemCode.USAGE, top, FAILED);
        for (String after : newers.subList(0, Math.min(MOST_TRIES, newers.size()))) {
            for (String before : olders.subList(0, Math.min(MOST_TRIES, olders.size()))) {
                isExact = differingFiles(before, after).equals(Set.copyOf(listed));
                if (!isExact) continue;
                older = before;
                newer = after;
                return;
            }
        }
        older = olders.get(0);
        newer = newers.get(0);
    }

    private boolean isAsInWorkingTree(String path) {
        Path given = right.resolve(path);
        Path working = top.resolve(path);
        try {
            return Files.exists(given)
                    ? Files.isRegularFile(working) && Files.mismatch(given, working) < 0
                    : !Files.exists(working);
        } catch (IOException e) {
            throw InputException.ofReadFailure(working, e);
        }
    }

    /** Returns the versions that have the same listed files as one of the folders, and lack those that it lacks. */
    private List<String> versionsWith(Path side, List<String> all) {
        List<String> versions = all.stream().distinct().toList();
        Path questions = scratch.folder().resolve("questions");
        for (int from = 0; from < listed.size() && !versions.isEmpty(); from += PATHS_IN_BATCH) {
            List<String> paths = listed.subList(from, Math.min(listed.size(), from + PATHS_IN_BATCH));
            List<String> ids = paths.stream().map(path -> idOf(side, path)).toList();
            scratch.put(
                    questions,
                    versions.stream()
                            .flatMap(version -> paths.stream()
                                    .map(path -> (version.isEmpty() ? ":0" : version) + ":" + path + "\n"))
                            .collect(Collectors.joining())
                            .getBytes(UTF_8));
            List<String> answers = new GitProgram(top, questions, null)
                    .text(FAILED, "cat-file", "--batch-check=%(objectname)")
                    .lines()
                    .map(line -> line.endsWith(" missing") ? "" : line)
                    .toList();
            versions = IntStream.range(0, versions.size())
                    .filter(i -> answers.subList(i * ids.size(), (i + 1) * ids.size())
                            .equals(ids))
                    .mapToObj(versions::get)
                    .toList();
        }
        return versions;
    }

    private String idOf(Path side, String path) {
        Path file = side.resolve(path);
        return Files.isRegularFile(file)
                ? git.text(FAILED, "hash-object", "--path=" + path, "--", file.toString())
                        .strip()
                : "";
    }

    private Set<String> differingFiles(String before, String after) {
        List<String> command =
                new ArrayList<>(List.of("--no-optional-locks", "diff", "--name-only", "--no-renames", "-z"));
        if (!after.equals(WORKING_TREE) && (before.isEmpty() || after.isEmpty())) command.add("--cached");
        Stream.of(before, after)
                .filter(version -> !version.isEmpty() && !version.equals(WORKING_TREE))
                .forEach(command::add);
        command.add("--");
        return Stream.of(git.text(FAILED, command.toArray(String[]::new)).split("\0", -1))
                .filter(path -> !path.isEmpty())
                .collect(Collectors.toSet());
    }

    GitRevisionFolder openOlder() {
        return new GitRevisionFolder(top, older);
    }

    /** Returns a folder with the whole newer version. A version other than the working tree is checked out for that. */
    Path openNewer() {
        if (newer.equals(WORKING_TREE)) return top;
        Path folder = FileCache.realPath(scratch.folder()).resolve("new");
        GitProgram own = newer.isEmpty()
                ? git
                : new GitProgram(top, null, scratch.folder().resolve("index"));
        if (!newer.isEmpty()) own.run(FAILED, "read-tree", newer);
        own.run(FAILED, "checkout-index", "--all", "--prefix=" + SlashPaths.of(folder) + "/");
        return folder;
    }

    Path top() {
        return top;
    }

    /** The paths of the files that git has asked about, from the top of the repository. */
    List<String> listed() {
        return listed;
    }

    String olderName() {
        return nameOf(older);
    }

    /** Says which versions were used, if git gave only some of the files that differ between them. */
    Optional<String> doubt() {
        return isExact
                ? Optional.empty()
                : Optional.of(
                        "git gave only some of the files that differ, so the other sheets and characters were taken from "
                                + nameOf(older) + " and from " + nameOf(newer)
                                + "; to choose the old version yourself, compare with a revision (pegbar diff --rev on the command line)");
    }

    private static String nameOf(String version) {
        if (version.isEmpty()) return "the index";
        return version.equals(WORKING_TREE) ? version : version.substring(0, 10);
    }

    @Override
    public void close() {
        scratch.close();
    }
}
