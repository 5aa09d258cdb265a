package pegbar.model.playtest;

/** Bevy's repeating timer, in exact ticks. It fires at most once a step, and keeps what is left over. */
final class FrameTimer {
    private long elapsed;
    private boolean fired;

    void reset() {
        elapsed = 0;
        fired = false;
    }

    boolean advance(long ticks, long period) {
        elapsed += ticks;
        fired = elapsed >= period;
        if (fired) elapsed = period > 0 ? elapsed % period : 0;
        return fired;
    }

    /** Whether it fired the last time that it was advanced. */
    boolean justFired() {
        return fired;
    }
}
