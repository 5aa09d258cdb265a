package pegbar.io.lua;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import pegbar.model.draw.Blend;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.PropAnimation;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.StageCamera;

/** The functions of Psych Engine that make and arrange sprites, with the game's defaults. */
final class PsychCalls {
    private static final Vec2 SCREEN = new Vec2(StageCamera.WIDTH, StageCamera.HEIGHT);
    private static final int DEFAULT_GRAPHIC_SIZE = 256;
    private static final int DEFAULT_FPS = 24;

    /** What one change to a sprite may keep in memory. */
    private static final int CHANGE_BYTES = 200;

    private final LuaSandbox sandbox;
    private final LuaScene scene;
    private final LuaProperties properties;

    private PsychCalls(LuaSandbox sandbox, LuaScene scene) {
        this.sandbox = sandbox;
        this.scene = scene;
        properties = new LuaProperties(scene);
    }

    /** Gives a sandbox the functions that change a scene. */
    static void install(LuaSandbox sandbox, LuaScene scene) {
        PsychCalls calls = new PsychCalls(sandbox, scene);
        calls.addPictures();
        calls.addAnimations();
        calls.addPlacing();
        calls.addProperties();
        calls.addHelpers();
    }

    private void addPictures() {
        action("makeLuaSprite", in -> {
            LuaSprite sprite = scene.make(text(in, 1), pair(in, 3, 0));
            if (!text(in, 2).isEmpty()) scene.load(sprite, new PropArt.Still(text(in, 2)));
        });
        action("makeAnimatedLuaSprite", in -> loadFrames(scene.make(text(in, 1), pair(in, 3, 0)), text(in, 2)));
        action("createInstance", this::createInstance);
        onSprite("loadFrames", (sprite, in) -> loadFrames(sprite, text(in, 2)));
        onSprite("loadGraphic", (sprite, in) -> {
            Vec2 cell = pair(in, 3, 0);
            if (text(in, 2).isEmpty()) return;
            scene.load(
                    sprite,
                    cell.equals(Vec2.ZERO)
                            ? new PropArt.Still(text(in, 2))
                            : PropArt.Animated.ofCells(text(in, 2), cell));
        });
        onSprite(
                "makeGraphic luaSpriteMakeGraphic",
                (sprite, in) -> scene.load(
                        sprite,
                        new PropArt.Solid(
                                pair(in, 2, DEFAULT_GRAPHIC_SIZE),
                                LuaProperties.colour(LuaValue.valueOf(text(in, 4))))));
        action(
                "setBlendMode",
                in -> scene.changeLook(
                        text(in, 1),
                        look -> look.withBlend(Stream.of(Blend.values())
                                .filter(blend -> blend.name()
                                        .replace("_", "")
                                        .equalsIgnoreCase(text(in, 2).strip()))
                                .findFirst()
                                .orElse(Blend.NORMAL))));
        onSprite(
                "setObjectCamera setLuaSpriteCamera",
                (sprite, in) -> sprite.isOnGameCamera = !text(in, 2).strip().matches("(?i)(cam)?(hud|other)"));
    }

    /** Of all the classes that a script can name, only plain sprites, backdrops and groups are made. A backdrop is not repeated. */
    private void createInstance(Varargs in) {
        String type = text(in, 2).substring(text(in, 2).lastIndexOf('.') + 1);
        LuaTable given = in.opttable(3, new LuaTable());
        switch (type) {
            case "FlxSprite" ->
                scene.make(text(in, 1), pair(LuaValue.varargsOf(given.rawget(1), given.rawget(2)), 1, 0));
            case "FlxBackdrop" -> scene.make(text(in, 1), Vec2.ZERO).repeats = true;
            case "FlxGroup", "FlxTypedGroup" -> scene.make(text(in, 1), Vec2.ZERO);
            default -> scene.ignore("createInstance(" + text(in, 1) + ")");
        }
    }

    private void loadFrames(LuaSprite sprite, String image) {
        if (!image.isEmpty()) scene.load(sprite, new PropArt.Animated(image, List.of(), ""));
    }

    private void addAnimations() {
        onSprite(
                "addAnimationByPrefix luaSpriteAddAnimationByPrefix",
                (sprite, in) -> sprite.add(new PropAnimation(
                        text(in, 2),
                        text(in, 3),
                        List.of(),
                        number(in, 4, DEFAULT_FPS),
                        flag(in, 5, true),
                        Vec2.ZERO)));
        onSprite(
                "addAnimationByIndices luaSpriteAddAnimationByIndices",
                (sprite, in) -> sprite.add(new PropAnimation(
                        text(in, 2),
                        text(in, 3),
                        indices(in.arg(4)),
                        number(in, 5, DEFAULT_FPS),
                        flag(in, 6, false),
                        Vec2.ZERO)));
        onSprite(
                "addAnimationByIndicesLoop",
                (sprite, in) -> sprite.add(new PropAnimation(
                        text(in, 2), text(in, 3), indices(in.arg(4)), number(in, 5, DEFAULT_FPS), true, Vec2.ZERO)));
        onSprite(
                "addAnimation",
                (sprite, in) -> sprite.add(new PropAnimation(
                        text(in, 2),
                        "",
                        indices(in.arg(3)),
                        number(in, 4, DEFAULT_FPS),
                        flag(in, 5, true),
                        Vec2.ZERO)));
        onSprite("addOffset", (sprite, in) -> sprite.setAnimationOffset(text(in, 2), pair(in, 3, 0)));
        onSprite(
                "playAnim objectPlayAnimation luaSpritePlayAnimation",
                (sprite, in) -> sprite.play(text(in, 2), flag(in, 3, false), scene.beat, scene.seconds));
    }

    private void addPlacing() {
        onSprite("addLuaSprite addInstance", (sprite, in) -> scene.add(sprite, flag(in, 2, false)));
        action("removeLuaSprite", in -> scene.remove(text(in, 1), flag(in, 2, true)));
        sandbox.define(
                "luaSpriteExists",
                in -> LuaValue.valueOf(scene.sprite(text(in, 1)).isPresent()));
        sandbox.define("getObjectOrder", in -> LuaValue.valueOf(scene.depthOf(text(in, 1))));
        action("setObjectOrder", in -> scene.setDepth(text(in, 1), (int) number(in, 2, 0)));
        action(
                "setScrollFactor setLuaSpriteScrollFactor",
                in -> scene.changeLook(text(in, 1), look -> look.withScroll(pair(in, 2, 0))));
        onSprite("updateHitbox", (sprite, in) -> sprite.updateHitBox());
        action("scaleObject scaleLuaSprite", this::scale);
        onSprite("setGraphicSize", (sprite, in) -> {
            sprite.setGraphicSize(number(in, 2, 0), number(in, 3, 0));
            if (flag(in, 4, true)) sprite.updateHitBox();
        });
        onSprite("screenCenter", (sprite, in) -> {
            Vec2 centred = SCREEN.minus(sprite.hitBox).times(0.5);
            String axes = text(in, 2).strip().toLowerCase(Locale.ROOT);
            sprite.position = new Vec2(
                    axes.equals("y") ? sprite.position.x() : centred.x(),
                    axes.equals("x") ? sprite.position.y() : centred.y());
        });
    }

    private void scale(Varargs in) {
        String name = text(in, 1);
        Vec2 scale = pair(in, 2, 0);
        boolean reanchors = flag(in, 4, true);
        LuaSprite sprite = scene.sprite(name).orElse(null);
        if (sprite != null) {
            sprite.scale = scale;
            if (reanchors) sprite.updateHitBox();
        } else if (scene.isCharacter(name) && scale.x() > 0 && scale.x() == scale.y()) {
            scene.slot(name)
                    .ifPresent(slot ->
                            scene.replace(slot.withScripted(slot.scripted().withScale(scale.x(), reanchors))));
        } else {
            scene.ignore("scaleObject(" + name + ")");
        }
    }

    /** Of all the methods that a script can call by name, only {@code setPosition} and a group's {@code add} are run. */
    private void callMethod(Varargs in) {
        String method = text(in, 1);
        String owner = method.substring(0, Math.max(0, method.lastIndexOf('.')));
        if (method.endsWith(".add") && in.istable(2)) {
            scene.addToGroup(owner, in.checktable(2).rawget(1).tojstring());
        } else if (method.endsWith(".setPosition") && in.istable(2)) {
            properties.set(owner + ".x", in.checktable(2).rawget(1));
            properties.set(owner + ".y", in.checktable(2).rawget(2));
        } else {
            scene.ignore("callMethod(" + method + ")");
        }
    }

    private void addProperties() {
        action("callMethod", this::callMethod);
        action("addToGroup", in -> scene.addToGroup(text(in, 1), text(in, 2)));
        sandbox.define("instanceArg", Varargs::arg1);
        sandbox.define("getProperty", in -> properties.get(text(in, 1)));
        action("setProperty", in -> properties.set(text(in, 1), in.arg(2)));
        sandbox.define("getPropertyLuaSprite", in -> properties.get(text(in, 1) + "." + text(in, 2)));
        action("setPropertyLuaSprite", in -> properties.set(text(in, 1) + "." + text(in, 2), in.arg(3)));
        Map.of("X", "width", "Y", "height").forEach((axis, side) -> {
            String field = "." + axis.toLowerCase(Locale.ROOT);
            for (String name : List.of("getMidpoint", "getGraphicMidpoint")) {
                sandbox.define(
                        name + axis,
                        in -> properties
                                .get(text(in, 1) + field)
                                .add(properties.get(text(in, 1) + "." + side).div(2)));
            }
            sandbox.define("getCharacter" + axis, in -> properties.get(group(text(in, 1)) + field));
            action("setCharacter" + axis, in -> properties.set(group(text(in, 1)) + field, in.arg(2)));
        });
        LuaTable variables = new LuaTable();
        action("setVar", in -> variables.set(text(in, 1), in.arg(2)));
        sandbox.define("getVar", in -> variables.get(text(in, 1)));
        // Players' settings are read in this way. The stage is shown with the game's usual ones.
        sandbox.define("getPropertyFromClass", in -> {
            String field = text(in, 2);
            if (text(in, 1).endsWith("FlxG") && (field.equals("width") || field.equals("height"))) {
                return LuaValue.valueOf(field.equals("width") ? SCREEN.x() : SCREEN.y());
            }
            if (field.equals("elapsed")) return LuaValue.valueOf(1 / 60.0);
            if (field.matches("(?i).*antialiasing")) return LuaValue.TRUE;
            scene.ignore("getPropertyFromClass");
            return LuaValue.NIL;
        });
        sandbox.define("getDataFromSave", in -> {
            scene.ignore("getDataFromSave");
            return in.arg(3);
        });
    }

    private void addHelpers() {
        // Loading early and printing change nothing on the stage, so they are not listed as left out.
        action("precacheImage precacheSound precacheMusic addCharacterToList debugPrint print close", in -> {});
        sandbox.define("getColorFromHex", in -> LuaValue.valueOf(LuaProperties.colour(LuaValue.valueOf(text(in, 1)))));
        sandbox.define(
                "getColorFromString", in -> LuaValue.valueOf(LuaProperties.colour(LuaValue.valueOf(text(in, 1)))));
        sandbox.define("getRandomBool", in -> LuaValue.valueOf(number(in, 1, 50) > 50));
        sandbox.define(
                "getRandomInt",
                in -> LuaValue.valueOf(Math.floor(between(number(in, 1, 0), number(in, 2, Integer.MAX_VALUE) + 1))));
        sandbox.define("getRandomFloat", in -> LuaValue.valueOf(between(number(in, 1, 0), number(in, 2, 1))));
        sandbox.define("getSongPosition", in -> LuaValue.valueOf(scene.seconds * 1000));
        sandbox.define("stringStartsWith", in -> LuaValue.valueOf(text(in, 1).startsWith(text(in, 2))));
        sandbox.define("stringEndsWith", in -> LuaValue.valueOf(text(in, 1).endsWith(text(in, 2))));
        sandbox.define("stringTrim", in -> LuaValue.valueOf(text(in, 1).strip()));
    }

    private double between(double from, double to) {
        return from + sandbox.random().nextDouble() * (to - from);
    }

    private static String group(String character) {
        return switch (character.toLowerCase(Locale.ROOT)) {
            case "dad", "opponent" -> "dadGroup";
            case "gf", "girlfriend" -> "gfGroup";
            default -> "boyfriendGroup";
        };
    }

    /** Defines a function without a result, under each of some names that are separated by spaces. */
    private void action(String names, Consumer<Varargs> body) {
        for (String name : names.split(" ", -1)) {
            sandbox.define(name, in -> {
                sandbox.limits()
                        .chargeBytes(CHANGE_BYTES
                                + 2L
                                        * (text(in, 1).length()
                                                + text(in, 2).length()
                                                + text(in, 3).length()));
                body.accept(in);
                return LuaValue.NONE;
            });
        }
    }

    /** Defines a function whose first argument is a sprite's tag. It has no effect on anything else. */
    private void onSprite(String names, BiConsumer<LuaSprite, Varargs> body) {
        for (String name : names.split(" ", -1)) {
            action(
                    name,
                    in -> scene.sprite(text(in, 1))
                            .ifPresentOrElse(
                                    sprite -> body.accept(sprite, in),
                                    () -> scene.ignore(name + "(" + text(in, 1) + ")")));
        }
    }

    /** Frame numbers, given as a table, as a text with commas, or as one number. */
    private List<Integer> indices(LuaValue given) {
        sandbox.limits().chargeValues(given.istable() ? given.rawlen() : LuaLimits.lengthAsText(given));
        Stream<LuaValue> values = given.istable()
                ? IntStream.rangeClosed(1, given.rawlen()).mapToObj(given::rawget)
                : Stream.of(given.tojstring().split(",", -1)).map(part -> LuaValue.valueOf(part.strip()));
        return values.filter(LuaValue::isnumber).map(LuaValue::toint).toList();
    }

    private static String text(Varargs in, int position) {
        return in.isstring(position) ? in.arg(position).tojstring() : "";
    }

    private static double number(Varargs in, int position, double fallback) {
        return LuaProperties.number(in.arg(position), fallback);
    }

    private static Vec2 pair(Varargs in, int position, double fallback) {
        return new Vec2(number(in, position, fallback), number(in, position + 1, fallback));
    }

    private static boolean flag(Varargs in, int position, boolean fallback) {
        return in.isnil(position) ? fallback : in.toboolean(position);
    }
}
