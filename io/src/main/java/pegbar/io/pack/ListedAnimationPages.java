package pegbar.io.pack;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.Tag;
import pegbar.model.pack.FrameImage;
import pegbar.model.pack.PackedLayout;

/**
 * An order of frames in which each listed animation lies on one page. PixiJS looks for the frames of an animation only
 * in the file that lists it.
 *
 * @param images the frames in their new order, with any copies
 * @param sources the old position of each image
 * @param tags the lists, which name the copies where they use them
 * @param pageStarts the positions at which a new page may start
 */
public record ListedAnimationPages(List<FrameImage> images, List<Integer> sources, List<Tag> tags, BitSet pageStarts) {
    /** An order, and the layout that was made of it. */
    public record Result(ListedAnimationPages order, PackedLayout packing) {
        /** The listed animations that lie on several pages. */
        public List<Tag> splitTags() {
            Map<String, Integer> pages = new HashMap<>();
            packing.frames().forEach(frame -> pages.putIfAbsent(frame.name(), frame.page()));
            return order.tags.stream()
                    .filter(tag -> tag.names().stream()
                                    .map(pages::get)
                                    .filter(Objects::nonNull)
                                    .distinct()
                                    .count()
                            > 1)
                    .toList();
        }
    }

    /**
     * Lays out frames in their own order if that splits no animation. Otherwise the animations that share frames are
     * kept together, and if those do not fit one page, each gets copies of the shared frames. An animation that is
     * larger than a page stays split.
     */
    static Result pack(List<FrameImage> images, List<Tag> tags, Function<ListedAnimationPages, PackedLayout> packer) {
        Function<ListedAnimationPages, Result> attempt = order -> new Result(order, packer.apply(order));
        Result result = attempt.apply(new ListedAnimationPages(
                images, IntStream.range(0, images.size()).boxed().toList(), tags, PackedLayout.sequenceStarts(images)));
        if (result.splitTags().isEmpty()) return result;
        result = attempt.apply(grouped(images, tags, Set.of()));
        Set<String> separated = new HashSet<>();
        while (!result.splitTags().isEmpty()) {
            List<String> split = result.splitTags().stream()
                    .flatMap(tag -> tag.names().stream())
                    .toList();
            if (!separated.addAll(split)) break;
            result = attempt.apply(grouped(images, tags, separated));
        }
        return result;
    }

    /** Puts the frames of animations that share frames side by side, except in groups with a {@code separated} frame. */
    private static ListedAnimationPages grouped(List<FrameImage> images, List<Tag> tags, Set<String> separated) {
        Map<String, Integer> positions = new HashMap<>();
        IntStream.range(0, images.size())
                .forEach(i -> positions.putIfAbsent(images.get(i).name(), i));
        List<List<Integer>> members = tags.stream()
                .map(tag -> tag.names().stream()
                        .map(positions::get)
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList())
                .toList();
        int[] parents = IntStream.range(0, images.size()).toArray();
        members.forEach(list -> list.forEach(frame -> parents[root(parents, frame)] = root(parents, list.get(0))));
        Map<Integer, List<Integer>> groups = new LinkedHashMap<>();
        IntStream.range(0, images.size())
                .forEach(i -> groups.computeIfAbsent(root(parents, i), key -> new ArrayList<>())
                        .add(i));
        ListedAnimationPages order =
                new ListedAnimationPages(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(tags), new BitSet());
        Set<String> taken = new HashSet<>(positions.keySet());
        Set<Integer> placed = new HashSet<>();
        groups.forEach((root, group) -> {
            order.pageStarts.set(order.images.size());
            if (group.stream().noneMatch(i -> separated.contains(images.get(i).name()))) {
                group.forEach(i -> order.add(images.get(i), i));
                return;
            }
            for (int t = 0; t < tags.size(); t++) {
                if (members.get(t).isEmpty() || root(parents, members.get(t).get(0)) != root) continue;
                order.pageStarts.set(order.images.size());
                Map<String, String> names = new HashMap<>();
                for (int i : members.get(t)) {
                    String name = images.get(i).name();
                    String own = placed.add(i) ? name : FrameNames.uniqueName(name, taken);
                    taken.add(own);
                    names.put(name, own);
                    order.add(images.get(i).withName(own), i);
                }
                Tag tag = tags.get(t);
                order.tags.set(
                        t,
                        Tag.ofNames(
                                tag.id(),
                                tag.name(),
                                tag.names().stream()
                                        .map(name -> names.getOrDefault(name, name))
                                        .toList()));
            }
        });
        return order;
    }

    private void add(FrameImage image, int source) {
        images.add(image);
        sources.add(source);
    }

    private static int root(int[] parents, int frame) {
        int at = frame;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** The tags that belong in the file of one page: those whose first frame is there. */
    static List<Tag> tagsOnPage(List<Tag> tags, List<Frame> frames, int page) {
        Map<String, Integer> pages = new HashMap<>();
        frames.forEach(frame -> pages.putIfAbsent(frame.name(), frame.page()));
        return tags.stream()
                .filter(tag -> page
                        == tag.names().stream()
                                .map(pages::get)
                                .filter(Objects::nonNull)
                                .findFirst()
                                .orElse(0))
                .toList();
    }
}
