package pegbar.io.format.animate;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.io.syntax.TreeNode;
import pegbar.model.draw.Blend;
import pegbar.model.draw.ColourTransform;
import pegbar.model.field.DecimalText;
import pegbar.model.image.Argb;
import pegbar.model.rig.AnimateSymbol;
import pegbar.model.rig.NodeAppearance;
import pegbar.model.rig.SpritePart;

/** Reads the timelines of an Adobe Animate atlas, under their short or their long keys. */
final class AnimateSymbols {
    private static final Pattern OLD_BLEND = Pattern.compile("_bl(\\d{1,2})");
    private static final Map<Integer, Blend> BLENDS = Map.ofEntries(
            Map.entry(0, Blend.ADD),
            Map.entry(2, Blend.DARKEN),
            Map.entry(3, Blend.DIFFERENCE),
            Map.entry(4, Blend.ERASE),
            Map.entry(5, Blend.HARD_LIGHT),
            Map.entry(6, Blend.INVERT),
            Map.entry(7, Blend.NORMAL),
            Map.entry(8, Blend.LIGHTEN),
            Map.entry(9, Blend.MULTIPLY),
            Map.entry(10, Blend.NORMAL),
            Map.entry(11, Blend.OVERLAY),
            Map.entry(12, Blend.SCREEN),
            Map.entry(14, Blend.SUBTRACT));
    private static final Map<String, String> FILTERS = Map.of(
            "BLF",
            "blur",
            "ACF",
            "adjust colour",
            "DSF",
            "drop shadow",
            "GF",
            "glow",
            "BF",
            "bevel",
            "GGF",
            "gradient glow",
            "GBF",
            "gradient bevel");
    private static final int LONGEST = 1 << 24;

    /** Each effect that is left out, with the first symbol that has it. */
    final Map<String, String> unsupportedEffects = new LinkedHashMap<>();

    final Set<String> missingSprites = new LinkedHashSet<>();

    private final Map<String, SpritePart> parts;
    private String current = "";

    AnimateSymbols(Map<String, SpritePart> parts) {
        this.parts = parts;
    }

    /** The value under the first of some keys that has one. */
    static Optional<TreeNode> get(TreeNode node, String... keys) {
        for (String key : keys) {
            Optional<TreeNode> value = node.get(key)
                    .filter(found ->
                            !(found.type() == TreeNode.Type.WORD && found.text().equals("null")));
            if (value.isPresent()) return value;
        }
        return Optional.empty();
    }

    static List<TreeNode> list(TreeNode node, String... keys) {
        return get(node, keys).stream()
                .flatMap(list -> list.items().stream())
                .map(TreeNode.Item::value)
                .toList();
    }

    static String text(TreeNode node, String... keys) {
        return get(node, keys).map(TreeNode::text).orElse("");
    }

    static double number(TreeNode node, double fallback, String... keys) {
        return DecimalText.parse(text(node, keys)).orElse(fallback);
    }

    static Matrix3x2dc matrix(TreeNode element) {
        Optional<TreeNode> plain = get(element, "MX", "Matrix");
        TreeNode given = plain.or(() -> get(element, "M3D", "Matrix3D")).orElse(null);
        if (given == null) {
            return get(element, "POS", "Position")
                    .map(at -> new Matrix3x2d().translation(number(at, 0, "x"), number(at, 0, "y")))
                    .orElseGet(Matrix3x2d::new);
        }
        List<Integer> places = given.items().size() < 16 ? List.of(0, 1, 2, 3, 4, 5) : List.of(0, 1, 4, 5, 12, 13);
        List<String> keys = List.of("m00", "m01", "m10", "m11", "m30", "m31");
        double[] n = IntStream.range(0, 6)
                .mapToDouble(i -> given.type() == TreeNode.Type.STRUCT
                        ? number(given, 0, keys.get(i))
                        : places.get(i) < given.items().size()
                                ? DecimalText.parse(given.items()
                                                .get(places.get(i))
                                                .value()
                                                .text())
                                        .orElse(0)
                                : 0)
                .toArray();
        return new Matrix3x2d(n[0], n[1], n[2], n[3], n[4], n[5]);
    }

    AnimateSymbol symbol(String name, TreeNode timeline) {
        current = name;
        List<AnimateSymbol.Track> tracks = new ArrayList<>();
        for (TreeNode layer : list(timeline, "L", "LAYERS")) {
            String type = text(layer, "LT", "Layer_type");
            if (Set.of("Fld", "Folder").contains(type)) continue;
            tracks.add(new AnimateSymbol.Track(
                    text(layer, "LN", "Layer_name"),
                    Set.of("Clp", "Clipper").contains(type),
                    text(layer, "Clpb", "Clipped_by"),
                    list(layer, "FR", "Frames").stream().map(this::key).toList()));
        }
        return new AnimateSymbol(name, tracks);
    }

    private AnimateSymbol.Key key(TreeNode key) {
        filters(key);
        return new AnimateSymbol.Key(
                count(key, 0, "I", "index"),
                count(key, 1, "DU", "duration"),
                text(key, "N", "name"),
                blend(key),
                list(key, "E", "elements").stream()
                        .flatMap(element -> element(element).stream())
                        .toList());
    }

    private Optional<AnimateSymbol.Element> element(TreeNode element) {
        if (get(element, "TFI", "textFIELD_Instance").isPresent()) unsupportedEffects.putIfAbsent("text", current);
        TreeNode instance = get(element, "SI", "SYMBOL_Instance").orElse(null);
        if (instance == null) {
            return get(element, "ASI", "ATLAS_SPRITE_instance")
                    .flatMap(sprite ->
                            sprite(sprite, new NodeAppearance(matrix(sprite), ColourTransform.NONE, Blend.NORMAL)));
        }
        filters(instance);
        NodeAppearance appearance = new NodeAppearance(
                matrix(instance),
                get(instance, "C", "color").map(AnimateSymbols::colour).orElse(ColourTransform.NONE),
                blend(instance));
        Optional<TreeNode> bitmap = get(instance, "BM", "bitmap");
        if (bitmap.isPresent()) {
            return sprite(
                    bitmap.get(),
                    new NodeAppearance(
                            new Matrix3x2d(appearance.matrix()).mul(matrix(bitmap.get())),
                            appearance.colour(),
                            appearance.blend()));
        }
        AnimateSymbol.Loop loop =
                switch (text(instance, "LP", "loop")) {
                    case "PO", "playonce" -> AnimateSymbol.Loop.ONCE;
                    case "SF", "singleframe" -> AnimateSymbol.Loop.SINGLE_FRAME;
                    default -> AnimateSymbol.Loop.LOOP;
                };
        String type = text(instance, "ST", "symbolType");
        boolean button = Set.of("B", "button").contains(type);
        return Optional.of(new AnimateSymbol.Element(
                text(instance, "SN", "SYMBOL_name"),
                appearance,
                null,
                Set.of("MC", "movieclip").contains(type),
                button ? AnimateSymbol.Loop.SINGLE_FRAME : loop,
                button ? 0 : count(instance, 0, "FF", "firstFrame"),
                (int) Math.min(LONGEST, number(instance, -1, "LF", "lastFrame"))));
    }

    private Optional<AnimateSymbol.Element> sprite(TreeNode sprite, NodeAppearance appearance) {
        String name = text(sprite, "N", "name");
        SpritePart part = parts.get(name);
        if (part == null) missingSprites.add(name);
        return Optional.ofNullable(part)
                .map(found ->
                        new AnimateSymbol.Element(name, appearance, found, false, AnimateSymbol.Loop.LOOP, 0, -1));
    }

    /** Older files give the mode in the instance's name. */
    private Blend blend(TreeNode node) {
        Matcher old = OLD_BLEND.matcher(text(node, "IN", "Instance_Name"));
        String written = text(node, "B", "blend");
        if (written.isEmpty() && !old.find()) return Blend.NORMAL;
        String mode = written.isEmpty() ? old.group(1) : written;
        Blend blend = DecimalText.parse(mode).isPresent()
                ? BLENDS.get((int) DecimalText.parse(mode).orElseThrow())
                : BLENDS.values().stream()
                        .filter(known -> known.name().replace("_", "").equalsIgnoreCase(mode))
                        .findFirst()
                        .orElse(null);
        if (blend == null) {
            unsupportedEffects.putIfAbsent(
                    "the blend mode " + (mode.equals("1") ? "alpha" : mode.equals("13") ? "shader" : mode), current);
        }
        return requireNonNullElse(blend, Blend.NORMAL);
    }

    private void filters(TreeNode node) {
        for (TreeNode.Item filter :
                get(node, "F", "filters").map(TreeNode::items).orElse(List.of())) {
            String name = filter.key() == null ? text(filter.value(), "N", "name") : filter.name();
            unsupportedEffects.putIfAbsent("the filter " + FILTERS.getOrDefault(name, name), current);
        }
    }

    private static ColourTransform colour(TreeNode effect) {
        return switch (text(effect, "M", "mode")) {
            case "CA", "Alpha" -> ColourTransform.multiply(1, 1, 1, number(effect, 1, "AM", "alphaMultiplier"));
            case "T", "Tint" ->
                towards(
                        Argb.parse(text(effect, "TC", "tintColor")).orElse(Argb.BLACK),
                        number(effect, 0, "TM", "tintMultiplier"));
            case "CBRT", "Brightness" ->
                towards(
                        number(effect, 0, "BRT", "brightness") > 0 ? Argb.WHITE : Argb.BLACK,
                        Math.abs(number(effect, 0, "BRT", "brightness")));
            case "AD", "Advanced" ->
                ColourTransform.multiply(
                                number(effect, 1, "RM", "RedMultiplier"),
                                number(effect, 1, "GM", "greenMultiplier"),
                                number(effect, 1, "BM", "blueMultiplier"),
                                number(effect, 1, "AM", "alphaMultiplier"))
                        .then(ColourTransform.add(
                                number(effect, 0, "RO", "redOffset") / 255,
                                number(effect, 0, "GO", "greenOffset") / 255,
                                number(effect, 0, "BO", "blueOffset") / 255,
                                number(effect, 0, "AO", "AlphaOffset") / 255));
            default -> ColourTransform.NONE;
        };
    }

    private static ColourTransform towards(int colour, double amount) {
        return ColourTransform.multiply(1 - amount, 1 - amount, 1 - amount, 1)
                .then(ColourTransform.add(
                        amount * (colour >> 16 & 255) / 255,
                        amount * (colour >> 8 & 255) / 255,
                        amount * (colour & 255) / 255,
                        0));
    }

    private static int count(TreeNode node, int fallback, String... keys) {
        return (int) Math.max(0, Math.min(LONGEST, number(node, fallback, keys)));
    }
}
