package pegbar.io.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.InputException;

/** Ends the saves that dead processes left, by their {@link Journal}s. What anyone has written since is never replaced. */
public final class Settlement {
    /** How long a journal waits for a drive to come back. */
    private static final long PATIENCE_MILLIS = TimeUnit.DAYS.toMillis(30);

    private final List<Replacement> files;

    /** The stamps of the new files. */
    private final List<String> stamps;

    private Settlement(List<Replacement> files, List<String> stamps) {
        this.files = files;
        this.stamps = stamps;
    }

    /** Gives what was done, in words. */
    public static List<String> of(Home home) {
        List<String> told = new ArrayList<>();
        for (Lease lease : Lease.abandoned(home.journals())) {
            try (lease) {
                Path plan = lease.folder().resolve(Journal.PLAN);
                Settlement save = read(lease.folder());
                if (save.isAway() && System.currentTimeMillis() - plan.toFile().lastModified() < PATIENCE_MILLIS) {
                    continue;
                }
                if (!save.files.isEmpty() && !save.isAway()) {
                    told.add(save.end(Files.exists(plan.resolveSibling(Journal.UNDO))));
                }
                lease.discard();
            } catch (IOException | InputException | InvalidPathException e) {
                told.add(lease.folder() + ": an interrupted save could not be ended (" + e.getMessage()
                        + "); it is tried again at the next start, unless you delete this folder");
            }
        }
        return told;
    }

    /** A mark or a plan that is cut short was never acted on. */
    private static Settlement read(Path folder) throws IOException {
        String ready =
                Files.exists(folder.resolve(Journal.READY)) ? Files.readString(folder.resolve(Journal.READY)) : "";
        try {
            List<Replacement> files = OwnJson.read(folder.resolve(Journal.PLAN))
                    .root()
                    .path("files")
                    .valueStream()
                    .map(file -> new Replacement(
                            Path.of(file.path(0).asText()),
                            Path.of(file.path(1).asText()),
                            file.path(2).asText().isEmpty()
                                    ? null
                                    : Path.of(file.path(2).asText()),
                            file.path(3).asText()))
                    .toList();
            return new Settlement(
                    files,
                    ready.endsWith("\n") && ready.lines().count() == files.size()
                            ? ready.lines().toList()
                            : List.of());
        } catch (InputException e) {
            if (!ready.isEmpty() && Files.exists(folder.resolve(Journal.PLAN))) throw e;
            return new Settlement(List.of(), List.of());
        }
    }

    private boolean isAway() {
        return !stamps.isEmpty()
                && files.stream()
                        .anyMatch(file -> !Files.isDirectory(file.target().resolveSibling(".")));
    }

    private String end(boolean undo) throws IOException {
        List<Replacement> waiting =
                files.stream().filter(file -> Files.exists(file.fresh())).toList();
        List<Replacement> renamed = IntStream.range(0, stamps.size())
                .filter(i -> !Files.exists(files.get(i).fresh())
                        && Replacement.stamp(files.get(i).target()).equals(stamps.get(i)))
                .mapToObj(files::get)
                .toList();
        boolean lost = files.stream()
                .anyMatch(file -> !Files.exists(file.fresh()) && file.isAsItWas() && !renamed.contains(file));
        boolean complete = !stamps.isEmpty() && !undo && !lost;
        String said = files.get(0).target() + ": a save of this"
                + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : "") + " was interrupted, and ";
        if (complete && !waiting.stream().allMatch(Replacement::isAsItWas)) {
            return said + "its files have changed since; what it had not yet written is in "
                    + waiting.stream().map(file -> file.fresh().toString()).collect(Collectors.joining(", "));
        }
        if (!complete
                && renamed.stream()
                        .anyMatch(
                                file -> !file.stamp().isEmpty() && (file.old() == null || !Files.exists(file.old())))) {
            return said
                    + "its temporary files are gone, so only some of them are new; File > Previous Versions takes it back";
        }
        for (Replacement file : complete ? waiting : renamed) {
            Path from = complete ? file.fresh() : file.old();
            if (from == null) {
                Files.delete(file.target());
            } else {
                Files.move(from, file.target(), StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
            }
        }
        files.forEach(Replacement::tidy);
        return said + "is now " + (complete ? "completed" : "rolled back");
    }
}
