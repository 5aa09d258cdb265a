package pegbar.model.stage;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.character.AnimateClipLookup;
import pegbar.model.character.Pose;
import pegbar.model.clip.Timeline;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** Finds the frame that a prop shows at a moment, and where the game puts it. */
public final class PropPoses {
    /** Keeps a moment that lies exactly on a beat from being counted before it by a rounding error. */
    private static final double BEAT_NOISE = 1e-7;

    private PropPoses() {}

    /** The frames of one animation. */
    public static List<Frame> frames(StageEngine engine, PropAnimation animation, Atlas atlas) {
        if (!atlas.libraries().isEmpty()) {
            return at(
                    AnimateClipLookup.ofLabelOrSymbol(animation.prefix(), atlas).frames(atlas), animation.indices());
        }
        if (animation.prefix().isEmpty()) return at(atlas.frames(), animation.indices());
        FrameLookupRules rules = engine.characters().rules().orElseThrow();
        return animation.indices().isEmpty()
                ? rules.byPrefix(atlas, animation.prefix())
                : rules.byIndices(atlas, animation.prefix(), animation.indices(), "");
    }

    private static List<Frame> at(List<Frame> frames, List<Integer> positions) {
        return positions.isEmpty()
                ? frames
                : positions.stream()
                        .filter(position -> position >= 0 && position < frames.size())
                        .map(frames::get)
                        .toList();
    }

    /** The prop's frame at its place on the stage, before its scroll factor applies. */
    static Optional<Pose> pose(StageEngine engine, StageProp prop, Atlas atlas, StageMoment moment) {
        if (atlas.frames().isEmpty()) return Optional.empty();
        Frame frame = atlas.frames().get(0);
        Vec2 offset = Vec2.ZERO;
        if (prop.art() instanceof PropArt.Animated art) {
            String name = art.first();
            long ticks = Math.max(0, moment.ticks());
            PropArt.Dance dance = art.dance();
            if (dance.dances()) {
                double beat = moment.beats().beatAt(ticks) + dance.offset() + BEAT_NOISE;
                long turn = (long) Math.floor(beat / dance.interval());
                name = dance.turns().get(Math.floorMod(turn, dance.turns().size()));
                ticks = Math.max(0, ticks - moment.beats().ticksAt(turn * dance.interval() - dance.offset()));
            }
            PropAnimation playing = named(art, name).orElse(null);
            List<Frame> frames = playing == null ? List.of() : frames(engine, playing, atlas);
            if (playing != null && !frames.isEmpty()) {
                Timeline timeline = Timeline.atRate(frames, playing.fps(), playing.loops());
                boolean repeats = timeline.loops() && timeline.duration() > 0;
                frame = timeline.frames().get(timeline.indexAt(repeats ? ticks % timeline.duration() : ticks));
                offset = offsetOnStage(engine, prop, playing);
            }
        }
        return Optional.of(new Pose(frame, matrix(prop, PropSheet.sizeOf(atlas), frame.box(), offset)));
    }

    /** Psych re-anchors a scaled object of a stage's file after its animation starts, which replaces the offset. */
    private static Vec2 offsetOnStage(StageEngine engine, StageProp prop, PropAnimation animation) {
        if (engine != StageEngine.PSYCH) return animation.offset().times(prop.scale());
        return prop.scripted() || prop.scale().equals(new Vec2(1, 1)) ? animation.offset() : Vec2.ZERO;
    }

    private static Optional<PropAnimation> named(PropArt.Animated art, String name) {
        return art.animations().stream()
                .filter(animation -> animation.name().equals(name))
                .reduce((earlier, later) -> later);
    }

    /** Flixel flips a frame inside its own box, and then scales and turns it about the middle of the sprite. */
    static Matrix3x2dc matrix(StageProp prop, Vec2 spriteSize, Rect box, Vec2 offset) {
        StageLook look = prop.look();
        Vec2 middle = prop.middle(spriteSize).minus(offset);
        double skewX = Math.tan(Math.toRadians(look.skew().x()));
        double skewY = Math.tan(Math.toRadians(look.skew().y()));
        return new Matrix3x2d(1, skewY, skewX, 1, middle.x(), middle.y())
                .rotate(Math.toRadians(look.angle()))
                .scale(prop.scale().x(), prop.scale().y())
                .translate(-spriteSize.x() / 2, -spriteSize.y() / 2)
                .translate(look.flipX() ? box.width() : 0, look.flipY() ? box.height() : 0)
                .scale(look.flipX() ? -1 : 1, look.flipY() ? -1 : 1);
    }
}
