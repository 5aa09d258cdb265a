package pegbar.ui.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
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
import java.util.function.Supplier;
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
import pegbar.io.recovery.DiscardedWork;
import pegbar.io.recovery.DiscardedWork.NotKept;
import pegbar.io.recovery.DiscardedWork.Reason;
import pegbar.io.recovery.RecoveryFile;
import pegbar.io.recovery.Unsaved;
import pegbar.io.store.Lease;
import pegbar.io.store.Log;

/**
 * Keeps a copy of unsaved work a moment behind the edits, and offers the copies that crashes have left. It also keeps a
 * copy of work that is about to be thrown away.
 */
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
        // Listing deletes the copies whose week is over.
        studio.jobs().quietly(discarded()::list, copies -> {});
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
        List<Unsaved.Tab> tabs = unsavedTabs(studio.editors());
        Scenery scenery = studio.scenery();
        List<Scenery.Pending> scenes = scenery.pending(scenery.unsaved());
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

    private List<Unsaved.Tab> unsavedTabs(List<Editor> editors) {
        OpenFiles files = studio.files();
        // Tabs may share an atlas, which is kept once.
        Set<Path> taken = new HashSet<>();
        return editors.stream()
                .filter(Editor::isUnsaved)
                .map(editor -> new Unsaved.Tab(
                        editor.path(),
                        editor.files().stream()
                                .filter(path ->
                                        (path.equals(editor.path()) || files.isUnsaved(path)) && taken.add(path))
                                .map(path -> new Unsaved.Edited(files.disk(path), files.document(path)))
                                .toList()))
                .toList();
    }

    /**
     * Keeps a copy of the unsaved work of some tabs and scenes, which is about to be thrown away. Gives whether to go
     * ahead: if no copy can be kept, the user decides.
     */
    boolean mayDiscard(List<Editor> editors, List<SceneTab> scenes, Reason reason) {
        List<NotKept> failures = new ArrayList<>();
        List<Unsaved.Scene> texts = new ArrayList<>();
        for (Scenery.Pending scene : studio.scenery().pending(scenes)) {
            try {
                texts.add(scene.text());
            } catch (InputException e) {
                failures.add(new NotKept(
                        List.of(String.valueOf(scene.path().getFileName())),
                        e.problem().message()));
            }
        }
        Path project = texts.isEmpty() ? null : studio.scenery().project().get().root();
        failures.addAll(discarded().keep(new Unsaved(unsavedTabs(editors), project, texts, List.of()), reason));
        return acceptsLoss(failures);
    }

    /** Asks whose values win in a merge. Before the other program's do, a copy of {@code mine} is kept. */
    boolean keepsMine(Path file, List<String> clashes, Supplier<Unsaved> mine) {
        return studio.prompts().keepMine(String.valueOf(file.getFileName()), clashes)
                || !acceptsLoss(discarded().keep(mine.get(), Reason.TOOK_THEIRS));
    }

    /** The same for a file that is being edited in some tabs. */
    boolean keepsMine(Path file, List<String> clashes) {
        return keepsMine(
                file,
                clashes,
                () -> new Unsaved(
                        unsavedTabs(studio.editors().stream()
                                .filter(editor -> editor.files().contains(file))
                                .toList()),
                        null,
                        List.of(),
                        List.of()));
    }

    private boolean acceptsLoss(List<NotKept> failures) {
        return failures.stream().allMatch(lost -> studio.prompts().discardWithoutCopy(lost.names(), lost.why()));
    }

    /** The work that was thrown away in the last week. */
    public DiscardedWork discarded() {
        return new DiscardedWork(studio.home(), Clock.systemUTC());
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
        open(offer.work, () -> copy(offer.lease::discard));
    }

    /** Opens discarded work as unsaved edits. The copy stays until its week is over. */
    public void recover(DiscardedWork.Copy copy) {
        studio.jobs().inBackground("Reading the copy", () -> RecoveryFile.read(copy.file()), work -> {
            work.unreadable()
                    .forEach(left -> tell(left.why() + ". Put that right, and then recover "
                            + left.path().getFileName() + " again."));
            open(work, () -> {});
        });
    }

    /** Nothing is written: a file that is gone opens as unsaved. {@code then} runs only if all of the work opens. */
    private void open(Unsaved work, Runnable then) {
        AtomicInteger left = new AtomicInteger(work.names().size());
        Runnable done = () -> {
            if (left.decrementAndGet() == 0) then.run();
        };
        for (Unsaved.Tab tab : work.tabs()) {
            studio.jobs()
                    .inBackground(
                            "Recovering " + tab.path().getFileName(),
                            () -> tab.files().stream()
                                    .map(Unsaved.Edited::onDisk)
                                    .toList(),
                            disks -> studio.open(
                                    tab.path(),
                                    () -> disks.stream()
                                            .filter(disk -> disk.path().equals(tab.path()))
                                            .findFirst()
                                            .orElseGet(() -> DiskCopy.read(tab.path())),
                                    editor -> {
                                        apply(editor, tab, disks);
                                        done.run();
                                    }));
        }
        Path project = work.project();
        if (project != null) {
            studio.scenery()
                    .open(
                            project,
                            () -> work.scenes()
                                    .forEach(scene -> studio.scenery().recover(scene, done)));
        }
    }

    /** The work as it was is one step and its merge another, so that Undo has whatever the merge gave up. */
    private void apply(Editor editor, Unsaved.Tab tab, List<DiskCopy> disks) {
        Map<Path, Document> now = new HashMap<>();
        Map<Path, Document> mine = new HashMap<>();
        Map<Path, Document> merged = new HashMap<>();
        for (int i = 0; i < disks.size(); i++) {
            Unsaved.Edited file = tab.files().get(i);
            DiskCopy disk = disks.get(i);
            boolean edited = studio.files().holds(disk.path())
                    && !studio.files()
                            .document(disk.path())
                            .savesTheSameAs(studio.files().disk(disk.path()).document());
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
                                clashes -> keepsMine(disk.path(), clashes, () -> Unsaved.of(tab))));
            }
            if (!studio.files().holds(disk.path())) studio.hold(disk);
        }
        editor.apply("Recover", new AtlasChange(mine, now, List.of()));
        if (!merged.isEmpty()) editor.apply("Merge", new AtlasChange(merged, mine, List.of()));
    }

    public void discard(Offer offer) {
        if (!studio.prompts().discardRecovered(offer.work.names())) return;
        Path file = offer.lease.folder().resolve(RecoveryFile.NAME);
        if (!acceptsLoss(discarded().keepRecoveryFile(file, offer.work.names()))) return;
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
