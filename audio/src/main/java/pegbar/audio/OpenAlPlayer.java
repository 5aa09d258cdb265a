package pegbar.audio;

import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.SOFTSourceLatency;
import pegbar.model.audio.ClockedPlayer;
import pegbar.model.audio.PlaybackRun;
import pegbar.model.audio.SongMix;
import pegbar.model.clip.Ticks;

/**
 * Streams a song's mix to one OpenAL source. Its clock counts the frames that the device has played, so the picture
 * cannot drift from the sound.
 */
final class OpenAlPlayer extends ClockedPlayer {
    private static final int BUFFERS = 16;
    private static final int BUFFER_FRAMES = 1024;
    private static final int FEED_MILLIS = 20;
    /** A device reports its position in jumps. The ordinary clock fills in between them, but never by more than this. */
    private static final double MAX_FILL_SECONDS = 0.012;

    private final OpenAlDevice device;
    private final SongMix mix;
    private final LongSupplier nanoTime;
    private final int rate;
    private final int[] buffers = new int[BUFFERS];
    private final short[] samples = new short[2 * BUFFER_FRAMES];
    private int source;
    private @Nullable PlaybackRun run;
    private long framesQueued;
    private long framesRemoved;
    private double reportedSeconds;
    private long reportedNanos;
    private double playedSeconds;
    private boolean unplugged;
    private boolean closed;

    OpenAlPlayer(OpenAlDevice device, SongMix mix, long duration, LongSupplier nanoTime) {
        super(duration);
        this.device = device;
        this.mix = mix;
        this.nanoTime = nanoTime;
        rate = device.rate();
        device.run(() -> {
            source = AL10.alGenSources();

            AL10.alGenBuffers(buffers);
        });
    }

    /** Starts the thread that keeps the device supplied. It also closes the device, which can be slow. */
    void startFeeding() {
        Thread feeder = new Thread(this::feedUntilClosed, "pegbar-audio");
        feeder.setDaemon(true);
        feeder.start();
    }

    private void feedUntilClosed() {
        try {
            while (waitAndFeed()) Thread.sleep(FEED_MILLIS);
        } catch (InterruptedException e) {
            close();
        }
        device.close();
    }

    private synchronized boolean waitAndFeed() throws InterruptedException {
        while (run == null && !closed) wait();
        feed();
        return !closed;
    }

    /** Refills the buffers that have been played. */
    synchronized void feed() {
        PlaybackRun current = run;
        if (current == null || !isPlaying() || unplugged) return;
        device.run(() -> {
            // If the source has run dry, it has played all its buffers and must be started again.
            boolean ranDry = AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) != AL10.AL_PLAYING;
            for (int done = AL10.alGetSourcei(source, AL10.AL_BUFFERS_PROCESSED); done > 0; done--) {
                queue(AL10.alSourceUnqueueBuffers(source), current);
                framesRemoved += BUFFER_FRAMES;
            }
            if (ranDry) AL10.alSourcePlay(source);
        });
    }

    @Override
    protected void startRun(PlaybackRun started) {
        stopRun();
        run = started;
        framesQueued = 0;
        framesRemoved = 0;
        reportedSeconds = 0;
        playedSeconds = 0;
        reportedNanos = nanoTime.getAsLong();
        if (unplugged || closed) return;
        device.run(() -> {
            for (int buffer : buffers) queue(buffer, started);
            AL10.alSourcePlay(source);
        });
        notifyAll();
    }

    @Override
    protected void stopRun() {
        run = null;
        if (closed) return;
        device.run(() -> {
            AL10.alSourceStop(source);
            AL10.alSourcei(source, AL10.AL_BUFFER, 0);
        });
    }

    @Override
    protected double secondsPlayed() {
        long now = nanoTime.getAsLong();
        unplugged |= !closed && !device.isConnected();
        if (unplugged || closed) return reportedSeconds + (now - reportedNanos) / 1e9;
        double[] offsetAndLatency = new double[2];
        device.run(() -> {
            SOFTSourceLatency.alGetSourcedvSOFT(source, SOFTSourceLatency.AL_SEC_OFFSET_LATENCY_SOFT, offsetAndLatency);
            if (AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) == AL10.AL_STOPPED) {
                offsetAndLatency[0] = (double) (framesQueued - framesRemoved) / rate;
            }
        });
        double heard = (double) framesRemoved / rate + offsetAndLatency[0] - offsetAndLatency[1];
        if (Math.abs(heard - reportedSeconds) > 1e-6) {
            reportedSeconds = heard;
            reportedNanos = now;
        }
        playedSeconds = Math.max(playedSeconds, heard + Math.min(MAX_FILL_SECONDS, (now - reportedNanos) / 1e9));
        return playedSeconds;
    }

    private void queue(int buffer, PlaybackRun current) {
        double ticksPerFrame = current.speed() * Ticks.PER_SECOND / rate;
        for (int frame = 0; frame < BUFFER_FRAMES; ) {
            long time = current.positionAfter((double) (framesQueued + frame) / rate);
            // A loop may end inside the buffer.
            double untilJump = current.loops() ? Math.ceil((current.loopTo() - time) / ticksPerFrame) : BUFFER_FRAMES;
            int count = (int) Math.max(1, Math.min(BUFFER_FRAMES - frame, untilJump));
            short[] part = new short[2 * count];
            if (time < current.duration()) mix.render((double) time, ticksPerFrame, part);
            System.arraycopy(part, 0, samples, 2 * frame, part.length);
            frame += count;
        }
        AL10.alBufferData(buffer, AL10.AL_FORMAT_STEREO16, samples, rate);
        AL10.alSourceQueueBuffers(source, buffer);
        framesQueued += BUFFER_FRAMES;
    }

    @Override
    public synchronized void setVolume(double volume) {
        if (!closed) device.run(() -> AL10.alSourcef(source, AL10.AL_GAIN, (float) Math.max(0, Math.min(1, volume))));
    }

    @Override
    public synchronized Optional<String> silenceReason() {
        return unplugged
                ? Optional.of(
                        "The sound device was unplugged, so the song plays silently. Choose the song again to hear it.")
                : Optional.empty();
    }

    @Override
    public synchronized void close() {
        if (closed) return;
        pause();
        device.run(() -> {
            AL10.alDeleteSources(source);
            AL10.alDeleteBuffers(buffers);
        });
        closed = true;
        notifyAll();
    }
}
