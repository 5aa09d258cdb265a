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
import pegbar.io.ops.edit.AtlasChange;
import pegbar.io.recovery.DiscardedWork;
import pegbar.io.recovery.DiscardedWork.NotKept;
import pegbar.io.recovery.DiscardedWork.Reason;
import pegbar.io.recovery.RecoveryFile;
import pegbar.io.recovery.UnsavedWork;
import pegbar.io.session.DocumentMerge;
import pegbar.io.session.SavedDocument;
import pegbar.io.settings.FailureLog;
import pegbar.io.store.LockedFolder;

/**
 * Keeps a copy of unsaved work a moment behind the edits, and offers the copies that crashes have left. It also keeps a
 * copy of work that is about to be thrown away.
 */
public final class RecoveryKeeper implements AutoCloseable {
    private static final long PERIOD_MILLIS = 1500;

    /** Work that a process left behind. While it is offered here, no other copy of Pegbar sees it. */
    public record Offer(LockedFolder lockedFolder, UnsavedWork work) {}

    private final Studio studio;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("pegbar-recovery"));
    private final ObservableList<Offer> offers = FXCollections.observableArrayList();
    private final ObservableList<String> news = FXCollections.observableArrayList();
    private final AtomicBoolean asked = new AtomicBoolean();

    // Only the thread uses these.
    private Object seen = List.of(List.of(), List.of());
    private List<UnsavedWork.Tab> written = List.of();
    private boolean warned;
    private @Nullable LockedFolder own;

    RecoveryKeeper(Studio studio) {
        this.studio = studio;
    }

    void start() {
        studio.jobs().runWithoutProgress(thread, this::look, offers::setAll);
        // Listing deletes the copies whose week is over.
        studio.jobs().runWithoutProgress(discarded()::list, copies -> {});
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
        studio.shutdown().add(() -> timer.cancel(false));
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
        for (LockedFolder lockedFolder :
                LockedFolder.takeOverAbandoned(studio.home().recoveries())) {
            Path file = lockedFolder.folder().resolve(RecoveryFile.NAME);
            try {
                if (Files.exists(file)) {
                    found.add(new Offer(lockedFolder, RecoveryFile.read(file)));
                } else {
                    lockedFolder.releaseAndDelete();
                }
            } catch (InputException e) {
                lockedFolder.releaseAndKeep();
                tell(e.getMessage());
            } catch (RuntimeException | OutOfMemoryError e) {
                lockedFolder.close();
                Platform.runLater(() -> studio.jobs().reportUnexpected(e));
            }
        }
        return found;
    }

    /** {@code then} runs on the thread once the work as it is now is on the disk. */
    private void copy(Runnable then) {
        if (thread.isShutdown()) return;
        List<UnsavedWork.Tab> tabs = unsavedTabs(studio.tabs().all());
        ProjectSession projectSession = studio.projectSession();
        List<ProjectSession.Pending> scenes = projectSession.pending(projectSession.unsaved());
        Path project = scenes.isEmpty() ? null : projectSession.project().get().root();
        thread.execute(() -> {
            Object state = List.of(tabs, scenes);
            try {
                if (!state.equals(seen)) {
                    write(new UnsavedWork(
                            tabs.stream().flatMap(this::writable).toList(),
                            project,
                            scenes.stream().map(ProjectSession.Pending::text).toList(),
                            List.of()));
                }
                seen = state;
                warned = false;
                then.run();
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                if (warned) return;
                warned = true;
                FailureLog.write(studio.home(), e);
                tell("No recovery copy of your work can be kept (" + e.getMessage() + "); save often.");
            }
        });
    }

    private List<UnsavedWork.Tab> unsavedTabs(List<DocumentTab> editors) {
        OpenFiles files = studio.files();
        // Tabs may share an atlas, which is kept once.
        Set<Path> taken = new HashSet<>();
        return editors.stream()
                .filter(DocumentTab::isUnsaved)
                .map(editor -> new UnsavedWork.Tab(
                        editor.path(),
                        editor.files().stream()
                                .filter(path ->
                                        (path.equals(editor.path()) || files.isUnsaved(path)) && taken.add(path))
                                .map(path -> new UnsavedWork.EditedFile(files.disk(path), files.document(path)))
                                .toList()))
                .toList();
    }

    /**
     * Keeps a copy of the unsaved work of some tabs and scenes, which is about to be thrown away. Gives whether to go
     * ahead: if no copy can be kept, the user decides.
     */
    boolean mayDiscard(List<DocumentTab> editors, List<SceneTab> scenes, Reason reason) {
        List<NotKept> failures = new ArrayList<>();
        List<UnsavedWork.Scene> texts = new ArrayList<>();
        for (ProjectSession.Pending scene : studio.projectSession().pending(scenes)) {
            try {
                texts.add(scene.text());
            } catch (InputException e) {
                failures.add(new NotKept(
                        List.of(String.valueOf(scene.path().getFileName())),
                        e.problem().message()));
            }
        }
        Path project =
                texts.isEmpty() ? null : studio.projectSession().project().get().root();
        failures.addAll(discarded().keep(new UnsavedWork(unsavedTabs(editors), project, texts, List.of()), reason));
        return acceptsLoss(failures);
    }

    /** Asks whose values win in a merge. Before the other program's do, a copy of {@code mine} is kept. */
    boolean keepsMine(Path file, List<String> clashes, Supplier<UnsavedWork> mine) {
        return studio.prompts().keepMine(String.valueOf(file.getFileName()), clashes)
                || !acceptsLoss(discarded().keep(mine.get(), Reason.TOOK_THEIRS));
    }

    /** The same for a file that is being edited in some tabs. */
    boolean keepsMine(Path file, List<String> clashes) {
        return keepsMine(
                file,
                clashes,
                () -> new UnsavedWork(
                        unsavedTabs(studio.tabs().all().stream()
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
    private Stream<UnsavedWork.Tab> writable(UnsavedWork.Tab tab) {
        try {
            tab.files().forEach(file -> file.mine().bytes());
            return Stream.of(tab);
        } catch (InputException e) {
            tell(e.getMessage() + ". Until then it can neither be saved nor recovered.");
            return written.stream().filter(last -> last.path().equals(tab.path()));
        }
    }

    private void write(UnsavedWork work) throws IOException {
        if (work.names().isEmpty()) {
            forget();
        } else {
            if (own == null) own = LockedFolder.create(studio.home().recoveries());
            RecoveryFile.write(own.folder().resolve(RecoveryFile.NAME), work);
        }
        written = work.tabs();
    }

    private void forget() {
        if (own != null) own.releaseAndDelete();
        own = null;
    }

    /** Opens the work as unsaved edits. The old copy goes only once all of it is in this process's own. */
    public void recover(Offer offer) {
        offers.remove(offer);
        studio.shutdown().add(offer.lockedFolder::close);
        offer.work
                .unreadable()
                .forEach(left -> tell(left.reason() + ". The changes to "
                        + left.path().getFileName() + " are offered again at the next start."));
        open(offer.work, () -> copy(offer.lockedFolder::releaseAndDelete));
    }

    /** Opens discarded work as unsaved edits. The copy stays until its week is over. */
    public void recover(DiscardedWork.Copy copy) {
        studio.jobs().runShortTask("Reading the copy", () -> RecoveryFile.read(copy.file()), work -> {
            work.unreadable()
                    .forEach(left -> tell(left.reason() + ". Put that right, and then recover "
                            + left.path().getFileName() + " again."));
            open(work, () -> {});
        });
    }

    /** Nothing is written: a file that is gone opens as unsaved. {@code then} runs only if all of the work opens. */
    private void open(UnsavedWork work, Runnable then) {
        AtomicInteger left = new AtomicInteger(work.names().size());
        Runnable done = () -> {
            if (left.decrementAndGet() == 0) then.run();
        };
        for (UnsavedWork.Tab tab : work.tabs()) {
            studio.jobs()
                    .runShortTask(
                            "Recovering " + tab.path().getFileName(),
                            () -> tab.files().stream()
                                    .map(UnsavedWork.EditedFile::onDisk)
                                    .toList(),
                            disks -> studio.opener()
                                    .open(
                                            tab.path(),
                                            () -> disks.stream()
                                                    .filter(disk -> disk.path().equals(tab.path()))
                                                    .findFirst()
                                                    .orElseGet(() -> SavedDocument.read(tab.path())),
                                            editor -> {
                                                apply(editor, tab, disks);
                                                done.run();
                                            }));
        }
        Path project = work.project();
        if (project != null) {
            studio.projectSession()
                    .open(
                            project,
                            () -> work.scenes()
                                    .forEach(scene -> studio.projectSession().recover(scene, done)));
        }
    }

    /** The work as it was is one step and its merge another, so that Undo has whatever the merge gave up. */
    private void apply(DocumentTab editor, UnsavedWork.Tab tab, List<SavedDocument> disks) {
        Map<Path, Document> now = new HashMap<>();
        Map<Path, Document> mine = new HashMap<>();
        Map<Path, Document> merged = new HashMap<>();
        for (int i = 0; i < disks.size(); i++) {
            UnsavedWork.EditedFile file = tab.files().get(i);
            SavedDocument disk = disks.get(i);
            boolean edited = studio.files().holds(disk.path())
                    && !studio.files()
                            .document(disk.path())
                            .hasSameSavedValues(studio.files().disk(disk.path()).document());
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
                                clashes -> keepsMine(disk.path(), clashes, () -> UnsavedWork.of(tab))));
            }
            if (!studio.files().holds(disk.path())) studio.tabs().hold(disk);
        }
        editor.apply("Recover", new AtlasChange(mine, now, List.of()));
        if (!merged.isEmpty()) editor.apply("Merge", new AtlasChange(merged, mine, List.of()));
    }

    public void discard(Offer offer) {
        if (!studio.prompts().discardRecovered(offer.work.names())) return;
        Path file = offer.lockedFolder.folder().resolve(RecoveryFile.NAME);
        if (!acceptsLoss(discarded().keepRecoveryFile(file, offer.work.names()))) return;
        offers.remove(offer);
        thread.execute(offer.lockedFolder::releaseAndDelete);
    }

    /** The window is closing as the user wished, so its own copy goes. What was only offered is offered again. */
    @Override
    public void close() {
        if (thread.isShutdown()) return;
        offers.forEach(offer -> offer.lockedFolder.close());
        thread.execute(this::forget);
        BackgroundJobs.awaitShutdown(thread);
    }
}
