package pegbar.io.format;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.io.syntax.Dialect;
import pegbar.io.syntax.Tree;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Engines;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Kind;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Vec2;

/** A Psych Engine character: {@code characters/<id>.json}. */
final class PsychFile extends TreeFile {
    private static final Value NO_TEXT = Value.of("");
    private static final Value NO = Value.of(false);
    private static final Value ORIGIN = Value.of(Vec2.ZERO);

    static final List<FieldSpec> CHARACTER = List.of(
            FieldSpec.of(
                    "image",
                    Role.SHEET,
                    Kind.TEXT,
                    NO_TEXT,
                    "Sheet",
                    "The path under images/, without an extension. Separate several with commas."),
            FieldSpec.of(
                            "scale",
                            Role.SCALE,
                            Kind.NUMBER,
                            Value.of(1),
                            "Scale",
                            "Multiplies the sheet's size. Offsets are not scaled.")
                    .stepping(0.05),
            FieldSpec.of(
                    "position",
                    Role.POSITION,
                    Kind.PAIR,
                    ORIGIN,
                    "Position",
                    "Added to the stage's point for this character."),
            FieldSpec.of(
                    "flip_x",
                    Role.FLIP,
                    Kind.FLAG,
                    NO,
                    "Flip",
                    "Mirrors the art. Standing on the player's side mirrors it again."),
            FieldSpec.of("no_antialiasing", Role.PIXELATED, Kind.FLAG, NO, "Pixel art", "Turns smoothing off."),
            FieldSpec.of(
                    "camera_position",
                    Role.CAMERA,
                    Kind.PAIR,
                    ORIGIN,
                    "Camera",
                    "Added to the point that the camera looks at."),
            FieldSpec.of(
                            "sing_duration",
                            Role.SING_TIME,
                            Kind.NUMBER,
                            Value.of(4),
                            "Sing duration",
                            "A pose is held 1.1 times this many steps.")
                    .stepping(0.1),
            FieldSpec.of(
                    "healthicon",
                    Role.ICON,
                    Kind.TEXT,
                    Value.of("face"),
                    "Health icon",
                    "The name of the icon on the health bar."),
            FieldSpec.of(
                            "healthbar_colors",
                            Role.BAR_COLOUR,
                            Kind.COLOUR,
                            Value.of(List.of(161, 161, 161)),
                            "Bar colour",
                            "Red, green and blue, from 0 to 255.")
                    .usual(),
            FieldSpec.of(
                            "vocals_file",
                            Role.OTHER,
                            Kind.TEXT,
                            NO_TEXT,
                            "Vocals file",
                            "The suffix of this character's own vocal track.")
                    .optional(),
            FieldSpec.of(
                            "_editor_isPlayer",
                            Role.MADE_AS_PLAYER,
                            Kind.FLAG,
                            NO,
                            "Made as player",
                            "Which side the game's own editor shows.")
                    .optional());

    static final List<FieldSpec> CLIP = List.of(
            FieldSpec.of("anim", Role.NAME, Kind.TEXT, NO_TEXT, "Name", "What the game plays it by, such as singLEFT."),
            FieldSpec.of(
                    "name",
                    Role.PREFIX,
                    Kind.TEXT,
                    NO_TEXT,
                    "Prefix",
                    "Takes every frame whose name starts with this. Case matters."),
            FieldSpec.indices("indices").usual(),
            FieldSpec.of("fps", Role.FPS, Kind.INTEGER, Value.of(24), "Rate", "Frames a second."),
            FieldSpec.of("loop", Role.LOOP, Kind.FLAG, NO, "Loop", "Whether the game repeats it."),
            FieldSpec.of(
                            "offsets",
                            Role.OFFSET,
                            Kind.INTEGER_PAIR,
                            ORIGIN,
                            "Offset",
                            "Screen pixels, subtracted: more moves the art left or up.")
                    .usual());

    private static final TreeLayout LAYOUT = new TreeLayout(Engines.PSYCH, CHARACTER, CLIP, List::of, false);

    private PsychFile(Tree tree, String stem) {
        super(LAYOUT, tree, stem);
    }

    static Optional<Reading> read(Sniffed file) {
        return file.tree(Dialect.JSON)
                .filter(tree -> tree.root().has("image")
                        && (tree.root().has("healthicon") || tree.root().has(TreeLayout.CLIPS)))
                .filter(tree -> LookAlikes.of(file).isEmpty())
                .map(tree -> new PsychFile(tree, file.stem()));
    }

    /** The text that a new character is patched into. */
    static String blank() {
        return "{\n\t\"image\": \"\",\n\t\"animations\": []\n}\n";
    }

    @Override
    public List<SheetRef> sheets(CharacterDef character) {
        return Stream.of(character.fields().text(Role.SHEET).split(",", -1))
                .map(String::strip)
                .map(name -> SheetRef.of(SheetRef.Layout.FUNKIN, "", name, SheetRef.ANIMATE, ".xml", ".json", ".txt"))
                .toList();
    }
}
