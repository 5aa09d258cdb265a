package pegbar.model.character;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * The official game, version 0.8.5. A point q of a frame's box is drawn at
 * {@code S - (s * I.w / 2, s * I.h) + (1 + s) * g + s * q - s * a}, where I is the box of the first idle frame;
 * {@link PrefixEngine} explains the other letters.
 */
final class VSliceEngine extends PrefixEngine {
    VSliceEngine(FrameLookupRules rules) {
        super("V-Slice", rules, DefaultStages.BY_FEET);
    }

    @Override
    public Engine withRules(FrameLookupRules other) {
        return new VSliceEngine(other);
    }

    @Override
    List<Frame> frames(CharacterDef character, Clip clip, Atlas atlas) {
        return usesPrefix(clip) ? super.frames(character, clip, atlas) : List.of();
    }

    /** Movie clips play if the file says so, or has no atlas settings at all. */
    @Override
    public AnimateClipLookup lookup(CharacterDef character, Clip clip, Atlas atlas) {
        Fields fields = character.fields();
        return new AnimateClipLookup(
                clip.fields().text(FieldRole.PREFIX),
                !clip.fields().text(FieldRole.LABEL_OR_SYMBOL).equals("symbol"),
                fields.flag(FieldRole.MOVIE_CLIPS)
                        || fields.values().keySet().stream().noneMatch(key -> key.startsWith("atlasSettings")));
    }

    @Override
    public Clip withLookup(Clip clip, AnimateClipLookup wanted) {
        return super.withLookup(clip, wanted)
                .with(FieldRole.LABEL_OR_SYMBOL, FieldValue.of(wanted.isLabel() ? "framelabel" : "symbol"));
    }

    /** Whether the character uses Animate's stage matrix. */
    private static boolean usesStageMatrix(CharacterDef character) {
        return character.fields().flag(FieldRole.STAGE_MATRIX);
    }

    @Override
    public boolean usesPrefix(Clip clip) {
        return clip.fields().hasExplicitValue(FieldRole.PREFIX);
    }

    @Override
    public Vec2 origin(CharacterDef character, StageSide side) {
        return stagePoint(side)
                .plus(character
                        .fields()
                        .pair(FieldRole.POSITION)
                        .times(positionFactor(character.fields().number(FieldRole.SCALE))));
    }

    @Override
    public Placement placement(CharacterDef character, Clip clip, Atlas atlas, StageSide side) {
        double scale = character.fields().number(FieldRole.SCALE);
        Rect idle = idleBox(character, atlas);
        Vec2 corner = origin(character, side)
                .minus(new Vec2(idle.width() / 2, idle.height())
                        .plus(clip.fields().pair(FieldRole.OFFSET))
                        .times(scale));
        boolean flipped = character.fields().flag(FieldRole.FLIP)
                ^ (side == StageSide.PLAYER)
                ^ clip.fields().flag(FieldRole.FLIP);
        boolean upsideDown = clip.fields().flag(FieldRole.FLIP_Y);
        return usesStageMatrix(character)
                ? placeWithStageMatrix(corner, scale, flipped, upsideDown)
                : placeAtCorner(corner, scale, flipped, upsideDown);
    }

    @Override
    public Vec2 cameraTarget(CharacterDef character, Atlas atlas, StageSide side) {
        Fields fields = character.fields();
        return stagePoint(side)
                .plus(fields.pair(FieldRole.POSITION))
                .minus(new Vec2(
                        0,
                        fields.number(FieldRole.SCALE)
                                * idleBox(character, atlas).height()
                                / 2))
                .plus(fields.pair(FieldRole.CAMERA))
                .plus(DefaultStages.cameraOffset(side));
    }

    @Override
    public Optional<SingTiming> singingRules(CharacterDef character) {
        return Optional.of(new SingTiming(
                character.fields().number(FieldRole.SING_TIME),
                character.fields().number(FieldRole.DANCE_EVERY),
                SingStyle.V_SLICE));
    }

    /** The game adds the character's offsets twice, once unscaled and once scaled. Its makers may yet change that. */
    private static double positionFactor(double scale) {
        return 1 + scale;
    }

    /** A character with two dances has danced twice when the game measures it, so its box is that of {@code danceRight}. */
    private Rect idleBox(CharacterDef character, Atlas atlas) {
        Optional<Clip> secondDance =
                character.clipNamed(ClipNames.DANCE_RIGHT).filter(clip -> ClipNames.hasAlternatingDance(character));
        return Stream.concat(secondDance.stream(), ClipNames.restingClipNames(character))
                .flatMap(clip -> frames(character, clip, atlas).stream().limit(1))
                .findFirst()
                .map(frame -> frame.rig()
                        .filter(composed -> usesStageMatrix(character))
                        .map(composed -> new Rect(
                                0,
                                0,
                                frame.box().width() * composed.stageMatrix().m00(),
                                frame.box().height() * composed.stageMatrix().m11()))
                        .orElse(frame.box()))
                .orElse(Rect.EMPTY);
    }
}
