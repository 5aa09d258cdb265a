package pegbar.model.work;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs numbered tasks on several cores. Results are returned in task order, whichever task finished first. */
public final class Parallel {
    private Parallel() {}

    public static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    public static <T> List<T> map(int count, Progress progress, IntFunction<T> work) {
        return map(count, cores(), progress, work);
    }

    /**
     * Runs the tasks on at most {@code workers} threads. The first failure stops the remaining tasks, and is rethrown
     * unchanged after every worker has ended.
     */
    public static <T> List<T> map(int count, int workers, Progress progress, IntFunction<T> work) {
        if (count == 1) {
            T only = work.apply(0);
            progress.report(1, 1);
            return List.of(only);
        }
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
        AtomicInteger next = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        AtomicReference<Throwable> failure = new AtomicReference<>();
        IntStream.range(0, Math.min(count, workers)).parallel().forEach(worker -> {
            try {
                for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                    results.set(i, work.apply(i));
                    progress.report(done.incrementAndGet(), count);
                }
            } catch (RuntimeException | OutOfMemoryError e) {
                next.set(count);
                failure.compareAndSet(null, e);
            }
        });
        if (failure.get() instanceof RuntimeException e) throw e;
        if (failure.get() instanceof Error e) throw e;
        return IntStream.range(0, count).mapToObj(results::get).toList();
    }

    /** Passes each result to the sink in order, on this thread. It never holds more than {@code workers} results. */
    public static <T> void stream(int count, int workers, Progress progress, IntFunction<T> work, Consumer<T> sink) {
        for (int start = 0; start < count; start += workers) {
            int first = start;
            int size = Math.min(workers, count - start);
            map(size, workers, Progress.NONE, i -> work.apply(first + i)).forEach(sink);
            progress.report(start + size, count);
        }
    }
}
