package pegbar.model.character;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.model.atlas.Animation;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.field.FieldRole;
import pegbar.model.field.Fields;
import pegbar.model.geom.Vec2;

/**
 * Pegbar's own character. A point p of a frame's unflipped box is drawn at {@code S + g + s * (p - feet + a + d)},
 * where d is the frame's own offset; {@link PrefixEngine} explains the other letters. A flip mirrors the art about the
 * feet, so box sizes and the order of the atlas never move the character.
 */
final class NativeEngine extends PrefixEngine {
    NativeEngine(FrameLookupRules rules, Map<StageSide, Vec2> stage) {
        super("Pegbar", rules, stage);
    }

    @Override
    public boolean usesPrefix(Clip clip) {
        return clip.fields().text(FieldRole.TAG).isEmpty();
    }

    @Override
    List<Frame> frames(CharacterDef character, Clip clip, Atlas atlas) {
        return usesPrefix(clip)
                ? super.frames(character, clip, atlas)
                : atlas.animation(clip.fields().text(FieldRole.TAG))
                        .filter(animation ->
                                animation.tag() != null || atlas.libraries().isEmpty())
                        .map(Animation::playOrder)
                        .orElseGet(() -> lookup(character, clip, atlas).frames(atlas));
    }

    @Override
    public Engine withRules(FrameLookupRules other) {
        return new NativeEngine(other, stage);
    }

    @Override
    public Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing) {
        List<Frame> found = frames(character, clip, atlas);
        List<Integer> order = PlayDirection.order(clip, found.size());
        Map<Integer, Double> own = FrameOverrides.seconds(clip);
        double rate = clip.fields().number(FieldRole.FPS);
        List<Frame> played = order.stream().map(found::get).toList();
        boolean loops = clip.fields().flag(FieldRole.LOOP);
        return own.isEmpty() || !(rate > 0)
                ? Timeline.atRate(played, rate, loops)
                : Timeline.ofDurations(played, index -> own.getOrDefault(order.get(index), 1 / rate), loops);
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
    public Vec2 origin(CharacterDef character, StageSide side) {
        return stagePoint(side).plus(character.fields().pair(FieldRole.POSITION).times(mirror(character, side)));
    }

    @Override
    public Placement placement(CharacterDef character, Clip clip, Atlas atlas, StageSide side) {
        Fields fields = character.fields();
        Vec2 scale = new Vec2(
                        fields.flag(FieldRole.FLIP) != clip.fields().flag(FieldRole.FLIP) ? -1 : 1,
                        clip.fields().flag(FieldRole.FLIP_Y) ? -1 : 1)
                .times(mirror(character, side))
                .times(fields.number(FieldRole.SCALE));
        Vec2 shift = clip.fields().pair(FieldRole.OFFSET).minus(fields.pair(FieldRole.FEET));
        Vec2 origin = origin(character, side);
        List<Integer> order =
                PlayDirection.order(clip, frames(character, clip, atlas).size());
        Map<Integer, Vec2> own = FrameOverrides.offsets(clip);
        return (index, frame) -> {
            Vec2 corner = origin.plus(
                    shift.plus(index < order.size() ? own.getOrDefault(order.get(index), Vec2.ZERO) : Vec2.ZERO)
                            .times(scale));
            return new Matrix3x2d(scale.x(), 0, 0, scale.y(), corner.x(), corner.y());
        };
    }

    @Override
    public Vec2 cameraTarget(CharacterDef character, Atlas atlas, StageSide side) {
        return origin(character, side)
                .plus(character.fields().pair(FieldRole.CAMERA).times(mirror(character, side)));
    }

    @Override
    public Optional<SingTiming> singingRules(CharacterDef character) {
        return Optional.of(new SingTiming(
                character.fields().number(FieldRole.SING_TIME),
                character.fields().number(FieldRole.DANCE_EVERY),
                SingStyle.CODENAME));
    }

    private static Vec2 mirror(CharacterDef character, StageSide side) {
        return new Vec2(character.fields().flag(FieldRole.MADE_AS_PLAYER) == (side == StageSide.PLAYER) ? 1 : -1, 1);
    }
}
