package pegbar.ui.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.ops.AtlasChange;
import pegbar.io.ops.DiskCopy;
import pegbar.io.ops.DocumentMerge;
import pegbar.io.recovery.RecoveryFile;
import pegbar.io.recovery.Unsaved;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.Lease;
import pegbar.io.store.Log;

/** Keeps a copy of unsaved work a moment behind the edits, and offers the copies that crashes have left. */
public final class Recovery implements AutoCloseable {
    private static final long PERIOD_MILLIS = 1500;

    /** Work that a process left behind. While it is offered here, no other copy of Pegbar sees it. */
    public record Offer(Lease lease, Unsaved work) {}

    private final Studio studio;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("pegbar-recovery"));
    private final ObservableList<Offer> offers = FXCollections.observableArrayList();
    private final ObservableList<String> news = FXCollections.observableArrayList();
    private final AtomicBoolean asked = new AtomicBoolean();

    // Only the thread uses these.
    private Object seen = List.of(List.of(), List.of());
    private List<Unsaved.Tab> written = List.of();
    private boolean warned;
    private @Nullable Lease own;

    Recovery(Studio studio) {
        this.studio = studio;
    }

    void start() {
        studio.jobs().quietly(thread, this::look, offers::setAll);
        Future<?> timer = thread.scheduleWithFixedDelay(
                () -> {
                    if (asked.compareAndSet(false, true)) {
                        Platform.runLater(() -> {
                            asked.set(false);
                            copy(() -> {});
                        });
                    }
                },
                PERIOD_MILLIS,
                PERIOD_MILLIS,
                TimeUnit.MILLISECONDS);
        studio.whenClosed(() -> timer.cancel(false));
    }

    public ObservableList<Offer> offers() {
        return offers;
    }

    /** What the user must know about interrupted saves and recovery copies. No other message replaces it. */
    public ObservableList<String> news() {
        return news;
    }

    private void tell(String text) {
        Platform.runLater(() -> {
            if (!news.contains(text)) news.add(text);
        });
    }

    private List<Offer> look() {
        List<Offer> found = new ArrayList<>();
        for (Lease lease : Lease.abandoned(studio.home().recoveries())) {
            Path file = lease.folder().resolve(RecoveryFile.NAME);
            try {
                if (Files.exists(file)) {
                    found.add(new Offer(lease, RecoveryFile.read(file)));
                } else {
                    lease.discard();
                }
            } catch (InputException e) {
                lease.retire();
                tell(e.getMessage());
            } catch (RuntimeException | OutOfMemoryError e) {
                lease.close();
                Platform.runLater(() -> studio.jobs().reportUnexpected(e));
            }
        }
        return found;
    }

    /** {@code then} runs on the thread once the work as it is now is on the disk. */
    private void copy(Runnable then) {
        if (thread.isShutdown()) return;
        OpenFiles files = studio.files();
        // Tabs may share an atlas, which is kept once.
        Set<Path> taken = new HashSet<>();
        List<Unsaved.Tab> tabs = studio.editors().stream()
                .filter(Editor::isUnsaved)
                .map(editor -> new Unsaved.Tab(
                        editor.path(),
                        editor.files().stream()
                                .filter(path ->
                                        (path.equals(editor.path()) || files.isUnsaved(path)) && taken.add(path))
                                .map(path -> new Unsaved.Edited(files.disk(path), files.document(path)))
                                .toList()))
                .toList();
        Scenery scenery = studio.scenery();
        List<Scenery.Pending> scenes = scenery.pending();
        Path project = scenes.isEmpty() ? null : scenery.project().get().root();
        thread.execute(() -> {
            Object state = List.of(tabs, scenes);
            try {
                if (!state.equals(seen)) {
                    write(new Unsaved(
                            tabs.stream().flatMap(this::writable).toList(),
                            project,
                            scenes.stream().map(Scenery.Pending::text).toList(),
                            List.of()));
                }
                seen = state;
                warned = false;
                then.run();
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                if (warned) return;
                warned = true;
                Log.write(studio.home(), e);
                tell("No recovery copy of your work can be kept (" + e.getMessage() + "); save often.");
            }
        });
    }

    /** A tab with an edit that its file cannot hold is kept as it last was. */
    private Stream<Unsaved.Tab> writable(Unsaved.Tab tab) {
        try {
            tab.files().forEach(file -> file.mine().bytes());
            return Stream.of(tab);
        } catch (InputException e) {
            tell(e.getMessage() + ". Until then it can neither be saved nor recovered.");
            return written.stream().filter(last -> last.path().equals(tab.path()));
        }
    }

    private void write(Unsaved work) throws IOException {
        if (work.names().isEmpty()) {
            forget();
        } else {
            if (own == null) own = Lease.fresh(studio.home().recoveries());
            RecoveryFile.write(own.folder().resolve(RecoveryFile.NAME), work);
        }
        written = work.tabs();
    }

    private void forget() {
        if (own != null) own.discard();
        own = null;
    }

    /** Opens the work as unsaved edits. The old copy goes only once all of it is in this process's own. */
    public void recover(Offer offer) {
        offers.remove(offer);
        studio.whenClosed(offer.lease::close);
        offer.work
                .unreadable()
                .forEach(left -> tell(left.why() + ". The changes to "
                        + left.path().getFileName() + " are offered again at the next start."));
        AtomicInteger left = new AtomicInteger(offer.work.names().size());
        Runnable done = () -> {
            if (left.decrementAndGet() == 0) copy(offer.lease::discard);
        };
        for (Unsaved.Tab tab : offer.work.tabs()) {
            studio.jobs()
                    .inBackground(
                            "Recovering " + tab.path().getFileName(),
                            () -> tab.files().stream()
                                    .map(file -> DiskCopy.read(revived(
                                            file.base().path(),
                                            file.base().bytes().array())))
                                    .toList(),
                            disks -> studio.open(tab.path(), editor -> {
                                apply(editor, tab, disks);
                                done.run();
                            }));
        }
        Path project = offer.work.project();
        if (project != null) {
            studio.scenery()
                    .open(
                            project,
                            () -> offer.work
                                    .scenes()
                                    .forEach(scene -> studio.scenery().recover(scene, done)));
        }
    }

    /** A file that is gone is written again as it was, unless its folder is gone too, perhaps with a drive. */
    static Path revived(Path file, byte[] bytes) {
        if (!Files.exists(file) && Files.isDirectory(file.resolveSibling("."))) {
            AtomicWriter.STANDARD.write(file, bytes);
        }
        return file;
    }

    /** The work as it was is one step and its merge another, so that Undo has whatever the merge gave up. */
    private void apply(Editor editor, Unsaved.Tab tab, List<DiskCopy> disks) {
        Map<Path, Document> now = new HashMap<>();
        Map<Path, Document> mine = new HashMap<>();
        Map<Path, Document> merged = new HashMap<>();
        for (int i = 0; i < disks.size(); i++) {
            Unsaved.Edited file = tab.files().get(i);
            DiskCopy disk = disks.get(i);
            boolean edited = studio.files().holds(disk.path()) && studio.files().isUnsaved(disk.path());
            Document theirs = edited ? studio.files().document(disk.path()) : disk.document();
            now.put(disk.path(), theirs);
            mine.put(disk.path(), file.mine());
            if (edited || !disk.bytes().equals(file.base().bytes())) {
                merged.put(
                        disk.path(),
                        DocumentMerge.of(
                                file.base().document(),
                                file.mine(),
                                theirs,
                                clashes -> studio.prompts()
                                        .keepMine(String.valueOf(disk.path().getFileName()), clashes)));
            }
        }
        editor.apply("Recover", new AtlasChange(mine, now, List.of()));
        if (!merged.isEmpty()) editor.apply("Merge", new AtlasChange(merged, mine, List.of()));
    }

    public void discard(Offer offer) {
        if (!studio.prompts().discardRecovered(offer.work.names())) return;
        offers.remove(offer);
        thread.execute(offer.lease::discard);
    }

    /** The window is closing as the user wished, so its own copy goes. What was only offered is offered again. */
    @Override
    public void close() {
        if (thread.isShutdown()) return;
        offers.forEach(offer -> offer.lease.close());
        thread.execute(this::forget);
        Jobs.drain(thread);
    }
}
