package pegbar.model.audio;

import java.util.Optional;
import java.util.function.LongSupplier;

/** A player without sound, which follows an ordinary clock. */
public final class SilentPlayer extends ClockedPlayer {
    private final String reason;
    private final LongSupplier nanoTime;
    private long startNanos;

    /** {@code reason} is a sentence that tells the user why there is no sound. */
    public SilentPlayer(long duration, String reason, LongSupplier nanoTime) {
        super(duration);
        this.reason = reason;
        this.nanoTime = nanoTime;
    }

    @Override
    protected void startRun(PlaybackRun started) {
        startNanos = nanoTime.getAsLong();
    }

    @Override
    protected void stopRun() {
        // There is no sound to stop.
    }

    @Override
    protected double secondsPlayed() {
        return (nanoTime.getAsLong() - startNanos) / 1e9;
    }

    @Override
    public void setVolume(double volume) {
        // Silence has no volume.
    }

    @Override
    public Optional<String> silenceReason() {
        return Optional.of(reason);
    }

    @Override
    public void close() {
        pause();
    }
}
