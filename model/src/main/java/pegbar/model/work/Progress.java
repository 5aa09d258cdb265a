package pegbar.model.work;

/** Receives a job's progress, on any thread. It may cancel the job by throwing {@link CancellationException}. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    void report(int done, int total);

    /**
     * Returns a listener for one step, which maps the step's progress to the range between two percentages of the whole
     * job.
     */
    default Progress subRange(int from, int to) {
        return (done, total) -> report(from + (int) ((long) (to - from) * done / Math.max(1, total)), 100);
    }
}
