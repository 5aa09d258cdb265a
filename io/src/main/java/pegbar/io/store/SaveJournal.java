package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.json.JsonText;

/**
 * The record of one save, which lets {@link JournalRecovery} finish the save if this process ends first. Before the
 * marker file {@code ready} exists, no target has changed, and recovery drops the save. After that, recovery completes
 * the save. If the marker file {@code undo} exists, recovery rolls the save back.
 */
final class SaveJournal implements AutoCloseable {
    static final String PLAN = "plan.json";
    static final String READY = "ready";
    static final String UNDO = "undo";

    private final @Nullable LockedFolder lockedFolder;
    private final AtomicWriter.FileOperations fileOperations;
    private boolean abandoned;

    private SaveJournal(@Nullable LockedFolder lockedFolder, AtomicWriter.FileOperations fileOperations) {
        this.lockedFolder = lockedFolder;
        this.fileOperations = fileOperations;
    }

    /**
     * Starts a journal. If the per-user folder cannot be written to, the save still goes ahead, and the journal records
     * nothing.
     */
    static SaveJournal begin(
            @Nullable UserFolders home, List<PendingReplacement> files, AtomicWriter.FileOperations fileOperations) {
        LockedFolder lockedFolder = null;
        try {
            if (home == null) return new SaveJournal(null, fileOperations);
            lockedFolder = LockedFolder.create(home.journals());
            fileOperations.write(
                    lockedFolder.folder().resolve(PLAN),
                    FileContent.of(JsonText.of(json -> {
                                json.writeNumberField("format_version", 1);
                                json.writeArrayFieldStart("files");
                                for (PendingReplacement file : files) {
                                    json.writeArray(
                                            new String[] {
                                                file.target().toString(),
                                                file.newCopy().toString(),
                                                Objects.toString(file.oldCopy(), ""),
                                                file.stamp()
                                            },
                                            0,
                                            4);
                                }
                                json.writeEndArray();
                            })
                            .getBytes(UTF_8)));
            return new SaveJournal(lockedFolder, fileOperations);
        } catch (IOException e) {
            if (lockedFolder != null) lockedFolder.releaseAndDelete();
            return new SaveJournal(null, fileOperations);
        }
    }

    /**
     * Writes the {@code ready} marker. It holds the stamps of the new files, which identify them after they are
     * renamed.
     */
    void markReady(List<PendingReplacement> files) throws IOException {
        mark(
                READY,
                files.stream()
                        .map(file -> PendingReplacement.stamp(file.newCopy()) + "\n")
                        .collect(Collectors.joining()));
    }

    /** Keeps the journal, so that the next start finishes the save. Returns false if the journal is not on the disk. */
    boolean leaveForRecovery() {
        abandoned = lockedFolder != null;
        return abandoned;
    }

    void markUndo() {
        try {
            mark(UNDO, "");
        } catch (IOException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "the save is undone unrecorded", e);
        }
    }

    private void mark(String name, String text) throws IOException {
        if (lockedFolder == null) return;
        fileOperations.write(lockedFolder.folder().resolve(name), FileContent.of(text.getBytes(UTF_8)));
        fileOperations.sync(lockedFolder.folder());
    }

    /**
     * Deletes the journal, unless it was left for recovery. The plan is deleted first, because the markers have no
     * effect without it.
     */
    @Override
    public void close() {
        if (lockedFolder == null) return;
        if (abandoned) {
            lockedFolder.close();
            return;
        }
        OwnFolders.remove(lockedFolder.folder().resolve(PLAN));
        lockedFolder.releaseAndDelete();
    }
}
