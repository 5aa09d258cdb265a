package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.json.JsonText;

/**
 * The record of one save, by which a {@link JournalRecovery} ends it if this process does not. Until the mark {@code ready}, no
 * target has changed, and the save is dropped; after it, the save is completed; after {@code undo}, it is rolled back.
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

    /** A home that cannot be written to is no reason not to save, so the journal may be kept nowhere. */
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

    /** It holds the new files' stamps, by which they are known after their renames. */
    void markReady(List<PendingReplacement> files) throws IOException {
        mark(
                READY,
                files.stream()
                        .map(file -> PendingReplacement.stamp(file.newCopy()) + "\n")
                        .collect(Collectors.joining()));
    }

    /** Leaves the rest to the next start, if the journal is kept anywhere. */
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

    /** The plan goes first: without it, the marks mean nothing. */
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
