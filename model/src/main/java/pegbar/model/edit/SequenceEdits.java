package pegbar.model.edit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Animation;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.Slice;
import pegbar.model.atlas.SplitLayers;
import pegbar.model.atlas.Tag;

/** Groups an atlas's frames as its game does, and edits the groups so that names, numbers and tags stay consistent. */
public record SequenceEdits(Atlas atlas, boolean usesFlixelRules) {
    private static final int DIGITS = 4;

    /** The frames of one animation, in order. {@code tag} is null if the frames are grouped only by their names. */
    public record Group(
            String name,
            List<Frame> frames,
            List<Frame> playOrder,
            @Nullable Tag tag) {
        Group(String name, List<Frame> frames) {
            this(name, frames, frames, null);
        }
        /** Whether the group is defined by the frames' positions in the file, and not by their names. */
        boolean isRange() {
            return tag != null && tag.isRange();
        }
    }

    /** Returns the groups. Every frame is in at least one group. */
    public List<Group> groups() {
        if (usesFlixelRules) {
            Map<String, List<Frame>> byStem = atlas.frames().stream()
                    .collect(Collectors.groupingBy(
                            frame -> split(frame).stem(), LinkedHashMap::new, Collectors.toList()));
            return byStem.entrySet().stream()
                    .map(entry -> new Group(
                            entry.getKey(),
                            entry.getValue().stream()
                                    .sorted(Comparator.comparingLong(
                                            frame -> split(frame).number()))
                                    .toList()))
                    .toList();
        }
        List<Group> groups = new ArrayList<>();
        for (Animation animation : atlas.animations()) {
            List<Frame> members = animation.members().stream().distinct().toList();
            groups.add(new Group(
                    animation.tag() == null ? split(members.get(0)).stem() : animation.name(),
                    members,
                    animation.playOrder(),
                    animation.tag()));
        }
        Set<Frame> grouped =
                groups.stream().flatMap(group -> group.frames.stream()).collect(Collectors.toSet());
        atlas.frames().stream()
                .filter(frame -> !grouped.contains(frame))
                .forEach(frame -> groups.add(new Group(frame.name(), List.of(frame))));
        return groups;
    }

    /** Renames frames. {@code names} maps a frame's id to its new name. Tags that list these frames are updated. */
    public Atlas renamed(Map<Integer, String> names) {
        Map<String, String> changes = new HashMap<>();
        atlas.frames().stream()
                .filter(frame -> names.containsKey(frame.id()))
                .forEach(frame -> changes.putIfAbsent(frame.name(), names.get(frame.id())));
        return withTagNamesReplaced(atlas, name -> Stream.of(changes.getOrDefault(name, name)))
                .withFrames(atlas.frames().stream()
                        .map(frame -> frame.withName(names.getOrDefault(frame.id(), frame.name())))
                        .toList());
    }

    /** Renames a group's tag, or else its frames, which keep their numbers. */
    public Atlas renamed(Group group, String name) {
        if (group.tag != null && group.tag.id() >= 0) {
            return atlas.withTags(atlas.tags().stream()
                    .map(tag -> tag.equals(group.tag) ? tag.withName(name) : tag)
                    .toList());
        }
        return renamed(group.frames.stream()
                .collect(Collectors.toMap(
                        Frame::id,
                        frame -> (usesFlixelRules
                                        ? name
                                        : stemBefore(split(frame).extension(), name))
                                + split(frame).digits()
                                + split(frame).extension())));
    }

    /** Numbers a group's frames from 0 with no gaps, in their order. */
    public Atlas renumbered(Group group) {
        FrameNames.Parts like = numbering(group.frames.get(0));
        return renamed(IntStream.range(0, group.frames.size())
                .boxed()
                .collect(Collectors.toMap(i -> group.frames.get(i).id(), i -> like.with(i))));
    }

    /** Swaps two frames in every animation. Each takes the other's name and position in the file. */
    public Atlas swapped(Frame a, Frame b) {
        return atlas.withFrames(atlas.frames().stream()
                .map(frame -> frame.id() == a.id()
                        ? b.withName(a.name())
                        : frame.id() == b.id() ? a.withName(b.name()) : frame)
                .toList());
    }

    /**
     * Inserts frames into a group after the frame {@code after}. They take the next numbers, and later frames are
     * renumbered if necessary.
     */
    public Atlas inserted(Group group, Frame after, List<Frame> added) {
        FrameNames.Parts like = numbering(after);
        long number = Math.max(0, split(after).number());
        List<Frame> later = atlas.frames().stream()
                .filter(frame -> split(frame).stem().equals(like.stem())
                        && (usesFlixelRules
                                || atlas.numbers()
                                        .group(frame.name())
                                        .equals(atlas.numbers().group(after.name())))
                        && split(frame).number() > split(after).number())
                .toList();
        long push = added.size()
                + number
                + 1
                - later.stream().mapToLong(frame -> split(frame).number()).min().orElse(Integer.MAX_VALUE);
        Atlas moved = push <= 0
                ? atlas
                : renamed(later.stream()
                        .collect(Collectors.toMap(
                                Frame::id,
                                frame -> split(frame).with(split(frame).number() + push))));
        List<Frame> named = IntStream.range(0, added.size())
                .mapToObj(i -> added.get(i).withName(like.with(number + 1 + i)))
                .toList();
        int at = IntStream.range(0, atlas.frames().size())
                .filter(i -> atlas.frames().get(i).id() == after.id())
                .findFirst()
                .orElseThrow();
        List<Frame> frames = new ArrayList<>(moved.frames());
        frames.addAll(at + 1, named);
        // The tags of split layers count the timeline's frames, which a frame in one layer does not move.
        Atlas ranged = SplitLayers.of(atlas).isPresent()
                ? moved.withFrames(frames)
                : repositioned(
                        moved.withFrames(frames),
                        first -> first > at ? first + added.size() : first,
                        last -> last >= at ? last + added.size() : last);
        return ranged.withTags(ranged.tags().stream()
                .map(tag -> group.tag == null || group.isRange() || tag.id() != group.tag.id()
                        ? tag
                        : Tag.ofNames(
                                tag.id(),
                                tag.name(),
                                tag.names().stream()
                                        .flatMap(name -> name.equals(after.name())
                                                ? Stream.concat(
                                                        Stream.of(name),
                                                        named.stream().map(Frame::name))
                                                : Stream.of(name))
                                        .toList()))
                .toList());
    }

    /** Adds frames at the end, under their own names unless the atlas names its frames by position. */
    public Atlas appended(List<Frame> added) {
        Atlas longer = atlas.withFrames(renamedByPositionIfNeeded(
                Stream.concat(atlas.frames().stream(), added.stream()).toList()));
        return longer.withTags(atlas.tags().stream()
                .map(tag -> tag.id() < 0 ? tag.withRange(0, longer.frames().size() - 1) : tag)
                .toList());
    }

    /**
     * Removes the frames with these ids. Tags keep their other frames, and a tag that loses all its frames is removed.
     */
    public Atlas without(Set<Integer> ids) {
        List<Frame> all = atlas.frames();
        List<Frame> kept =
                all.stream().filter(frame -> !ids.contains(frame.id())).toList();
        Set<String> gone = all.stream().map(Frame::name).collect(Collectors.toCollection(HashSet::new));
        kept.forEach(frame -> gone.remove(frame.name()));
        List<Integer> numbers = SplitLayers.timelineNumbers(atlas);
        Set<Integer> left = IntStream.range(0, all.size())
                .filter(i -> !ids.contains(all.get(i).id()))
                .mapToObj(numbers::get)
                .collect(Collectors.toSet());
        int[] removed = numbers.stream()
                .filter(number -> !left.contains(number))
                .mapToInt(number -> number)
                .distinct()
                .sorted()
                .toArray();
        IntUnaryOperator before = position -> {
            int found = Arrays.binarySearch(removed, position);
            return position - (found < 0 ? -found - 1 : found);
        };
        List<Frame> renumbered = SplitLayers.of(atlas)
                .map(layers -> kept.stream()
                        .map(frame -> frame.withName(FrameNames.split(frame.name())
                                .with((long) before.applyAsInt(layers.numberOf(frame)) + layers.firstNumber())))
                        .toList())
                .orElseGet(() -> renamedByPositionIfNeeded(kept));
        Atlas rest = withTagNamesReplaced(
                repositioned(atlas.withFrames(renumbered), before, last -> before.applyAsInt(last + 1) - 1),
                name -> gone.contains(name) ? Stream.empty() : Stream.of(name));
        return rest.withTags(IntStream.range(0, rest.tags().size())
                .filter(i ->
                        isEmpty(atlas.tags().get(i)) || !isEmpty(rest.tags().get(i)))
                .mapToObj(rest.tags()::get)
                .toList());
    }

    /** A name that two frames have in {@code edited}, and did not have before. */
    public Optional<String> findDuplicateName(Atlas edited) {
        Function<Atlas, Map<String, Long>> counts = of -> of.frames().stream()
                .collect(Collectors.groupingBy(Frame::name, LinkedHashMap::new, Collectors.counting()));
        Map<String, Long> before = counts.apply(atlas);
        return counts.apply(edited).entrySet().stream()
                .filter(entry -> entry.getValue() > Math.max(1, before.getOrDefault(entry.getKey(), 0L)))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /**
     * Phaser finds the frames of a range by the names "0", "1" and so on. If the atlas has such names, this names the
     * given frames in the same way.
     */
    private List<Frame> renamedByPositionIfNeeded(List<Frame> frames) {
        boolean byPosition = atlas.tags().stream().anyMatch(Tag::isRange)
                && IntStream.range(0, atlas.frames().size())
                        .allMatch(i -> atlas.frames().get(i).name().equals(Integer.toString(i)));
        return byPosition
                ? IntStream.range(0, frames.size())
                        .mapToObj(i -> frames.get(i).withName(Integer.toString(i)))
                        .toList()
                : frames;
    }

    /** The stem for a new name. If the frame number is in brackets, the stem ends with the opening bracket. */
    private static String stemBefore(String suffix, String name) {
        String bracket = suffix.startsWith(")") ? "(" : suffix.startsWith("]") ? "[" : "";
        return name.endsWith(bracket) ? FrameNames.stem(name) : name + " " + bracket;
    }

    private static boolean isEmpty(Tag tag) {
        return !tag.isRange() && tag.names().isEmpty();
    }

    private FrameNames.Parts split(Frame frame) {
        return usesFlixelRules
                ? FrameNames.split(frame.name(), DIGITS)
                : atlas.numbers().split(frame.name());
    }

    private FrameNames.Parts numbering(Frame frame) {
        FrameNames.Parts parts = split(frame);
        return new FrameNames.Parts(
                parts.stem(),
                usesFlixelRules && parts.digits().isEmpty() ? "0".repeat(DIGITS) : parts.digits(),
                parts.extension());
    }

    /** An atlas with each name in its tags' lists replaced. */
    public static Atlas withTagNamesReplaced(Atlas atlas, Function<String, Stream<String>> change) {
        return atlas.withTags(atlas.tags().stream()
                .map(tag -> tag.names().isEmpty()
                        ? tag
                        : Tag.ofNames(
                                tag.id(),
                                tag.name(),
                                tag.names().stream().flatMap(change).toList()))
                .toList());
    }

    /** Moves the ends of ranges, and the keys of slices. */
    private static Atlas repositioned(Atlas atlas, IntUnaryOperator first, IntUnaryOperator last) {
        return new Atlas(
                atlas.frames(),
                atlas.tags().stream()
                        .map(tag -> tag.isRange()
                                ? tag.withRange(first.applyAsInt(tag.from()), last.applyAsInt(tag.to()))
                                : tag)
                        .toList(),
                atlas.slices().stream()
                        .map(slice -> new Slice(
                                slice.name(),
                                slice.keys().stream()
                                        .map(key -> new Slice.Key(
                                                first.applyAsInt(key.frame()), key.bounds(), key.centre(), key.pivot()))
                                        .toList(),
                                slice.userData()))
                        .toList());
    }
}
