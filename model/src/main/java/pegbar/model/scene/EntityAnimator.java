package pegbar.model.scene;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;

/** Plays a puppet's clips for one entity. */
public final class EntityAnimator {
    private final SceneCharacter sceneCharacter;
    private String clip = "";
    private Facing facing;
    private SceneCharacter.@Nullable FacingClip facingClip;
    private long ticks;
    private int index;

    /** The last position whose events were told. */
    private int told = -1;

    /** A clip that the puppet lacks gives way to its first. */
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

    /** Starts a clip unless it is running. Gives whether there is such a clip. */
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
        told = -1;
        return true;
    }

    /** The clip goes on from the same moment. */
    public void setFacing(Facing way) {
        if (way == facing) return;
        facing = way;
        facingClip = sceneCharacter.clipFor(clip, way).orElse(null);
        index = facingClip == null ? 0 : facingClip.timeline().indexAt(ticks);
        told = Math.min(told, index);
    }

    /** Once the last frame of a clip that plays once has had its time. */
    public boolean isFinished() {
        return facingClip == null
                || (!facingClip.timeline().loops()
                        && ticks >= facingClip.timeline().duration());
    }

    /** Lets time pass, and adds the events of the frames that it enters. Whole passes in one step count as one. */
    public void advance(long elapsed, List<String> events) {
        if (facingClip == null) return;
        Timeline timeline = facingClip.timeline();
        ticks += elapsed;
        boolean wraps = timeline.loops() && timeline.duration() > 0 && ticks >= timeline.duration();
        ticks = wraps ? ticks % timeline.duration() : Math.min(ticks, timeline.duration());
        index = timeline.duration() == 0 ? 0 : timeline.indexAt(ticks);
        for (int i = told + 1; i <= index + (wraps ? timeline.size() : 0); i++) {
            events.addAll(facingClip.events().get(i % timeline.size()));
        }
        told = index;
    }

    /** For editing, where every clip repeats. Gives whether that is another frame. */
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
