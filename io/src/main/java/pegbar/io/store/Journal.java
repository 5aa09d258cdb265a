package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The record of one save, by which a {@link Settlement} ends it if this process does not. Until the mark {@code ready}, no
 * target has changed, and the save is dropped; after it, the save is completed; after {@code undo}, it is rolled back.
 */
final class Journal implements AutoCloseable {
    static final String PLAN = "plan.json";
    static final String READY = "ready";
    static final String UNDO = "undo";

    private final @Nullable Lease lease;
    private final AtomicWriter.Steps steps;
    private boolean abandoned;

    private Journal(@Nullable Lease lease, AtomicWriter.Steps steps) {
        this.lease = lease;
        this.steps = steps;
    }

    /** A home that cannot be written to is no reason not to save, so the journal may be kept nowhere. */
    static Journal begin(@Nullable Home home, List<Replacement> files, AtomicWriter.Steps steps) {
        Lease lease = null;
        try {
            if (home == null) return new Journal(null, steps);
            lease = Lease.fresh(home.journals());
            steps.write(
                    lease.folder().resolve(PLAN),
                    Payload.of(JsonText.of(json -> {
                                json.writeNumberField("format_version", 1);
                                json.writeArrayFieldStart("files");
                                for (Replacement file : files) {
                                    json.writeArray(
                                            new String[] {
                                                file.target().toString(),
                                                file.fresh().toString(),
                                                Objects.toString(file.old(), ""),
                                                file.stamp()
                                            },
                                            0,
                                            4);
                                }
                                json.writeEndArray();
                            })
                            .getBytes(UTF_8)));
            return new Journal(lease, steps);
        } catch (IOException e) {
            if (lease != null) lease.discard();
            return new Journal(null, steps);
        }
    }

    /** It holds the new files' stamps, by which they are known after their renames. */
    void markReady(List<Replacement> files) throws IOException {
        mark(
                READY,
                files.stream()
                        .map(file -> Replacement.stamp(file.fresh()) + "\n")
                        .collect(Collectors.joining()));
    }

    /** Leaves the rest to the next start, if the journal is kept anywhere. */
    boolean abandon() {
        abandoned = lease != null;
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
        if (lease == null) return;
        steps.write(lease.folder().resolve(name), Payload.of(text.getBytes(UTF_8)));
        steps.sync(lease.folder());
    }

    /** The plan goes first: without it, the marks mean nothing. */
    @Override
    public void close() {
        if (lease == null) return;
        if (abandoned) {
            lease.close();
            return;
        }
        Folders.remove(lease.folder().resolve(PLAN));
        lease.discard();
    }
}
