package pegbar.io.format.own;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SheetRef;
import pegbar.io.format.SniffedText;
import pegbar.io.format.TreeFile;
import pegbar.io.format.TreeLayout;
import pegbar.io.format.TreeValues;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Engines;
import pegbar.model.character.MirroredClips;
import pegbar.model.character.PlayDirection;
import pegbar.model.check.FieldReference;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.layer.Layer;
import pegbar.model.playtest.FollowedGame;
import pegbar.model.playtest.PlatformerHero;
import pegbar.model.playtest.PlatformerNumber;
import pegbar.model.playtest.PlatformerRole;
import pegbar.model.playtest.PlatformerSettings;
import pegbar.model.playtest.PlatformerVariants;

/** Our own character: {@code NAME.character.json}. */
final class NativeFile extends TreeFile {
    private static final String VERSION_KEY = "format_version";
    private static final int VERSION = 1;

    static final List<FieldSpec> CHARACTER = withSideViewFields(
            FieldSpec.of(
                    VERSION_KEY,
                    FieldRole.HOUSEKEEPING,
                    FieldKind.RAW,
                    FieldValue.of(VERSION),
                    "Format",
                    "The version of this file's format."),
            FieldSpec.text("title", FieldRole.TITLE, "", "Title", "The name that players see."),
            FieldSpec.of(
                            "sheets",
                            FieldRole.SHEET,
                            FieldKind.TEXTS,
                            new FieldValue.Texts(List.of()),
                            "Sheets",
                            "Atlases, by their paths from this file. Separate several with commas.")
                    .usual(),
            FieldSpec.text(
                    "sheet_character",
                    FieldRole.SHEET_CHARACTER,
                    "",
                    "Character",
                    "Where the sheet is a game's file with several characters, the one to use. Empty is the first."),
            FieldSpec.number("scale", FieldRole.SCALE, 1, "Scale", "Multiplies the sheet's size, and the offsets.")
                    .usual()
                    .withStep(0.05),
            FieldSpec.pair(
                            "feet",
                            FieldRole.FEET,
                            "Feet",
                            "The point of a frame's box that stands on the origin, in sheet pixels.")
                    .usual(),
            FieldSpec.pair("position", FieldRole.POSITION, "Position", "Moves the origin from the stage's point."),
            FieldSpec.flag("flip", FieldRole.FLIP, false, "Flip", "Mirrors the art about the feet."),
            FieldSpec.flag("pixel_art", FieldRole.PIXELATED, false, "Pixel art", "Turns smoothing off."),
            FieldSpec.flag(
                    "made_as_player",
                    FieldRole.MADE_AS_PLAYER,
                    false,
                    "Made as player",
                    "On the other side it is mirrored, and its left and right poses swap."),
            FieldSpec.pair(
                    "camera", FieldRole.CAMERA, "Camera", "From the origin to the point that the camera looks at."),
            FieldSpec.number("sing_steps", FieldRole.SING_TIME, 4, "Sing time", "The steps that a pose is held.")
                    .withStep(0.1),
            FieldSpec.number(
                            "dance_every",
                            FieldRole.DANCE_EVERY,
                            2,
                            "Dance every",
                            "The beats between idles; 0 for never.")
                    .withStep(0.25),
            FieldSpec.text("icon", FieldRole.ICON, "", "Health icon", "The name of the icon on the health bar."),
            FieldSpec.of(
                            "colour",
                            FieldRole.BAR_COLOUR,
                            FieldKind.COLOUR,
                            FieldValue.of(List.of(161, 161, 161)),
                            "Bar colour",
                            "Red, green and blue, from 0 to 255.")
                    .optional(),
            FieldSpec.of(
                            "layers",
                            FieldRole.LAYERS,
                            FieldKind.ROWS,
                            FieldValue.Rows.NONE,
                            "Layers",
                            "Edited in the Layers workspace.")
                    .optional(),
            FieldSpec.of(
                            "zones",
                            FieldRole.ZONES,
                            FieldKind.ROWS,
                            FieldValue.Rows.NONE,
                            "Colour zones",
                            "Edited in the Layers workspace.")
                    .optional(),
            FieldSpec.number(
                    "stats.max_health", FieldRole.HEALTH, 100, "Health", "No effect on movement or animation."),
            FieldSpec.number("stats.speed", FieldRole.SPEED, 140, "Speed", "Stage pixels a second."),
            FieldSpec.number(
                            "stats.run_multiplier",
                            FieldRole.RUN_MULTIPLIER,
                            1.8,
                            "Run multiplier",
                            "Multiplies the speed while running.")
                    .withStep(0.1));

    static final List<FieldSpec> CLIP = List.of(
            FieldSpec.text("name", FieldRole.NAME, "", "Name", "What a game plays it by.")
                    .required(),
            FieldSpec.text(
                    "mirror_of",
                    FieldRole.MIRROR_OF,
                    "",
                    "Mirror of",
                    "The animation that this one shows mirrored. The two share their frames, timing, boxes and events."),
            FieldSpec.text(
                    "tag",
                    FieldRole.TAG,
                    "",
                    "Tag",
                    "One of the atlas's own animations. Leave it empty to use a prefix."),
            FieldSpec.text(
                    "prefix",
                    FieldRole.PREFIX,
                    "",
                    "Prefix",
                    "Takes every frame whose name starts with this. Case matters."),
            FieldSpec.indices("indices"),
            FieldSpec.number(
                            "fps",
                            FieldRole.FPS,
                            24,
                            "FPS",
                            "Frames a second, for frames with no duration of their own.")
                    .usual(),
            FieldSpec.flag("loop", FieldRole.LOOP, false, "Loop", "Whether it repeats.")
                    .usual(),
            FieldSpec.choice(
                    "direction",
                    FieldRole.DIRECTION,
                    "Direction",
                    "Ping-pong shows the frames where it turns once.",
                    Stream.of(PlayDirection.values()).map(PlayDirection::id).toArray(String[]::new)),
            FieldSpec.pair(
                    "offset",
                    FieldRole.OFFSET,
                    "Offset",
                    "Sheet pixels, added: more moves unflipped art right or down."),
            FieldSpec.flag("flip", FieldRole.FLIP, false, "Flip", "Toggles the character's flip."),
            FieldSpec.flag("flip_y", FieldRole.FLIP_Y, false, "Upside down", "Mirrors the art below the feet."),
            rows("frames", FieldRole.FRAME_TWEAKS, "Frames"),
            rows("events", FieldRole.EVENTS, "Events"),
            rows("boxes", FieldRole.BOXES, "Boxes"),
            rows("points", FieldRole.POINTS, "Points"));

    private static final TreeLayout LAYOUT = new TreeLayout(Engines.NATIVE, CHARACTER, CLIP, List::of, false);

    /** The content with its mirrored clips filled in. */
    private final DocumentContent resolved;

    private NativeFile(SyntaxTree tree, String stem) {
        super(LAYOUT, tree, stem.replaceFirst("\\.character$", ""));
        resolved = new DocumentContent(List.of(MirroredClips.resolve(asRead())), Atlas.EMPTY);
    }

    private CharacterDef asRead() {
        return super.content().characters().get(0);
    }

    @Override
    public DocumentContent content() {
        return resolved;
    }

    @Override
    public String write(DocumentContent edited) {
        return super.write(new DocumentContent(
                List.of(MirroredClips.forFile(edited.characters().get(0), asRead())), Atlas.EMPTY));
    }

    /** Warns of values that were typed into a mirrored clip, where they have no effect. */
    @Override
    public List<Problem> problems() {
        CharacterDef read = asRead();
        return read.clips().stream()
                .filter(clip -> MirroredClips.originalOf(read, clip).isPresent())
                .flatMap(clip -> MirroredClips.sharedValues(clip).keySet().stream()
                        .map(key -> Problem.warning(
                                ProblemCode.BAD_VALUE,
                                locate(new FieldReference(read.id(), clip.id(), key)),
                                "\"" + clip.name() + "\" is a mirror, so its own "
                                        + clip.fields()
                                                .spec(key)
                                                .map(FieldSpec::label)
                                                .orElse(key) + " has no effect; remove it, or set it in \""
                                        + MirroredClips.linkOf(clip) + "\"")))
                .toList();
    }

    @Override
    public List<Problem> check(CharacterDef character) {
        return PlatformerSettings.limitWarningsByKey(character).entrySet().stream()
                // The top-down rules have no limits for the speed.
                .filter(warning -> PlatformerSettings.areStatedBy(character)
                        || !warning.getKey()
                                .equals(PlatformerNumber.SPEED.spec().key()))
                .map(warning -> {
                    FieldReference field = new FieldReference(character.id(), null, warning.getKey());
                    return Problem.warning(ProblemCode.BAD_VALUE, locate(field), warning.getValue())
                            .withSubject(field);
                })
                .toList();
    }

    static Optional<ParsedFile> read(SniffedText file) {
        return file.tree(TreeSyntax.JSON)
                .filter(tree -> tree.root().has(VERSION_KEY)
                        && (tree.root().has("sheets")
                                || tree.root().has("layers")
                                || file.baseName().endsWith(".character")))
                .map(tree -> {
                    TreeNode version = tree.root().get(VERSION_KEY).orElseThrow();
                    if (!TreeValues.read(tree, version, FieldKind.INTEGER).equals(FieldValue.of(VERSION))) {
                        throw new InputException(
                                ProblemCode.NEWER_VERSION,
                                tree.source().place(version.start()),
                                "this character has format version " + tree.sourceTextOf(version)
                                        + ", and this Pegbar reads version " + VERSION + "; open it in a newer Pegbar");
                    }
                    return new NativeFile(tree, file.baseName());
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
                            fields.rows(FieldRole.LAYERS).toString(),
                            fields.rows(FieldRole.ZONES).toString()),
                    "",
                    null));
        }
        return ((FieldValue.Texts) fields.get(fields.spec(FieldRole.SHEET).orElseThrow()))
                .texts().stream()
                        .map(path -> SheetRef.of(SheetRef.Layout.RELATIVE, "", path, ""))
                        .toList();
    }

    @Override
    public List<CharacterDef> followEdit(List<CharacterDef> before, List<CharacterDef> after) {
        return super.followEdit(before, after).stream()
                .map(character -> PlatformerRole.followRenames(before.get(0), character))
                .toList();
    }

    private static List<FieldSpec> withSideViewFields(FieldSpec... others) {
        return Stream.of(
                        Stream.of(others),
                        Stream.of(PlatformerNumber.values())
                                .filter(number -> number != PlatformerNumber.SPEED)
                                .map(PlatformerNumber::spec),
                        Stream.of(PlatformerRole.values()).map(PlatformerRole::spec),
                        Stream.of(
                                PlatformerHero.BODY_SIZE,
                                PlatformerVariants.IN_USE,
                                PlatformerVariants.LIST,
                                FollowedGame.RECORD))
                .flatMap(specs -> specs)
                .toList();
    }

    private static FieldSpec rows(String key, FieldRole role, String label) {
        return FieldSpec.of(
                        key,
                        role,
                        FieldKind.ROWS,
                        FieldValue.Rows.NONE,
                        label,
                        "Edited on the timeline and in the viewport.")
                .optional();
    }
}
