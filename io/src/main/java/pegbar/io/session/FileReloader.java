package pegbar.io.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.document.EditedFile;
import pegbar.io.document.SavedDocument;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;

/**
 * Follows what other programs do to the open files and to the files that they use. It reads the documents, merges them
 * with unsaved edits, and lets the views read their sheets. Only then does it change anything, all at once.
 */
@SuppressWarnings("FutureReturnValueIgnored") // The session's queue reports every failure.
final class FileReloader {
    /**
     * The result of reading a file again.
     *
     * @param changed the new contents; null if the file is unchanged, gone or unusable
     */
    private record Reading<D>(
            EditedFile<D> before,
            @Nullable SavedDocument<D> changed,
            boolean isGone,
            @Nullable Problem trouble) {}

    private final OpenFiles files;
    private final OperationQueue queue;
    private final DiscardGuard guard;
    private final SessionListener listener;
    private final Runnable afterReload;
    private final Set<Path> waiting = new HashSet<>();

    FileReloader(
            OpenFiles files, OperationQueue queue, DiscardGuard guard, SessionListener listener, Runnable afterReload) {
        this.files = files;
        this.queue = queue;
        this.guard = guard;
        this.listener = listener;
        this.afterReload = afterReload;
    }

    static Stream<Path> watchedFiles(SessionTab<?> tab) {
        return Stream.concat(tab.files().stream(), tab.view().usedFiles());
    }

    /** Queues a reload of the tabs that use any of these files. */
    void reload(Set<Path> changed) {
        boolean alreadyQueued = !waiting.isEmpty();
        waiting.addAll(changed);
        if (alreadyQueued || waiting.isEmpty()) return;
        queue.add(this::reloadWaiting);
    }

    private CompletableFuture<Boolean> reloadWaiting() {
        Set<Path> changed = Set.copyOf(waiting);
        waiting.clear();
        List<SessionTab<?>> tabs = files.tabs().stream()
                .filter(tab -> !tab.view().isPaused() && watchedFiles(tab).anyMatch(changed::contains))
                .toList();
        if (tabs.isEmpty()) return completedFuture(true);
        List<EditedFile<?>> before = tabs.stream()
                .flatMap(tab -> tab.files().stream())
                .distinct()
                .<EditedFile<?>>map(files::snapshot)
                .toList();
        return queue.onDisk(() ->
                        before.stream().<Reading<?>>map(FileReloader::read).toList())
                .thenCompose(readings -> mergeAndShow(tabs, readings))
                .thenApply(shown -> {
                    if (!shown) reload(changed);
                    return shown;
                });
    }

    private static <D> Reading<D> read(EditedFile<D> file) {
        SavedDocument<D> known = file.base();
        try {
            if (!Files.exists(known.path())) return new Reading<>(file, null, true, null);
            if (!known.wasChangedOutside()
                    && known.kind().companionFiles(known.document()).isEmpty()) {
                return new Reading<>(file, null, false, null);
            }
            SavedDocument<D> now = SavedDocument.read(known.kind(), known.path());
            known.kind().requireSameFormat(known.path(), known.document(), now.document());
            return new Reading<>(
                    file, now.isSameAs(known) ? null : known.with(now.document(), now.bytes()), false, null);
        } catch (InputException e) {
            return new Reading<>(file, null, false, e.problem());
        }
    }

    /** Gives false if the user changed something meanwhile, so that the reload must start again. */
    private CompletableFuture<Boolean> mergeAndShow(List<SessionTab<?>> tabs, List<Reading<?>> readings) {
        BooleanSupplier isCurrent = () -> files.tabs().containsAll(tabs)
                && tabs.stream().noneMatch(tab -> tab.view().isPaused())
                && readings.stream().allMatch(reading -> files.isCurrent(reading.before));
        if (!isCurrent.getAsBoolean()) return completedFuture(false);
        Map<Path, Object> merged = new HashMap<>();
        CompletableFuture<?> merging = completedFuture(true);
        for (Reading<?> reading : readings) merging = merging.thenCompose(previous -> merge(reading, merged));
        return merging.thenCompose(done -> {
            if (!isCurrent.getAsBoolean()) return completedFuture(false);
            List<Supplier<TabView.UsedFiles>> jobs =
                    tabs.stream().map(tab -> prepareView(tab, merged)).toList();
            return queue.onDisk(() -> jobs.stream().map(Supplier::get).toList()).thenApply(used -> {
                if (!isCurrent.getAsBoolean()) return false;
                show(tabs, used, readings, merged);
                return true;
            });
        });
    }

    private <D> CompletableFuture<Boolean> merge(Reading<D> reading, Map<Path, Object> merged) {
        if (reading.changed == null) return completedFuture(true);
        Path file = reading.before.path();
        return guard.merge(
                        reading.before,
                        reading.changed.document(),
                        () -> files.unsavedWork(files.tabsWith(Set.of(file))))
                .thenApply(document -> {
                    merged.put(file, document);
                    return true;
                });
    }

    private static <D> Supplier<TabView.UsedFiles> prepareView(SessionTab<D> tab, Map<Path, Object> merged) {
        return tab.view().prepareReload(tab.kind().type().cast(merged.getOrDefault(tab.path(), tab.document())));
    }

    private void show(
            List<SessionTab<?>> tabs,
            List<TabView.UsedFiles> used,
            List<Reading<?>> readings,
            Map<Path, Object> merged) {
        List<Path> tabPaths = tabs.stream().map(SessionTab::path).toList();
        Set<Path> affected = new HashSet<>(merged.keySet());
        for (Reading<?> reading : readings) {
            int tab = tabPaths.indexOf(reading.before.path());
            Problem trouble = reading.trouble != null || tab < 0
                    ? reading.trouble
                    : used.get(tab).trouble();
            if (recordState(reading, trouble)) affected.add(reading.before.path());
        }
        Map<Path, Object> remaining = new HashMap<>(merged);
        for (int i = 0; i < tabs.size(); i++) {
            SessionTab<?> tab = tabs.get(i);
            Set<Path> own = tab.files();
            if (!used.get(i).changed() && Collections.disjoint(own, affected)) continue;
            // A file with a tab of its own gets its undo step there. Any other file goes with the first tab that has
            // it.
            Map<Path, Object> changes = new HashMap<>(remaining);
            changes.keySet()
                    .removeIf(file -> !file.equals(tab.path()) && (!own.contains(file) || tabPaths.contains(file)));
            remaining.keySet().removeAll(changes.keySet());
            TabView.UsedFiles sheets = used.get(i);
            sheets.show().accept(() -> {
                files.commit("Reload", changes, null, tab.path());
                // The older versions were made for sheets that no longer exist, so Undo must not bring them back.
                if (sheets.replaced()) changes.keySet().forEach(files.history()::forgetSteps);
            });
        }
        afterReload.run();
    }

    /** Records the file's state on disk, and tells the user about it. Returns true if the state changed. */
    private boolean recordState(Reading<?> reading, @Nullable Problem trouble) {
        Path file = reading.before.path();
        if (trouble == null) {
            files.trouble(file).ifPresent(earlier -> listener.withdraw(Severity.WARNING, message(earlier)));
        }
        if (reading.changed != null) files.markReread(reading.changed);
        if (!files.setDiskState(file, reading.isGone, trouble)) return false;
        if (trouble != null) listener.say(Severity.WARNING, message(trouble));
        if (reading.isGone) {
            listener.say(
                    Severity.WARNING,
                    file.getFileName() + " is no longer on the disk. It stays open, and Save writes it again.");
        }
        return true;
    }

    private static String message(Problem trouble) {
        return trouble + ". The last good version is still shown.";
    }
}
