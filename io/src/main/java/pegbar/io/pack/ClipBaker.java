package pegbar.io.pack;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import pegbar.io.Limits;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.format.BundleAnimation;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.check.FilePosition;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.draw.Filter;
import pegbar.model.field.DecimalText;
import pegbar.model.gameplay.Gameplay;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.pack.FrameImage;
import pegbar.model.pack.FrameImages;
import pegbar.model.work.Progress;

/** A character's clips as the frames of an atlas: offsets and flips go into one box that all of them share. */
public final class ClipBaker {
    private static final int DIGITS = 4;

    private ClipBaker() {}

    /** The pivot is the character's origin. Everything is in sheet pixels, whatever the character's scale. */
    public static FrameBundle of(
            PlayableCharacter playable,
            CharacterSheets sheets,
            Function<ImageFile, Page> pages,
            ConversionLosses losses,
            Progress progress) {
        List<Pose> poses = new ArrayList<>();
        List<String> names = new ArrayList<>();
        List<BundleAnimation> runs = new ArrayList<>();
        for (Clip clip : playable.character().clips()) {
            if (!playable.character().clipNamed(clip.name()).equals(Optional.of(clip))) continue;
            for (Facing facing : clip.isDirectional() ? List.of(Facing.values()) : List.of(Facing.DOWN)) {
                Timeline timeline = playable.withFacing(facing).timeline(clip);
                String name = clip.name() + (clip.isDirectional() ? "-" + facing.id() : "");
                if (timeline.isEmpty()) {
                    losses.add("animations with no frames are left out", name);
                    continue;
                }
                int count = timeline.duration() == 0 ? 1 : timeline.size();
                Limits.checkPackedFrames(
                        poses.size() + count,
                        FilePosition.of(playable.character().name()));
                runs.add(new BundleAnimation(
                        name,
                        IntStream.range(poses.size(), poses.size() + count)
                                .boxed()
                                .toList(),
                        timeline.duration() == 0
                                ? List.of()
                                : IntStream.range(0, count)
                                        .mapToObj(timeline::secondsOf)
                                        .toList(),
                        timeline.loops(),
                        true));
                poses.addAll(playable.withFacing(facing).poses(clip).subList(0, count));
                IntStream.range(0, count).forEach(i -> names.add(FrameNames.stem(name) + FrameNames.padded(i, DIGITS)));
            }
        }
        double scale = poses.stream()
                .mapToDouble(pose -> Math.abs(pose.matrix().m11()))
                .filter(own -> own > 0)
                .findFirst()
                .orElse(1);
        // The scale goes to the game with the boxes and events, if there are any.
        if (scale != 1 && !Gameplay.isStatedBy(playable.character())) {
            losses.add("the character's scale is not stored, so set it in the game", DecimalText.format(scale));
        }
        List<FrameImage> cut = FrameImages.of(
                poses.stream().map(Pose::frame).toList(), frame -> sheets.pixels(frame, pages), progress);
        Map<List<Object>, FrameImage> flipped = new HashMap<>();
        // Whole pixels are measured from the first pose, so that a half pixel in the origin rounds one way for all.
        Vec2 start = poses.stream()
                .filter(pose -> !pose.frame().isBlank())
                .findFirst()
                .map(ClipBaker::corner)
                .orElse(Vec2.ZERO);
        Vec2 origin = playable.origin().minus(start).times(1 / scale).rint();
        List<FrameImage> pieces = IntStream.range(0, poses.size())
                .mapToObj(i -> {
                    boolean across = poses.get(i).matrix().m00() < 0;
                    boolean down = poses.get(i).matrix().m11() < 0;
                    return flipped.computeIfAbsent(
                                    List.of(cut.get(i).withName(""), across, down),
                                    key -> cut.get(i).flipped(across, down))
                            .withName(names.get(i))
                            .with(FrameAttributes.NONE.withPivot(origin.minus(corner(poses.get(i))
                                    .minus(start)
                                    .times(1 / scale)
                                    .rint())));
                })
                .toList();
        return new FrameBundle(
                FrameImages.inOneBox(
                        pieces, piece -> requireNonNull(piece.attributes().pivot())),
                runs,
                new FrameBundle.Origin(null, false, Atlas.EMPTY, 1, playable.filter() == Filter.LINEAR));
    }

    private static Vec2 corner(Pose pose) {
        return new Vec2(pose.box().x(), pose.box().y());
    }
}
