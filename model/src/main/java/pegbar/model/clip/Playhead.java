package pegbar.model.clip;

import org.jspecify.annotations.Nullable;

/**
 * A position in a timeline that moves as time passes: in either direction, at any speed, and over all frames or a range
 * of them. Time is counted in whole ticks, so the speed never depends on the display's refresh rate. One thread.
 */
public final class Playhead {
    private Timeline timeline = Timeline.EMPTY;
    private @Nullable Range range;
    private double rate = 1;
    private boolean backwards;
    private boolean loop;
    private boolean finished = true;
    private long ticks;
    private long unwrappedTicks;
    private int index;

    /** The frames from one position to another. Both ends are included. */
    public record Range(int from, int to) {
        /** The range between two positions, which may be given in either order. */
        public static Range between(int a, int b) {
            return new Range(Math.min(a, b), Math.max(a, b));
        }
    }

    /** Starts a timeline from its first frame. The playhead loops if the timeline does. */
    public void start(Timeline next) {
        replaceTimeline(next);
        seek(0);
    }

    /** Goes on from the same part of the same frame in another timeline, which may have another length or speed. */
    public void continueWith(Timeline next) {
        double shareOfFrame = timeline.duration() == 0
                ? 0
                : Ticks.toSeconds(ticks - timeline.startOf(index)) / timeline.secondsOf(index);
        replaceTimeline(next);
        seek(Math.min(index, next.size() - 1));
        if (next.duration() > 0) {
            ticks += Ticks.ofSeconds(shareOfFrame * next.secondsOf(index));
            finished = ticks >= next.duration() && !loop;
        }
    }

    private void replaceTimeline(Timeline next) {
        if (next.size() != timeline.size()) range = null;
        timeline = next;
        loop = next.loops();
    }

    /** Lets time pass. Without looping, the last frame is shown for its whole duration, and then the playhead is finished. */
    public void advance(long elapsed) {
        long distance = Math.round(elapsed * rate) * (backwards ? -1 : 1);
        unwrappedTicks += distance;
        if (finished) return;
        Range played = playedRange();
        long start = timeline.startOf(played.from);
        long end = timeline.startOf(played.to + 1);
        ticks += distance;
        if (loop) {
            ticks = start + Math.floorMod(ticks - start, Math.max(1, end - start));
        } else {
            finished = backwards ? ticks < start : ticks >= end;
            ticks = Math.max(start, Math.min(end, ticks));
        }
        index = Math.min(played.to, timeline.indexAt(ticks));
    }

    /** Goes to the start of a frame. A position outside the timeline wraps round, so -1 is the last frame. */
    public void seek(int frame) {
        index = timeline.isEmpty() ? 0 : Math.floorMod(frame, timeline.size());
        ticks = timeline.startOf(index);
        unwrappedTicks = ticks;
        finished = timeline.duration() == 0;
    }

    /** Goes some frames forwards, or backwards if the number is negative. It wraps round within the range. */
    public void stepBy(int frames) {
        Range played = playedRange();
        seek(played.from + Math.floorMod(index + frames - played.from, played.to - played.from + 1));
    }

    /** Goes to the frame that a pass begins with: the first of the range, or the last when playing backwards. */
    public void rewind() {
        seek(backwards ? playedRange().to : playedRange().from);
    }

    public Timeline timeline() {
        return timeline;
    }

    public int frameIndex() {
        return index;
    }

    /** The time since the start of the timeline. */
    public long ticks() {
        return ticks;
    }

    /** The time as it would be if the playhead never wrapped round. Clips of other lengths can be played beside it with this. */
    public long unwrappedTicks() {
        return unwrappedTicks;
    }

    /** Whether the playhead has reached the end without looping. A timeline without duration is finished at once. */
    public boolean isFinished() {
        return finished;
    }

    /** The frames that are played: the range if one is set, and otherwise all of them. */
    public Range playedRange() {
        int last = Math.max(0, timeline.size() - 1);
        return range == null
                ? new Range(0, last)
                : new Range(Math.max(0, Math.min(last, range.from)), Math.max(0, Math.min(last, range.to)));
    }

    /** Limits playing to a range; null plays all frames. A timeline with another number of frames clears the range. */
    public void setRange(@Nullable Range frames) {
        range = frames;
    }

    public double rate() {
        return rate;
    }

    /** Multiplies the timeline's own speed. */
    public void setRate(double factor) {
        if (!(factor >= 0 && Double.isFinite(factor))) throw new IllegalArgumentException("a rate is 0 or more");
        rate = factor;
    }

    public void setBackwards(boolean on) {
        backwards = on;
    }

    public boolean loops() {
        return loop;
    }

    /** Overrides the timeline's own loop flag, until another timeline is given. */
    public void setLoop(boolean on) {
        loop = on;
    }
}
