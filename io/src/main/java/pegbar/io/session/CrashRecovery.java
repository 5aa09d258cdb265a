package pegbar.io.session;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import pegbar.io.InputException;
import pegbar.io.document.EditedFile;
import pegbar.io.document.SavedDocument;
import pegbar.io.recovery.DiscardedWork;
import pegbar.io.recovery.RecoveryFile;
import pegbar.io.recovery.UnsavedWork;
import pegbar.io.store.LockedFolder;
import pegbar.io.store.UserFolders;

/** Keeps a copy of the unsaved work, offers the copies that crashes have left, and opens copies as unsaved edits. */
@SuppressWarnings("FutureReturnValueIgnored") // The session's queue reports every failure.
public final class CrashRecovery {
    /** Work that a process left behind. While it is offered here, no other running Pegbar sees it. */
    public record Offer(LockedFolder lockedFolder, UnsavedWork work) {}

    private final UserFolders home;
    private final OpenFiles files;
    private final OperationQueue queue;
    private final DiscardGuard guard;
    private final SessionQuestions questions;
    private final SessionListener listener;
    private final Executor thread;
    private final RecoveryCopy ownCopy;
    private final List<Offer> offers = new ArrayList<>();

    /** The folders of other processes that this session has locked. The recovery thread adds to it. */
    private final List<LockedFolder> takenOver = new CopyOnWriteArrayList<>();

    CrashRecovery(
            UserFolders home,
            OpenFiles files,
            OperationQueue queue,
            DiscardGuard guard,
            SessionQuestions questions,
            SessionListener listener,
            Executor thread) {
        this.home = home;
        this.files = files;
        this.queue = queue;
        this.guard = guard;
        this.questions = questions;
        this.listener = listener;
        this.thread = thread;
        ownCopy = new RecoveryCopy(home, this::tell);
    }

    private void tell(String text) {
        queue.onOwner(() -> listener.recoveryNews(text));
    }

    /** Looks for the work that crashes have left, and gives it to the listener. */
    void findOffers() {
        thread.execute(() -> {
            List<Offer> found = new ArrayList<>();
            for (LockedFolder folder : LockedFolder.takeOverAbandoned(home.recoveries())) {
                Path file = folder.folder().resolve(RecoveryFile.NAME);
                try {
                    if (Files.exists(file)) {
                        found.add(new Offer(folder, RecoveryFile.read(file)));
                        takenOver.add(folder);
                    } else {
                        folder.releaseAndDelete();
                    }
                } catch (InputException e) {
                    folder.releaseAndKeep();
                    tell(e.getMessage());
                } catch (RuntimeException | OutOfMemoryError e) {
                    folder.close();
                    queue.onOwner(() -> listener.failedUnexpectedly(e));
                }
            }
            queue.onOwner(() -> {
                offers.addAll(found);
                listener.offersChanged(List.copyOf(offers));
            });
        });
    }

    /** Copies the unsaved work as it is now. {@code then} runs on the recovery thread if all of it was copied. */
    void copy(Runnable then) {
        UnsavedWork work = files.unsavedWork(files.tabs());
        thread.execute(() -> {
            if (ownCopy.update(work)) then.run();
        });
    }

    /** Opens a crash's work as unsaved edits. The old copy is deleted only when this process's own copy has all of it. */
    public void recover(Offer offer, TabOpener opener) {
        if (!withdraw(offer)) return;
        offer.work
                .unreadable()
                .forEach(tab -> listener.recoveryNews(tab.reason() + ". The changes to "
                        + tab.path().getFileName() + " are offered again at the next start."));
        open(offer.work, opener, () -> copy(() -> delete(offer)));
    }

    /** Opens discarded work as unsaved edits. The copy stays until its week is over. */
    public void recover(DiscardedWork.Copy copy, TabOpener opener) {
        readThen(() -> RecoveryFile.read(copy.file()), work -> {
            work.unreadable()
                    .forEach(tab -> listener.recoveryNews(tab.reason() + ". Put that right, and then recover "
                            + tab.path().getFileName() + " again."));
            open(work, opener, () -> {});
        });
    }

    /** Asks, and then moves a crash's work to the discarded work. */
    public void discard(Offer offer) {
        if (!questions.discardRecovered(offer.work.names())) return;
        Path file = offer.lockedFolder.folder().resolve(RecoveryFile.NAME);
        queue.add(() -> !offers.contains(offer)
                ? completedFuture(false)
                : guard.mayDelete(file, offer.work.names()).thenApply(may -> {
                    if (may && withdraw(offer)) thread.execute(() -> delete(offer));
                    return may;
                }));
    }

    private boolean withdraw(Offer offer) {
        boolean wasOffered = offers.remove(offer);
        listener.offersChanged(List.copyOf(offers));
        return wasOffered;
    }

    private void delete(Offer offer) {
        takenOver.remove(offer.lockedFolder);
        offer.lockedFolder.releaseAndDelete();
    }

    private <T> void readThen(Supplier<T> read, Consumer<T> then) {
        queue.add(() -> queue.onDisk(read).thenApply(value -> {
            then.accept(value);
            return true;
        }));
    }

    /** Nothing is written: a file that is gone opens as unsaved. {@code then} runs only if all of the work opens. */
    private void open(UnsavedWork work, TabOpener opener, Runnable then) {
        AtomicInteger remaining = new AtomicInteger(work.names().size());
        Consumer<UnsavedWork.Tab> openOne = tab -> open(tab, opener, () -> {
            if (remaining.decrementAndGet() == 0) then.run();
        });
        work.tabs().stream().filter(tab -> tab.project() == null).forEach(openOne);
        work.tabs().stream()
                .filter(tab -> tab.project() != null)
                .collect(Collectors.groupingBy(tab -> requireNonNull(tab.project())))
                .forEach((project, tabs) -> opener.openProject(project, () -> tabs.forEach(openOne)));
    }

    private void open(UnsavedWork.Tab work, TabOpener opener, Runnable then) {
        readThen(
                () -> {
                    Map<Path, SavedDocument<?>> disk = new HashMap<>();
                    work.files().forEach(file -> disk.put(file.path(), file.onDisk()));
                    disk.computeIfAbsent(work.path(), path -> SavedDocument.read(work.kind(), path));
                    return disk;
                },
                disk -> opener.openTab(requireNonNull(disk.get(work.path())), tab -> {
                    queue.add(() -> apply(work, tab, disk, then));
                }));
    }

    /** The recovered work is one undo step and its merge is another, so Undo brings back whatever the merge dropped. */
    private CompletableFuture<Boolean> apply(
            UnsavedWork.Tab work, SessionTab<?> tab, Map<Path, SavedDocument<?>> disk, Runnable then) {
        if (!files.tabs().contains(tab)) return completedFuture(false);
        List<EditedFile<?>> before = new ArrayList<>();
        Map<Path, Object> recovered = new HashMap<>();
        Map<Path, Object> merged = new HashMap<>();
        for (EditedFile<?> file : work.files()) {
            if (!file.path().equals(tab.path())) tab.include(file.path(), () -> requireNonNull(disk.get(file.path())));
            before.add(files.snapshot(file.path()));
            recovered.put(file.path(), file.mine());
        }
        CompletableFuture<?> merging = completedFuture(true);
        for (EditedFile<?> file : work.files()) merging = merging.thenCompose(previous -> merge(file, work, merged));
        return merging.thenCompose(done -> {
            if (!before.stream().allMatch(files::isCurrent)) return apply(work, tab, disk, then);
            tab.edit("Recover", recovered, null);
            if (!merged.isEmpty()) tab.edit("Merge", merged, null);
            tab.view().recovered(recovered.keySet());
            then.run();
            return completedFuture(true);
        });
    }

    private <D> CompletableFuture<Boolean> merge(EditedFile<D> file, UnsavedWork.Tab work, Map<Path, Object> merged) {
        EditedFile<?> open = files.snapshot(file.path());
        if (!open.hasEditsToSave() && open.base().bytes().equals(file.base().bytes())) return completedFuture(true);
        return guard.merge(file, files.document(file.kind(), file.path()), () -> UnsavedWork.of(work))
                .thenApply(document -> {
                    merged.put(file.path(), document);
                    return true;
                });
    }

    /** The user chose to quit, so this process's own copy is deleted. Work that was only offered is offered again next time. */
    void close() {
        thread.execute(() -> {
            takenOver.forEach(LockedFolder::close);
            ownCopy.delete();
        });
    }
}
