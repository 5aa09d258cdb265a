package pegbar.model.character;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameRules;
import pegbar.model.atlas.Grid;
import pegbar.model.clip.ClipSet;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.Fields;
import pegbar.model.field.Role;
import pegbar.model.geom.Vec2;

/** A Flixel sprite as Psych Engine sets it up: {@code S + g + (1 - s) * F / 2 + s * q - a}. */
final class FlixelEngine implements Engine {
    private final String name;
    private final FrameRules rules;
    private final Map<Side, Vec2> stage;

    FlixelEngine(String name, FrameRules rules, Map<Side, Vec2> stage) {
        this.name = name;
        this.rules = rules;
        this.stage = stage;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<FrameRules> rules() {
        return Optional.of(rules);
    }

    @Override
    public Optional<Grid> grid(CharacterDef character) {
        return Optional.empty();
    }

    @Override
    public Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing) {
        Fields fields = clip.fields();
        List<Integer> indices = fields.integers(Role.INDICES);
        int fps = (int) fields.number(Role.FPS);
        ClipSet registered = new ClipSet(atlas, rules);
        if (indices.isEmpty()) {
            registered.addByPrefix(clip.name(), fields.text(Role.PREFIX), fps, fields.flag(Role.LOOP));
        } else {
            registered.addByIndices(clip.name(), fields.text(Role.PREFIX), indices, "", fps, fields.flag(Role.LOOP));
        }
        return registered.timeline(clip.name());
    }

    @Override
    public Matrix3x2dc place(CharacterDef character, Clip clip, Atlas atlas, Frame frame, Side side) {
        double scale = character.fields().number(Role.SCALE);
        // The sprite scales about the centre of the first frame in the atlas, whichever frame it shows.
        Vec2 centring = (atlas.frames().isEmpty() ? frame : atlas.frames().get(0))
                .box()
                .centre()
                .times(1 - scale);
        Vec2 corner = origin(character, side).plus(centring).minus(clip.fields().pair(Role.OFFSET));
        boolean flipped = character.fields().flag(Role.FLIP) != (side == Side.PLAYER);
        return flipped
                ? new Matrix3x2d(
                        -scale, 0, 0, scale, corner.x() + scale * frame.box().width(), corner.y())
                : new Matrix3x2d(scale, 0, 0, scale, corner.x(), corner.y());
    }

    @Override
    public Vec2 origin(CharacterDef character, Side side) {
        return stage.getOrDefault(side, Vec2.ZERO).plus(character.fields().pair(Role.POSITION));
    }

    @Override
    public boolean hasSides() {
        return !stage.isEmpty();
    }

    @Override
    public Side likelySide(CharacterDef character) {
        boolean player = character.fields().flag(Role.MADE_AS_PLAYER)
                || character.clipNamed("singLEFTmiss").isPresent();
        return player && hasSides() ? Side.PLAYER : Side.OPPONENT;
    }

    @Override
    public Vec2 cameraTarget(CharacterDef character, Atlas atlas, Side side) {
        Vec2 middle = atlas.frames().isEmpty()
                ? Vec2.ZERO
                : atlas.frames().get(0).box().centre().times(character.fields().number(Role.SCALE));
        Vec2 own = character.fields().pair(Role.CAMERA);
        Vec2 lead =
                switch (side) {
                    case OPPONENT -> hasSides() ? new Vec2(150, -100).plus(own) : own;
                    case PLAYER -> new Vec2(-100 - own.x(), -100 + own.y());
                    case GIRLFRIEND -> own;
                };
        return origin(character, side).plus(middle).plus(lead);
    }

    @Override
    public Filter filter(CharacterDef character) {
        return character.fields().flag(Role.PIXELATED) ? Filter.NEAREST : Filter.LINEAR;
    }

    @Override
    public Vec2 offsetToMove(CharacterDef character, Vec2 pixels) {
        return pixels.times(-1);
    }

    @Override
    public List<String> usualClipNames() {
        return List.of("idle", "singLEFT", "singDOWN", "singUP", "singRIGHT");
    }
}
