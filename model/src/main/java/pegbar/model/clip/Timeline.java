package pegbar.model.clip;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import pegbar.model.atlas.Frame;

/** A clip's frames in time. It is derived from what the author wrote, and never saved. Any thread. */
public final class Timeline {
    /** No clip has more frames than this. */
    public static final int MAX_FRAMES = 100_000;

    public static final Timeline EMPTY = ofEqualDurations(List.of(), 0, false);

    private static final double LONGEST_FRAME = 24 * 60 * 60;

    private final List<Frame> frames;
    private final long[] starts;
    private final boolean loops;

    private Timeline(List<Frame> frames, long[] starts, boolean loops) {
        this.frames = frames;
        this.starts = starts;
        this.loops = loops;
    }

    /** Frames of equal length. With a length of 0 the clip shows its first frame and is over at once. */
    public static Timeline ofEqualDurations(List<Frame> frames, double secondsEach, boolean loops) {
        List<Frame> kept = List.copyOf(frames.subList(0, Math.min(frames.size(), MAX_FRAMES)));
        double each = secondsEach > 0 ? Math.max(1, Math.min(secondsEach, LONGEST_FRAME) * Ticks.PER_SECOND) : 0;
        long[] starts = new long[kept.size() + 1];
        Arrays.setAll(starts, i -> Math.round(i * each));
        return new Timeline(kept, starts, loops);
    }

    /** Frames that each have their own duration. */
    public static Timeline ofDurations(List<Frame> frames, IntToDoubleFunction seconds, boolean loops) {
        List<Frame> kept = List.copyOf(frames.subList(0, Math.min(frames.size(), MAX_FRAMES)));
        long[] starts = new long[kept.size() + 1];
        for (int i = 0; i < kept.size(); i++) {
            starts[i + 1] = starts[i] + Math.max(1, Ticks.ofSeconds(Math.min(seconds.applyAsDouble(i), LONGEST_FRAME)));
        }
        return new Timeline(kept, starts, loops);
    }

    /** Frames at a rate, as Flixel times them. If the rate is not positive, the clip stays on its first frame. */
    public static Timeline atRate(List<Frame> frames, double fps, boolean loops) {
        return ofEqualDurations(frames, fps > 0 ? 1 / fps : 0, loops);
    }

    public List<Frame> frames() {
        return frames;
    }

    public int size() {
        return frames.size();
    }

    public boolean isEmpty() {
        return frames.isEmpty();
    }

    public boolean loops() {
        return loops;
    }

    public long duration() {
        return starts[frames.size()];
    }

    public long startOf(int index) {
        return starts[index];
    }

    public double secondsOf(int index) {
        return Ticks.toSeconds(starts[index + 1] - starts[index]);
    }

    /** A frame's duration in whole milliseconds. Equal frames may differ by a tick, which this hides. */
    public long millisOf(int index) {
        return Math.round(Math.rint(secondsOf(index) * 1_000_000) / 1000);
    }

    /** The most common duration of a frame, or the shortest of several such. Empty if all frames are equally long. */
    public OptionalLong usualMillis() {
        Map<Long, Integer> counts = new TreeMap<>();
        for (int i = 0; i < size(); i++) counts.merge(millisOf(i), 1, Integer::sum);
        return counts.size() < 2
                ? OptionalLong.empty()
                : OptionalLong.of(Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                        .getKey());
    }

    /** The frame shown {@code ticks} into one pass; a frame owns its start but not its end, and the last one stays. */
    public int indexAt(long ticks) {
        if (duration() == 0 || ticks <= 0) return 0;
        int hit = Arrays.binarySearch(starts, ticks);
        return Math.min(frames.size() - 1, hit >= 0 ? hit : -hit - 2);
    }

    /** A timeline with other frames at the same times. */
    public Timeline withFrames(UnaryOperator<Frame> other) {
        return new Timeline(frames.stream().map(other).toList(), starts, loops);
    }
}
