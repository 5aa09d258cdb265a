package pegbar.model.clip;

import java.util.Optional;
import pegbar.model.atlas.Frame;

/** Plays one clip of a set at a time. Time is carried exactly, so the speed never depends on the refresh rate. */
public final class ClipController {
    private ClipSet clips;
    private String clip = "";
    private Timeline timeline = Timeline.EMPTY;
    private long ticks;
    private int index;
    private double rate = 1;
    private boolean loop;
    private boolean finished = true;

    public ClipController(ClipSet clips) {
        this.clips = clips;
    }

    /** Starts a clip, unless it is the one that is running. An unknown name leaves the previous clip running. */
    public void play(String name) {
        if (finished || !name.equals(clip)) forcePlay(name);
    }

    /** Starts a clip from its first frame, even if it is running. */
    public void forcePlay(String name) {
        if (!clips.has(name)) return;
        clip = name;
        timeline = clips.timeline(name);
        loop = timeline.loops();
        seek(0);
    }

    /** Carries on from the same frame of an edited clip, which may have another name, length or speed. */
    public void continueWith(ClipSet edited, String name) {
        Timeline before = timeline;
        double share =
                before.duration() == 0 ? 0 : Ticks.toSeconds(ticks - before.startOf(index)) / before.secondsOf(index);
        clips = edited;
        clip = name;
        timeline = edited.timeline(name);
        loop = timeline.loops();
        seek(Math.min(index, timeline.size() - 1));
        if (timeline.duration() > 0) {
            ticks += Ticks.ofSeconds(share * timeline.secondsOf(index));
            finished = ticks >= timeline.duration() && !loop;
        }
    }

    /** Lets time pass. A clip that does not loop shows its last frame for a full period, and is then finished. */
    public void advance(long elapsed) {
        if (finished) return;
        ticks += Math.round(elapsed * rate);
        if (ticks >= timeline.duration()) {
            finished = !loop;
            ticks = loop ? ticks % timeline.duration() : timeline.duration();
        }
        index = timeline.indexAt(ticks);
    }

    /** Goes to the start of a frame, wrapping round. */
    public void seek(int frame) {
        index = timeline.isEmpty() ? 0 : Math.floorMod(frame, timeline.size());
        ticks = timeline.startOf(index);
        finished = timeline.duration() == 0;
    }

    public String clip() {
        return clip;
    }

    public Timeline timeline() {
        return timeline;
    }

    public int frameIndex() {
        return index;
    }

    public Optional<Frame> frame() {
        return clips.frame(clip, index);
    }

    /** The time since the start of this pass. */
    public long ticks() {
        return ticks;
    }

    public double rate() {
        return rate;
    }

    /** Multiplies the clip's own speed. */
    public void setRate(double factor) {
        if (!(factor >= 0 && Double.isFinite(factor))) throw new IllegalArgumentException("a rate is 0 or more");
        rate = factor;
    }

    public boolean loops() {
        return loop;
    }

    /** Overrides the clip's own loop flag until a clip is started. */
    public void setLoop(boolean on) {
        loop = on;
    }

    public boolean isFinished() {
        return finished;
    }
}
