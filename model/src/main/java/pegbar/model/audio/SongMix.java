package pegbar.model.audio;

import java.util.List;
import pegbar.model.clip.Ticks;

/** A song's instrumental and voices. They are added together before they are played, so they cannot drift apart. */
public record SongMix(List<Track> tracks) {
    public static final SongMix EMPTY = new SongMix(List.of());

    /** The kinds of track. */
    public enum Part {
        INSTRUMENTAL,
        VOICES
    }

    /** A sound that starts at a time of the chart, in ticks. The time may be negative. */
    public record Track(Part part, Sound sound, long start) {}

    public SongMix {
        tracks = List.copyOf(tracks);
    }

    /** The time at which the last track ends. */
    public long duration() {
        return tracks.stream()
                .mapToLong(track -> track.start() + track.sound().duration())
                .reduce(0, Math::max);
    }

    /** The waveform between two times: for each of some equal columns, its loudest sample from 0 to 1. */
    public float[] peaks(Part part, long from, long to, int columns) {
        float[] peaks = new float[columns];
        double width = (double) (to - from) / columns;
        for (Track track : tracks) {
            for (int column = 0; column < columns && track.part() == part; column++) {
                long start = from - track.start() + Math.round(column * width);
                peaks[column] = Math.max(peaks[column], track.sound().peak(start, start + Math.round(width)));
            }
        }
        return peaks;
    }

    /**
     * Fills an array with stereo samples of all tracks.
     *
     * @param from the song's time of the first frame
     * @param ticksPerFrame how much of the song one frame covers. A smaller value gives slower and lower sound.
     */
    public void render(double from, double ticksPerFrame, short[] stereo) {
        float[] sum = new float[stereo.length];
        for (Track track : tracks) {
            Sound sound = track.sound();
            double framesPerTick = (double) sound.rate() / Ticks.PER_SECOND;
            for (int i = 0; i < stereo.length; i++) {
                int outputFrame = i / 2;
                double position = (from - track.start() + outputFrame * ticksPerFrame) * framesPerTick;
                long frame = (long) Math.floor(position);
                int before = sound.sample(frame, i % 2);
                sum[i] += (float) (before + (sound.sample(frame + 1, i % 2) - before) * (position - frame));
            }
        }
        for (int i = 0; i < stereo.length; i++) {
            stereo[i] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(sum[i])));
        }
    }
}
