package pegbar.model.clip;

import java.util.Optional;
import pegbar.model.atlas.Frame;

/** Plays one clip of a set at a time, by name, as a game does. */
public final class ClipController {
    private final Playhead playhead = new Playhead();
    private ClipSet clips;
    private String clip = "";

    public ClipController(ClipSet clips) {
        this.clips = clips;
    }

    /** Starts a clip, unless it is the one that is running. An unknown name leaves the previous clip running. */
    public void play(String name) {
        if (isFinished() || !name.equals(clip)) forcePlay(name);
    }

    /** Starts a clip from its first frame, even if it is running. */
    public void forcePlay(String name) {
        if (!clips.has(name)) return;
        clip = name;
        playhead.start(clips.timeline(name));
    }

    /** Goes on from the same frame of an edited clip, which may have another name, length or speed. */
    public void continueWith(ClipSet edited, String name) {
        clips = edited;
        clip = name;
        playhead.continueWith(edited.timeline(name));
    }

    /** Lets time pass. A clip that does not loop shows its last frame for a full period, and is then finished. */
    public void advance(long elapsed) {
        playhead.advance(elapsed);
    }

    /** The position in the running clip, with its speed and its loop flag. */
    public Playhead playhead() {
        return playhead;
    }

    public String clip() {
        return clip;
    }

    public int frameIndex() {
        return playhead.frameIndex();
    }

    public Optional<Frame> frame() {
        return clips.frame(clip, frameIndex());
    }

    public boolean isFinished() {
        return playhead.isFinished();
    }
}
