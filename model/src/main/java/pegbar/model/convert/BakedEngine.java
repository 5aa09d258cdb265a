package pegbar.model.convert;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.atlas.Grid;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Engine;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.SingTiming;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Vec2;

/**
 * Plays a character as its own engine does, but shows a baked copy in place of each frame, so that a conversion can be
 * solved from it like any other.
 *
 * @param copies for each frame that the character plays
 * @param factor how much larger the copies are
 */
public record BakedEngine(PlayableCharacter original, Map<Frame, Frame> copies, double factor) implements Engine {
    /** The character on its copies, with nothing left of what composed them. */
    public PlayableCharacter playable(Atlas baked) {
        CharacterDef from = original.character();
        Fields fields = from.fields()
                .with(
                        FieldRole.SCALE,
                        FieldValue.of(DecimalText.round(from.fields().number(FieldRole.SCALE) / factor, 6)));
        for (FieldRole role : List.of(FieldRole.LAYERS, FieldRole.ZONES)) {
            fields = fields.without(fields.spec(role).map(FieldSpec::key).orElse(""));
        }
        return original.with(new CharacterDef(from.id(), from.fileName(), this, fields, from.clipSpecs(), from.clips()))
                .withAtlas(baked);
    }

    @Override
    public Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing) {
        return original.timeline(clip).withFrames(frame -> requireNonNull(copies.get(frame)));
    }

    @Override
    public Placement placement(CharacterDef character, Clip clip, Atlas atlas, StageSide side) {
        List<Frame> frames = original.timeline(clip).frames();
        Placement own = own().placement(original.character(), clip, original.atlas(), side);
        return (index, frame) ->
                new Matrix3x2d(own.of(index, index < frames.size() ? frames.get(index) : frame)).scale(1 / factor);
    }

    @Override
    public String name() {
        return own().name() + ", baked";
    }

    @Override
    public Optional<FrameLookupRules> rules() {
        return own().rules();
    }

    @Override
    public Engine withRules(FrameLookupRules rules) {
        return this;
    }

    @Override
    public Optional<Grid> grid(CharacterDef character) {
        return Optional.empty();
    }

    @Override
    public Vec2 stagePoint(StageSide side) {
        return own().stagePoint(side);
    }

    @Override
    public Vec2 origin(CharacterDef character, StageSide side) {
        return original.withSide(side).origin();
    }

    @Override
    public boolean hasSides() {
        return own().hasSides();
    }

    @Override
    public StageSide likelySide(CharacterDef character) {
        return own().likelySide(character);
    }

    @Override
    public boolean mirrorsSides() {
        return own().mirrorsSides();
    }

    @Override
    public Vec2 cameraTarget(CharacterDef character, Atlas atlas, StageSide side) {
        return original.withSide(side).cameraTarget();
    }

    @Override
    public Optional<SingTiming> singingRules(CharacterDef character) {
        return own().singingRules(character);
    }

    @Override
    public Filter filter(CharacterDef character) {
        return original.filter();
    }

    @Override
    public List<String> usualClipNames() {
        return own().usualClipNames();
    }

    private Engine own() {
        return original.engine();
    }
}
