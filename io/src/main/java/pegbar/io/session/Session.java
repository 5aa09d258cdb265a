package pegbar.io.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileWatcher;
import pegbar.io.document.DocumentKind;
import pegbar.io.document.EditedFile;
import pegbar.io.document.SavedDocument;
import pegbar.io.paths.DistinctFolders;
import pegbar.io.recovery.DiscardedWork;
import pegbar.io.recovery.DiscardedWork.Reason;
import pegbar.io.store.UserFolders;
import pegbar.io.write.PlanWriter;

/**
 * The open documents of every kind, with one history, one way to save, one watcher, one merge and one recovery.
 *
 * <p>Only the owner's thread may use a session. Methods that need the disk return at once, and take their turn in a
 * queue. Their futures complete on the owner's thread, with false if the user cancelled or a failure was reported.
 */
@SuppressWarnings("FutureReturnValueIgnored") // The session's queue reports every failure.
public final class Session implements AutoCloseable {
    private static final long RECOVERY_PERIOD_MILLIS = 1500;

    private final OpenFiles files = new OpenFiles();
    private final SessionQuestions questions;
    private final SessionThreads threads;
    private final OperationQueue queue;
    private final DiscardedWork discarded;
    private final DiscardGuard guard;
    private final FileSaver saver;
    private final FileReloader reloader;
    private final CrashRecovery recovery;
    private @Nullable FileWatcher watcher;

    public Session(
            UserFolders home,
            PlanWriter writer,
            SessionQuestions questions,
            SessionListener listener,
            SessionThreads threads) {
        this.questions = questions;
        this.threads = threads;
        queue = new OperationQueue(threads.owner(), threads.disk(), listener);
        discarded = new DiscardedWork(home, Clock.systemUTC());
        guard = new DiscardGuard(discarded, questions, queue);
        saver = new FileSaver(files, writer, questions, queue);
        reloader = new FileReloader(files, queue, guard, listener, this::updateWatchedFiles);
        recovery = new CrashRecovery(home, files, queue, guard, questions, listener, threads.recovery());
    }

    /** Starts to watch the open files and to copy unsaved work, and looks for work that crashes have left. */
    public void start() {
        watcher = new FileWatcher(changed -> queue.onOwner(() -> reload(changed)));
        updateWatchedFiles();
        recovery.findOffers();
        // Listing the discarded work deletes the copies whose week is over.
        threads.recovery().execute(discarded::list);
        scheduleRecoveryCopy();
    }

    private void scheduleRecoveryCopy() {
        CompletableFuture.delayedExecutor(RECOVERY_PERIOD_MILLIS, TimeUnit.MILLISECONDS, queue::onOwner)
                .execute(() -> {
                    // The next copy is timed from the end of this one, so that copies never pile up behind a slow disk.
                    try {
                        recovery.copy(() -> {});
                    } finally {
                        threads.recovery().execute(this::scheduleRecoveryCopy);
                    }
                });
    }

    public OpenFiles files() {
        return files;
    }

    public CrashRecovery recovery() {
        return recovery;
    }

    /** The work that was thrown away in the last week. */
    public DiscardedWork discarded() {
        return discarded;
    }

    /** Whether an operation is waiting for the disk. */
    public boolean isUsingDisk() {
        return queue.isUsingDisk();
    }

    /**
     * Gives a tab to a file that has none. If the file is not on the disk, it is unsaved from the start.
     *
     * @param project the folder of the project that the file belongs to; null if it needs none
     */
    public <D> SessionTab<D> open(SavedDocument<D> contents, @Nullable Path project) {
        files.hold(contents);
        SessionTab<D> tab = new SessionTab<>(files, contents.kind(), contents.path(), project);
        files.add(tab);
        updateWatchedFiles();
        return tab;
    }

    /** Removes a tab without asking. Call it from the {@code close} argument of {@link #closeTabs}. */
    public void remove(SessionTab<?> tab) {
        files.remove(tab);
        files.refreshViews();
        updateWatchedFiles();
    }

    /** Call this when a view uses other files than before. */
    public void updateWatchedFiles() {
        if (watcher != null) {
            watcher.watch(
                    files.tabs().stream().flatMap(FileReloader::watchedFiles).collect(Collectors.toSet()));
        }
    }

    /** Takes in any changes that other programs have made to these files, and merges them with unsaved edits. */
    public void reload(Set<Path> changed) {
        reloader.reload(changed);
    }

    /** Saves a tab together with the other files that it has changed, all or none. */
    public CompletableFuture<Boolean> save(SessionTab<?> tab) {
        return whileOpen(tab, () -> saver.save(tab));
    }

    /** Saves every tab whose save raises no question. The others stay unsaved. */
    public void saveWithoutAsking() {
        for (SessionTab<?> tab : files.tabs()) {
            whileOpen(tab, () -> saver.saveWithoutAsking(tab));
        }
    }

    /** Saves a tab under another name. {@code relocate} adapts a document to its new place, on any thread. */
    public <D> CompletableFuture<Boolean> saveAs(SessionTab<D> tab, Path target, UnaryOperator<D> relocate) {
        return whileOpen(
                tab, () -> saver.saveAs(tab, target, relocate).whenComplete((saved, failure) -> updateWatchedFiles()));
    }

    /** Writes a document to a file that is not open. {@code document} runs on the disk thread. */
    public <D> CompletableFuture<Boolean> saveCopy(DocumentKind<D> kind, Path target, Supplier<D> document) {
        return queue.add(() -> saver.saveCopy(kind, target, document));
    }

    /**
     * Makes one change to many files, open or not, such as renaming a script that they use. {@code write} changes the
     * files on the disk thread. It returns the same change as a function, for the open documents and their undo steps.
     */
    public <D> CompletableFuture<Boolean> rewriteFiles(DocumentKind<D> kind, Supplier<UnaryOperator<D>> write) {
        return queue.add(() -> saver.rewriteFiles(kind, write));
    }

    /**
     * Runs {@code work} on the disk thread, and then gives its result to {@code then} on the owner's thread. No save or
     * reload runs between the two, so {@code then} can replace the tabs of files that {@code work} has moved.
     */
    public <T> void useDisk(Supplier<T> work, Consumer<T> then) {
        queue.add(() -> queue.onDisk(work).thenApply(result -> {
            then.accept(result);
            return true;
        }));
    }

    /** Reads a tab's files again, after keeping a copy of its edits. Undo brings the edits back. */
    public CompletableFuture<Boolean> revert(SessionTab<?> tab) {
        return whileOpen(tab, () -> {
            List<EditedFile<?>> open =
                    tab.files().stream().<EditedFile<?>>map(files::snapshot).toList();
            return queue.onDisk(() -> open.stream()
                            .<SavedDocument<?>>map(file -> SavedDocument.read(file.kind(), file.path()))
                            .toList())
                    .thenCompose(reread -> guard.mayDiscard(() -> files.unsavedWork(List.of(tab)), Reason.REVERTED)
                            .thenApply(may -> may && showReverted(tab, reread)));
        });
    }

    private boolean showReverted(SessionTab<?> tab, List<SavedDocument<?>> reread) {
        Map<Path, Object> documents = new HashMap<>();
        reread.forEach(saved -> documents.put(saved.path(), saved.document()));
        if (!tab.files().equals(documents.keySet())) return false;
        reread.forEach(files::markReread);
        tab.edit("Revert", documents, null);
        return true;
    }

    /**
     * Waits for running saves, asks about the unsaved work of some tabs, and then runs {@code close}. If a save fails,
     * nothing closes. If the user edits a tab while it is saved, the question is asked again.
     *
     * @param save saves one tab; usually {@link #save}
     */
    public CompletableFuture<Boolean> closeTabs(
            Predicate<SessionTab<?>> which, Function<SessionTab<?>, CompletableFuture<Boolean>> save, Runnable close) {
        AtomicBoolean saveFirst = new AtomicBoolean();
        return queue.add(() -> {
                    List<Path> open =
                            files.tabs().stream().map(SessionTab::path).toList();
                    List<String> names = unsavedTabs(which).stream()
                            .map(tab -> DistinctFolders.nameOf(tab.path(), open) + otherUnsavedFiles(tab))
                            .toList();
                    SessionQuestions.Answer answer =
                            names.isEmpty() ? SessionQuestions.Answer.DISCARD : questions.unsaved(names);
                    saveFirst.set(answer == SessionQuestions.Answer.SAVE);
                    if (answer != SessionQuestions.Answer.DISCARD) return completedFuture(false);
                    return guard.mayDiscard(() -> files.unsavedWork(unsavedTabs(which)), Reason.CLOSED)
                            .thenApply(may -> {
                                if (may) close.run();
                                return may;
                            });
                })
                .thenCompose(done -> !saveFirst.get()
                        ? completedFuture(done)
                        : saveEach(which, save)
                                .thenCompose(saved -> saved ? closeTabs(which, save, close) : completedFuture(false)));
    }

    /** Names the unsaved files of a tab that the user would not expect from its name, such as a stage. Its atlases are expected. */
    private String otherUnsavedFiles(SessionTab<?> tab) {
        Set<Path> atlases = tab.view().usedDocuments().collect(Collectors.toSet());
        String names = tab.files().stream()
                .filter(file -> !file.equals(tab.path()) && !atlases.contains(file) && files.isUnsaved(file))
                .map(file -> String.valueOf(file.getFileName()))
                .collect(Collectors.joining(", "));
        return names.isEmpty() ? "" : " (with " + names + ")";
    }

    /** Saves the unsaved ones of some tabs. One failure does not stop the others from being saved. */
    public CompletableFuture<Boolean> saveEach(
            Predicate<SessionTab<?>> which, Function<SessionTab<?>, CompletableFuture<Boolean>> save) {
        CompletableFuture<Boolean> all = completedFuture(true);
        for (SessionTab<?> tab : unsavedTabs(which)) {
            all = all.thenCompose(
                    soFar -> queue.reportingFailure(() -> save.apply(tab)).thenApply(saved -> soFar && saved));
        }
        return all;
    }

    /** Runs work if an operation succeeds. A failure of that work is reported, which a plain future would not do. */
    public CompletableFuture<Boolean> ifDone(
            CompletableFuture<Boolean> operation, Supplier<CompletableFuture<Boolean>> next) {
        return operation.thenCompose(done -> done ? queue.reportingFailure(next) : completedFuture(false));
    }

    /** The same for work that is finished when it returns. */
    public void whenDone(CompletableFuture<Boolean> operation, Runnable then) {
        ifDone(operation, () -> {
            then.run();
            return completedFuture(true);
        });
    }

    private List<SessionTab<?>> unsavedTabs(Predicate<SessionTab<?>> which) {
        return files.tabs().stream().filter(which).filter(SessionTab::isUnsaved).toList();
    }

    private CompletableFuture<Boolean> whileOpen(SessionTab<?> tab, Supplier<CompletableFuture<Boolean>> operation) {
        return queue.add(() -> files.tabs().contains(tab) ? operation.get() : completedFuture(false));
    }

    /** Stops watching, and deletes the recovery copy. The caller then lets the disk and recovery threads finish. */
    @Override
    public void close() {
        queue.close();
        if (watcher != null) watcher.close();
        recovery.close();
    }
}
