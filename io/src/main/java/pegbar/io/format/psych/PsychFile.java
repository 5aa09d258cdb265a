package pegbar.io.format.psych;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SheetRef;
import pegbar.io.format.SniffedText;
import pegbar.io.format.TreeFile;
import pegbar.io.format.TreeLayout;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Engines;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;

/** A Psych Engine character: {@code characters/<id>.json}. */
final class PsychFile extends TreeFile {
    private static final FieldValue NO_TEXT = FieldValue.of("");
    private static final FieldValue NO = FieldValue.of(false);
    private static final FieldValue ORIGIN = FieldValue.of(Vec2.ZERO);

    static final List<FieldSpec> CHARACTER = List.of(
            FieldSpec.of(
                    "image",
                    FieldRole.SHEET,
                    FieldKind.TEXT,
                    NO_TEXT,
                    "Sheet",
                    "The path under images/, without an extension. Separate several with commas."),
            FieldSpec.of(
                            "scale",
                            FieldRole.SCALE,
                            FieldKind.NUMBER,
                            FieldValue.of(1),
                            "Scale",
                            "Multiplies the sheet's size. Offsets are not scaled.")
                    .withStep(0.05),
            FieldSpec.of(
                    "position",
                    FieldRole.POSITION,
                    FieldKind.PAIR,
                    ORIGIN,
                    "Position",
                    "Added to the stage's point for this character."),
            FieldSpec.of(
                    "flip_x",
                    FieldRole.FLIP,
                    FieldKind.FLAG,
                    NO,
                    "Flip",
                    "Mirrors the art. Standing on the player's side mirrors it again."),
            FieldSpec.of(
                    "no_antialiasing", FieldRole.PIXELATED, FieldKind.FLAG, NO, "Pixel art", "Turns smoothing off."),
            FieldSpec.of(
                    "camera_position",
                    FieldRole.CAMERA,
                    FieldKind.PAIR,
                    ORIGIN,
                    "Camera",
                    "Added to the point that the camera looks at."),
            FieldSpec.of(
                            "sing_duration",
                            FieldRole.SING_TIME,
                            FieldKind.NUMBER,
                            FieldValue.of(4),
                            "Sing duration",
                            "A pose is held 1.1 times this many steps.")
                    .withStep(0.1),
            FieldSpec.of(
                    "healthicon",
                    FieldRole.ICON,
                    FieldKind.TEXT,
                    FieldValue.of("face"),
                    "Health icon",
                    "The name of the icon on the health bar."),
            FieldSpec.of(
                            "healthbar_colors",
                            FieldRole.BAR_COLOUR,
                            FieldKind.COLOUR,
                            FieldValue.of(List.of(161, 161, 161)),
                            "Bar colour",
                            "Red, green and blue, from 0 to 255.")
                    .usual(),
            FieldSpec.of(
                            "vocals_file",
                            FieldRole.OTHER,
                            FieldKind.TEXT,
                            NO_TEXT,
                            "Vocals file",
                            "The suffix of this character's own vocal track.")
                    .optional(),
            FieldSpec.of(
                            "_editor_isPlayer",
                            FieldRole.MADE_AS_PLAYER,
                            FieldKind.FLAG,
                            NO,
                            "Made as player",
                            "Which side the game's own editor shows.")
                    .optional());

    static final List<FieldSpec> CLIP = List.of(
            FieldSpec.of(
                    "anim",
                    FieldRole.NAME,
                    FieldKind.TEXT,
                    NO_TEXT,
                    "Name",
                    "What the game plays it by, such as idle."),
            FieldSpec.of(
                    "name",
                    FieldRole.PREFIX,
                    FieldKind.TEXT,
                    NO_TEXT,
                    "Prefix",
                    "Takes every frame whose name starts with this. Case matters."),
            FieldSpec.indices("indices").usual(),
            FieldSpec.of("fps", FieldRole.FPS, FieldKind.INTEGER, FieldValue.of(24), "FPS", "Frames a second."),
            FieldSpec.of("loop", FieldRole.LOOP, FieldKind.FLAG, NO, "Loop", "Whether the game repeats it."),
            FieldSpec.of(
                            "offsets",
                            FieldRole.OFFSET,
                            FieldKind.INTEGER_PAIR,
                            ORIGIN,
                            "Offset",
                            "Screen pixels, subtracted: more moves the art left or up.")
                    .usual());

    private static final TreeLayout LAYOUT = new TreeLayout(Engines.PSYCH, CHARACTER, CLIP, List::of, false);

    private PsychFile(SyntaxTree tree, String stem) {
        super(LAYOUT, tree, stem);
    }

    static Optional<ParsedFile> read(SniffedText file) {
        return file.tree(TreeSyntax.JSON)
                .filter(tree -> tree.root().has("image")
                        && (tree.root().has("healthicon") || tree.root().has(TreeLayout.CLIPS)))
                .map(tree -> new PsychFile(tree, file.baseName()));
    }

    @Override
    public List<SheetRef> sheets(CharacterDef character) {
        return Stream.of(character.fields().text(FieldRole.SHEET).split(",", -1))
                .map(String::strip)
                .map(name ->
                        SheetRef.of(SheetRef.Layout.FUNKIN, "", name, SheetRef.ANIMATE_SUFFIX, ".xml", ".json", ".txt"))
                .toList();
    }
}
