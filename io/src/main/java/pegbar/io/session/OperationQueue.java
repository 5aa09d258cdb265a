package pegbar.io.session;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import pegbar.io.InputException;
import pegbar.model.check.Severity;

/**
 * Runs a session's operations one after another. An operation is a chain of steps: some use the disk on the disk thread,
 * and the others use the session on the owner's thread. Because operations never overlap, a reload cannot see half of a
 * save, and a tab cannot close while it is being saved. Edits are not queued, so they may happen between any two steps.
 */
@SuppressWarnings("FutureReturnValueIgnored") // The session's queue reports every failure.
final class OperationQueue {
    private final Executor owner;
    private final Executor disk;
    private final SessionListener listener;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private boolean running;
    private int diskSteps;
    private boolean closed;

    OperationQueue(Executor owner, Executor disk, SessionListener listener) {
        this.owner = owner;
        this.disk = disk;
        this.listener = listener;
    }

    /**
     * Starts an operation when the earlier ones have ended. A failure is reported, and gives false. An operation must not
     * wait for a later one.
     */
    CompletableFuture<Boolean> add(Supplier<CompletableFuture<Boolean>> operation) {
        CompletableFuture<Boolean> result = new CompletableFuture<>();
        waiting.add(() -> {
            reportingFailure(operation).whenComplete((done, failure) -> {
                result.complete(failure == null && done);
                running = false;
                startNext();
            });
        });
        startNext();
        return result;
    }

    private void startNext() {
        if (running || closed || waiting.isEmpty()) return;
        running = true;
        waiting.remove().run();
    }

    /** Starts work now. A failure is reported, and gives false. */
    CompletableFuture<Boolean> reportingFailure(Supplier<CompletableFuture<Boolean>> work) {
        return completedFuture(true).thenCompose(start -> work.get()).exceptionally(failure -> {
            report(failure instanceof CompletionException ? requireNonNullElse(failure.getCause(), failure) : failure);
            return false;
        });
    }

    void report(Throwable failure) {
        if (failure instanceof InputException input) {
            listener.say(Severity.ERROR, input.problem().toString());
        } else if (!(failure instanceof CancellationException)) {
            listener.failedUnexpectedly(failure);
        }
    }

    /** Runs one step on the disk thread. The future completes on the owner's thread. */
    <T> CompletableFuture<T> onDisk(Supplier<T> step) {
        diskSteps++;
        return CompletableFuture.supplyAsync(step, disk)
                .whenCompleteAsync((value, failure) -> diskSteps--, this::onOwner);
    }

    /** Runs work on the owner's thread, unless the session has closed by then. Any thread may call this. */
    void onOwner(Runnable work) {
        owner.execute(() -> {
            if (!closed) work.run();
        });
    }

    boolean isUsingDisk() {
        return diskSteps > 0;
    }

    void close() {
        closed = true;
    }
}
