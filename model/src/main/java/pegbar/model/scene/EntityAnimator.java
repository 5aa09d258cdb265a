package pegbar.model.scene;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;

/** Plays a character's clips for one entity. */
public final class EntityAnimator {
    private final SceneCharacter sceneCharacter;
    private String clip = "";
    private Facing facing;
    private SceneCharacter.@Nullable FacingClip facingClip;
    private long ticks;
    private int index;

    /** The last frame whose events were sent. */
    private int lastEventFrame = -1;

    /** Starts with a clip, or with the character's first clip if there is none of that name. */
    EntityAnimator(SceneCharacter sceneCharacter, String first, Facing facing) {
        this.sceneCharacter = sceneCharacter;
        this.facing = facing;
        if (!forcePlay(first)) sceneCharacter.clips().stream().findFirst().ifPresent(this::forcePlay);
    }

    public SceneCharacter sceneCharacter() {
        return sceneCharacter;
    }

    public String clip() {
        return clip;
    }

    public int index() {
        return index;
    }

    /** Starts a clip unless it is running. Returns false if there is no such clip. */
    public boolean play(String name) {
        return (name.equals(clip) && !isFinished()) || forcePlay(name);
    }

    public boolean forcePlay(String name) {
        SceneCharacter.FacingClip found = sceneCharacter.clipFor(name, facing).orElse(null);
        if (found == null) return false;
        clip = name;
        facingClip = found;
        ticks = 0;
        index = 0;
        lastEventFrame = -1;
        return true;
    }

    /** Turns the entity. The clip goes on from the same moment. */
    public void setFacing(Facing way) {
        if (way == facing) return;
        facing = way;
        facingClip = sceneCharacter.clipFor(clip, way).orElse(null);
        index = facingClip == null ? 0 : facingClip.timeline().indexAt(ticks);
        lastEventFrame = Math.min(lastEventFrame, index);
    }

    /** Whether a clip that plays once has shown its last frame for the whole duration. */
    public boolean isFinished() {
        return facingClip == null
                || (!facingClip.timeline().loops()
                        && ticks >= facingClip.timeline().duration());
    }

    /** Lets time pass, and adds the events of the frames that are entered. If one step covers several loops, each event is added only for one. */
    public void advance(long elapsed, List<String> events) {
        if (facingClip == null) return;
        Timeline timeline = facingClip.timeline();
        ticks += elapsed;
        boolean wraps = timeline.loops() && timeline.duration() > 0 && ticks >= timeline.duration();
        ticks = wraps ? ticks % timeline.duration() : Math.min(ticks, timeline.duration());
        index = timeline.duration() == 0 ? 0 : timeline.indexAt(ticks);
        for (int i = lastEventFrame + 1; i <= index + (wraps ? timeline.size() : 0); i++) {
            events.addAll(facingClip.events().get(i % timeline.size()));
        }
        lastEventFrame = index;
    }

    /** Shows the frame for a time, as if the clip looped. The editor uses this. Returns true if the frame changed. */
    public boolean showAt(long clock) {
        int before = index;
        if (facingClip != null && facingClip.timeline().duration() > 0) {
            index = facingClip.timeline().indexAt(clock % facingClip.timeline().duration());
        }
        return index != before;
    }

    Optional<Pose> pose() {
        return facingClip == null
                ? Optional.empty()
                : Optional.of(facingClip.poses().get(index));
    }
}
