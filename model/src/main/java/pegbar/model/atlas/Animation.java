package pegbar.model.atlas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Frames that an atlas plays as one: those of a tag, or those whose names differ only in a number.
 *
 * @param members in the order of the tag or of their numbers
 * @param played the same with the tag's direction and repeats applied
 * @param tag null if only the names group them
 */
public record Animation(
        String name,
        List<Frame> members,
        List<Frame> played,
        @Nullable Tag tag) {
    public boolean loops() {
        return tag == null || tag.repeat() <= 0;
    }

    /** The tags, and then the groups of the frames that are in no tag. No two have one name. */
    static Map<String, Animation> of(Atlas atlas) {
        Map<String, Animation> all = new LinkedHashMap<>();
        Map<String, Frame> byName = new LinkedHashMap<>();
        atlas.frames().forEach(frame -> byName.putIfAbsent(frame.name(), frame));
        Set<String> tagged = new HashSet<>();
        for (Tag tag : atlas.tags()) {
            List<Frame> members = tag.members(atlas.frames(), byName);
            members.forEach(frame -> tagged.add(frame.name()));
            String name = FrameNames.free(tag.name(), all.keySet());
            all.put(name, new Animation(name, members, tag.play(members), tag));
        }
        Map<String, List<Frame>> groups = new LinkedHashMap<>();
        for (Frame frame : byName.values()) {
            if (tagged.contains(frame.name())) continue;
            groups.computeIfAbsent(FrameNames.split(frame.name()).stem(), stem -> new ArrayList<>())
                    .add(frame);
        }
        groups.forEach((stem, frames) -> {
            List<Frame> sorted = frames.stream()
                    .sorted(Comparator.comparingLong(
                            frame -> FrameNames.split(frame.name()).number()))
                    .toList();
            String name = FrameNames.free(FrameNames.title(stem), all.keySet());
            all.put(name, new Animation(name, sorted, sorted, null));
        });
        return all;
    }
}
