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
import pegbar.io.image.ImageFile;
import pegbar.io.workspace.Sheets;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.Traits;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Mark;
import pegbar.model.character.Pose;
import pegbar.model.check.Place;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.convert.Losses;
import pegbar.model.draw.Filter;
import pegbar.model.field.Decimals;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.pack.Piece;
import pegbar.model.pack.Pieces;
import pegbar.model.work.Progress;

/** A character's clips as the frames of an atlas: offsets and flips go into one box that all of them share. */
public final class ClipBake {
    private static final int DIGITS = 4;

    private ClipBake() {}

    /** The pivot is the character's origin. Everything is in sheet pixels, whatever the character's scale. */
    public static Bundle of(
            Figure figure, Sheets sheets, Function<ImageFile, Page> pages, Losses losses, Progress progress) {
        List<Pose> poses = new ArrayList<>();
        List<String> names = new ArrayList<>();
        List<Run> runs = new ArrayList<>();
        for (Clip clip : figure.character().clips()) {
            if (!figure.character().clipNamed(clip.name()).equals(Optional.of(clip))) continue;
            if (!Mark.of(clip).isEmpty()) losses.add("events, boxes and points are left behind", clip.name());
            for (Facing facing : clip.isDirectional() ? List.of(Facing.values()) : List.of(Facing.DOWN)) {
                Timeline timeline = figure.turned(facing).timeline(clip);
                String name = clip.name() + (clip.isDirectional() ? "-" + facing.id() : "");
                if (timeline.isEmpty()) {
                    losses.add("clips with no frames are left out", name);
                    continue;
                }
                int count = timeline.duration() == 0 ? 1 : timeline.size();
                Limits.checkPackedFrames(
                        poses.size() + count, Place.of(figure.character().name()));
                runs.add(new Run(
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
                poses.addAll(figure.turned(facing).poses(clip).subList(0, count));
                IntStream.range(0, count).forEach(i -> names.add(FrameNames.stem(name) + FrameNames.padded(i, DIGITS)));
            }
        }
        double scale = poses.stream()
                .mapToDouble(pose -> Math.abs(pose.matrix().m11()))
                .filter(own -> own > 0)
                .findFirst()
                .orElse(1);
        if (scale != 1) losses.add("the character's scale is not stored, so set it in the game", Decimals.plain(scale));
        List<Piece> cut =
                Pieces.of(poses.stream().map(Pose::frame).toList(), frame -> sheets.pixels(frame, pages), progress);
        Map<List<Object>, Piece> flipped = new HashMap<>();
        // Whole pixels are measured from the first pose, so that a half pixel in the origin rounds one way for all.
        Vec2 start = poses.stream()
                .filter(pose -> !pose.frame().isBlank())
                .findFirst()
                .map(ClipBake::corner)
                .orElse(Vec2.ZERO);
        Vec2 origin = figure.origin().minus(start).times(1 / scale).rint();
        List<Piece> pieces = IntStream.range(0, poses.size())
                .mapToObj(i -> {
                    boolean across = poses.get(i).matrix().m00() < 0;
                    boolean down = poses.get(i).matrix().m11() < 0;
                    return flipped.computeIfAbsent(
                                    List.of(cut.get(i).named(""), across, down),
                                    key -> cut.get(i).flipped(across, down))
                            .named(names.get(i))
                            .with(Traits.NONE.withPivot(origin.minus(corner(poses.get(i))
                                    .minus(start)
                                    .times(1 / scale)
                                    .rint())));
                })
                .toList();
        return new Bundle(
                Pieces.inOneBox(pieces, piece -> requireNonNull(piece.traits().pivot())),
                runs,
                new Bundle.Origin(null, false, Atlas.EMPTY, 1, figure.filter() == Filter.LINEAR));
    }

    private static Vec2 corner(Pose pose) {
        return new Vec2(pose.box().x(), pose.box().y());
    }
}
