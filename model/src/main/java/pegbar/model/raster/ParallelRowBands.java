package pegbar.model.raster;

import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Divides rows among threads in bands. Bands never overlap, so their order cannot change the picture. Bands help even
 * one thread, because a band stays in its cache.
 */
final class ParallelRowBands {
    private static final int ROWS = 48;

    /** Work on the rows from {@code top} up to {@code bottom}. */
    interface Job {
        void run(int top, int bottom);
    }

    private final int threads;

    ParallelRowBands(int threads) {
        this.threads = threads;
    }

    /** Runs a job over all rows. Each thread gets its own job from {@code jobs}. */
    void run(int rows, boolean large, Supplier<Job> jobs) {
        if (!large) {
            jobs.get().run(0, rows);
            return;
        }
        AtomicInteger next = new AtomicInteger();
        Runnable worker = () -> {
            Job job = jobs.get();
            for (int top = next.getAndAdd(ROWS); top < rows; top = next.getAndAdd(ROWS)) {
                job.run(top, Math.min(rows, top + ROWS));
            }
        };
        ForkJoinTask<?>[] others = new ForkJoinTask<?>[Math.max(0, Math.min(threads - 1, rows / ROWS))];
        for (int i = 0; i < others.length; i++) {
            others[i] = ForkJoinTask.adapt(worker).fork();
        }
        worker.run();
        for (int i = others.length - 1; i >= 0; i--) others[i].join();
    }
}
