package pegbar.ui.app.services;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import pegbar.io.InputException;
import pegbar.io.settings.FailureLog;
import pegbar.io.store.UserFolders;
import pegbar.model.check.Severity;

/** Does work off the JavaFX thread, and uses its result back on it. A failure becomes a notice. */
public final class BackgroundJobs {
    private final UserFolders home;
    private final Consumer<Notice> tell;
    private final ObservableList<String> tasks = FXCollections.observableArrayList();
    private final ExecutorService pool = Executors.newCachedThreadPool(DaemonThreads.named("pegbar-job"));

    /** One thread, so that results arrive in the order in which they were asked for. */
    private final ExecutorService reader = Executors.newSingleThreadExecutor(DaemonThreads.named("pegbar-read"));

    /** For work that may wait long for pixels, and that nobody has asked for. */
    private final ExecutorService checker = Executors.newSingleThreadExecutor(DaemonThreads.named("pegbar-check"));

    public BackgroundJobs(UserFolders home, Consumer<Notice> tell) {
        this.home = home;
        this.tell = tell;
    }

    /** What is being done, in words. */
    public ObservableList<String> tasks() {
        return tasks;
    }

    /** For short work, which takes its turn. */
    public <T> void runShortTask(String task, Supplier<T> work, Consumer<T> then) {
        tasks.add(task);
        run(reader, work, then, () -> Platform.runLater(() -> tasks.remove(task)));
    }

    /** For long work, which gets a thread of its own. It gives no result if it is cancelled. */
    public <T> void runLongTask(String task, Supplier<T> work, Consumer<T> then) {
        tasks.add(task);
        run(pool, work, then, () -> Platform.runLater(() -> tasks.remove(task)));
    }

    /** For work that shows no progress, and holds up no reading. */
    public <T> void runWithoutProgress(Supplier<T> work, Consumer<T> then) {
        run(checker, work, then, () -> {});
    }

    private <T> void run(ExecutorService thread, Supplier<T> work, Consumer<T> then, Runnable atEnd) {
        if (thread.isShutdown()) return;
        thread.execute(() -> {
            try {
                T result = work.get();
                Platform.runLater(() -> then.accept(result));
            } catch (CancellationException e) {
                System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "work was given up", e);
            } catch (InputException e) {
                Platform.runLater(
                        () -> tell.accept(new Notice(Severity.ERROR, e.problem().toString())));
            } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
                Platform.runLater(() -> reportUnexpected(e));
            } finally {
                atEnd.run();
            }
        });
    }

    public void reportUnexpected(Throwable e) {
        String logged = FailureLog.write(home, e) ? " The details are in " + home.log() + "." : "";
        tell.accept(new Notice(
                Severity.ERROR,
                (e instanceof OutOfMemoryError
                                ? "There was not enough memory; close some files, and try again."
                                : "Something unexpected went wrong (" + e + ").")
                        + " Your files are still open, so save your work." + logged));
    }

    public boolean isClosed() {
        return reader.isShutdown();
    }

    public void close() {
        checker.shutdownNow();
        pool.shutdownNow();
        // A note may be on its way to the disk.
        awaitShutdown(reader);
    }

    /** Gives a thread a few seconds to end the work that it has. */
    public static void awaitShutdown(ExecutorService thread) {
        thread.shutdown();
        try {
            thread.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        thread.shutdownNow();
    }
}
