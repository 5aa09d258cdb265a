package pegbar.model.character;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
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
                .plus(middle(atlas).times(1 - scale))
                .minus(clip.fields().pair(Role.OFFSET));
        boolean flipped = character.fields().flag(Role.FLIP) != (side == Side.PLAYER);
        Placement plain = atCorner(corner, scale, flipped, false);
        // flxanimate puts a symbol's own origin at the sprite's position, and flips about it.
        return (index, frame) -> frame.rig()
                .<Matrix3x2dc>map(rig -> new Matrix3x2d(flipped ? -scale : scale, 0, 0, scale, corner.x(), corner.y())
                        .translate(-rig.origin().x(), -rig.origin().y()))
                .orElseGet(() -> plain.of(index, frame));
    }

    /** It takes a symbol that starts with the name. A last backslash, or any indices, ask for exactly that name. */
    @Override
    public Lookup lookup(CharacterDef character, Clip clip, Atlas atlas) {
        String name = clip.fields().text(Role.PREFIX);
        if (name.endsWith("\\")) return new Lookup(name.substring(0, name.length() - 1), false, false);
        boolean exact = !clip.fields().integers(Role.INDICES).isEmpty();
        return new Lookup(
                atlas.libraries().stream()
                        .flatMap(placed -> placed.library().symbols().stream())
                        .filter(symbol -> !exact && symbol.startsWith(name))
                        .min(Comparator.comparingInt(String::length))
                        .orElse(name),
                false,
                false);
    }

    /** A character on an Animate atlas has no frame of its own to scale about. */
    private static Vec2 middle(Atlas atlas) {
        return atlas.libraries().isEmpty() ? firstMiddle(atlas) : Vec2.ZERO;
    }

    @Override
    public Vec2 cameraTarget(CharacterDef character, Atlas atlas, Side side) {
        return origin(character, side)
                .plus(middle(atlas).times(character.fields().number(Role.SCALE)))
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
