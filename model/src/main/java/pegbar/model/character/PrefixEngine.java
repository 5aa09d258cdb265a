package pegbar.model.character;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.atlas.SquareTileGrid;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * The base class of the engines that find frames by prefixes and indices. In the subclasses' formulas, S is the stage's
 * point for the side, g is the character's position, s is its scale, a is the clip's offset, and F is the size of the
 * box of the atlas's first frame.
 */
abstract class PrefixEngine implements Engine {
    final FrameLookupRules rules;
    final Map<StageSide, Vec2> stage;
    private final String name;

    PrefixEngine(String name, FrameLookupRules rules, Map<StageSide, Vec2> stage) {
        this.name = name;
        this.rules = rules;
        this.stage = stage;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final Optional<FrameLookupRules> rules() {
        return Optional.of(rules);
    }

    @Override
    public final Optional<SquareTileGrid> grid(CharacterDef character) {
        return Optional.empty();
    }

    @Override
    public Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing) {
        return Timeline.atRate(
                frames(character, clip, atlas),
                (int) clip.fields().number(FieldRole.FPS),
                clip.fields().flag(FieldRole.LOOP));
    }

    @Override
    public final Vec2 stagePoint(StageSide side) {
        return stage.getOrDefault(side, Vec2.ZERO);
    }

    @Override
    public Vec2 origin(CharacterDef character, StageSide side) {
        return stagePoint(side).plus(character.fields().pair(FieldRole.POSITION));
    }

    @Override
    public final boolean hasSides() {
        return !stage.isEmpty();
    }

    @Override
    public final StageSide likelySide(CharacterDef character) {
        Fields fields = character.fields();
        boolean stated = fields.hasExplicitValue(FieldRole.MADE_AS_PLAYER) || mirrorsSides();
        boolean player = stated
                ? fields.flag(FieldRole.MADE_AS_PLAYER)
                : character.clipNamed("singLEFTmiss").isPresent();
        if (player && hasSides()) return StageSide.PLAYER;
        boolean girlfriend = ClipNames.hasAlternatingDance(character)
                && (character.clipNamed("singLEFT").isEmpty()
                        || character.fileName().startsWith("gf"));
        return girlfriend && hasSides() ? StageSide.GIRLFRIEND : StageSide.OPPONENT;
    }

    @Override
    public Filter filter(CharacterDef character) {
        return character.fields().flag(FieldRole.PIXELATED) ? Filter.NEAREST : Filter.LINEAR;
    }

    @Override
    public final List<String> usualClipNames() {
        return Stream.concat(Stream.of(ClipNames.IDLE), ClipNames.SING.stream()).toList();
    }

    /** The frames that a clip's prefix and indices find. In an Animate atlas, indices are positions. */
    List<Frame> frames(CharacterDef character, Clip clip, Atlas pool) {
        List<Integer> indices = clip.fields().integers(FieldRole.INDICES);
        List<Frame> composed = pool.libraries().isEmpty()
                ? List.of()
                : lookup(character, clip, pool).frames(pool);
        if (!composed.isEmpty()) {
            return indices.isEmpty()
                    ? composed
                    : indices.stream()
                            .filter(index -> index >= 0 && index < composed.size())
                            .map(composed::get)
                            .toList();
        }
        Atlas atlas = pool.libraries().isEmpty()
                ? pool
                : new Atlas(pool.frames().stream()
                        .filter(frame -> frame.rig().isEmpty())
                        .toList());
        String prefix = clip.fields().text(FieldRole.PREFIX);
        return indices.isEmpty() ? rules.byPrefix(atlas, prefix) : rules.byIndices(atlas, prefix, indices, "");
    }

    /** A Flixel sprite scales about the middle of the atlas's first frame, whichever frame it shows. */
    static Vec2 firstFrameCentre(Atlas atlas) {
        return atlas.frames().isEmpty()
                ? Vec2.ZERO
                : atlas.frames().get(0).box().centre();
    }

    /**
     * Places each frame with its box's top left corner at one point. A flipped frame is mirrored inside its own box.
     */
    final Placement placeAtCorner(Vec2 corner, double scale, boolean flipX, boolean flipY) {
        return (index, frame) -> {
            Matrix3x2d matrix = new Matrix3x2d(
                    flipX ? -scale : scale,
                    0,
                    0,
                    flipY ? -scale : scale,
                    corner.x() + (flipX ? scale * frame.box().width() : 0),
                    corner.y() + (flipY ? scale * frame.box().height() : 0));
            return rules == FrameLookupRules.RUSTIC ? asRustic(matrix, frame, flipX) : matrix;
        };
    }

    /**
     * Like {@link #placeAtCorner}, with flixel-animate's stage matrix. That matrix is applied after any flip, and then
     * the box's corner is moved back to where it was.
     */
    final Placement placeWithStageMatrix(Vec2 corner, double scale, boolean flipX, boolean flipY) {
        Placement plain = placeAtCorner(corner, scale, flipX, flipY);
        Placement flips = placeAtCorner(Vec2.ZERO, 1, flipX, flipY);
        return (index, frame) -> frame.rig()
                .<Matrix3x2dc>map(rig -> new Matrix3x2d()
                        .translate(corner.x(), corner.y())
                        .scale(scale)
                        .translate(
                                -rig.origin().x() * rig.stageMatrix().m00(),
                                -rig.origin().y() * rig.stageMatrix().m11())
                        .mul(rig.stageMatrix())
                        .mul(flips.of(index, frame)))
                .orElseGet(() -> plain.of(index, frame));
    }

    /** The Rustic engine keeps the fractions of trim values, and flips a rotated frame's pixels top to bottom. */
    private static Matrix3x2d asRustic(Matrix3x2d matrix, Frame frame, boolean flipped) {
        Rect drawn = frame.drawnBounds();
        matrix.translate(-frame.trim().x() - drawn.x(), -frame.trim().y() - drawn.y());
        if (flipped && frame.isRotated()) {
            matrix.scaleAround(-1, drawn.centre().x(), drawn.centre().y());
        }
        return matrix;
    }
}
