package pegbar.model.song;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import pegbar.model.clip.Ticks;
import pegbar.model.stage.BeatClock;

/** Converts between a song's time in ticks and its beats, through changes of tempo. A step is a quarter of a beat. */
public final class TempoMap implements BeatClock {
    public static final int STEPS_PER_BEAT = 4;
    public static final double MIN_BPM = 1;
    public static final double MAX_BPM = 10_000;
    /** No song is longer than this. */
    public static final long LONGEST_SONG = Ticks.ofSeconds(60 * 60);

    /** The tempo from one time on. */
    public record Change(long time, double bpm, double beatsPerMeasure) {}

    private final List<Change> changes;
    private final long[] times;
    private final double[] beats;

    /** The first change also holds before its time. Of several changes at one time, the last counts. */
    public TempoMap(List<Change> unsorted) {
        TreeMap<Long, Change> byTime = new TreeMap<>();
        for (Change change : unsorted) {
            long time = Math.max(0, change.time());
            byTime.put(
                    time,
                    new Change(
                            time,
                            Math.max(MIN_BPM, Math.min(MAX_BPM, change.bpm())),
                            Math.max(1, change.beatsPerMeasure())));
        }
        changes = List.copyOf(byTime.values());
        times = changes.stream().mapToLong(Change::time).toArray();
        times[0] = 0;
        beats = new double[times.length];
        for (int i = 1; i < times.length; i++) {
            beats[i] = beats[i - 1] + (times[i] - times[i - 1]) / ticksPerBeat(i - 1);
        }
    }

    public static TempoMap constant(double bpm) {
        return new TempoMap(List.of(new Change(0, bpm, 4)));
    }

    public List<Change> changes() {
        return changes;
    }

    public double bpmAt(long time) {
        return changes.get(indexOf(Arrays.binarySearch(times, time))).bpm();
    }

    @Override
    public double beatAt(long time) {
        int index = indexOf(Arrays.binarySearch(times, time));
        return beats[index] + (time - times[index]) / ticksPerBeat(index);
    }

    public long timeOfBeat(double beat) {
        int index = indexOf(Arrays.binarySearch(beats, beat));
        return times[index] + Math.round((beat - beats[index]) * ticksPerBeat(index));
    }

    @Override
    public long ticksAt(double beat) {
        return timeOfBeat(beat);
    }

    public double stepAt(long time) {
        return beatAt(time) * STEPS_PER_BEAT;
    }

    public long timeOfStep(double step) {
        return timeOfBeat(step / STEPS_PER_BEAT);
    }

    /** The length of a step in ticks, at the tempo of a time. */
    public double stepLength(long time) {
        return ticksPerBeat(indexOf(Arrays.binarySearch(times, time))) / STEPS_PER_BEAT;
    }

    /** The times at which measures start, up to a time. */
    public List<Long> measureStarts(long until) {
        List<Long> starts = new ArrayList<>();
        for (double beat = 0; timeOfBeat(beat) <= Math.min(until, LONGEST_SONG); ) {
            starts.add(timeOfBeat(beat));
            // Files round the time of a change, so one that comes a moment after the bar line counts for this measure.
            beat += changes.get(indexOf(Arrays.binarySearch(beats, beat + 0.01)))
                    .beatsPerMeasure();
        }
        return starts;
    }

    private double ticksPerBeat(int index) {
        return 60 * Ticks.PER_SECOND / changes.get(index).bpm();
    }

    private static int indexOf(int searchResult) {
        return searchResult >= 0 ? searchResult : Math.max(0, -searchResult - 2);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TempoMap map && changes.equals(map.changes);
    }

    @Override
    public int hashCode() {
        return changes.hashCode();
    }
}
