package pegbar.model.clip;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;

/** Named clips over an atlas, registered as a Flixel game registers them. */
public final class ClipSet {
    private final Atlas atlas;
    private final FrameLookupRules rules;
    private final Map<String, Timeline> clips = new LinkedHashMap<>();

    public ClipSet(Atlas atlas, FrameLookupRules rules) {
        this.atlas = atlas;
        this.rules = rules;
    }

    /** A set for timelines that were made elsewhere. */
    public ClipSet() {
        this(Atlas.EMPTY, FrameLookupRules.FLIXEL);
    }

    /** Registers a clip, replacing any clip of that name. Returns false, and registers nothing, if the clip has no frames. */
    public boolean add(String name, Timeline timeline) {
        if (!timeline.isEmpty()) clips.put(name, timeline);
        return !timeline.isEmpty();
    }

    public boolean addByPrefix(String name, String prefix, double fps, boolean loop) {
        return add(name, Timeline.atRate(rules.byPrefix(atlas, prefix), fps, loop));
    }

    /** Registers a clip from chosen frames. An index is the number in a frame's name, not a position in a list. */
    public boolean addByIndices(
            String name, String prefix, List<Integer> indices, String suffix, double fps, boolean loop) {
        return add(name, Timeline.atRate(rules.byIndices(atlas, prefix, indices, suffix), fps, loop));
    }

    public List<String> names() {
        return List.copyOf(clips.keySet());
    }

    public boolean has(String name) {
        return clips.containsKey(name);
    }

    /** The clip's timeline; empty if there is no such clip. */
    public Timeline timeline(String name) {
        return clips.getOrDefault(name, Timeline.EMPTY);
    }

    public int frameCount(String name) {
        return timeline(name).size();
    }

    /** Looks a frame up, wrapping round in both directions. */
    public Optional<Frame> frame(String name, int index) {
        List<Frame> frames = timeline(name).frames();
        return frames.isEmpty() ? Optional.empty() : Optional.of(frames.get(Math.floorMod(index, frames.size())));
    }
}
