package pegbar.io.session;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.document.DocumentKind;
import pegbar.io.document.EditedFile;
import pegbar.io.document.SavedDocument;
import pegbar.io.recovery.UnsavedWork;
import pegbar.model.check.Problem;
import pegbar.model.edit.Edit;
import pegbar.model.edit.History;

/** The documents that are being edited, their one history, what their files last held, and the tabs that show them. */
public final class OpenFiles {
    private final History<Path, Object> history = new History<>();
    private final Map<Path, SavedDocument<?>> savedStates = new HashMap<>();
    private final List<SessionTab<?>> tabs = new ArrayList<>();
    private final Set<Path> deleted = new HashSet<>();

    /** Why a file, or one of its sheets, could not be read again. */
    private final Map<Path, Problem> troubles = new HashMap<>();

    OpenFiles() {}

    /** Whether a file is being edited. */
    public boolean holds(Path file) {
        return savedStates.containsKey(file);
    }

    public <D> D document(DocumentKind<D> kind, Path file) {
        return kind.type().cast(requireNonNull(history.documents().get(file)));
    }

    /** All the documents of one kind, by their real paths. */
    public <D> Map<Path, D> documents(DocumentKind<D> kind) {
        return history.documents().entrySet().stream()
                .filter(entry -> kind.type().isInstance(entry.getValue()))
                .collect(Collectors.toUnmodifiableMap(
                        Map.Entry::getKey, entry -> kind.type().cast(entry.getValue())));
    }

    public <D> SavedDocument<D> saved(DocumentKind<D> kind, Path file) {
        return requireNonNull(savedStates.get(file)).as(kind);
    }

    /** What each file that is being edited held when it was last read or saved. */
    public Map<Path, SavedDocument<?>> savedDocuments() {
        return Map.copyOf(savedStates);
    }

    /** Whether a file has edits to save, or is missing from the disk. */
    public boolean isUnsaved(Path file) {
        return deleted.contains(file) || snapshot(file).hasEditsToSave();
    }

    public boolean isDeleted(Path file) {
        return deleted.contains(file);
    }

    /** Why a file, or one of its sheets, could not be read again. */
    public Optional<Problem> trouble(Path file) {
        return Optional.ofNullable(troubles.get(file));
    }

    public List<SessionTab<?>> tabs() {
        return List.copyOf(tabs);
    }

    /** The tabs that would save any of these files. */
    List<SessionTab<?>> tabsWith(Collection<Path> files) {
        return tabs.stream()
                .filter(tab -> !Collections.disjoint(tab.files(), files))
                .toList();
    }

    History<Path, Object> history() {
        return history;
    }

    EditedFile<?> snapshot(Path file) {
        return snapshot(requireNonNull(savedStates.get(file)));
    }

    private <D> EditedFile<D> snapshot(SavedDocument<D> saved) {
        return new EditedFile<>(saved, document(saved.kind(), saved.path()));
    }

    /** Whether a file is still open, and has been neither edited nor saved since a snapshot. */
    boolean isCurrent(EditedFile<?> earlier) {
        return holds(earlier.path()) && snapshot(earlier.path()).equals(earlier);
    }

    /** The unsaved work of some tabs. A file that several tabs share is listed once. */
    UnsavedWork unsavedWork(List<? extends SessionTab<?>> some) {
        Set<Path> listed = new HashSet<>();
        List<UnsavedWork.Tab> work = new ArrayList<>();
        for (SessionTab<?> tab : some) {
            if (!tabs.contains(tab) || !tab.isUnsaved()) continue;
            List<EditedFile<?>> files = new ArrayList<>();
            for (Path file : tab.files()) {
                if ((file.equals(tab.path()) || isUnsaved(file)) && listed.add(file)) files.add(snapshot(file));
            }
            work.add(new UnsavedWork.Tab(tab.kind(), tab.path(), tab.project(), files));
        }
        return new UnsavedWork(work);
    }

    /** Starts to edit a file, unless it is being edited already. A file that is not on the disk is unsaved at once. */
    void hold(SavedDocument<?> saved) {
        if (savedStates.putIfAbsent(saved.path(), saved) == null) history.open(saved.path(), saved.document());
        if (!Files.exists(saved.path())) setDiskState(saved.path(), true, null);
    }

    void add(SessionTab<?> tab) {
        tabs.add(tab);
    }

    /** Removes a tab, and forgets every file that no other tab needs. */
    <D> void remove(SessionTab<D> tab) {
        if (!tabs.remove(tab)) return;
        Set<Path> needed =
                tabs.stream().flatMap(other -> other.files().stream()).collect(Collectors.toSet());
        if (needed.contains(tab.path())) history.open(tab.path(), tab.kind().savedPart(tab.document()));
        for (Path file : List.copyOf(savedStates.keySet())) {
            if (needed.contains(file)) continue;
            savedStates.remove(file);
            setDiskState(file, false, null);
            history.close(file);
        }
    }

    /** Replaces documents as one step, which the tab of {@code owner} can undo. */
    void commit(String label, Map<Path, ?> changes, @Nullable Object gesture, Path owner) {
        history.commit(
                new Edit<>(label, all -> {
                    Map<Path, Object> changed = new HashMap<>(all);
                    changed.putAll(changes);
                    return changed;
                }),
                gesture,
                Set.of(owner));
    }

    /** Passes every version of a document through a function, without making an undo step. */
    <D> void rewrite(DocumentKind<D> kind, Path file, UnaryOperator<D> change) {
        history.rewrite(file, version -> change.apply(kind.type().cast(version)));
    }

    /** Records the file's state on disk. Returns true if the state changed. */
    boolean setDiskState(Path file, boolean isGone, @Nullable Problem trouble) {
        boolean changed = isGone ? deleted.add(file) : deleted.remove(file);
        Problem earlier = trouble == null ? troubles.remove(file) : troubles.put(file, trouble);
        return changed || !Objects.equals(trouble, earlier);
    }

    void markSaved(SavedDocument<?> saved) {
        savedStates.put(saved.path(), saved);
        setDiskState(saved.path(), false, null);
    }

    /** Records that a file was read again. The caller then makes the step that shows its contents. */
    <D> void markReread(SavedDocument<D> reread) {
        rewrite(reread.kind(), reread.path(), version -> reread.kind().afterReread(version, reread.document()));
        markSaved(reread);
    }

    /** Moves a tab and its undo steps to the file that it was saved as. */
    <D> void move(SessionTab<D> tab, SavedDocument<D> target) {
        DocumentKind<D> kind = tab.kind();
        history.rename(
                tab.path(), target.path(), version -> kind.movedTo(kind.type().cast(version), target.path()));
        savedStates.remove(tab.path());
        setDiskState(tab.path(), false, null);
        markSaved(target);
        tab.movedTo(target.path());
    }

    void refreshViews() {
        tabs().forEach(tab -> tab.view().refresh());
    }
}
