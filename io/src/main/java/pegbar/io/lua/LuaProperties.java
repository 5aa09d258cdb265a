package pegbar.io.lua;

import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.luaj.vm2.LuaValue;
import pegbar.model.character.StageSide;
import pegbar.model.geom.Vec2;
import pegbar.model.hud.BarColour;
import pegbar.model.image.Argb;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageLook;
import pegbar.model.stage.StageSlot;

/** Psych's {@code getProperty} and {@code setProperty}, for the fields that change how a stage looks. */
final class LuaProperties {
    private static final Pattern CAMERA_OFFSET =
            Pattern.compile("(boyfriend|opponent|girlfriend)CameraOffset\\[([01])]");
    private static final Set<String> ZOOMS = Set.of("defaultCamZoom", "camGame.zoom");
    private static final Set<String> NUMBER_FIELDS =
            Set.of("x", "y", "width", "height", "length", "alpha", "angle", "zoom", "percent", "health", "curFrame");
    private static final Map<String, Integer> COLOUR_NAMES = Map.of(
            "white", 0xFFFFFF, "black", 0, "gray", 0x808080, "red", 0xFF0000, "green", 0x008000, "blue", 0x0000FF,
            "yellow", 0xFFFF00, "orange", 0xFFA500, "purple", 0x800080, "cyan", 0x00FFFF);

    private final LuaScene scene;

    /** The properties that the script has read. */
    private final Set<String> read = new HashSet<>();

    LuaProperties(LuaScene scene) {
        this.scene = scene;
    }

    /** A number that a script gave. Anything else counts as the fallback, and so does a number too large to draw with. */
    static double number(LuaValue value, double fallback) {
        return value.isnumber() && Math.abs(value.todouble()) < Integer.MAX_VALUE ? value.todouble() : fallback;
    }

    /** An opaque colour from a number, a name, or hexadecimal digits. Psych uses white for anything else. */
    static int colour(LuaValue value) {
        if (value.type() == LuaValue.TNUMBER) return Argb.BLACK | (int) value.tolong();
        String text = value.tojstring().strip().toLowerCase(Locale.ROOT);
        return Argb.BLACK | BarColour.parse(text).orElse(COLOUR_NAMES.getOrDefault(text, Argb.WHITE));
    }

    /** Reads a property. An unknown one is 0 or an empty text if its name suggests that, so that the script can go on. */
    LuaValue get(String path) {
        if (ZOOMS.contains(path)) return LuaValue.valueOf(scene.stage().zoom());
        Matcher camera = CAMERA_OFFSET.matcher(path);
        if (camera.matches()) {
            return part(cameraSlot(camera).cameraOffset(), camera.group(2).equals("0"));
        }
        String name = owner(path);
        String field = field(path);
        if (scene.isCharacter(name) && NUMBER_FIELDS.contains(field)) read.add(path);
        String last = path.substring(path.lastIndexOf('.') + 1);
        return scene.sprite(name)
                .flatMap(sprite -> get(sprite, field))
                .or(() -> scene.item(name).flatMap(item -> get(item.position(), item.look(), field)))
                .orElse(
                        NUMBER_FIELDS.contains(last)
                                ? LuaValue.ZERO
                                : last.equals("name") || last.equals("curCharacter")
                                        ? LuaValue.EMPTYSTRING
                                        : LuaValue.NIL);
    }

    void set(String path, LuaValue value) {
        Matcher camera = CAMERA_OFFSET.matcher(path);
        String name = owner(path);
        String field = field(path);
        if (path.equals("defaultCamZoom")) {
            scene.setZoom(number(value, 0));
        } else if (camera.matches()) {
            StageSlot slot = cameraSlot(camera);
            scene.replace(slot.withCameraOffset(
                    withPart(slot.cameraOffset(), camera.group(2).equals("0"), value)));
        } else {
            boolean known = lookChange(field, value)
                    .map(change -> scene.changeLook(name, change))
                    .or(() -> scene.sprite(name).map(sprite -> set(sprite, field, value)))
                    .or(() -> scene.item(name).map(item -> move(item, path, value)))
                    .orElse(false);
            if (!known) scene.ignore("setProperty(" + path.replaceAll("\\d+", "N") + ")");
        }
    }

    /**
     * A character's x and y include its own position. A script that reads one first moves the character from there, and
     * any other script replaces that position.
     */
    private boolean move(StageItem item, String path, LuaValue value) {
        String field = field(path);
        if (!field.equals("x") && !field.equals("y")) return false;
        boolean isX = field.equals("x");
        StageItem moved = item.withPosition(withPart(item.position(), isX, value));
        scene.replace(
                moved instanceof StageSlot slot && scene.isCharacter(owner(path)) && !read.contains(path)
                        ? slot.withScripted(slot.scripted().fixing(isX))
                        : moved);
        return true;
    }

    private StageSlot cameraSlot(Matcher camera) {
        return scene.stage()
                .slot(
                        switch (camera.group(1)) {
                            case "boyfriend" -> StageSide.PLAYER;
                            case "opponent" -> StageSide.OPPONENT;
                            default -> StageSide.GIRLFRIEND;
                        });
    }

    private Optional<LuaValue> get(LuaSprite sprite, String field) {
        boolean isX = field.endsWith("x");
        LuaValue value =
                switch (field) {
                    case "width", "height" -> part(sprite.hitBox, field.equals("width"));
                    case "frameWidth", "frameHeight" -> part(sprite.frameSize(), field.equals("frameWidth"));
                    case "scale.x", "scale.y" -> part(sprite.scale, isX);
                    case "offset.x", "offset.y" -> part(sprite.offset, isX);
                    case "origin.x", "origin.y" -> part(sprite.origin, isX);
                    case "animation.name", "animation.curAnim.name" -> LuaValue.valueOf(sprite.playing());
                    case "animation.finished", "animation.curAnim.finished" ->
                        LuaValue.valueOf(sprite.hasFinished(scene.seconds));
                    default -> null;
                };
        return Optional.ofNullable(value).or(() -> get(sprite.position, sprite.look, field));
    }

    private static Optional<LuaValue> get(Vec2 position, StageLook look, String field) {
        return Optional.ofNullable(
                switch (field) {
                    case "x", "y" -> part(position, field.equals("x"));
                    case "scrollFactor.x", "scrollFactor.y" -> part(look.scroll(), field.endsWith("x"));
                    case "alpha" -> LuaValue.valueOf(look.alpha());
                    case "angle" -> LuaValue.valueOf(look.angle());
                    case "color" -> LuaValue.valueOf(look.tint());
                    case "visible" -> LuaValue.valueOf(look.visible());
                    case "flipX" -> LuaValue.valueOf(look.flipX());
                    case "flipY" -> LuaValue.valueOf(look.flipY());
                    case "antialiasing" -> LuaValue.valueOf(look.smooth());
                    default -> null;
                });
    }

    private static boolean set(LuaSprite sprite, String field, LuaValue value) {
        boolean isX = field.endsWith("x");
        switch (field) {
            case "x", "y" -> sprite.position = withPart(sprite.position, isX, value);
            case "scale.x", "scale.y" -> sprite.scale = withPart(sprite.scale, isX, value);
            case "offset.x", "offset.y" -> sprite.offset = withPart(sprite.offset, isX, value);
            case "origin.x", "origin.y" -> sprite.origin = withPart(sprite.origin, isX, value);
            case "width", "height" -> sprite.hitBox = withPart(sprite.hitBox, field.equals("width"), value);
            case "animation.curAnim.curFrame" -> sprite.showFrame((int) number(value, 0));
            // These do not change the picture.
            case "active", "moves" -> {}
            default -> {
                return false;
            }
        }
        return true;
    }

    private static Optional<UnaryOperator<StageLook>> lookChange(String field, LuaValue value) {
        UnaryOperator<StageLook> change =
                switch (field) {
                    case "alpha" -> look -> look.withAlpha(Math.max(0, Math.min(1, number(value, look.alpha()))));
                    case "angle" -> look -> look.withAngle(number(value, 0));
                    case "color" -> look -> look.withTint(colour(value));
                    case "visible" -> look -> look.withVisible(value.toboolean());
                    case "flipX" -> look -> look.withFlipX(value.toboolean());
                    case "flipY" -> look -> look.withFlipY(value.toboolean());
                    case "antialiasing" -> look -> look.withSmooth(value.toboolean());
                    case "scrollFactor.x", "scrollFactor.y" ->
                        look -> look.withScroll(withPart(look.scroll(), field.endsWith("x"), value));
                    default -> null;
                };
        return Optional.ofNullable(change);
    }

    private static String owner(String path) {
        return path.substring(0, Math.max(0, path.indexOf('.')));
    }

    private static String field(String path) {
        return path.substring(path.indexOf('.') + 1);
    }

    private static LuaValue part(Vec2 pair, boolean isX) {
        return LuaValue.valueOf(isX ? pair.x() : pair.y());
    }

    private static Vec2 withPart(Vec2 pair, boolean isX, LuaValue value) {
        return isX ? new Vec2(number(value, pair.x()), pair.y()) : new Vec2(pair.x(), number(value, pair.y()));
    }
}
