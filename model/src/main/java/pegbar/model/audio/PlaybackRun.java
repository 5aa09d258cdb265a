package pegbar.model.audio;

import pegbar.model.clip.Ticks;

/**
 * A stretch of playing at one speed and with one loop. It turns the time that has been played into the song's time.
 *
 * @param start the song's time at which the run began
 * @param loopTo the end of the loop; there is no loop unless it is after {@code loopFrom}
 */
public record PlaybackRun(long start, long duration, double speed, long loopFrom, long loopTo) {
    private static final long SHORTEST_LOOP = Ticks.ofSeconds(0.01);

    public PlaybackRun {
        start = Math.max(0, Math.min(duration, start));
        speed = Math.max(AudioPlayer.MIN_SPEED, Math.min(AudioPlayer.MAX_SPEED, speed));
        loopFrom = Math.max(0, loopFrom);
        loopTo = Math.min(duration, loopTo);
    }

    public boolean loops() {
        return loopTo - loopFrom >= SHORTEST_LOOP;
    }

    /** The song's time after some seconds of playing. */
    public long positionAfter(double seconds) {
        long time = (loops() && start >= loopTo ? loopFrom : start) + Ticks.ofSeconds(seconds * speed);
        return loops() && time >= loopTo ? loopFrom + (time - loopTo) % (loopTo - loopFrom) : Math.min(duration, time);
    }

    public PlaybackRun from(long time) {
        return new PlaybackRun(time, duration, speed, loopFrom, loopTo);
    }
}
