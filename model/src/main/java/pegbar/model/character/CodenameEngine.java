package pegbar.model.character;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Vec2;

/**
 * Codename Engine 1.x. A point q of a frame's box is drawn at {@code S + g + (1 - s) * F / 2 + s * q - s * a};
 * {@link PrefixEngine} explains the letters. The result is mirrored on the side that the character was not made for.
 */
final class CodenameEngine extends PrefixEngine {
    private static final double USUAL_RATE = 24;

    CodenameEngine(FrameLookupRules rules) {
        super("Codename Engine", rules, DefaultStages.BY_CORNER);
    }

    @Override
    public Engine withRules(FrameLookupRules other) {
        return new CodenameEngine(other);
    }

    /** A frame that has its own duration, as those of an Aseprite sheet do, keeps it whatever the clip's rate is. */
    @Override
    public Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing) {
        double written = clip.fields().number(FieldRole.FPS);
        double rate = written > 0 ? written : USUAL_RATE;
        List<Frame> frames = frames(character, clip, atlas);
        boolean loops = clip.fields().flag(FieldRole.LOOP);
        if (frames.stream().allMatch(frame -> frame.attributes().millis() <= 0)) {
            return Timeline.atRate(frames, rate, loops);
        }
        return Timeline.ofDurations(
                frames,
                index -> {
                    int millis = frames.get(index).attributes().millis();
                    return millis > 0 ? millis / 1000.0 : 1 / rate;
                },
                loops);
    }

    /** Without a prefix, indices are positions in the atlas. */
    @Override
    List<Frame> frames(CharacterDef character, Clip clip, Atlas atlas) {
        if (usesPrefix(clip)) return super.frames(character, clip, atlas);
        return clip.fields().integers(FieldRole.INDICES).stream()
                .filter(index -> index >= 0 && index < atlas.frames().size())
                .map(atlas.frames()::get)
                .toList();
    }

    @Override
    public boolean usesPrefix(Clip clip) {
        return clip.fields().hasExplicitValue(FieldRole.PREFIX);
    }

    @Override
    public AnimateClipLookup lookup(CharacterDef character, Clip clip, Atlas atlas) {
        return new AnimateClipLookup(
                clip.fields().text(FieldRole.PREFIX),
                clip.fields().flag(FieldRole.LABEL_OR_SYMBOL),
                character.fields().flag(FieldRole.MOVIE_CLIPS));
    }

    @Override
    public Clip withLookup(Clip clip, AnimateClipLookup wanted) {
        return super.withLookup(clip, wanted).with(FieldRole.LABEL_OR_SYMBOL, FieldValue.of(wanted.isLabel()));
    }

    @Override
    public boolean mirrorsSides() {
        return true;
    }

    @Override
    public Placement placement(CharacterDef character, Clip clip, Atlas atlas, StageSide side) {
        Fields fields = character.fields();
        double scale = fields.number(FieldRole.SCALE);
        boolean madeAsPlayer = fields.flag(FieldRole.MADE_AS_PLAYER);
        Vec2 corner = origin(character, side)
                .plus(firstFrameCentre(atlas).times(1 - scale))
                .minus(clip.fields().pair(FieldRole.OFFSET).times(scale));
        boolean flipped = fields.flag(FieldRole.FLIP) != madeAsPlayer;
        Placement authored = fields.flag(FieldRole.STAGE_MATRIX)
                ? placeWithStageMatrix(corner, scale, flipped, false)
                : placeAtCorner(corner, scale, flipped, false);
        if (madeAsPlayer == (side == StageSide.PLAYER)) return authored;
        double axis = stagePoint(side).x() + firstFrameCentre(atlas).x();
        return (index, frame) -> new Matrix3x2d(-1, 0, 0, 1, 2 * axis, 0).mul(authored.of(index, frame));
    }

    /** The game only asks whether a character is the player, so the girlfriend gets the opponent's camera offset. */
    @Override
    public Vec2 cameraTarget(CharacterDef character, Atlas atlas, StageSide side) {
        boolean centred = character.fields().hasExplicitValue(FieldRole.CENTRE_CAMERA)
                ? character.fields().flag(FieldRole.CENTRE_CAMERA)
                : atlas.libraries().isEmpty();
        return origin(character, side)
                .plus(centred ? firstFrameCentre(atlas) : Vec2.ZERO)
                .plus(DefaultStages.cameraOffset(side == StageSide.PLAYER ? side : StageSide.OPPONENT))
                .plus(character.fields().pair(FieldRole.CAMERA));
    }

    @Override
    public Optional<SingTiming> singingRules(CharacterDef character) {
        double interval = character.fields().number(FieldRole.DANCE_EVERY);
        return Optional.of(new SingTiming(
                character.fields().number(FieldRole.SING_TIME),
                interval > 0 ? interval : ClipNames.hasAlternatingDance(character) ? 1 : 2,
                SingStyle.CODENAME));
    }

    @Override
    public Filter filter(CharacterDef character) {
        return character.fields().flag(FieldRole.SMOOTH) ? Filter.LINEAR : Filter.NEAREST;
    }
}
