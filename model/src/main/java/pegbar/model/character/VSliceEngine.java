package pegbar.model.character;

import java.util.List;
import java.util.Optional;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameRules;
import pegbar.model.field.Fields;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** The official game, 0.8.5: {@code S - (s * I.w / 2, s * I.h) + (1 + s) * g + s * q - s * a}. */
final class VSliceEngine extends PrefixEngine {
    VSliceEngine(FrameRules rules) {
        super("V-Slice", rules, Stages.BY_FEET);
    }

    @Override
    public Engine under(FrameRules other) {
        return new VSliceEngine(other);
    }

    @Override
    List<Frame> frames(CharacterDef character, Clip clip, Atlas atlas) {
        return usesPrefix(clip) ? super.frames(character, clip, atlas) : List.of();
    }

    /** Movie clips play if the file says so, or has no atlas settings at all. */
    @Override
    public Lookup lookup(CharacterDef character, Clip clip, Atlas atlas) {
        Fields fields = character.fields();
        return new Lookup(
                clip.fields().text(Role.PREFIX),
                !clip.fields().text(Role.LABEL_OR_SYMBOL).equals("symbol"),
                fields.flag(Role.MOVIE_CLIPS)
                        || fields.values().keySet().stream().noneMatch(key -> key.startsWith("atlasSettings")));
    }

    @Override
    public Clip looking(Clip clip, Lookup wanted) {
        return super.looking(clip, wanted)
                .with(Role.LABEL_OR_SYMBOL, Value.of(wanted.label() ? "framelabel" : "symbol"));
    }

    /** The file may say so at its top, or among its atlas settings. */
    private static boolean isOnStage(CharacterDef character) {
        return character.fields().known().stream()
                .anyMatch(spec -> spec.role() == Role.STAGE_MATRIX
                        && character.fields().get(spec).equals(Value.of(true)));
    }

    @Override
    public boolean usesPrefix(Clip clip) {
        return clip.fields().states(Role.PREFIX);
    }

    @Override
    public Vec2 origin(CharacterDef character, Side side) {
        return stagePoint(side)
                .plus(character
                        .fields()
                        .pair(Role.POSITION)
                        .times(positionFactor(character.fields().number(Role.SCALE))));
    }

    @Override
    public Placement place(CharacterDef character, Clip clip, Atlas atlas, Side side) {
        double scale = character.fields().number(Role.SCALE);
        Rect idle = idleBox(character, atlas);
        Vec2 corner = origin(character, side)
                .minus(new Vec2(idle.width() / 2, idle.height())
                        .plus(clip.fields().pair(Role.OFFSET))
                        .times(scale));
        boolean flipped = character.fields().flag(Role.FLIP)
                ^ (side == Side.PLAYER)
                ^ clip.fields().flag(Role.FLIP);
        boolean upsideDown = clip.fields().flag(Role.FLIP_Y);
        return isOnStage(character)
                ? onStage(corner, scale, flipped, upsideDown)
                : atCorner(corner, scale, flipped, upsideDown);
    }

    @Override
    public Vec2 cameraTarget(CharacterDef character, Atlas atlas, Side side) {
        Fields fields = character.fields();
        return stagePoint(side)
                .plus(fields.pair(Role.POSITION))
                .minus(new Vec2(
                        0, fields.number(Role.SCALE) * idleBox(character, atlas).height() / 2))
                .plus(fields.pair(Role.CAMERA))
                .plus(Stages.lead(side));
    }

    @Override
    public Optional<Singing> singing(CharacterDef character) {
        return Optional.of(new Singing(
                character.fields().number(Role.SING_TIME), character.fields().number(Role.DANCE_EVERY), "-hold", true));
    }

    /** The game adds the character's offsets twice, once unscaled and once scaled. Its makers may yet change that. */
    private static double positionFactor(double scale) {
        return 1 + scale;
    }

    private Rect idleBox(CharacterDef character, Atlas atlas) {
        return ClipNames.resting(character)
                .flatMap(clip -> frames(character, clip, atlas).stream().limit(1))
                .findFirst()
                .map(frame -> frame.rig()
                        .filter(rig -> isOnStage(character))
                        .map(rig -> new Rect(
                                0,
                                0,
                                frame.box().width() * rig.stage().m00(),
                                frame.box().height() * rig.stage().m11()))
                        .orElse(frame.box()))
                .orElse(Rect.EMPTY);
    }
}
