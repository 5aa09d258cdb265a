package pegbar.model.stage;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;

/** Plays a puppet's clips for one entity. */
public final class Animator {
    private final Puppet puppet;
    private String clip = "";
    private Facing facing;
    private Puppet.@Nullable Take take;
    private long ticks;
    private int index;

    /** The last position whose events were told. */
    private int told = -1;

    /** A clip that the puppet lacks gives way to its first. */
    Animator(Puppet puppet, String first, Facing facing) {
        this.puppet = puppet;
        this.facing = facing;
        if (!forcePlay(first)) puppet.clips().stream().findFirst().ifPresent(this::forcePlay);
    }

    public Puppet puppet() {
        return puppet;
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
        Puppet.Take found = puppet.take(name, facing).orElse(null);
        if (found == null) return false;
        clip = name;
        take = found;
        ticks = 0;
        index = 0;
        told = -1;
        return true;
    }

    /** The clip goes on from the same moment. */
    public void face(Facing way) {
        if (way == facing) return;
        facing = way;
        take = puppet.take(clip, way).orElse(null);
        index = take == null ? 0 : take.timeline().indexAt(ticks);
        told = Math.min(told, index);
    }

    /** Once the last frame of a clip that plays once has had its time. */
    public boolean isFinished() {
        return take == null
                || (!take.timeline().loops() && ticks >= take.timeline().duration());
    }

    /** Lets time pass, and adds the events of the frames that it enters. Whole passes in one step count as one. */
    public void advance(long elapsed, List<String> events) {
        if (take == null) return;
        Timeline timeline = take.timeline();
        ticks += elapsed;
        boolean wraps = timeline.loops() && timeline.duration() > 0 && ticks >= timeline.duration();
        ticks = wraps ? ticks % timeline.duration() : Math.min(ticks, timeline.duration());
        index = timeline.duration() == 0 ? 0 : timeline.indexAt(ticks);
        for (int i = told + 1; i <= index + (wraps ? timeline.size() : 0); i++) {
            events.addAll(take.events().get(i % timeline.size()));
        }
        told = index;
    }

    /** For editing, where every clip repeats. Gives whether that is another frame. */
    public boolean showAt(long clock) {
        int before = index;
        if (take != null && take.timeline().duration() > 0) {
            index = take.timeline().indexAt(clock % take.timeline().duration());
        }
        return index != before;
    }

    Optional<Pose> pose() {
        return take == null ? Optional.empty() : Optional.of(take.poses().get(index));
    }
}
