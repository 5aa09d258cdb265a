package pegbar.model.playtest;

/**
 * Works like Bevy's repeating timer, in exact ticks. It fires at most once in a step, and keeps the time that is left
 * over.
 */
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

    /** Returns true if the timer fired the last time that it was advanced. */
    boolean justFired() {
        return fired;
    }
}
