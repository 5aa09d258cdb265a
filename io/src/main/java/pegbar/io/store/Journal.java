package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;

/**
 * The record of one save, by which the next start ends it if this process does not. Until the mark {@code ready}, no
 * target has changed, and the save is dropped; after it, the save is completed; after {@code undo-N}, the first N files are
 * put back.
 */
public final class Journal implements AutoCloseable {
    private static final String PLAN = "plan.json";
    private static final String READY = "ready";
    private static final String UNDO = "undo-";

    private final @Nullable Lease lease;
    private final AtomicWriter.Steps steps;

    private Journal(@Nullable Lease lease, AtomicWriter.Steps steps) {
        this.lease = lease;
        this.steps = steps;
    }

    /** A home that cannot be written to is no reason not to save, so the journal may be kept nowhere. */
    static Journal begin(@Nullable Home home, List<Staged> files, AtomicWriter.Steps steps) {
        Lease lease = null;
        try {
            if (home == null) return new Journal(null, steps);
            lease = Lease.fresh(home.journals());
            steps.write(
                    lease.folder().resolve(PLAN),
                    Payload.of(JsonText.of(json -> {
                                json.writeNumberField("format_version", 1);
                                json.writeArrayFieldStart("files");
                                for (Staged file : files) {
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

    void markReady() throws IOException {
        mark(READY);
    }

    void markUndo(int renamed) {
        try {
            mark(UNDO + renamed);
        } catch (IOException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "the save is undone unrecorded", e);
        }
    }

    private void mark(String name) throws IOException {
        if (lease == null) return;
        steps.write(lease.folder().resolve(name), Payload.of(new byte[0]));
        steps.sync(lease.folder());
    }

    /** The plan goes first: without it, the marks mean nothing. */
    @Override
    public void close() {
        if (lease == null) return;
        Scratch.remove(lease.folder().resolve(PLAN));
        lease.discard();
    }

    /** Ends every save that a dead process left, and says what was done. */
    public static List<String> settle(Home home) {
        List<String> told = new ArrayList<>();
        for (Lease lease : Lease.abandoned(home.journals())) {
            try {
                settle(lease.folder()).ifPresent(told::add);
                lease.discard();
            } catch (IOException | InputException | InvalidPathException e) {
                told.add(lease.folder() + ": an interrupted save could not be ended (" + e.getMessage()
                        + "); it is tried again at the next start, unless you delete this folder");
                lease.close();
            }
        }
        return told;
    }

    private static Optional<String> settle(Path folder) throws IOException {
        boolean ready = Files.exists(folder.resolve(READY));
        List<Staged> files;
        try {
            files = OwnJson.read(folder.resolve(PLAN))
                    .root()
                    .path("files")
                    .valueStream()
                    .map(file -> new Staged(
                            Path.of(file.path(0).asText()),
                            Path.of(file.path(1).asText()),
                            file.path(2).asText().isEmpty()
                                    ? null
                                    : Path.of(file.path(2).asText()),
                            file.path(3).asText()))
                    .toList();
        } catch (InputException e) {
            if (ready && Files.exists(folder.resolve(PLAN))) throw e;
            return Optional.empty();
        }
        OptionalInt undo = Scratch.entries(folder).stream()
                .map(mark -> String.valueOf(mark.getFileName()))
                .filter(name -> name.matches(UNDO + "\\d{1,9}"))
                .mapToInt(name -> Integer.parseInt(name.substring(UNDO.length())))
                .findFirst();
        List<Staged> left =
                files.stream().filter(file -> Files.exists(file.fresh())).toList();
        boolean complete = ready && undo.isEmpty();
        // What someone has since written is never replaced.
        if (complete && !left.stream().allMatch(Staged::isAsItWas)) {
            return Optional.of(left.get(0).target()
                    + ": a save was interrupted, and its files have changed since; what it had not yet written is in "
                    + left.stream().map(file -> file.fresh().toString()).collect(Collectors.joining(", ")));
        }
        for (Staged file : complete ? left : files.subList(0, Math.min(files.size(), undo.orElse(0)))) {
            Path from = complete ? file.fresh() : file.old();
            if (from == null) {
                Files.deleteIfExists(file.target());
            } else if (Files.exists(from)) {
                Files.move(from, file.target(), StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
            }
        }
        files.forEach(Staged::tidy);
        return files.stream()
                .findFirst()
                .map(first -> first.target() + ": a save of this"
                        + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : "")
                        + " was interrupted, and is now " + (complete ? "completed" : "rolled back"));
    }
}
