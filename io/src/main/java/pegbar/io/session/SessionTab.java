package pegbar.io.session;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.document.DocumentKind;
import pegbar.io.document.SavedDocument;

/** One open file that the user edits, together with the other files that its edits have changed. */
public final class SessionTab<D> {
    private final OpenFiles openFiles;
    private final DocumentKind<D> kind;
    private final @Nullable Path project;

    /** The other files that this tab has changed, whether or not it still uses them. */
    private final Set<Path> included = new LinkedHashSet<>();

    private Path path;
    private TabView<D> view = new TabView<>() {};

    SessionTab(OpenFiles openFiles, DocumentKind<D> kind, Path path, @Nullable Path project) {
        this.openFiles = openFiles;
        this.kind = kind;
        this.path = path;
        this.project = project;
    }

    public DocumentKind<D> kind() {
        return kind;
    }

    public Path path() {
        return path;
    }

    public String name() {
        return String.valueOf(path.getFileName());
    }

    public D document() {
        return openFiles.document(kind, path);
    }

    public SavedDocument<D> saved() {
        return openFiles.saved(kind, path);
    }

    /** Its own file, and those of the files that it has changed or uses that are being edited in any tab. */
    public Set<Path> files() {
        return Stream.of(Stream.of(path), included.stream(), view.usedDocuments())
                .flatMap(Function.identity())
                .filter(openFiles::holds)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    public boolean isUnsaved() {
        return !kind.hasSameValues(document(), saved().document())
                || files().stream().anyMatch(openFiles::isUnsaved);
    }

    public void setView(TabView<D> newView) {
        view = newView;
    }

    /** Makes another file part of this tab, so that edits may change it. Returns true if it was no part before. */
    public boolean include(Path file, Supplier<SavedDocument<?>> contents) {
        if (!openFiles.holds(file)) openFiles.hold(contents.get());
        return included.add(file);
    }

    /** Replaces documents as one undo step. Edits in a row with an equal {@code gesture} share a step. */
    public void edit(String label, Map<Path, ?> changes, @Nullable Object gesture) {
        view.showChange(() -> openFiles.commit(label, changes, gesture, path));
    }

    /** Every document of the session as it is now, for {@link #restore}. */
    public Map<Path, Object> openDocuments() {
        return openFiles.history().documents();
    }

    /** Takes this tab's files back to an earlier {@link #openDocuments}. A file that was not open then gets its saved contents. */
    public void restore(Map<Path, Object> earlier, Object gesture) {
        edit(
                "Change",
                files().stream()
                        .collect(Collectors.toMap(
                                Function.identity(),
                                file -> earlier.getOrDefault(
                                        file, openFiles.snapshot(file).base().document()))),
                gesture);
    }

    /** Makes the next edit a step of its own. */
    public void endGesture() {
        openFiles.history().endGesture();
    }

    public Optional<String> undoLabel() {
        return openFiles.history().undoLabel(path);
    }

    public Optional<String> redoLabel() {
        return openFiles.history().redoLabel(path);
    }

    public void undo() {
        view.showChange(() -> openFiles.history().undo(path));
    }

    public void redo() {
        view.showChange(() -> openFiles.history().redo(path));
    }

    TabView<D> view() {
        return view;
    }

    @Nullable
    Path project() {
        return project;
    }

    void movedTo(Path other) {
        path = other;
    }
}
