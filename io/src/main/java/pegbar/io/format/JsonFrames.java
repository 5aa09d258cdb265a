package pegbar.io.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.syntax.Dialect;
import pegbar.io.syntax.Members;
import pegbar.io.syntax.Node;
import pegbar.io.syntax.Source;
import pegbar.io.syntax.Tree;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Traits;
import pegbar.model.field.Decimals;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** One frame of a TexturePacker or Aseprite JSON atlas: reading it, writing it, and patching it. */
final class JsonFrames {
    static final String NAME = "filename";
    static final List<String> RECT = List.of("x", "y", "w", "h");
    static final List<String> SIZE = List.of("w", "h");
    static final List<String> POINT = List.of("x", "y");

    private static final List<String> PIVOTS = List.of("anchor", "pivot");
    private static final List<String> POLYGON = List.of("vertices", "verticesUV", "triangles");
    private static final Set<String> KNOWN = Set.of(
            NAME,
            "frame",
            "rotated",
            "trimmed",
            "spriteSourceSize",
            "sourceSize",
            "duration",
            "anchor",
            "pivot",
            "vertices",
            "verticesUV",
            "triangles");
    private static final int PIVOT_PLACES = 9;

    private JsonFrames() {}

    static Frame read(Tree tree, Node.Item item, int id, int page) {
        Node node = item.value();
        Rect cut = rect(node.get("frame")
                .orElseThrow(() -> tree.source()
                        .error(
                                item.start(),
                                "this frame has no \"frame\" with its rectangle; add one, or export the atlas again")));
        boolean turned = text(node, "rotated").equals("true");
        Rect trim = null;
        if (!text(node, "trimmed").equals("false")) {
            Rect inner = node.get("spriteSourceSize").map(JsonFrames::rect).orElse(Rect.EMPTY);
            Rect box = node.get("sourceSize").map(JsonFrames::rect).orElse(cut);
            trim = new Rect(0.0 - inner.x(), 0.0 - inner.y(), box.width(), box.height());
        }
        Frame frame = new Frame(
                id,
                item.key() == null ? text(node, NAME) : item.name(),
                page,
                AtlasFile.swapped(cut, turned),
                turned,
                new Rect(0, 0, cut.width(), cut.height()).equals(trim) ? null : trim);
        Map<String, String> extras = new LinkedHashMap<>();
        node.items().stream()
                .filter(member -> !KNOWN.contains(member.name()))
                .forEach(member -> extras.put(member.name(), tree.spelling(member.value())));
        Vec2 pivot = node.get(PIVOTS.get(0))
                .or(() -> node.get(PIVOTS.get(1)))
                .map(point -> new Vec2(
                        number(point, "x") * frame.box().width(),
                        number(point, "y") * frame.box().height()))
                .orElse(null);
        return frame.with(new Traits(
                pivot, (int) number(node, "duration"), mask(node), extras.isEmpty() ? Map.of() : extras, null));
    }

    /** A frame's object on one line. */
    static String write(Frame frame, boolean named) {
        return values(frame, named).entrySet().stream()
                .map(entry -> Dialect.JSON.quote(entry.getKey()) + ": " + entry.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }

    /** The text of an object that held one frame, changed to hold another. */
    static String patch(Tree tree, Node node, Frame before, Frame after, boolean named) {
        if (before.equals(after)) return tree.spelling(node);
        Map<String, String> old = values(before, named);
        Map<String, String> now = values(after, named);
        Members members = new Members(tree, node);
        boolean trimChanged = !Objects.equals(before.frame(), after.frame());
        for (String key : Stream.concat(now.keySet().stream(), old.keySet().stream())
                .distinct()
                .toList()) {
            String value = now.get(key);
            // A file may leave these out, or hold stale ones, for as long as the frame is not trimmed.
            boolean due = trimChanged
                    && Set.of("trimmed", "spriteSourceSize", "sourceSize").contains(key);
            if (Objects.equals(value, old.get(key)) && !due) continue;
            List<String> spellings = key.equals(PIVOTS.get(0)) && node.has(PIVOTS.get(1))
                    ? PIVOTS.stream().filter(node::has).toList()
                    : List.of(key);
            spellings.forEach(spelling -> put(members, spelling, value));
        }
        if (after.traits().mask().isEmpty()) POLYGON.forEach(key -> members.put(key, null));
        return members.text();
    }

    /** Sets a value. In an object of numbers, only those that differ are touched. */
    static void put(Members members, String key, @Nullable String value) {
        Node old = members.get(key).orElse(null);
        if (value == null
                || old == null
                || old.type() != Node.Type.STRUCT
                || !(KNOWN.contains(key) || Set.of("size", "bounds", "center").contains(key))) {
            members.put(key, value);
            return;
        }
        members.within(
                key,
                inner -> Dialect.JSON
                        .parse(Source.of(key, value))
                        .root()
                        .items()
                        .forEach(item -> {
                            if (!old.has(item.name()) || number(old, item.name()) != number(item.value())) {
                                inner.put(item.name(), item.value().text());
                            }
                        }));
    }

    private static Map<String, String> values(Frame frame, boolean named) {
        Rect cut = AtlasFile.upright(frame);
        Rect trim = frame.trim();
        Map<String, String> values = new LinkedHashMap<>();
        if (named) values.put(NAME, Dialect.JSON.quote(frame.name()));
        values.put("frame", object(RECT, AtlasFile.numbers(cut)));
        values.put("rotated", Boolean.toString(frame.rotated()));
        values.put("trimmed", Boolean.toString(frame.frame() != null));
        values.put("spriteSourceSize", object(RECT, List.of(-trim.x(), -trim.y(), cut.width(), cut.height())));
        values.put("sourceSize", object(SIZE, List.of(trim.width(), trim.height())));
        Vec2 pivot = frame.traits().pivot();
        if (pivot != null) {
            Vec2 share = pivot.over(new Vec2(frame.box().width(), frame.box().height()));
            values.put(
                    PIVOTS.get(0),
                    object(
                            POINT,
                            List.of(Decimals.round(share.x(), PIVOT_PLACES), Decimals.round(share.y(), PIVOT_PLACES))));
        }
        if (frame.traits().millis() > 0) {
            values.put("duration", Integer.toString(frame.traits().millis()));
        }
        values.putAll(frame.traits().extras());
        return values;
    }

    static String object(List<String> keys, List<? extends Number> numbers) {
        StringJoiner out = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < keys.size(); i++) {
            out.add('"' + keys.get(i) + "\": " + Decimals.plain(numbers.get(i).doubleValue()));
        }
        return out.toString();
    }

    private static List<Vec2> mask(Node frame) {
        List<Vec2> points = items(frame, POLYGON.get(0)).stream()
                .map(point -> point.value().items())
                .filter(pair -> pair.size() == 2)
                .map(pair ->
                        new Vec2(number(pair.get(0).value()), number(pair.get(1).value())))
                .toList();
        return items(frame, POLYGON.get(2)).stream()
                .map(triangle -> triangle.value().items().stream()
                        .map(corner -> (int) number(corner.value()))
                        .filter(index -> index >= 0 && index < points.size())
                        .toList())
                .filter(corners -> corners.size() == 3)
                .flatMap(List::stream)
                .map(points::get)
                .toList();
    }

    static Rect rect(Node node) {
        return new Rect(number(node, "x"), number(node, "y"), number(node, "w"), number(node, "h"));
    }

    static List<Node.Item> items(Node node, String key) {
        return node.get(key).map(Node::items).orElse(List.of());
    }

    static String text(Node node, String key) {
        return node.get(key).map(Node::text).orElse("");
    }

    static double number(Node node, String key) {
        return node.get(key).map(JsonFrames::number).orElse(0.0);
    }

    /** A number, even in quotes; 0 for anything else. */
    private static double number(Node node) {
        return Decimals.parse(node.text()).orElse(0) + 0.0;
    }
}
