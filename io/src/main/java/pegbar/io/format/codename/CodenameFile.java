package pegbar.io.format.codename;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SheetRef;
import pegbar.io.format.SniffedText;
import pegbar.io.format.XmlValues;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.XmlElement;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Engines;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** A Codename Engine character: {@code data/characters/<id>.xml}. */
final class CodenameFile implements ParsedFile {
    static final String ANIM = "anim";
    private static final String FOR_ANIMATE = "For Animate atlases.";
    private static final String OFFSET_HELP = "Sheet pixels, subtracted: more moves the art ";

    private static final List<FieldSpec> CHARACTER = List.of(
            FieldSpec.text(
                            "sprite",
                            FieldRole.SHEET,
                            "",
                            "Sheet",
                            "The path under images/characters/, or a folder there with sheets 1, 2 and so on. Empty for the character's id.")
                    .usual(),
            FieldSpec.number("scale", FieldRole.SCALE, 1, "Scale", "Multiplies the sheet's size, and the offsets.")
                    .withStep(0.05),
            FieldSpec.number(
                    "x", FieldRole.POSITION, 0, "Position X", "Added to the stage's point for this character."),
            FieldSpec.number(
                    "y", FieldRole.POSITION, 0, "Position Y", "Added to the stage's point for this character."),
            FieldSpec.flag(
                    "flipX",
                    FieldRole.FLIP,
                    false,
                    "Flip",
                    "Mirrors the art. Standing on the player's side mirrors it again."),
            FieldSpec.flag(
                    "isPlayer",
                    FieldRole.MADE_AS_PLAYER,
                    false,
                    "Made as player",
                    "The side that the offsets are for. On the other, the game mirrors it and swaps left and right."),
            FieldSpec.flag("antialiasing", FieldRole.SMOOTH, true, "Smoothing", "Off for pixel art."),
            FieldSpec.number("camx", FieldRole.CAMERA, 0, "Camera X", "Added to the point that the camera looks at."),
            FieldSpec.number("camy", FieldRole.CAMERA, 0, "Camera Y", "Added to the point that the camera looks at."),
            FieldSpec.flag(
                    "centercam",
                    FieldRole.CENTRE_CAMERA,
                    true,
                    "Centre camera",
                    "Whether the camera starts from the sprite's middle. Unset, it does, except on an Animate atlas."),
            FieldSpec.number("holdTime", FieldRole.SING_TIME, 4, "Hold time", "The steps that a pose is held.")
                    .withStep(0.1),
            FieldSpec.number(
                    "interval",
                    FieldRole.DANCE_EVERY,
                    0,
                    "Dance every",
                    "The beats between idles. Unset, it is 2, or 1 with danceLeft and danceRight."),
            FieldSpec.text("icon", FieldRole.ICON, "", "Health icon", "The name of the icon on the health bar."),
            FieldSpec.text("color", FieldRole.BAR_COLOUR, "", "Bar colour", "As #RRGGBB."),
            FieldSpec.text("gameOverChar", FieldRole.OTHER, "", "Game over", "The character on the game over screen."),
            FieldSpec.flag("applyStageMatrix", FieldRole.STAGE_MATRIX, true, "Stage matrix", FOR_ANIMATE),
            FieldSpec.flag("swfMode", FieldRole.MOVIE_CLIPS, false, "SWF mode", FOR_ANIMATE),
            FieldSpec.flag("cacheOnLoad", FieldRole.ANIMATE_OPTION, false, "Cache on load", FOR_ANIMATE),
            FieldSpec.text("filterQuality", FieldRole.ANIMATE_OPTION, "", "Filter quality", FOR_ANIMATE));

    private static final List<FieldSpec> CLIP = List.of(
            FieldSpec.text("name", FieldRole.NAME, "", "Name", "What the game plays it by, such as singLEFT.")
                    .required(),
            FieldSpec.text(
                            ANIM,
                            FieldRole.PREFIX,
                            "",
                            "Prefix",
                            "Takes every frame whose name starts with this. Without it, indices are positions in the atlas.")
                    .usual(),
            FieldSpec.indices("indices"),
            FieldSpec.number("fps", FieldRole.FPS, 24, "FPS", "Frames a second.")
                    .usual(),
            FieldSpec.flag("loop", FieldRole.LOOP, false, "Loop", "Whether the game repeats it.")
                    .usual(),
            FieldSpec.number("x", FieldRole.OFFSET, 0, "Offset X", OFFSET_HELP + "left.")
                    .usual(),
            FieldSpec.number("y", FieldRole.OFFSET, 0, "Offset Y", OFFSET_HELP + "up.")
                    .usual(),
            FieldSpec.flag("forced", FieldRole.OTHER, false, "Forced", "Whether playing it again restarts it."),
            FieldSpec.choice(
                    "type", FieldRole.OTHER, "Plays itself", "On every beat, or all the time.", "none", "beat", "loop"),
            FieldSpec.flag("label", FieldRole.LABEL_OR_SYMBOL, false, "Frame label", FOR_ANIMATE));

    private final SourceText source;
    private final XmlElement root;
    private final DocumentContent content;

    private CodenameFile(SniffedText file, XmlElement root) {
        this.source = file.source();
        this.root = root;
        List<XmlElement> anims = anims(root);
        List<Clip> clips = IntStream.range(0, anims.size())
                .mapToObj(id -> new Clip(id, fields(anims.get(id), CLIP)))
                .toList();
        content = new DocumentContent(
                List.of(new CharacterDef(0, file.baseName(), Engines.CODENAME, fields(root, CHARACTER), CLIP, clips)),
                Atlas.EMPTY);
    }

    static Optional<ParsedFile> read(SniffedText file) {
        return Optional.ofNullable(file.xml())
                .filter(root -> root.name().equals("character"))
                .map(root -> new CodenameFile(file, root));
    }

    static List<XmlElement> anims(XmlElement root) {
        return root.children().stream()
                .filter(child -> child.name().equals(ANIM))
                .toList();
    }

    static Fields fields(XmlElement element, List<FieldSpec> specs) {
        Map<String, FieldValue> values = new LinkedHashMap<>();
        for (XmlElement.Attribute attribute : element.attributes()) {
            FieldKind kind = specs.stream()
                    .filter(spec -> spec.key().equals(attribute.name()))
                    .map(FieldSpec::kind)
                    .findFirst()
                    .orElse(FieldKind.TEXT);
            values.put(attribute.name(), XmlValues.read(attribute.value(), kind));
        }
        return new Fields(specs, values);
    }

    @Override
    public SourceText source() {
        return source;
    }

    @Override
    public DocumentContent content() {
        return content;
    }

    /** Texts that look like the author's wish, and that the game takes for something else. */
    @Override
    public List<Problem> problems() {
        List<Problem> problems = new ArrayList<>();
        for (XmlElement element :
                Stream.concat(Stream.of(root), anims(root).stream()).toList()) {
            for (XmlElement.Attribute attribute : element.attributes()) {
                for (FieldSpec spec : element.name().equals(ANIM) ? CLIP : CHARACTER) {
                    if (!spec.key().equalsIgnoreCase(attribute.name())) continue;
                    if (!spec.key().equals(attribute.name())) {
                        problems.add(Problem.of(
                                        Severity.NOTE,
                                        ProblemCode.ATTRIBUTE_CASE,
                                        source.place(attribute.start()),
                                        "the game reads " + spec.key() + ", and leaves " + attribute.name()
                                                + " to scripts; rename it if it was meant for the game")
                                .withValue(attribute.name()));
                    } else if (spec.kind() == FieldKind.FLAG
                            && !Set.of("true", "false").contains(attribute.value())) {
                        problems.add(Problem.of(
                                        attribute.value().isBlank()
                                                        || attribute.value().equalsIgnoreCase("false")
                                                ? Severity.NOTE
                                                : Severity.WARNING,
                                        ProblemCode.BAD_VALUE,
                                        source.place(attribute.valueStart()),
                                        spec.key() + "=\"" + attribute.value()
                                                + "\" counts as false; write true or false, in lower case")
                                .withValue(spec.key() + "=" + attribute.value()));
                    }
                }
            }
        }
        return problems;
    }

    @Override
    public List<String> unknownPartNames() {
        return root.children().stream()
                .filter(child -> !child.name().equals(ANIM))
                .map(child -> child.value("script").orElse("<" + child.name() + ">"))
                .toList();
    }

    @Override
    public String write(DocumentContent edited) {
        return new XmlPatcher(source, root).patch(edited.characters().get(0));
    }

    @Override
    public FilePosition locate(FieldReference subject) {
        Integer clip = subject.clip();
        XmlElement element = clip == null || clip < 0 ? root : anims(root).get(clip);
        return source.place(element.attribute(subject.key())
                .map(XmlElement.Attribute::valueStart)
                .orElse(element.start()));
    }

    @Override
    public List<SheetRef> sheets(CharacterDef character) {
        String sprite = character.fields().text(FieldRole.SHEET);
        return List.of(SheetRef.of(
                SheetRef.Layout.NUMBERED,
                "characters/",
                sprite.isEmpty() ? character.fileName() : sprite,
                SheetRef.FIRST_SHEET_SUFFIX,
                SheetRef.ANIMATE_SUFFIX,
                ".xml",
                ".txt",
                ".json"));
    }
}
