package pegbar.io.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.syntax.Element;
import pegbar.io.syntax.Source;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Engines;
import pegbar.model.check.Place;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.check.Subject;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Fields;
import pegbar.model.field.Kind;
import pegbar.model.field.Role;
import pegbar.model.field.Value;

/** A Codename Engine character: {@code data/characters/<id>.xml}. */
final class CodenameFile implements Reading {
    static final String ANIM = "anim";
    private static final String FOR_ANIMATE = "For Animate atlases.";
    private static final String OFFSET_HELP = "Sheet pixels, subtracted: more moves the art ";

    private static final List<FieldSpec> CHARACTER = List.of(
            FieldSpec.text(
                            "sprite",
                            Role.SHEET,
                            "",
                            "Sheet",
                            "The path under images/characters/, or a folder there with sheets 1, 2 and so on. Empty for the character's id.")
                    .usual(),
            FieldSpec.number("scale", Role.SCALE, 1, "Scale", "Multiplies the sheet's size, and the offsets.")
                    .stepping(0.05),
            FieldSpec.number("x", Role.POSITION, 0, "Position X", "Added to the stage's point for this character."),
            FieldSpec.number("y", Role.POSITION, 0, "Position Y", "Added to the stage's point for this character."),
            FieldSpec.flag(
                    "flipX",
                    Role.FLIP,
                    false,
                    "Flip",
                    "Mirrors the art. Standing on the player's side mirrors it again."),
            FieldSpec.flag(
                    "isPlayer",
                    Role.MADE_AS_PLAYER,
                    false,
                    "Made as player",
                    "The side that the offsets are for. On the other, the game mirrors it and swaps left and right."),
            FieldSpec.flag("antialiasing", Role.SMOOTH, true, "Smoothing", "Off for pixel art."),
            FieldSpec.number("camx", Role.CAMERA, 0, "Camera X", "Added to the point that the camera looks at."),
            FieldSpec.number("camy", Role.CAMERA, 0, "Camera Y", "Added to the point that the camera looks at."),
            FieldSpec.flag(
                    "centercam",
                    Role.OTHER,
                    true,
                    "Centre camera",
                    "Whether the camera starts from the sprite's middle. The preview always does."),
            FieldSpec.number("holdTime", Role.SING_TIME, 4, "Hold time", "The steps that a pose is held.")
                    .stepping(0.1),
            FieldSpec.number(
                    "interval",
                    Role.DANCE_EVERY,
                    0,
                    "Dance every",
                    "The beats between idles. Unset, it is 2, or 1 with danceLeft and danceRight."),
            FieldSpec.text("icon", Role.ICON, "", "Health icon", "The name of the icon on the health bar."),
            FieldSpec.text("color", Role.BAR_COLOUR, "", "Bar colour", "As #RRGGBB."),
            FieldSpec.text("gameOverChar", Role.OTHER, "", "Game over", "The character on the game over screen."),
            FieldSpec.flag("applyStageMatrix", Role.STAGE_MATRIX, true, "Stage matrix", FOR_ANIMATE),
            FieldSpec.flag("swfMode", Role.MOVIE_CLIPS, false, "SWF mode", FOR_ANIMATE),
            FieldSpec.flag("cacheOnLoad", Role.OTHER, false, "Cache on load", FOR_ANIMATE),
            FieldSpec.text("filterQuality", Role.OTHER, "", "Filter quality", FOR_ANIMATE));

    private static final List<FieldSpec> CLIP = List.of(
            FieldSpec.text("name", Role.NAME, "", "Name", "What the game plays it by, such as singLEFT.")
                    .required(),
            FieldSpec.text(
                            ANIM,
                            Role.PREFIX,
                            "",
                            "Prefix",
                            "Takes every frame whose name starts with this. Without it, indices are positions in the atlas.")
                    .usual(),
            FieldSpec.indices("indices"),
            FieldSpec.number("fps", Role.FPS, 24, "Rate", "Frames a second.").usual(),
            FieldSpec.flag("loop", Role.LOOP, false, "Loop", "Whether the game repeats it.")
                    .usual(),
            FieldSpec.number("x", Role.OFFSET, 0, "Offset X", OFFSET_HELP + "left.")
                    .usual(),
            FieldSpec.number("y", Role.OFFSET, 0, "Offset Y", OFFSET_HELP + "up.")
                    .usual(),
            FieldSpec.flag("forced", Role.OTHER, false, "Forced", "Whether playing it again restarts it."),
            FieldSpec.choice(
                    "type", Role.OTHER, "Plays itself", "On every beat, or all the time.", "none", "beat", "loop"),
            FieldSpec.flag("label", Role.LABEL_OR_SYMBOL, false, "Frame label", FOR_ANIMATE));

    private final Source source;
    private final Element root;
    private final Content content;

    private CodenameFile(Sniffed file, Element root) {
        this.source = file.source();
        this.root = root;
        List<Element> anims = anims(root);
        List<Clip> clips = IntStream.range(0, anims.size())
                .mapToObj(id -> new Clip(id, fields(anims.get(id), CLIP)))
                .toList();
        content = new Content(
                List.of(new CharacterDef(0, file.stem(), Engines.CODENAME, fields(root, CHARACTER), CLIP, clips)),
                Atlas.EMPTY);
    }

    static Optional<Reading> read(Sniffed file) {
        return Optional.ofNullable(file.xml())
                .filter(root ->
                        root.name().equals("character") && LookAlikes.of(file).isEmpty())
                .map(root -> new CodenameFile(file, root));
    }

    static String blank() {
        return "<!DOCTYPE codename-engine-character>\n<character>\n</character>\n";
    }

    static List<Element> anims(Element root) {
        return root.children().stream()
                .filter(child -> child.name().equals(ANIM))
                .toList();
    }

    static Fields fields(Element element, List<FieldSpec> specs) {
        Map<String, Value> values = new LinkedHashMap<>();
        for (Element.Attribute attribute : element.attributes()) {
            Kind kind = specs.stream()
                    .filter(spec -> spec.key().equals(attribute.name()))
                    .map(FieldSpec::kind)
                    .findFirst()
                    .orElse(Kind.TEXT);
            values.put(attribute.name(), XmlValues.read(attribute.value(), kind));
        }
        return new Fields(specs, values);
    }

    @Override
    public Source source() {
        return source;
    }

    @Override
    public Content content() {
        return content;
    }

    /** Texts that look like the author's wish, and that the game takes for something else. */
    @Override
    public List<Problem> problems() {
        List<Problem> problems = new ArrayList<>();
        for (Element element :
                Stream.concat(Stream.of(root), anims(root).stream()).toList()) {
            for (Element.Attribute attribute : element.attributes()) {
                for (FieldSpec spec : element.name().equals(ANIM) ? CLIP : CHARACTER) {
                    if (!spec.key().equalsIgnoreCase(attribute.name())) continue;
                    if (!spec.key().equals(attribute.name())) {
                        problems.add(Problem.of(
                                Severity.NOTE,
                                "attribute-case",
                                source.place(attribute.start()),
                                "the game reads " + spec.key() + ", and leaves " + attribute.name()
                                        + " to scripts; rename it if it was meant for the game"));
                    } else if (spec.kind() == Kind.FLAG
                            && !Set.of("true", "false").contains(attribute.value())) {
                        problems.add(Problem.of(
                                attribute.value().isBlank() || attribute.value().equalsIgnoreCase("false")
                                        ? Severity.NOTE
                                        : Severity.WARNING,
                                "bad-value",
                                source.place(attribute.valueStart()),
                                spec.key() + "=\"" + attribute.value()
                                        + "\" counts as false; write true or false, in lower case"));
                    }
                }
            }
        }
        return problems;
    }

    @Override
    public List<String> extras() {
        return root.children().stream()
                .filter(child -> !child.name().equals(ANIM))
                .map(child -> child.value("script").orElse("<" + child.name() + ">"))
                .toList();
    }

    @Override
    public String write(Content edited) {
        return new XmlPatcher(source, root).patch(edited.characters().get(0));
    }

    @Override
    public Place locate(Subject subject) {
        Integer clip = subject.clip();
        Element element = clip == null || clip < 0 ? root : anims(root).get(clip);
        return source.place(element.attribute(subject.key())
                .map(Element.Attribute::valueStart)
                .orElse(element.start()));
    }

    @Override
    public List<SheetRef> sheets(CharacterDef character) {
        String sprite = character.fields().text(Role.SHEET);
        return List.of(SheetRef.of(
                SheetRef.Layout.NUMBERED,
                "characters/",
                sprite.isEmpty() ? character.fileName() : sprite,
                SheetRef.FIRST,
                SheetRef.ANIMATE,
                ".xml",
                ".txt",
                ".json"));
    }
}
