package pegbar.model.character;

import java.util.Map;
import java.util.Optional;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.FrameRules;
import pegbar.model.field.Role;
import pegbar.model.geom.Vec2;

/** A Flixel sprite as Psych Engine sets it up: {@code S + g + (1 - s) * F / 2 + s * q - a}. */
final class PsychEngine extends PrefixEngine {
    private static final double HOLD_FACTOR = 1.1;

    PsychEngine(String name, FrameRules rules, Map<Side, Vec2> stage) {
        super(name, rules, stage);
    }

    @Override
    public Engine under(FrameRules other) {
        return new PsychEngine(name(), other, stage);
    }

    @Override
    public Placement place(CharacterDef character, Clip clip, Atlas atlas, Side side) {
        double scale = character.fields().number(Role.SCALE);
        Vec2 corner = origin(character, side)
                .plus(firstMiddle(atlas).times(1 - scale))
                .minus(clip.fields().pair(Role.OFFSET));
        return atCorner(corner, scale, character.fields().flag(Role.FLIP) != (side == Side.PLAYER), false);
    }

    @Override
    public Vec2 cameraTarget(CharacterDef character, Atlas atlas, Side side) {
        return origin(character, side)
                .plus(firstMiddle(atlas).times(character.fields().number(Role.SCALE)))
                .plus(hasSides() ? Stages.lead(side) : Vec2.ZERO)
                .plus(character.fields().pair(Role.CAMERA).times(new Vec2(side == Side.PLAYER ? -1 : 1, 1)));
    }

    @Override
    public Optional<Singing> singing(CharacterDef character) {
        return Optional.of(new Singing(
                HOLD_FACTOR * character.fields().number(Role.SING_TIME),
                ClipNames.alternates(character) ? 1 : 2,
                "-loop",
                false));
    }
}
