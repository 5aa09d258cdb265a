package pegbar.model.work;

/** Hears how far a job is, on any thread, and may cancel it by throwing {@link CancellationException}. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    void report(int done, int total);

    /** Reports a step's own progress as the stretch between two percentages of the whole. */
    default Progress subRange(int from, int to) {
        return (done, total) -> report(from + (int) ((long) (to - from) * done / Math.max(1, total)), 100);
    }
}
