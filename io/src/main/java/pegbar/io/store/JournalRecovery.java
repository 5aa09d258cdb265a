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
import pegbar.io.json.PegbarJsonFile;

/** Ends the saves that dead processes left, by their {@link SaveJournal}s. What anyone has written since is never replaced. */
public final class JournalRecovery {
    /** How long a journal waits for a drive to come back. */
    private static final long PATIENCE_MILLIS = TimeUnit.DAYS.toMillis(30);

    private final List<PendingReplacement> files;

    /** The stamps of the new files. */
    private final List<String> stamps;

    private JournalRecovery(List<PendingReplacement> files, List<String> stamps) {
        this.files = files;
        this.stamps = stamps;
    }

    /** Gives what was done, in words. */
    public static List<String> recoverAll(UserFolders home) {
        List<String> told = new ArrayList<>();
        for (LockedFolder lockedFolder : LockedFolder.takeOverAbandoned(home.journals())) {
            try (lockedFolder) {
                Path plan = lockedFolder.folder().resolve(SaveJournal.PLAN);
                JournalRecovery save = read(lockedFolder.folder());
                if (save.isAway() && System.currentTimeMillis() - plan.toFile().lastModified() < PATIENCE_MILLIS) {
                    continue;
                }
                if (!save.files.isEmpty() && !save.isAway()) {
                    told.add(save.end(Files.exists(plan.resolveSibling(SaveJournal.UNDO))));
                }
                lockedFolder.releaseAndDelete();
            } catch (IOException | InputException | InvalidPathException e) {
                told.add(lockedFolder.folder() + ": an interrupted save could not be ended (" + e.getMessage()
                        + "); it is tried again at the next start, unless you delete this folder");
            }
        }
        return told;
    }

    /** A mark or a plan that is cut short was never acted on. */
    private static JournalRecovery read(Path folder) throws IOException {
        String ready = Files.exists(folder.resolve(SaveJournal.READY))
                ? Files.readString(folder.resolve(SaveJournal.READY))
                : "";
        try {
            List<PendingReplacement> files = PegbarJsonFile.read(folder.resolve(SaveJournal.PLAN))
                    .root()
                    .path("files")
                    .valueStream()
                    .map(file -> new PendingReplacement(
                            Path.of(file.path(0).asText()),
                            Path.of(file.path(1).asText()),
                            file.path(2).asText().isEmpty()
                                    ? null
                                    : Path.of(file.path(2).asText()),
                            file.path(3).asText()))
                    .toList();
            return new JournalRecovery(
                    files,
                    ready.endsWith("\n") && ready.lines().count() == files.size()
                            ? ready.lines().toList()
                            : List.of());
        } catch (InputException e) {
            if (!ready.isEmpty() && Files.exists(folder.resolve(SaveJournal.PLAN))) throw e;
            return new JournalRecovery(List.of(), List.of());
        }
    }

    private boolean isAway() {
        return !stamps.isEmpty()
                && files.stream()
                        .anyMatch(file -> !Files.isDirectory(file.target().resolveSibling(".")));
    }

    private String end(boolean undo) throws IOException {
        List<PendingReplacement> waiting =
                files.stream().filter(file -> Files.exists(file.newCopy())).toList();
        List<PendingReplacement> renamed = IntStream.range(0, stamps.size())
                .filter(i -> !Files.exists(files.get(i).newCopy())
                        && PendingReplacement.stamp(files.get(i).target()).equals(stamps.get(i)))
                .mapToObj(files::get)
                .toList();
        boolean lost = files.stream()
                .anyMatch(file -> !Files.exists(file.newCopy()) && file.isTargetUnchanged() && !renamed.contains(file));
        boolean complete = !stamps.isEmpty() && !undo && !lost;
        String said = files.get(0).target() + ": a save of this"
                + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : "") + " was interrupted, and ";
        if (complete && !waiting.stream().allMatch(PendingReplacement::isTargetUnchanged)) {
            return said + "its files have changed since; what it had not yet written is in "
                    + waiting.stream().map(file -> file.newCopy().toString()).collect(Collectors.joining(", "));
        }
        if (!complete
                && renamed.stream()
                        .anyMatch(file ->
                                !file.stamp().isEmpty() && (file.oldCopy() == null || !Files.exists(file.oldCopy())))) {
            return said
                    + "its temporary files are gone, so only some of them are new; File > Previous Versions takes it back";
        }
        for (PendingReplacement file : complete ? waiting : renamed) {
            Path from = complete ? file.newCopy() : file.oldCopy();
            if (from == null) {
                Files.delete(file.target());
            } else {
                Files.move(from, file.target(), StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
            }
        }
        files.forEach(PendingReplacement::deleteTempFiles);
        return said + "is now " + (complete ? "completed" : "rolled back");
    }
}
