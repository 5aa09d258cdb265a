package pegbar.model.character;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.model.atlas.Animation;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameRules;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.field.Fields;
import pegbar.model.field.Role;
import pegbar.model.geom.Vec2;

/**
 * Our own character: {@code S + g + s * (p - feet + a + d)}, where p is a point of the unflipped box and d the frame's own
 * offset. Flips mirror about the feet, so neither box sizes nor the order of the atlas ever move it.
 */
final class NativeEngine extends PrefixEngine {
    NativeEngine(FrameRules rules, Map<Side, Vec2> stage) {
        super("Pegbar", rules, stage);
    }

    @Override
    public boolean usesPrefix(Clip clip) {
        return clip.fields().text(Role.TAG).isEmpty();
    }

    @Override
    List<Frame> frames(CharacterDef character, Clip clip, Atlas atlas) {
        return usesPrefix(clip)
                ? super.frames(character, clip, atlas)
                : atlas.animation(clip.fields().text(Role.TAG))
                        .filter(animation ->
                                animation.tag() != null || atlas.libraries().isEmpty())
                        .map(Animation::played)
                        .orElseGet(() -> lookup(character, clip, atlas).frames(atlas));
    }

    @Override
    public Engine under(FrameRules other) {
        return new NativeEngine(other, stage);
    }

    @Override
    public Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing) {
        List<Frame> found = frames(character, clip, atlas);
        List<Integer> order = Direction.order(clip, found.size());
        Map<Integer, Double> own = Tweaks.seconds(clip);
        double rate = clip.fields().number(Role.FPS);
        List<Frame> played = order.stream().map(found::get).toList();
        boolean loops = clip.fields().flag(Role.LOOP);
        return own.isEmpty() || !(rate > 0)
                ? Timeline.atRate(played, rate, loops)
                : Timeline.timed(played, index -> own.getOrDefault(order.get(index), 1 / rate), loops);
    }

    @Override
    public boolean mirrorsSides() {
        return true;
    }

    @Override
    public boolean isRhythmGame() {
        return false;
    }

    @Override
    public Vec2 origin(CharacterDef character, Side side) {
        return stagePoint(side).plus(character.fields().pair(Role.POSITION).times(mirror(character, side)));
    }

    @Override
    public Placement place(CharacterDef character, Clip clip, Atlas atlas, Side side) {
        Fields fields = character.fields();
        Vec2 scale = new Vec2(
                        fields.flag(Role.FLIP) != clip.fields().flag(Role.FLIP) ? -1 : 1,
                        clip.fields().flag(Role.FLIP_Y) ? -1 : 1)
                .times(mirror(character, side))
                .times(fields.number(Role.SCALE));
        Vec2 shift = clip.fields().pair(Role.OFFSET).minus(fields.pair(Role.FEET));
        Vec2 origin = origin(character, side);
        List<Integer> order =
                Direction.order(clip, frames(character, clip, atlas).size());
        Map<Integer, Vec2> own = Tweaks.offsets(clip);
        return (index, frame) -> {
            Vec2 corner = origin.plus(
                    shift.plus(index < order.size() ? own.getOrDefault(order.get(index), Vec2.ZERO) : Vec2.ZERO)
                            .times(scale));
            return new Matrix3x2d(scale.x(), 0, 0, scale.y(), corner.x(), corner.y());
        };
    }

    @Override
    public Vec2 cameraTarget(CharacterDef character, Atlas atlas, Side side) {
        return origin(character, side).plus(character.fields().pair(Role.CAMERA).times(mirror(character, side)));
    }

    @Override
    public Optional<Singing> singing(CharacterDef character) {
        return Optional.of(new Singing(
                character.fields().number(Role.SING_TIME),
                character.fields().number(Role.DANCE_EVERY),
                "-loop",
                false));
    }

    private static Vec2 mirror(CharacterDef character, Side side) {
        return new Vec2(character.fields().flag(Role.MADE_AS_PLAYER) == (side == Side.PLAYER) ? 1 : -1, 1);
    }
}
