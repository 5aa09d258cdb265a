package pegbar.model.raster;

import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Divides rows among threads in bands. Bands never overlap, so their order cannot change the picture. Bands help even
 * one thread, because a band stays in its cache.
 */
final class ParallelRowBands {
    static final int ROWS = 32;

    /** Another thread is woken for each so many pixels. For fewer, waking it costs more than it saves. */
    private static final long PIXELS_PER_THREAD = 100_000;

    /** Work on one band, which has the rows from {@code top} up to {@code bottom}. Threads are numbered from 0. */
    interface Job {
        void run(int thread, int top, int bottom);
    }

    private final int threads;

    ParallelRowBands(int threads) {
        this.threads = Math.max(1, threads);
    }

    int threads() {
        return threads;
    }

    /** Runs a job over all rows. It draws about so many pixels in all. */
    void run(int rows, long pixels, Job job) {
        AtomicInteger next = new AtomicInteger();
        int helpers = (int) Math.min(Math.min(threads - 1, rows / ROWS), pixels / PIXELS_PER_THREAD);
        ForkJoinTask<?>[] others = new ForkJoinTask<?>[helpers];
        for (int i = 0; i < helpers; i++) {
            int thread = i + 1;
            others[i] = ForkJoinTask.adapt(() -> work(thread, next, rows, job)).fork();
        }
        work(0, next, rows, job);
        for (int i = helpers - 1; i >= 0; i--) others[i].join();
    }

    private static void work(int thread, AtomicInteger next, int rows, Job job) {
        for (int top = next.getAndAdd(ROWS); top < rows; top = next.getAndAdd(ROWS)) {
            job.run(thread, top, Math.min(rows, top + ROWS));
        }
    }
}
