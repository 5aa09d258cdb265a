package pegbar.io.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.SheetRef;
import pegbar.io.format.XmlValues;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.XmlElement;
import pegbar.model.character.ClipNames;
import pegbar.model.character.StageSide;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.PropAnimation;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEngine;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageLook;
import pegbar.model.stage.StageProp;
import pegbar.model.stage.StageSlot;

/** A Codename Engine stage: {@code data/stages/<id>.xml}. */
final class CodenameStageFile implements StageFile {
    private static final Vec2 ONE = new Vec2(1, 1);

    private static final List<String> SHEET_ENDINGS =
            List.of(SheetRef.FIRST_SHEET_SUFFIX, SheetRef.ANIMATE_SUFFIX, ".xml", ".txt", ".json", ".png");

    /** An item's element, and the element that holds it. */
    record Placed(XmlElement element, XmlElement parent) {}

    private final SourceText source;
    private final XmlElement root;
    private final StageDef stage;
    private final Map<String, Placed> elements = new HashMap<>();

    CodenameStageFile(SourceText source, XmlElement root, String id) {
        this.source = source;
        this.root = root;
        Map<String, StageItem> items = new LinkedHashMap<>();
        List<String> leftOut = new ArrayList<>();
        PropIds ids = new PropIds();
        for (XmlElement child : root.children()) {
            boolean group = child.name().equals("high-memory");
            for (XmlElement element : group ? child.children() : List.of(child)) {
                element.value("script").ifPresent(name -> leftOut.add("The script \"" + name + "\" is not run."));
                StageItem item = item(element, ids);
                if (item == null) continue;
                // Of two slots with one name, the game uses the later one.
                items.remove(item.id());
                items.put(item.id(), withProperties(item, element, leftOut));
                elements.put(item.id(), new Placed(element, group ? child : root));
            }
        }
        StageDef usual = StageDef.empty(id, StageEngine.CODENAME);
        usual.items().forEach(slot -> items.putIfAbsent(slot.id(), slot));
        boolean hasStart = root.value("startCamPosX").isPresent()
                || root.value("startCamPosY").isPresent();
        stage = new StageDef(
                id,
                StageEngine.CODENAME,
                number(root, "zoom", usual.zoom()),
                1,
                hasStart ? pair(root, "startCamPosX", "startCamPosY", Vec2.ZERO) : null,
                List.copyOf(items.values()),
                leftOut);
    }

    private @Nullable StageItem item(XmlElement element, PropIds ids) {
        String name = element.value("name").orElse("");
        return switch (element.name()) {
            case "boyfriend", "bf", "player" -> slot(element, StageSide.PLAYER);
            case "dad", "opponent" -> slot(element, StageSide.OPPONENT);
            case "girlfriend", "gf" -> slot(element, StageSide.GIRLFRIEND);
            case "character", "char" -> name.isEmpty() ? null : slot(element, null);
            case "sprite", "spr", "sparrow" -> has(element, "name", "sprite") ? sprite(element, ids.next(name)) : null;
            case "solid", "box" -> has(element, "name", "width", "height") ? solid(element, ids.next(name)) : null;
            default -> null;
        };
    }

    private static StageSlot slot(XmlElement element, @Nullable StageSide side) {
        StageSlot usual = StageDef.defaultSlot(StageEngine.CODENAME, side == null ? StageSide.OPPONENT : side);
        return new StageSlot(
                side == null ? element.value("name").orElse("") : side.id(),
                side,
                pair(element, "x", "y", side == null ? Vec2.ZERO : usual.position()),
                pair(element, "camxoffset", "camyoffset", Vec2.ZERO),
                both(element, "scale", ONE),
                flag(element, "flip", flag(element, "flipX", usual.flipped())),
                pair(element, "spacingx", "spacingy", usual.spacing()),
                look(element, usual.look()),
                usual.scripted());
    }

    private static StageLook look(XmlElement element, StageLook usual) {
        return usual.withScroll(both(element, "scroll", usual.scroll()))
                .withZoomFactor(number(element, "zoomfactor", 1))
                .withAlpha(number(element, "alpha", 1))
                .withAngle(number(element, "angle", 0));
    }

    private StageProp sprite(XmlElement element, String id) {
        String folder = root.value("folder").orElse("");
        String image = (folder.isEmpty() || folder.endsWith("/") ? folder : folder + "/")
                + element.value("sprite").orElse("");
        StageLook look = look(element, StageLook.PLAIN)
                .withTint(FlixelValues.tint(element.value("color").orElse("")))
                .withBlend(FlixelValues.blend(element.value("blend").orElse("")))
                .withSkew(pair(element, "skewx", "skewy", Vec2.ZERO))
                .withFlipX(flag(element, "flipX", false))
                .withFlipY(flag(element, "flipY", false))
                .withSmooth(flag(element, "antialiasing", true));
        return new StageProp(
                id,
                element.value("name").orElse(""),
                art(element, image),
                pair(element, "x", "y", Vec2.ZERO),
                both(element, "scale", ONE),
                flag(element, "updateHitbox", false),
                look,
                false);
    }

    /** The game plays each animation as it adds it, so the last one stays. */
    private static PropArt art(XmlElement element, String image) {
        String type = element.value("type").orElse("loop").strip().toLowerCase(Locale.ROOT);
        boolean onBeat = type.equals("beat") || type.equals("onbeat");
        List<PropAnimation> animations = element.children().stream()
                .filter(child -> child.name().equals("anim"))
                .map(CodenameStageFile::animation)
                .toList();
        if (animations.isEmpty()) {
            boolean loops = !onBeat && !type.equals("none");
            animations = List.of(new PropAnimation(ClipNames.IDLE, "", List.of(), 24, loops, Vec2.ZERO));
        }
        List<String> names = animations.stream().map(PropAnimation::name).toList();
        PropArt.Dance dance = onBeat
                ? new PropArt.Dance(names, number(element, "beatInterval", 2), number(element, "beatOffset", 0))
                : PropArt.Dance.NONE;
        return new PropArt.Animated(image, SHEET_ENDINGS, animations, names.get(names.size() - 1), dance);
    }

    private static PropAnimation animation(XmlElement element) {
        FieldValue indices = XmlValues.read(element.value("indices").orElse(""), FieldKind.INDICES);
        double fps = number(element, "fps", 0);
        return new PropAnimation(
                element.value("name").orElse(""),
                element.value("anim").orElse(""),
                indices instanceof FieldValue.NumberList list
                        ? list.numbers().stream().map(Double::intValue).toList()
                        : List.of(),
                fps > 0 ? fps : 24,
                flag(element, "loop", false),
                pair(element, "x", "y", Vec2.ZERO));
    }

    private static StageProp solid(XmlElement element, String id) {
        return new StageProp(
                id,
                element.value("name").orElse(""),
                new PropArt.Solid(
                        ONE, FlixelValues.colour(element.value("color").orElse(""))),
                pair(element, "x", "y", Vec2.ZERO),
                pair(element, "width", "height", Vec2.ZERO),
                true,
                look(element, StageLook.PLAIN),
                false);
    }

    private static StageItem withProperties(StageItem item, XmlElement element, List<String> leftOut) {
        StageLook look = item.look();
        for (XmlElement property : element.children()) {
            if (!property.name().equals("property")) continue;
            String name = property.value("name").orElse("");
            String value = property.value("value").orElse("");
            double number = number(property, "value", 0);
            switch (name) {
                case "visible" -> look = look.withVisible(value.equals("true"));
                case "flipX" -> look = look.withFlipX(value.equals("true"));
                case "flipY" -> look = look.withFlipY(value.equals("true"));
                case "antialiasing" -> look = look.withSmooth(value.equals("true"));
                case "alpha" -> look = look.withAlpha(number);
                case "angle" -> look = look.withAngle(number);
                case "zoomFactor" -> look = look.withZoomFactor(number);
                case "scrollFactor.x" ->
                    look = look.withScroll(new Vec2(number, look.scroll().y()));
                case "scrollFactor.y" ->
                    look = look.withScroll(new Vec2(look.scroll().x(), number));
                case "color" -> look = look.withTint(FlixelValues.tint(value));
                case "blend" -> look = look.withBlend(FlixelValues.blend(value));
                default -> leftOut.add("The property \"" + name + "\" of \"" + item.name() + "\" is not applied.");
            }
        }
        return item.withLook(look);
    }

    private static boolean has(XmlElement element, String... keys) {
        return Stream.of(keys).allMatch(key -> element.value(key).isPresent());
    }

    private static boolean flag(XmlElement element, String key, boolean fallback) {
        return element.value(key).map("true"::equals).orElse(fallback);
    }

    private static double number(XmlElement element, String key, double fallback) {
        return element.value(key)
                        .map(XmlValues::number)
                        .filter(Double::isFinite)
                        .orElse(fallback)
                + 0.0;
    }

    private static Vec2 pair(XmlElement element, String x, String y, Vec2 fallback) {
        return new Vec2(number(element, x, fallback.x()), number(element, y, fallback.y()));
    }

    /** Reads an attribute that sets both directions, and the two that end in x and y and override it. */
    private static Vec2 both(XmlElement element, String key, Vec2 fallback) {
        return pair(element, key + "x", key + "y", pair(element, key, key, fallback));
    }

    @Override
    public SourceText source() {
        return source;
    }

    @Override
    public StageDef stage() {
        return stage;
    }

    @Override
    public int offsetOf(String itemId) {
        Placed placed = elements.get(itemId);
        return placed == null ? 0 : placed.element().start();
    }

    @Override
    public Optional<Vec2> fixedSize(String itemId) {
        return Optional.ofNullable(elements.get(itemId))
                .map(placed -> both(placed.element(), "graphicSize", Vec2.ZERO))
                .filter(size -> size.x() > 0 || size.y() > 0);
    }

    @Override
    public String write(StageDef edited) {
        return new CodenameStagePatcher(source, root, elements, stage).patch(edited);
    }
}
