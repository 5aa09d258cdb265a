package pegbar.io.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import pegbar.io.document.EditedFile;
import pegbar.io.recovery.DiscardedWork;
import pegbar.io.recovery.DiscardedWork.Reason;
import pegbar.io.recovery.UnsavedWork;

/** Keeps a copy of work before it is thrown away. If no copy can be kept, it asks the user. */
final class DiscardGuard {
    private final DiscardedWork copies;
    private final SessionQuestions questions;
    private final OperationQueue queue;

    DiscardGuard(DiscardedWork copies, SessionQuestions questions, OperationQueue queue) {
        this.copies = copies;
        this.questions = questions;
        this.queue = queue;
    }

    /** Gives whether the work may be thrown away now. Edits that are made while it is copied are copied too. */
    CompletableFuture<Boolean> mayDiscard(Supplier<UnsavedWork> current, Reason reason) {
        UnsavedWork work = current.get();
        if (work.tabs().isEmpty()) return completedFuture(true);
        return queue.onDisk(() -> copies.keep(work, reason))
                .thenCompose(failures -> work.equals(current.get())
                        ? completedFuture(acceptsLoss(failures))
                        : mayDiscard(current, reason));
    }

    /** Gives whether the recovery file of a crash may be deleted. */
    CompletableFuture<Boolean> mayDelete(Path recoveryFile, List<String> names) {
        return queue.onDisk(() -> copies.keepRecoveryFile(recoveryFile, names)).thenApply(this::acceptsLoss);
    }

    /** Merges a file, and asks whose values win a conflict. Before the other program's values win, {@code work} is copied. */
    <D> CompletableFuture<D> merge(EditedFile<D> file, D theirs, Supplier<UnsavedWork> work) {
        return queue.onDisk(() -> file.kind().merge(file.path(), file.base().document(), file.mine(), theirs))
                .thenCompose(result -> result.conflicts().isEmpty()
                                || questions.keepMine(String.valueOf(file.path().getFileName()), result.conflicts())
                        ? completedFuture(result.keepingMine())
                        : mayDiscard(work, Reason.TOOK_THEIRS)
                                .thenApply(may -> may ? result.takingTheirs() : result.keepingMine()));
    }

    private boolean acceptsLoss(List<DiscardedWork.NotKept> failures) {
        return failures.stream().allMatch(lost -> questions.discardWithoutCopy(lost.names(), lost.why()));
    }
}
