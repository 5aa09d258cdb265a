package pegbar.io.pack;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import pegbar.model.atlas.Animation;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Slice;
import pegbar.model.atlas.Tag;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Turn;
import pegbar.model.pack.FrameImage;

/**
 * Suits an Aseprite atlas to Phaser, which finds frames by the keys "0", "1" and so on, needs a different name for each
 * tag, and knows neither a reversed ping-pong nor a number of repeats.
 */
public final class PhaserTags {
    private PhaserTags() {}

    /** Whether the frames are named by their positions. */
    public static boolean hasPositionKeys(Atlas atlas) {
        return IntStream.range(0, atlas.frames().size())
                .allMatch(i -> atlas.frames().get(i).name().equals(Integer.toString(i)));
    }

    /** The animations that Phaser would leave out or play in another order. A tag with a negative id is not in its file. */
    public static List<String> misplayed(Atlas atlas) {
        return atlas.animations().stream()
                .filter(animation -> animation.tag() != null
                        && !(animation.tag().id() >= 0
                                && animation.name().equals(animation.tag().name())
                                && hasKnownOrder(animation.tag())))
                .map(Animation::name)
                .toList();
    }

    private static boolean hasKnownOrder(Tag tag) {
        return switch (tag.direction()) {
            case "pingpong" -> tag.repeat() == 0 || tag.repeat() == 2;
            case "pingpong_reverse" -> false;
            default -> tag.repeat() <= 1;
        };
    }

    /** Names the frames by their positions. A tag that Phaser would misplay is written out frame by frame. */
    static FrameBundle adapt(FrameBundle bundle) {
        Atlas stated = bundle.origin.originalAtlas();
        Atlas atlas = stated.withFrames(IntStream.range(0, bundle.images.size())
                .mapToObj(
                        i -> bundle.images.get(i).withName(Integer.toString(i)).frame(i, 0, 0, 0, Turn.NONE))
                .toList());
        List<Integer> sources = new ArrayList<>();
        List<Tag> tags = misplayed(atlas).isEmpty() ? atlas.tags() : writtenOut(atlas, sources);
        List<Slice> slices = atlas.slices();
        Set<Integer> placed = new HashSet<>(sources);
        IntStream.range(0, bundle.images.size())
                .filter(i -> !placed.contains(i))
                .forEach(sources::add);
        if (!placed.isEmpty()) {
            slices = slices.stream().map(slice -> following(slice, sources)).toList();
        }
        List<FrameImage> images = IntStream.range(0, sources.size())
                .mapToObj(i -> bundle.images.get(sources.get(i)).withName(Integer.toString(i)))
                .toList();

        return new FrameBundle(images, List.of(), bundle.origin).withTags(new Atlas(List.of(), tags, slices));
    }

    /** Gives each tag frames of its own, and adds their old positions to {@code sources}. */
    private static List<Tag> writtenOut(Atlas atlas, List<Integer> sources) {
        List<Tag> tags = new ArrayList<>();
        for (Animation animation : atlas.animations()) {
            Tag tag = animation.tag();
            if (tag == null || animation.members().isEmpty()) continue;
            boolean known = hasKnownOrder(tag);
            int from = sources.size();
            (known ? animation.members() : animation.playOrder())
                    .stream().map(Frame::id).forEach(sources::add);
            tags.add(Tag.ofRange(
                            tags.size(),
                            animation.name(),
                            from,
                            sources.size() - 1,
                            known ? tag.direction() : Tag.DIRECTIONS.get(0),
                            known ? tag.repeat() : Math.min(1, tag.repeat()))
                    .withUserData(tag.userData()));
        }
        return tags;
    }

    /** A slice whose keys give each frame the bounds that it had at its old position. An empty key hides the slice. */
    private static Slice following(Slice slice, List<Integer> sources) {
        List<Slice.Key> keys = new ArrayList<>();
        Slice.Key hidden = new Slice.Key(-1, new IntRect(0, 0, 0, 0), null, null);
        Slice.Key previous = hidden;
        for (int i = 0; i < sources.size(); i++) {
            int source = sources.get(i);
            Slice.Key key = slice.keys().stream()
                    .filter(one -> one.frame() <= source)
                    .reduce(hidden, (earlier, later) -> later);
            if (!key.equals(previous)) keys.add(new Slice.Key(i, key.bounds(), key.centre(), key.pivot()));
            previous = key;
        }
        return new Slice(slice.name(), keys, slice.userData());
    }
}
