package pegbar.model.convert;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.atlas.SquareTileGrid;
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
 * Plays a character as its own engine does, but shows a baked (flattened) copy of each frame. A character that is
 * composed of parts can then be converted like any other.
 *
 * @param copies for each frame that the character plays
 * @param factor how much larger the copies are
 */
public record BakedEngine(PlayableCharacter original, Map<Frame, Frame> copies, double factor) implements Engine {
    /** Returns the character that plays the baked frames, without its layers and colour zones. */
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
        Placement own = originalEngine().placement(original.character(), clip, original.atlas(), side);
        return (index, frame) ->
                new Matrix3x2d(own.of(index, index < frames.size() ? frames.get(index) : frame)).scale(1 / factor);
    }

    @Override
    public String name() {
        return originalEngine().name() + ", baked";
    }

    @Override
    public Optional<FrameLookupRules> rules() {
        return originalEngine().rules();
    }

    @Override
    public Engine withRules(FrameLookupRules rules) {
        return this;
    }

    @Override
    public Optional<SquareTileGrid> grid(CharacterDef character) {
        return Optional.empty();
    }

    @Override
    public Vec2 stagePoint(StageSide side) {
        return originalEngine().stagePoint(side);
    }

    @Override
    public Vec2 origin(CharacterDef character, StageSide side) {
        return original.withSide(side).origin();
    }

    @Override
    public boolean hasSides() {
        return originalEngine().hasSides();
    }

    @Override
    public StageSide likelySide(CharacterDef character) {
        return originalEngine().likelySide(character);
    }

    @Override
    public boolean mirrorsSides() {
        return originalEngine().mirrorsSides();
    }

    @Override
    public Vec2 cameraTarget(CharacterDef character, Atlas atlas, StageSide side) {
        return original.withSide(side).cameraTarget();
    }

    @Override
    public Optional<SingTiming> singingRules(CharacterDef character) {
        return originalEngine().singingRules(character);
    }

    @Override
    public Filter filter(CharacterDef character) {
        return original.filter();
    }

    @Override
    public List<String> usualClipNames() {
        return originalEngine().usualClipNames();
    }

    private Engine originalEngine() {
        return original.engine();
    }
}
