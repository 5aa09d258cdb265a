package pegbar.io.format.godot;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** The fields of Godot's animations and sprite nodes, under Godot's own keys. */
final class GodotFields {
    static final FieldSpec NAME = FieldSpec.text("name", FieldRole.NAME, "", "Name", "The name that play() is given.")
            .required();
    static final FieldSpec SPEED = FieldSpec.number(
                    "speed", FieldRole.FPS, 5, "FPS", "Frames in a second, for frames with a duration of 1.")
            .required();
    static final FieldSpec LOOP = FieldSpec.flag(
                    "loop", FieldRole.LOOP, true, "Loop", "Start again after the last frame.")
            .required();
    static final FieldSpec FRAMES = FieldSpec.of(
            "frames",
            FieldRole.FRAME_LIST,
            FieldKind.ROWS,
            FieldValue.Rows.NONE,
            "Frames",
            "The textures that are shown, each with its duration.");

    /** This is no key of the file. Versions after 4.6 write it as the value 2 of {@code loop}. */
    static final FieldSpec PING_PONG = FieldSpec.flag(
            "pingpong", FieldRole.BOUNCES, false, "Ping-pong", "Loop by playing forwards and then backwards.");

    static final List<FieldSpec> ANIMATION = List.of(NAME, SPEED, LOOP, FRAMES);
    static final List<FieldSpec> ANIMATION_WITH_PING_PONG = List.of(NAME, SPEED, LOOP, PING_PONG, FRAMES);

    static final FieldSpec SHOWN = FieldSpec.text(
            "animation", FieldRole.HOUSEKEEPING, "default", "Animation", "The animation that the node shows at first.");
    static final FieldSpec AUTOPLAY = FieldSpec.text(
            "autoplay",
            FieldRole.OTHER,
            "",
            "Autoplay",
            "The animation that starts with the scene. Empty starts none.");
    static final FieldSpec SPEED_SCALE = FieldSpec.number(
                    "speed_scale",
                    FieldRole.SPEED_SCALE,
                    1,
                    "Speed scale",
                    "Multiplies the FPS of every animation. Below 0, they play backwards.")
            .withStep(0.1);
    static final List<FieldSpec> PLACEMENT = List.of(
            FieldSpec.flag(
                    "centered",
                    FieldRole.CENTRED,
                    true,
                    "Centred",
                    "Put the middle of each frame on the node, instead of its corner."),
            FieldSpec.pair("offset", FieldRole.POSITION, "Offset", "Moves every frame away from the node, in pixels."),
            FieldSpec.flag("flip_h", FieldRole.FLIP, false, "Flip X", "Mirror each frame from left to right."),
            FieldSpec.flag("flip_v", FieldRole.FLIP_Y, false, "Flip Y", "Mirror each frame from top to bottom."));

    private static final List<String> FILTERS = List.of(
            "Nearest",
            "Linear",
            "Nearest Mipmap",
            "Linear Mipmap",
            "Nearest Mipmap Anisotropic",
            "Linear Mipmap Anisotropic");
    private static final FieldSpec FILTER_2D = filter(
                    0, "Nearest is sharp, and Linear is smooth. Inherit follows the parent or the project.")
            .withNamesOfNumbers(
                    Stream.concat(Stream.of("Inherit"), FILTERS.stream()).toList());
    private static final FieldSpec FILTER_3D =
            filter(3, "Nearest is sharp, and Linear is smooth.").withNamesOfNumbers(FILTERS);

    private GodotFields() {}

    /** The fields of a sprite node. {@code playing} are those that choose and time its animation. */
    static List<FieldSpec> ofNode(List<FieldSpec> playing, boolean threeDimensional, boolean godot3) {
        return Stream.of(
                        playing,
                        PLACEMENT,
                        godot3 ? List.<FieldSpec>of() : List.of(threeDimensional ? FILTER_3D : FILTER_2D))
                .flatMap(List::stream)
                .toList();
    }

    /** Reads the fields that a section or a dictionary has. */
    static Fields read(List<FieldSpec> specs, GodotText text, Function<String, GodotValue> values) {
        Map<String, FieldValue> read = new LinkedHashMap<>();
        for (FieldSpec spec : specs) {
            GodotValue value = values.apply(spec.key());
            if (value.isPresent() && !spec.role().isList()) {
                read.put(spec.key(), valueOf(spec, value).orElseGet(() -> new FieldValue.Raw(text.spelling(value))));
            }
        }
        return new Fields(specs, read);
    }

    /** Spells a value. A string keeps the kind of quotes that its old value had. */
    static String spelling(FieldSpec spec, FieldValue value, String old) {
        if (value instanceof FieldValue.Text text) {
            boolean plain = old.isEmpty() ? spec.equals(AUTOPLAY) : old.startsWith("\"");
            return plain ? GodotSpelling.string(text.text()) : GodotSpelling.stringName(text.text());
        }
        if (value instanceof FieldValue.NumberList pair) return GodotSpelling.vector(pair.numbers());
        return spec.kind() == FieldKind.NUMBER && value instanceof FieldValue.NumberValue number
                ? GodotSpelling.real(number.number())
                : value.display();
    }

    private static Optional<FieldValue> valueOf(FieldSpec spec, GodotValue value) {
        boolean number = !Double.isNaN(value.number(Double.NaN));
        return Optional.ofNullable(
                switch (spec.kind()) {
                    case TEXT -> value.kind() == GodotValue.Kind.STRING ? FieldValue.of(value.text()) : null;
                    case FLAG ->
                        number || value.isWord("true") || value.isWord("false")
                                ? FieldValue.of(value.flag(false))
                                : null;
                    case PAIR -> value.numbers().size() == 2 ? FieldValue.of(value.numbers()) : null;
                    default -> number ? FieldValue.of(value.number(0)) : null;
                });
    }

    private static FieldSpec filter(int usual, String help) {
        return FieldSpec.of(
                        "texture_filter",
                        FieldRole.TEXTURE_FILTER,
                        FieldKind.UNSIGNED,
                        FieldValue.of(usual),
                        "Texture filter",
                        help)
                .optional();
    }
}
