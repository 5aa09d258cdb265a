package pegbar.ui.state;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.session.ReplacedImages;
import pegbar.io.session.SavedDocument;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.check.Problem;
import pegbar.model.edit.Edit;
import pegbar.model.edit.History;

/** The documents that are being edited, and what their files held when they were last read or saved. */
final class OpenFiles {
    private final History<Path, Document> history = new History<>();
    private final Map<Path, SavedDocument> disks = new HashMap<>();

    /** Why a file, or a sheet of it, could not be read again. */
    private final Map<Path, Problem> troubles = new HashMap<>();

    private final Set<Path> deleted = new HashSet<>();

    Optional<Problem> trouble(Path file) {
        return Optional.ofNullable(troubles.get(file));
    }

    /** Notes how a file last fared on the disk. Gives whether that is news. */
    boolean setState(Path file, boolean gone, @Nullable Problem trouble) {
        boolean news = gone ? deleted.add(file) : deleted.remove(file);
        return !Objects.equals(trouble, trouble == null ? troubles.remove(file) : troubles.put(file, trouble)) || news;
    }

    boolean isDeleted(Path file) {
        return deleted.contains(file);
    }

    History<Path, Document> history() {
        return history;
    }

    boolean holds(Path file) {
        return disks.containsKey(file);
    }

    /** Takes a file in, unless it is already being edited. */
    void hold(SavedDocument disk) {
        if (disks.putIfAbsent(disk.path(), disk) == null) history.open(disk.path(), disk.document());
    }

    Document document(Path file) {
        return requireNonNull(history.documents().get(file));
    }

    SavedDocument disk(Path file) {
        return requireNonNull(disks.get(file));
    }

    boolean isUnsaved(Path file) {
        return deleted.contains(file)
                || !document(file).hasSameSavedValues(disk(file).document());
    }

    /** Replaces documents as one step, which {@code owner} can undo. */
    void commit(String label, Map<Path, Document> changes, @Nullable Object gesture, Path owner) {
        history.commit(
                new Edit<>(label, all -> {
                    Map<Path, Document> changed = new HashMap<>(all);
                    changed.putAll(changes);
                    return changed;
                }),
                gesture,
                Set.of(owner));
    }

    /** Saves files together, with the images that have been edited. Gives whether there were any. */
    boolean write(List<Path> files) {
        Map<Path, byte[]> bytes = new LinkedHashMap<>();
        Map<Path, ReplacedImages> images = new HashMap<>();
        for (Path file : files) {
            Document document = document(file);
            document.unsavedImages().forEach(image -> bytes.put(image.path(), image.read()));
            if (!document.unsavedImages().isEmpty()) {
                images.put(file, new ReplacedImages(file, disk(file).document(), document));
            }
            bytes.put(file, document.bytes());
        }
        WritePlan plan = WritePlan.forEdit();
        bytes.forEach(plan::put);
        PlanWriter.standard().write(plan);
        images.forEach((file, save) -> history.rewrite(file, save.documentUpdateAfterSave()));
        files.forEach(file -> markSaved(new SavedDocument(
                file, document(file).withSuggestedClips(), ByteBuffer.wrap(requireNonNull(bytes.get(file))))));
        return !images.isEmpty();
    }

    /** The files that saving one would replace, and that another program has changed. */
    List<Path> changedOutside(Path file) {
        return Stream.concat(
                        Stream.of(file).filter(path -> disk(path).wasChangedOutside()),
                        document(file).unsavedImages().stream()
                                .filter(ImageFile::wasChangedOutside)
                                .map(ImageFile::path))
                .toList();
    }

    void markSaved(SavedDocument disk) {
        disks.put(disk.path(), disk);
        setState(disk.path(), false, null);
    }

    void rename(Path from, SavedDocument to) {
        history.rename(from, to.path(), document -> document.movedTo(to.path()));
        disks.remove(from);
        setState(from, false, null);
        markSaved(to);
    }

    /** Forgets every file but these, after the tab of {@code closed} has gone. */
    void keepOnly(Set<Path> used, Path closed) {
        if (used.contains(closed)) history.open(closed, document(closed).withSuggestedClips());
        for (Path file : List.copyOf(disks.keySet())) {
            if (used.contains(file)) continue;
            disks.remove(file);
            setState(file, false, null);
            history.close(file);
        }
    }
}
