package pegbar.io.review;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;

/** The older side of a comparison: a file, a folder, or either as it was in a git revision. */
public final class OlderVersion implements AutoCloseable {
    private final Path old;
    private final Path now;
    private final String title;
    private final FileCache cache;
    private final @Nullable GitRevisionFolder revision;
    private @Nullable GitDirDiff dirDiff;

    private OlderVersion(Path old, Path now, String title, FileCache cache, @Nullable GitRevisionFolder revision) {
        this.old = old;
        this.now = now;
        this.title = title;
        this.cache = cache;
        this.revision = revision;
    }

    /** Returns the older version for comparing two files, or two folders. */
    public static OlderVersion of(Path old, Path now, List<Path> roots) {
        Path before = Document.mainFile(old);
        Path after = Document.mainFile(now);
        for (Path path : List.of(old, now)) {
            if (!Files.exists(path)) {
                throw new InputException(
                        ProblemCode.MISSING_FILE, path, "there is no such file or folder; check the path");
            }
        }
        if (Files.isDirectory(before) != Files.isDirectory(after)) {
            throw new InputException(
                    ProblemCode.USAGE, old, "a file cannot be compared with a folder; name two of a kind");
        }
        if (Files.isDirectory(before) && GitDirDiff.madeFolders(before, after)) return ofDirDiff(before, after, roots);
        return new OlderVersion(before, after, old.toString(), new FileCache(() -> roots), null);
    }

    private static OlderVersion ofDirDiff(Path left, Path right, List<Path> roots) {
        GitDirDiff found = GitDirDiff.open(left, right);
        try {
            Path newer = found.openNewer();
            GitRevisionFolder revision = found.openOlder();
            OlderVersion version = new OlderVersion(
                    revision.of(found.top()),
                    newer,
                    found.olderName(),
                    new FileCache(() -> roots.stream().map(revision::of).toList(), revision::fetchContents),
                    revision);
            version.dirDiff = found;
            return version;
        } catch (RuntimeException e) {
            found.close();
            throw e;
        }
    }

    public static OlderVersion atRevision(Path now, String name, List<Path> roots) {
        if (name.isEmpty()) {
            throw new InputException(ProblemCode.USAGE, now, "no revision is named; name a commit, a branch or a tag");
        }
        Path after = Document.mainFile(now);
        GitRevisionFolder revision = new GitRevisionFolder(after, name);
        if (!Files.exists(after) && !Files.exists(revision.of(after))) {
            revision.close();
            throw new InputException(
                    ProblemCode.MISSING_FILE, now, "there is no such file, now or in " + name + "; check the path");
        }
        return new OlderVersion(
                revision.of(after),
                after,
                name,
                new FileCache(() -> roots.stream().map(revision::of).toList(), revision::fetchContents),
                revision);
    }

    public String title() {
        return title;
    }

    /** Names both versions without the folders that they share, such as "monday/mod → tuesday/mod". */
    String reportTitle() {
        Path before = old.toAbsolutePath().normalize();
        Path after = now.toAbsolutePath().normalize();
        if (revision != null) return title + " → " + ReportPaths.lastNames(after, 1);
        int count = 1;
        while (count < after.getNameCount()
                && !before.equals(after)
                && ReportPaths.lastNames(before, count).equals(ReportPaths.lastNames(after, count))) {
            count++;
        }
        return ReportPaths.lastNames(before, count) + " → " + ReportPaths.lastNames(after, count);
    }

    /** Returns the newer file or folder. */
    public Path newerPath() {
        return now;
    }

    boolean isFolder() {
        return Files.isDirectory(now) || Files.isDirectory(old);
    }

    public boolean covers(Path file) {
        return FileCache.realPath(file).startsWith(FileCache.realPath(now));
    }

    /** Returns the newer paths of the files in either version that may be characters or atlases. */
    List<Path> files() {
        if (!isFolder()) return List.of(now);
        return onEitherSide(root -> GameFileSearch.findCandidatesUnder(root, problem -> {}).stream()
                .filter(file ->
                        (revision == null || revision.fetchContents(file)) && GameFileSearch.mayBeSupportedFile(file)));
    }

    /**
     * Returns the newer paths of the files whose bytes differ between two folders, or that only one folder has. Hidden
     * files are left out, and so are files that {@code used} holds for either version.
     */
    List<Path> otherDifferentFiles(Set<Path> used, Consumer<Problem> unreadable) {
        if (!isFolder()) return List.of();
        if (dirDiff != null) {
            return dirDiff.listed().stream()
                    .map(now::resolve)
                    .filter(file -> !used.contains(FileCache.realPath(file))
                            && !used.contains(FileCache.realPath(oldPath(file))))
                    .toList();
        }
        Set<Path> unchanged = revision == null ? Set.of() : revision.unchangedFiles();
        return onEitherSide(root -> FolderListing.filesUnder(root, true, file -> true, unreadable).stream()).stream()
                .filter(file ->
                        !used.contains(FileCache.realPath(file)) && !used.contains(FileCache.realPath(oldPath(file))))
                .filter(file -> !unchanged.contains(oldPath(file)) && differs(file, unreadable))
                .toList();
    }

    private boolean differs(Path file, Consumer<Problem> unreadable) {
        Path before = oldPath(file);
        if (!Files.isRegularFile(before) || !Files.isRegularFile(file)) return true;
        if (revision != null) revision.fetchContents(before);
        try {
            return Files.mismatch(before, file) >= 0;
        } catch (IOException e) {
            unreadable.accept(InputException.ofReadFailure(Files.isReadable(file) ? before : file, e)
                    .problem());
            return false;
        }
    }

    private List<Path> onEitherSide(Function<Path, Stream<Path>> filesUnder) {
        return Stream.of(now, old)
                .filter(Files::isDirectory)
                .flatMap(root -> filesUnder.apply(root).map(file -> now.resolve(root.relativize(file))))
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns the path of a file's older version, which may not exist. */
    Path oldPath(Path file) {
        if (!isFolder()) return old;
        return old.resolve(
                file.startsWith(now)
                        ? now.relativize(file)
                        : FileCache.realPath(now).relativize(FileCache.realPath(file)));
    }

    /** Opens the older version of a file. The result is empty if there was none. */
    public Optional<OpenFile> openOldVersion(Path file) {
        Path own = oldPath(file);
        if (revision != null) revision.fetchContents(own);
        if (!Files.isRegularFile(own)) return Optional.empty();
        return Optional.of(
                usesNewerSheets()
                        ? OpenFile.resolve(now, Document.read(now, Limits.read(own, Limits.TEXT_BYTES)), cache)
                        : DiffJob.open(own, cache));
    }

    /**
     * Returns true if the older file is a copy of a character without its sheets, such as git difftool provides. Such a
     * copy is played on the newer file's sheets. A file whose folder has the same name as the newer file's folder is
     * part of a copied game, and uses its own sheets.
     */
    boolean usesNewerSheets() {
        if (isFolder() || revision != null || folderName(old).equals(folderName(now))) return false;
        OpenFile opened = DiffJob.open(old, cache);
        return !opened.document().format().isAtlas()
                && opened.sheets().values().stream()
                        .allMatch(sheets -> sheets.files().isEmpty());
    }

    private static String folderName(Path file) {
        return String.valueOf(
                requireNonNull(file.toAbsolutePath().normalize().getParent()).getFileName());
    }

    /** Returns false if git has asked about only some files, and these old and new files are not among them. */
    boolean isAskedAbout(Stream<Path> files) {
        if (dirDiff == null) return true;
        Set<Path> real = files.map(FileCache::realPath).collect(Collectors.toSet());
        return dirDiff.listed().stream()
                .flatMap(path -> Stream.of(now.resolve(path), old.resolve(path)))
                .anyMatch(file -> real.contains(FileCache.realPath(file)));
    }

    /** Returns the path to print for a newer file. Under git, paths start at the top of the repository. */
    Path shownPath(Path file) {
        return dirDiff != null && file.startsWith(now) ? now.relativize(file) : file;
    }

    /** Returns what the user should know about the way in which git gave the old files. */
    Optional<String> gitWarning(boolean isIncomplete) {
        if (dirDiff != null) return dirDiff.doubt();
        return isIncomplete && revision == null && folderName(old).startsWith("git-blob-")
                ? Optional.of(
                        "git gave the old file alone, so its sheets could not be found; compare whole folders instead (run git difftool --dir-diff on the command line)")
                : Optional.empty();
    }

    /** Removes from a message the paths of the temporary folder that holds a revision. */
    String withoutTempPaths(String message) {
        return revision == null ? message : revision.withoutTempPaths(message, title);
    }

    @Override
    public void close() {
        if (revision != null) revision.close();
        if (dirDiff != null) dirDiff.close();
    }
}
