package pegbar.model.character;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import pegbar.model.atlas.Atlas;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * An animated sprite of Godot, drawn in the node's own coordinates. A flip mirrors each frame inside its box, and does not move
 * the box.
 *
 * @param inheritedFilter the filter of the node's parents or of its project, which counts unless the node sets its own
 * @param threeDimensional whether the node is an AnimatedSprite3D, whose y points up and whose filters have other numbers
 * @param sceneScale the vertical scale of a 2D node, together with those of its parents in the file
 */
public record GodotEngine(Filter inheritedFilter, boolean threeDimensional, double sceneScale)
        implements FrameListEngine {
    /** Godot raises a shorter relative duration to this when it loads a frame. */
    private static final double SHORTEST_DURATION = 0.01;

    private static final FieldSpec DURATION = FieldSpec.number(
                    "duration",
                    FieldRole.OTHER,
                    1,
                    "Duration",
                    "How long this frame lasts, compared with an ordinary frame. 2 is twice as long.")
            .withStep(0.5);

    /** The filter that a 2D node's texture_filter names. Empty if the node follows its parent. */
    public static Optional<Filter> filterOfNode(int textureFilter) {
        return textureFilter <= 0
                ? Optional.empty()
                : Optional.of(textureFilter % 2 == 1 ? Filter.NEAREST : Filter.LINEAR);
    }

    @Override
    public String name() {
        return "Godot";
    }

    @Override
    public FieldSpec durationField() {
        return DURATION;
    }

    @Override
    public double seconds(CharacterDef character, Clip clip, List<ListedFrame> entries, int index) {
        double rate = Math.abs(rate(character, clip));
        return rate > 0
                ? Math.max(SHORTEST_DURATION, entries.get(index).duration().orElse(1)) / rate
                : 0;
    }

    @Override
    public List<Integer> playOrder(CharacterDef character, Clip clip, int entries) {
        boolean backwards = rate(character, clip) < 0;
        boolean bounces = loops(clip) && clip.fields().flag(FieldRole.BOUNCES);
        return IntStream.range(0, bounces && entries > 2 ? 2 * entries - 2 : entries)
                .map(step -> step < entries ? step : 2 * entries - 2 - step)
                .mapToObj(index -> backwards ? entries - 1 - index : index)
                .toList();
    }

    @Override
    public Placement placement(CharacterDef character, Clip clip, Atlas atlas, StageSide side) {
        Fields fields = character.fields();
        boolean centred = !fields.has(FieldRole.CENTRED) || fields.flag(FieldRole.CENTRED);
        Vec2 offset = fields.pair(FieldRole.POSITION);
        boolean across = fields.flag(FieldRole.FLIP);
        boolean down = fields.flag(FieldRole.FLIP_Y);
        return (index, frame) -> {
            Rect box = frame.box();
            double left = offset.x() - (centred ? box.width() / 2 : 0);
            double start = offset.y() - (centred ? box.height() / 2 : 0);
            double top = threeDimensional ? -start - box.height() : start;
            return new Matrix3x2d(
                    across ? -1 : 1,
                    0,
                    0,
                    down ? -1 : 1,
                    across ? left + box.width() : left,
                    down ? top + box.height() : top);
        };
    }

    @Override
    public Filter filter(CharacterDef character) {
        int own = character.fields().count(FieldRole.TEXTURE_FILTER);
        if (threeDimensional && character.fields().has(FieldRole.TEXTURE_FILTER)) {
            return own % 2 == 0 ? Filter.NEAREST : Filter.LINEAR;
        }
        return filterOfNode(own).orElse(inheritedFilter);
    }

    private static double rate(CharacterDef character, Clip clip) {
        Fields node = character.fields();
        return clip.fields().number(FieldRole.FPS)
                * (node.has(FieldRole.SPEED_SCALE) ? node.number(FieldRole.SPEED_SCALE) : 1);
    }
}
