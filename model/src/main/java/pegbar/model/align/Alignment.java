package pegbar.model.align;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.edit.Edit;
import pegbar.model.edit.Offsets;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/**
 * What auto-align made of one clip.
 *
 * @param move how far its art has to go on the stage
 * @param confidence from 0 to 1
 */
public record Alignment(int clip, Vec2 move, double confidence) {
    /** Below this a pose is left alone. */
    public static final double SURE = 0.4;

    private static final int NEIGHBOURS = 3;

    /**
     * Matches a clip with the pose that the reference clip settles in.
     *
     * @param pages a frame's pixels; empty if its image is missing
     */
    public static Alignment of(Figure figure, Clip reference, Clip clip, Function<Frame, Optional<Page>> pages) {
        Optional<Pose> target = figure.settled(reference);
        Optional<Pose> pose = figure.settled(clip)
                .filter(own -> target.isPresent()
                        && !own.drawn().isEmpty()
                        && own.matrix().m00() == target.get().matrix().m00()
                        && own.matrix().m11() == target.get().matrix().m11());
        Function<Pose, Optional<Sprite>> sprite =
                one -> pages.apply(one.frame()).map(one.frame()::sprite);
        if (pose.flatMap(sprite).isEmpty() || target.flatMap(sprite).isEmpty()) {
            return new Alignment(clip.id(), Vec2.ZERO, 0);
        }
        List<Pose> all = figure.poses(reference).stream()
                .filter(one -> !one.frame().isBlank())
                .toList();
        List<Sprite> neighbours = IntStream.range(0, NEIGHBOURS)
                .map(i -> i * all.size() / NEIGHBOURS)
                .distinct()
                .mapToObj(all::get)
                .flatMap(one -> sprite.apply(one).stream())
                .toList();
        FootMatch match = FootMatch.of(
                target.flatMap(sprite).orElseThrow(),
                neighbours,
                pose.flatMap(sprite).orElseThrow());
        return new Alignment(
                clip.id(),
                Vec2.ZERO
                        .under(target.orElseThrow().matrix())
                        .minus(match.shift().under(pose.orElseThrow().matrix())),
                match.confidence());
    }

    /** One edit that moves the clips that were matched with confidence. */
    public static Edit<CharacterDef> edit(Figure figure, List<Alignment> all) {
        return new Edit<>("Auto-align", character -> {
            CharacterDef aligned = character;
            for (Alignment one : all) {
                if (one.isSure()) {
                    aligned =
                            Offsets.bring(figure, one.clip, Vec2.ZERO, one.move).apply(aligned);
                }
            }
            return aligned;
        });
    }

    public boolean isSure() {
        return confidence >= SURE;
    }

    public long percent() {
        return (long) Math.floor(100 * confidence);
    }
}
