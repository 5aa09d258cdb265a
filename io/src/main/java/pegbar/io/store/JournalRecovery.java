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

/**
 * Completes or rolls back the saves that were interrupted when a process ended, using their {@link SaveJournal}s. A
 * file that was changed since the interruption is never replaced.
 */
public final class JournalRecovery {
    /** How long a journal is kept while the folder of its files is missing, for example on an unplugged drive. */
    private static final long KEEP_MILLIS = TimeUnit.DAYS.toMillis(30);

    private final List<PendingReplacement> files;

    /** The {@link PendingReplacement#stamp(Path) stamps} of the new files. */
    private final List<String> stamps;

    private JournalRecovery(List<PendingReplacement> files, List<String> stamps) {
        this.files = files;
        this.stamps = stamps;
    }

    /** Recovers every interrupted save. Returns messages that tell the user what was done. */
    public static List<String> recoverAll(UserFolders home) {
        List<String> messages = new ArrayList<>();
        for (LockedFolder lockedFolder : LockedFolder.takeOverAbandoned(home.journals())) {
            try (lockedFolder) {
                Path plan = lockedFolder.folder().resolve(SaveJournal.PLAN);
                JournalRecovery save = read(lockedFolder.folder());
                if (save.isFolderMissing()
                        && System.currentTimeMillis() - plan.toFile().lastModified() < KEEP_MILLIS) {
                    continue;
                }
                if (!save.files.isEmpty() && !save.isFolderMissing()) {
                    messages.add(save.recover(Files.exists(plan.resolveSibling(SaveJournal.UNDO))));
                }
                lockedFolder.releaseAndDelete();
            } catch (IOException | InputException | InvalidPathException e) {
                messages.add(lockedFolder.folder() + ": an interrupted save could not be ended (" + e.getMessage()
                        + "); it is tried again at the next start, unless you delete this folder");
            }
        }
        return messages;
    }

    /** Reads a journal. An incomplete plan or {@code ready} marker means that the save had not changed any file yet. */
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

    private boolean isFolderMissing() {
        return !stamps.isEmpty()
                && files.stream()
                        .anyMatch(file -> !Files.isDirectory(file.target().resolveSibling(".")));
    }

    private String recover(boolean undo) throws IOException {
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
        String message = files.get(0).target() + ": a save of this"
                + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : "") + " was interrupted, and ";
        if (complete && !waiting.stream().allMatch(PendingReplacement::isTargetUnchanged)) {
            return message + "its files have changed since; what it had not yet written is in "
                    + waiting.stream().map(file -> file.newCopy().toString()).collect(Collectors.joining(", "));
        }
        if (!complete
                && renamed.stream()
                        .anyMatch(file ->
                                !file.stamp().isEmpty() && (file.oldCopy() == null || !Files.exists(file.oldCopy())))) {
            return message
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
        return message + "is now " + (complete ? "completed" : "rolled back");
    }
}
