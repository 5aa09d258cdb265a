package pegbar.io.format;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.syntax.Dialect;
import pegbar.io.syntax.Node;
import pegbar.io.syntax.Tree;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Direction;
import pegbar.model.character.Engines;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Fields;
import pegbar.model.field.Kind;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.layer.Layer;

/** Our own character: {@code NAME.character.json}. */
final class NativeFile extends TreeFile {
    private static final String VERSION_KEY = "format_version";
    private static final int VERSION = 1;

    static final List<FieldSpec> CHARACTER = List.of(
            FieldSpec.of(
                    VERSION_KEY,
                    Role.HOUSEKEEPING,
                    Kind.RAW,
                    Value.of(VERSION),
                    "Format",
                    "The version of this file's format."),
            FieldSpec.text("title", Role.TITLE, "", "Title", "The name that players see."),
            FieldSpec.of(
                            "sheets",
                            Role.SHEET,
                            Kind.TEXTS,
                            new Value.Texts(List.of()),
                            "Sheets",
                            "Atlases, by their paths from this file. Separate several with commas.")
                    .usual(),
            FieldSpec.number("scale", Role.SCALE, 1, "Scale", "Multiplies the sheet's size, and the offsets.")
                    .usual()
                    .stepping(0.05),
            FieldSpec.pair(
                            "feet",
                            Role.FEET,
                            "Feet",
                            "The point of a frame's box that stands on the origin, in sheet pixels.")
                    .usual(),
            FieldSpec.pair("position", Role.POSITION, "Position", "Moves the origin from the stage's point."),
            FieldSpec.flag("flip", Role.FLIP, false, "Flip", "Mirrors the art about the feet."),
            FieldSpec.flag("pixel_art", Role.PIXELATED, false, "Pixel art", "Turns smoothing off."),
            FieldSpec.flag(
                    "made_as_player",
                    Role.MADE_AS_PLAYER,
                    false,
                    "Made as player",
                    "On the other side it is mirrored, and its left and right poses swap."),
            FieldSpec.pair("camera", Role.CAMERA, "Camera", "From the origin to the point that the camera looks at."),
            FieldSpec.number("sing_steps", Role.SING_TIME, 4, "Sing time", "The steps that a pose is held.")
                    .stepping(0.1),
            FieldSpec.number("dance_every", Role.DANCE_EVERY, 2, "Dance every", "The beats between idles; 0 for never.")
                    .stepping(0.25),
            FieldSpec.text("icon", Role.ICON, "", "Health icon", "The name of the icon on the health bar."),
            FieldSpec.of(
                            "colour",
                            Role.BAR_COLOUR,
                            Kind.COLOUR,
                            Value.of(List.of(161, 161, 161)),
                            "Bar colour",
                            "Red, green and blue, from 0 to 255.")
                    .optional(),
            FieldSpec.of("layers", Role.LAYERS, Kind.ROWS, Value.Rows.NONE, "Layers", "Edited in the Layers workspace.")
                    .optional(),
            FieldSpec.of(
                            "zones",
                            Role.ZONES,
                            Kind.ROWS,
                            Value.Rows.NONE,
                            "Colour zones",
                            "Edited in the Layers workspace.")
                    .optional(),
            FieldSpec.number("stats.max_health", Role.HEALTH, 100, "Health", "No effect on movement or animation."),
            FieldSpec.number("stats.speed", Role.SPEED, 140, "Speed", "Stage pixels a second."),
            FieldSpec.number(
                            "stats.run_multiplier",
                            Role.RUN_MULTIPLIER,
                            1.8,
                            "Run multiplier",
                            "Multiplies the speed while running.")
                    .stepping(0.1));

    static final List<FieldSpec> CLIP = List.of(
            FieldSpec.text("name", Role.NAME, "", "Name", "What a game plays it by.")
                    .required(),
            FieldSpec.text(
                    "tag", Role.TAG, "", "Tag", "One of the atlas's own animations. Leave it empty to use a prefix."),
            FieldSpec.text(
                    "prefix",
                    Role.PREFIX,
                    "",
                    "Prefix",
                    "Takes every frame whose name starts with this. Case matters."),
            FieldSpec.indices("indices"),
            FieldSpec.number("fps", Role.FPS, 24, "Rate", "Frames a second, for frames with no duration of their own.")
                    .usual(),
            FieldSpec.flag("loop", Role.LOOP, false, "Loop", "Whether it repeats.")
                    .usual(),
            FieldSpec.choice(
                    "direction",
                    Role.DIRECTION,
                    "Direction",
                    "Ping-pong shows the frames where it turns once.",
                    Stream.of(Direction.values()).map(Direction::id).toArray(String[]::new)),
            FieldSpec.pair(
                    "offset", Role.OFFSET, "Offset", "Sheet pixels, added: more moves unflipped art right or down."),
            FieldSpec.flag("flip", Role.FLIP, false, "Flip", "Toggles the character's flip."),
            FieldSpec.flag("flip_y", Role.FLIP_Y, false, "Upside down", "Mirrors the art below the feet."),
            rows("frames", Role.FRAME_TWEAKS, "Frames"),
            rows("events", Role.EVENTS, "Events"),
            rows("boxes", Role.BOXES, "Boxes"),
            rows("points", Role.POINTS, "Points"));

    private static final TreeLayout LAYOUT = new TreeLayout(Engines.NATIVE, CHARACTER, CLIP, List::of, false);

    private NativeFile(Tree tree, String stem) {
        super(LAYOUT, tree, stem.replaceFirst("\\.character$", ""));
    }

    static Optional<Reading> read(Sniffed file) {
        return file.tree(Dialect.JSON)
                .filter(tree -> tree.root().has(VERSION_KEY)
                        && (tree.root().has("sheets")
                                || tree.root().has("layers")
                                || file.stem().endsWith(".character")))
                .map(tree -> {
                    Node version = tree.root().get(VERSION_KEY).orElseThrow();
                    if (!TreeValues.read(tree, version, Kind.INTEGER).equals(Value.of(VERSION))) {
                        throw new InputException(
                                "newer-version",
                                tree.source().place(version.start()),
                                "this character has format version " + tree.spelling(version)
                                        + ", and this Pegbar reads version " + VERSION + "; open it in a newer Pegbar");
                    }
                    return new NativeFile(tree, file.stem());
                });
    }

    static String blank() {
        return "{\n  \"" + VERSION_KEY + "\": " + VERSION + ",\n  \"sheets\": [],\n  \"animations\": []\n}\n";
    }

    @Override
    public List<SheetRef> sheets(CharacterDef character) {
        Fields fields = character.fields();
        if (Layer.areUsedBy(character)) {
            return List.of(new SheetRef(
                    SheetRef.Layout.LAYERS,
                    List.of(
                            fields.rows(Role.LAYERS).toString(),
                            fields.rows(Role.ZONES).toString()),
                    "",
                    null));
        }
        return ((Value.Texts) fields.get(fields.spec(Role.SHEET).orElseThrow()))
                .texts().stream()
                        .map(path -> SheetRef.of(SheetRef.Layout.RELATIVE, "", path, ""))
                        .toList();
    }

    private static FieldSpec rows(String key, Role role, String label) {
        return FieldSpec.of(key, role, Kind.ROWS, Value.Rows.NONE, label, "Edited on the timeline and in the viewport.")
                .optional();
    }
}
