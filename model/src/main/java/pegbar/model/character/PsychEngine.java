package pegbar.model.character;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Vec2;

/**
 * A Flixel sprite as Psych Engine sets it up. A point q of a frame's box is drawn at
 * {@code S + g + (1 - s) * F / 2 + s * q - a}; {@link PrefixEngine} explains the letters.
 */
final class PsychEngine extends PrefixEngine {
    private static final double HOLD_FACTOR = 1.1;

    PsychEngine(String name, FrameLookupRules rules, Map<StageSide, Vec2> stage) {
        super(name, rules, stage);
    }

    @Override
    public Engine withRules(FrameLookupRules other) {
        return new PsychEngine(name(), other, stage);
    }

    @Override
    public Placement placement(CharacterDef character, Clip clip, Atlas atlas, StageSide side) {
        double scale = character.fields().number(FieldRole.SCALE);
        Vec2 corner = origin(character, side)
                .plus(scaleCentre(atlas).times(1 - scale))
                .minus(clip.fields().pair(FieldRole.OFFSET));
        boolean flipped = character.fields().flag(FieldRole.FLIP) != (side == StageSide.PLAYER);
        Placement plain = placeAtCorner(corner, scale, flipped, false);
        // flxanimate puts a symbol's own origin at the sprite's position, and flips about it.
        return (index, frame) -> frame.rig()
                .<Matrix3x2dc>map(composed -> new Matrix3x2d(
                                flipped ? -scale : scale, 0, 0, scale, corner.x(), corner.y())
                        .translate(-composed.origin().x(), -composed.origin().y()))
                .orElseGet(() -> plain.of(index, frame));
    }

    /**
     * Psych takes the shortest symbol that starts with the name. If the name ends with a backslash, or the clip has
     * indices, the name must match exactly.
     */
    @Override
    public AnimateClipLookup lookup(CharacterDef character, Clip clip, Atlas atlas) {
        String name = clip.fields().text(FieldRole.PREFIX);
        if (name.endsWith("\\")) return new AnimateClipLookup(name.substring(0, name.length() - 1), false, false);
        boolean exact = !clip.fields().integers(FieldRole.INDICES).isEmpty();
        return new AnimateClipLookup(
                atlas.libraries().stream()
                        .flatMap(placedLibrary -> placedLibrary.library().symbols().stream())
                        .filter(symbol -> !exact && symbol.startsWith(name))
                        .min(Comparator.comparingInt(String::length))
                        .orElse(name),
                false,
                false);
    }

    /**
     * The point that the character is scaled about. On an Animate atlas it is the origin, because the sprite has no
     * frame of its own.
     */
    private static Vec2 scaleCentre(Atlas atlas) {
        return atlas.libraries().isEmpty() ? firstFrameCentre(atlas) : Vec2.ZERO;
    }

    @Override
    public Vec2 cameraTarget(CharacterDef character, Atlas atlas, StageSide side) {
        return origin(character, side)
                .plus(scaleCentre(atlas).times(character.fields().number(FieldRole.SCALE)))
                .plus(hasSides() ? DefaultStages.cameraOffset(side) : Vec2.ZERO)
                .plus(character.fields().pair(FieldRole.CAMERA).times(new Vec2(side == StageSide.PLAYER ? -1 : 1, 1)));
    }

    @Override
    public Optional<SingTiming> singingRules(CharacterDef character) {
        return Optional.of(new SingTiming(
                HOLD_FACTOR * character.fields().number(FieldRole.SING_TIME),
                ClipNames.hasAlternatingDance(character) ? 1 : 2,
                SingStyle.PSYCH));
    }
}
