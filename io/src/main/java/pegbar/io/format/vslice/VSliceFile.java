package pegbar.io.format.vslice;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SheetRef;
import pegbar.io.format.SniffedText;
import pegbar.io.format.TreeFile;
import pegbar.io.format.TreeLayout;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Engines;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** A character of the official game: {@code data/characters/<id>.json}. */
final class VSliceFile extends TreeFile {
    private static final String RENDER_TYPE = "renderType";
    private static final String[] RENDER_TYPES = {
        "sparrow", "packer", "multisparrow", "animateatlas", "multianimateatlas", "custom"
    };
    private static final String FOR_ANIMATE = "For Animate atlases.";

    private static final List<FieldSpec> CHARACTER = List.of(
            FieldSpec.text(
                            "version",
                            FieldRole.HOUSEKEEPING,
                            "1.0.1",
                            "Version",
                            "The version of the file's format. The game wants 1.0.x.")
                    .usual(),
            FieldSpec.text("name", FieldRole.TITLE, "Untitled Character", "Title", "The name that players see.")
                    .usual(),
            FieldSpec.choice(
                            RENDER_TYPE,
                            FieldRole.HOUSEKEEPING,
                            "Sheet type",
                            "With a type of several sheets, each animation may add a sheet of its own.",
                            RENDER_TYPES)
                    .usual(),
            FieldSpec.text("assetPath", FieldRole.SHEET, "", "Sheet", "The path under images/, without an extension.")
                    .required(),
            FieldSpec.number("scale", FieldRole.SCALE, 1, "Scale", "Multiplies the sheet's size, and the offsets.")
                    .withStep(0.05),
            FieldSpec.pair(
                    "offsets",
                    FieldRole.POSITION,
                    "Position",
                    "Moves the feet from the stage's point. The game adds it twice, once scaled."),
            FieldSpec.flag(
                    "flipX",
                    FieldRole.FLIP,
                    false,
                    "Flip",
                    "Mirrors the art. Standing on the player's side mirrors it again."),
            FieldSpec.flag("isPixel", FieldRole.PIXELATED, false, "Pixel art", "Turns smoothing off."),
            FieldSpec.pair("cameraOffsets", FieldRole.CAMERA, "Camera", "Added to the point that the camera looks at."),
            FieldSpec.number(
                            "singTime",
                            FieldRole.SING_TIME,
                            8,
                            "Sing time",
                            "The steps that a pose is held; twice as many for a miss.")
                    .withStep(0.1),
            FieldSpec.number(
                            "danceEvery",
                            FieldRole.DANCE_EVERY,
                            1,
                            "Dance every",
                            "The beats between idles; 0 for never.")
                    .withStep(0.25),
            FieldSpec.text(
                    "startingAnimation",
                    FieldRole.HOUSEKEEPING,
                    "idle",
                    "Starts with",
                    "The animation that plays first."),
            FieldSpec.flag(
                    "applyStageMatrix",
                    FieldRole.ANIMATE_OPTION,
                    false,
                    "Unused stage matrix",
                    "The game ignores this field. It reads the stage matrix among the atlas settings."),
            FieldSpec.text("healthIcon.id", FieldRole.ICON, "", "Icon", "Empty for the character's own id."),
            FieldSpec.number("healthIcon.scale", FieldRole.OTHER, 1, "Scale", "The icon's size.")
                    .withStep(0.05),
            FieldSpec.flag("healthIcon.flipX", FieldRole.OTHER, false, "Flip", "Mirrors the icon."),
            FieldSpec.flag(
                    "healthIcon.isPixel",
                    FieldRole.OTHER,
                    false,
                    "Pixel art",
                    "Unless it is set, the icon follows the character."),
            FieldSpec.pair("healthIcon.offsets", FieldRole.OTHER, "Offset", "Moves the icon."),
            FieldSpec.pair(
                    "death.cameraOffsets", FieldRole.OTHER, "Camera", "Moves the camera on the game over screen."),
            FieldSpec.number(
                            "death.cameraZoom",
                            FieldRole.OTHER,
                            1,
                            "Zoom",
                            "The camera's zoom on the game over screen.")
                    .withStep(0.05),
            FieldSpec.number(
                            "death.preTransitionDelay",
                            FieldRole.OTHER,
                            0,
                            "Delay",
                            "Seconds before the game over screen.")
                    .withStep(0.1),
            FieldSpec.flag(
                    "atlasSettings.swfMode",
                    FieldRole.MOVIE_CLIPS,
                    false,
                    "SWF mode",
                    FOR_ANIMATE + " On when the file has no atlas settings at all."),
            FieldSpec.flag("atlasSettings.cacheOnLoad", FieldRole.ANIMATE_OPTION, false, "Cache on load", FOR_ANIMATE),
            FieldSpec.number("atlasSettings.filterQuality", FieldRole.ANIMATE_OPTION, 1, "Filter quality", FOR_ANIMATE),
            FieldSpec.flag(
                    "atlasSettings.applyStageMatrix", FieldRole.STAGE_MATRIX, false, "Stage matrix", FOR_ANIMATE),
            FieldSpec.flag(
                    "atlasSettings.useRenderTexture", FieldRole.ANIMATE_OPTION, false, "Render texture", FOR_ANIMATE));

    private static final List<FieldSpec> CLIP = List.of(
            FieldSpec.text("name", FieldRole.NAME, "", "Name", "What the game plays it by, such as singLEFT.")
                    .required(),
            FieldSpec.text(
                            "prefix",
                            FieldRole.PREFIX,
                            "",
                            "Prefix",
                            "Takes every frame whose name starts with this. Case matters.")
                    .usual(),
            FieldSpec.indices("frameIndices"),
            FieldSpec.of("frameRate", FieldRole.FPS, FieldKind.INTEGER, FieldValue.of(24), "FPS", "Frames a second.")
                    .optional(),
            FieldSpec.flag("looped", FieldRole.LOOP, false, "Loop", "Whether the game repeats it."),
            FieldSpec.pair(
                            "offsets",
                            FieldRole.OFFSET,
                            "Offset",
                            "Sheet pixels, subtracted: more moves the art left or up.")
                    .usual(),
            FieldSpec.flag("flipX", FieldRole.FLIP, false, "Flip", "Toggles the character's flip."),
            FieldSpec.flag("flipY", FieldRole.FLIP_Y, false, "Upside down", "Mirrors each frame top to bottom."),
            FieldSpec.text(
                    "assetPath",
                    FieldRole.SHEET,
                    "",
                    "Extra sheet",
                    "One more sheet to take frames from, if the sheet type allows several."),
            FieldSpec.text(
                    RENDER_TYPE,
                    FieldRole.HOUSEKEEPING,
                    "",
                    "Sheet type",
                    "The extra sheet's type, if it is not the character's."),
            FieldSpec.choice(
                    "animType",
                    FieldRole.LABEL_OR_SYMBOL,
                    "Plays",
                    "Whether the prefix names a frame label on the main timeline, or a symbol in the library.",
                    "framelabel",
                    "symbol"));

    private static final TreeLayout LAYOUT = new TreeLayout(Engines.V_SLICE, CHARACTER, CLIP, List::of, false);

    private VSliceFile(SyntaxTree tree, String stem) {
        super(LAYOUT, tree, stem);
    }

    /** Note styles, stages' props and freeplay data have an asset path too, but never both of these at the top. */
    static Optional<ParsedFile> read(SniffedText file) {
        return file.tree(TreeSyntax.JSON)
                .filter(tree -> tree.root().has("assetPath")
                        && (tree.root().has(TreeLayout.CLIPS) || tree.root().has(RENDER_TYPE)))
                .map(tree -> new VSliceFile(tree, file.baseName()));
    }

    @Override
    public List<SheetRef> sheets(CharacterDef character) {
        String type = typeOf(character.fields(), RENDER_TYPES[0]);
        SheetRef main = sheet(character.fields().text(FieldRole.SHEET), type);
        Map<String, SheetRef> all = new LinkedHashMap<>(Map.of(main.nameAsWritten(), main));
        for (Clip clip : character.clips()) {
            SheetRef extra = sheet(clip.fields().text(FieldRole.SHEET), typeOf(clip.fields(), type));
            if (type.startsWith("multi") && !extra.nameAsWritten().isEmpty()) {
                all.putIfAbsent(extra.nameAsWritten(), extra.ofClip(clip.id()));
            }
        }
        return List.copyOf(all.values());
    }

    private static String typeOf(Fields fields, String fallback) {
        return fields.values().get(RENDER_TYPE) instanceof FieldValue.Text type
                        && !type.text().isEmpty()
                ? type.text()
                : fallback;
    }

    /** A path may start with a library, as in {@code shared:characters/bf}. */
    private static SheetRef sheet(String path, String type) {
        String ending = type.contains("animate") ? SheetRef.ANIMATE_SUFFIX : type.equals("packer") ? ".txt" : ".xml";
        return SheetRef.of(SheetRef.Layout.FUNKIN, "", path.substring(path.indexOf(':') + 1), ending);
    }
}
