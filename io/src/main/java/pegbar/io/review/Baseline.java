package pegbar.io.review;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.ops.FileSearch;
import pegbar.io.ops.OpenFile;
import pegbar.io.workspace.Shelf;
import pegbar.model.check.Problem;

/** The older side of a comparison: a file, a folder, or either as it was in a git revision. */
public final class Baseline implements AutoCloseable {
    private final Path old;
    private final Path now;
    private final String title;
    private final Shelf shelf;
    private final @Nullable Revision revision;

    private Baseline(Path old, Path now, String title, Shelf shelf, @Nullable Revision revision) {
        this.old = old;
        this.now = now;
        this.title = title;
        this.shelf = shelf;
        this.revision = revision;
    }

    /** Two files, or two folders. */
    public static Baseline of(Path old, Path now, List<Path> roots) {
        Path before = Document.mainFile(old);
        Path after = Document.mainFile(now);
        for (Path path : List.of(old, now)) {
            if (!Files.exists(path)) {
                throw new InputException(Problem.MISSING_FILE, path, "there is no such file or folder; check the path");
            }
        }
        if (Files.isDirectory(before) != Files.isDirectory(after)) {
            throw new InputException("usage", old, "a file cannot be compared with a folder; name two of a kind");
        }
        return new Baseline(before, after, old.toString(), new Shelf(() -> roots), null);
    }

    public static Baseline atRevision(Path now, String name, List<Path> roots) {
        Path after = Document.mainFile(now);
        Revision revision = new Revision(after, name);
        if (!Files.exists(after) && !Files.exists(revision.of(after))) {
            revision.close();
            throw new InputException(
                    Problem.MISSING_FILE, now, "there is no such file, now or in " + name + "; check the path");
        }
        return new Baseline(
                revision.of(after),
                after,
                name,
                new Shelf(() -> roots.stream().map(revision::of).toList(), revision::fill),
                revision);
    }

    public String title() {
        return title;
    }

    /** The newer file or folder. */
    public Path subject() {
        return now;
    }

    boolean isFolder() {
        return Files.isDirectory(now) || Files.isDirectory(old);
    }

    public boolean covers(Path file) {
        return Shelf.realPath(file).startsWith(Shelf.realPath(now));
    }

    /** The files that either side has and that may be characters or atlases, by their newer paths. */
    List<Path> files() {
        if (!isFolder()) return List.of(now);
        return Stream.of(now, old)
                .filter(Files::isDirectory)
                .flatMap(root -> FileSearch.under(root, problem -> {}).stream()
                        .filter(file -> (revision == null || revision.fill(file)) && FileSearch.mayBeOurs(file))
                        .map(file -> now.resolve(root.relativize(file))))
                .distinct()
                .sorted()
                .toList();
    }

    /** The older version of a file; empty if there was none. */
    public Optional<OpenFile> open(Path file) {
        Path own = isFolder()
                ? old.resolve(
                        file.startsWith(now)
                                ? now.relativize(file)
                                : Shelf.realPath(now).relativize(Shelf.realPath(file)))
                : old;
        if (revision != null) revision.fill(own);
        if (!Files.isRegularFile(own)) return Optional.empty();
        OpenFile opened = DiffJob.open(own, shelf);
        // A difftool hands over a lone copy. It is read as if it lay in the newer one's place.
        boolean lone = !isFolder()
                && revision == null
                && opened.sheets().values().stream()
                        .allMatch(sheets -> sheets.images().isEmpty());
        return Optional.of(
                lone ? OpenFile.resolve(now, Document.read(now, Limits.read(own, Limits.TEXT_BYTES)), shelf) : opened);
    }

    @Override
    public void close() {
        if (revision != null) revision.close();
    }
}
