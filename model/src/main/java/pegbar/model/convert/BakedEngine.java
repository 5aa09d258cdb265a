package pegbar.model.convert;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameRules;
import pegbar.model.atlas.Grid;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Engine;
import pegbar.model.character.Figure;
import pegbar.model.character.Side;
import pegbar.model.character.Singing;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.Decimals;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Fields;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Vec2;

/**
 * Plays a character as its own engine does, but shows a baked copy in place of each frame, so that a conversion can be
 * solved from it like any other.
 *
 * @param copies for each frame that the character plays
 * @param factor how much larger the copies are
 */
public record BakedEngine(Figure original, Map<Frame, Frame> copies, double factor) implements Engine {
    /** The character on its copies, with nothing left of what composed them. */
    public Figure figure(Atlas baked) {
        CharacterDef from = original.character();
        Fields fields = from.fields()
                .with(Role.SCALE, Value.of(Decimals.round(from.fields().number(Role.SCALE) / factor, 6)));
        for (Role role : List.of(Role.LAYERS, Role.ZONES)) {
            fields = fields.without(fields.spec(role).map(FieldSpec::key).orElse(""));
        }
        return original.with(new CharacterDef(from.id(), from.fileName(), this, fields, from.clipSpecs(), from.clips()))
                .over(baked);
    }

    @Override
    public Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing) {
        return original.timeline(clip).showing(frame -> requireNonNull(copies.get(frame)));
    }

    @Override
    public Placement place(CharacterDef character, Clip clip, Atlas atlas, Side side) {
        List<Frame> frames = original.timeline(clip).frames();
        Placement own = own().place(original.character(), clip, original.atlas(), side);
        return (index, frame) ->
                new Matrix3x2d(own.of(index, index < frames.size() ? frames.get(index) : frame)).scale(1 / factor);
    }

    @Override
    public String name() {
        return own().name() + ", baked";
    }

    @Override
    public Optional<FrameRules> rules() {
        return own().rules();
    }

    @Override
    public Engine under(FrameRules rules) {
        return this;
    }

    @Override
    public Optional<Grid> grid(CharacterDef character) {
        return Optional.empty();
    }

    @Override
    public Vec2 stagePoint(Side side) {
        return own().stagePoint(side);
    }

    @Override
    public Vec2 origin(CharacterDef character, Side side) {
        return original.on(side).origin();
    }

    @Override
    public boolean hasSides() {
        return own().hasSides();
    }

    @Override
    public Side likelySide(CharacterDef character) {
        return own().likelySide(character);
    }

    @Override
    public boolean mirrorsSides() {
        return own().mirrorsSides();
    }

    @Override
    public Vec2 cameraTarget(CharacterDef character, Atlas atlas, Side side) {
        return original.on(side).cameraTarget();
    }

    @Override
    public Optional<Singing> singing(CharacterDef character) {
        return own().singing(character);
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
