package pegbar.model.character;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameRules;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.Fields;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Vec2;

/** Codename 1.x: {@code S + g + (1 - s) * F / 2 + s * q - s * a}, mirrored on the side that it was not made for. */
final class CodenameEngine extends PrefixEngine {
    private static final double USUAL_RATE = 24;

    CodenameEngine(FrameRules rules) {
        super("Codename Engine", rules, Stages.BY_CORNER);
    }

    @Override
    public Engine under(FrameRules other) {
        return new CodenameEngine(other);
    }

    @Override
    public Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing) {
        double rate = clip.fields().number(Role.FPS);
        return Timeline.atRate(
                frames(character, clip, atlas),
                rate > 0 ? rate : USUAL_RATE,
                clip.fields().flag(Role.LOOP));
    }

    /** Without a prefix, indices are positions in the atlas. */
    @Override
    List<Frame> frames(CharacterDef character, Clip clip, Atlas atlas) {
        if (usesPrefix(clip)) return super.frames(character, clip, atlas);
        return clip.fields().integers(Role.INDICES).stream()
                .filter(index -> index >= 0 && index < atlas.frames().size())
                .map(atlas.frames()::get)
                .toList();
    }

    @Override
    public boolean usesPrefix(Clip clip) {
        return clip.fields().states(Role.PREFIX);
    }

    @Override
    public Lookup lookup(CharacterDef character, Clip clip, Atlas atlas) {
        return new Lookup(
                clip.fields().text(Role.PREFIX),
                clip.fields().flag(Role.LABEL_OR_SYMBOL),
                character.fields().flag(Role.MOVIE_CLIPS));
    }

    @Override
    public Clip looking(Clip clip, Lookup wanted) {
        return super.looking(clip, wanted).with(Role.LABEL_OR_SYMBOL, Value.of(wanted.label()));
    }

    @Override
    public boolean mirrorsSides() {
        return true;
    }

    @Override
    public Placement place(CharacterDef character, Clip clip, Atlas atlas, Side side) {
        Fields fields = character.fields();
        double scale = fields.number(Role.SCALE);
        boolean madeAsPlayer = fields.flag(Role.MADE_AS_PLAYER);
        Vec2 corner = origin(character, side)
                .plus(firstMiddle(atlas).times(1 - scale))
                .minus(clip.fields().pair(Role.OFFSET).times(scale));
        boolean flipped = fields.flag(Role.FLIP) != madeAsPlayer;
        Placement authored = fields.flag(Role.STAGE_MATRIX)
                ? onStage(corner, scale, flipped, false)
                : atCorner(corner, scale, flipped, false);
        if (madeAsPlayer == (side == Side.PLAYER)) return authored;
        double axis = stagePoint(side).x() + firstMiddle(atlas).x();
        return (index, frame) -> new Matrix3x2d(-1, 0, 0, 1, 2 * axis, 0).mul(authored.of(index, frame));
    }

    /** The game knows only players and others, so the girlfriend's camera leads as the opponent's does. */
    @Override
    public Vec2 cameraTarget(CharacterDef character, Atlas atlas, Side side) {
        return origin(character, side)
                .plus(firstMiddle(atlas))
                .plus(Stages.lead(side == Side.PLAYER ? side : Side.OPPONENT))
                .plus(character.fields().pair(Role.CAMERA));
    }

    @Override
    public Optional<Singing> singing(CharacterDef character) {
        double interval = character.fields().number(Role.DANCE_EVERY);
        return Optional.of(new Singing(
                character.fields().number(Role.SING_TIME),
                interval > 0 ? interval : ClipNames.alternates(character) ? 1 : 2,
                "-loop",
                false));
    }

    @Override
    public Filter filter(CharacterDef character) {
        return character.fields().flag(Role.SMOOTH) ? Filter.LINEAR : Filter.NEAREST;
    }
}
