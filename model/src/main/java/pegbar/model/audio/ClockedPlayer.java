package pegbar.model.audio;

/** The controls that all players share. A subclass supplies the clock, and perhaps the sound. Any thread. */
public abstract class ClockedPlayer implements AudioPlayer {
    private PlaybackRun run;
    private boolean playing;

    protected ClockedPlayer(long duration) {
        run = new PlaybackRun(0, duration, 1, 0, 0);
    }

    /** Sets the clock to 0, and starts the sound of a run. */
    protected abstract void startRun(PlaybackRun started);

    protected abstract void stopRun();

    /** The seconds that have been played since {@link #startRun}. */
    protected abstract double secondsPlayed();

    @Override
    public final synchronized void play() {
        if (isPlaying()) return;
        playing = true;
        change(run.start() >= run.duration() ? run.from(0) : run);
    }

    @Override
    public final synchronized void pause() {
        stopAt(position());
    }

    @Override
    public final synchronized boolean isPlaying() {
        return position() < run.duration() && playing;
    }

    @Override
    public final synchronized long position() {
        if (!playing) return run.start();
        long time = run.positionAfter(secondsPlayed());
        if (time >= run.duration()) stopAt(time);
        return time;
    }

    @Override
    public final synchronized void seek(long time) {
        change(run.from(time));
    }

    @Override
    public final synchronized long duration() {
        return run.duration();
    }

    @Override
    public final synchronized void setSpeed(double speed) {
        change(new PlaybackRun(position(), run.duration(), speed, run.loopFrom(), run.loopTo()));
    }

    @Override
    public final synchronized void setLoop(long from, long to) {
        change(new PlaybackRun(position(), run.duration(), run.speed(), from, to));
    }

    @Override
    public final void clearLoop() {
        setLoop(0, 0);
    }

    private void change(PlaybackRun changed) {
        run = changed;
        if (playing) startRun(run);
    }

    private void stopAt(long time) {
        if (playing) stopRun();
        playing = false;
        run = run.from(time);
    }
}
