package pegbar.model.audio;

import pegbar.model.clip.Ticks;

/** Decoded sound, as 16-bit samples in one or two channels. A frame is one sample of each channel. Any thread. */
public final class Sound {
    /** The number of frames that one stored peak covers. */
    private static final int PEAK_FRAMES = 128;

    private final short[] samples;
    private final int channels;
    private final int rate;
    private final int frames;
    private final char[] peaks;

    /** Takes over the array, in which the channels alternate. {@code rate} is in frames a second. */
    public Sound(short[] samples, int channels, int rate) {
        this.samples = samples;
        this.channels = channels;
        this.rate = rate;
        frames = samples.length / channels;
        peaks = new char[frames / PEAK_FRAMES + 1];
        for (int block = 0; block < peaks.length; block++) {
            int peak = 0;
            int end = Math.min(frames, (block + 1) * PEAK_FRAMES) * channels;
            for (int i = block * PEAK_FRAMES * channels; i < end; i++) peak = Math.max(peak, Math.abs(samples[i]));
            peaks[block] = (char) peak;
        }
    }

    public int rate() {
        return rate;
    }

    public int frames() {
        return frames;
    }

    /** The length in ticks. */
    public long duration() {
        return Ticks.ofSeconds((double) frames / rate);
    }

    /** One sample of the left (0) or right (1) channel. Outside the sound it is 0. */
    public int sample(long frame, int channel) {
        return frame < 0 || frame >= frames ? 0 : samples[(int) frame * channels + Math.min(channel, channels - 1)];
    }

    /** The loudest sample between two times, from 0 to 1. */
    float peak(long from, long to) {
        long first = Math.max(0, (long) Math.floor(Ticks.toSeconds(from) * rate / PEAK_FRAMES));
        long last = Math.min(peaks.length - 1, (long) Math.floor(Ticks.toSeconds(to) * rate / PEAK_FRAMES));
        int peak = 0;
        for (long block = first; block <= last; block++) peak = Math.max(peak, peaks[(int) block]);
        return peak / 32768f;
    }
}
