package pegbar.model.atlas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The frames of one animation of an atlas: those of a tag, or those whose names differ only in a number.
 *
 * @param members in the order of the tag or of their numbers
 * @param playOrder the same with the tag's direction and repeats applied
 * @param tag null if only the names group them
 */
public record Animation(
        String name,
        List<Frame> members,
        List<Frame> playOrder,
        @Nullable Tag tag) {
    private static final String UNNAMED = "unnamed";

    public boolean loops() {
        return tag == null || tag.repeat() <= 0;
    }

    /**
     * Returns an animation for each tag, and then one for each group of frames that are in no tag. Every animation gets
     * a different name.
     */
    static Map<String, Animation> of(Atlas atlas) {
        Map<String, Animation> all = new LinkedHashMap<>();
        Map<String, Frame> byName = new LinkedHashMap<>();
        atlas.frames().forEach(frame -> byName.putIfAbsent(frame.name(), frame));
        Set<String> tagged = new HashSet<>();
        Set<String> taken = atlas.tags().stream().map(Tag::name).collect(Collectors.toCollection(HashSet::new));
        SplitLayers split = SplitLayers.of(atlas).orElse(null);
        for (Tag tag : atlas.tags()) {
            // A clip finds its animation by name, so every animation needs one.
            String title = tag.name().isBlank() ? UNNAMED : tag.name();
            Map<String, List<Frame>> found = new LinkedHashMap<>();
            if (split == null) {
                found.put(title, tag.members(atlas.frames(), byName));
            } else {
                split.layers().forEach((layer, frames) -> {
                    List<Frame> members = split.members(frames, tag);
                    if (!members.isEmpty()) found.put(title + " (" + layer + ")", members);
                });
            }
            found.forEach((wanted, members) -> {
                members.forEach(frame -> tagged.add(frame.name()));
                String name = wanted.equals(tag.name()) && !all.containsKey(wanted)
                        ? wanted
                        : FrameNames.uniqueName(wanted, taken);
                taken.add(name);
                all.put(name, new Animation(name, members, tag.playOrder(members), tag));
            });
        }
        FrameNumbers numbers = atlas.numbers();
        Map<List<String>, List<Frame>> groups = new LinkedHashMap<>();
        for (Frame frame : byName.values()) {
            if (tagged.contains(frame.name())) continue;
            groups.computeIfAbsent(numbers.group(frame.name()), stem -> new ArrayList<>())
                    .add(frame);
        }
        for (List<Frame> frames : groups.values()) {
            List<Frame> sorted = frames.stream()
                    .sorted(Comparator.comparingLong(
                            frame -> numbers.split(frame.name()).number()))
                    .toList();
            String name = FrameNames.uniqueName(numbers.title(frames.get(0).name()), all.keySet());
            all.put(name, new Animation(name, sorted, sorted, null));
        }
        return all;
    }
}
