package pegbar.io.format.jsonatlas;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.AtlasFile;
import pegbar.io.format.JsonValues;
import pegbar.io.syntax.JsonMemberEdits;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.PolygonCutouts;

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

    static Frame read(SyntaxTree tree, TreeNode.Item item, int id, int page) {
        TreeNode node = item.value();
        Rect cut = JsonValues.rect(node.get("frame")
                .orElseThrow(() -> tree.source()
                        .error(
                                item.start(),
                                "this frame has no \"frame\" with its rectangle; add one, or export the atlas again")));
        boolean turned = JsonValues.text(node, "rotated").equals("true");
        Rect trim = null;
        if (!JsonValues.text(node, "trimmed").equals("false")) {
            Rect inner = node.get("spriteSourceSize").map(JsonValues::rect).orElse(Rect.EMPTY);
            Rect box = node.get("sourceSize").map(JsonValues::rect).orElse(cut);
            trim = new Rect(0.0 - inner.x(), 0.0 - inner.y(), box.width(), box.height());
        }
        Frame frame = new Frame(
                id,
                item.key() == null ? JsonValues.text(node, NAME) : item.name(),
                page,
                AtlasFile.swapped(cut, turned),
                turned,
                new Rect(0, 0, cut.width(), cut.height()).equals(trim) ? null : trim);
        Map<String, String> extras = new LinkedHashMap<>();
        node.items().stream()
                .filter(member -> !KNOWN.contains(member.name()))
                .forEach(member -> extras.put(member.name(), tree.sourceTextOf(member.value())));
        Vec2 pivot = node.get(PIVOTS.get(0))
                .or(() -> node.get(PIVOTS.get(1)))
                .map(point -> new Vec2(
                        JsonValues.number(point, "x") * frame.box().width(),
                        JsonValues.number(point, "y") * frame.box().height()))
                .orElse(null);
        return frame.with(new FrameAttributes(
                pivot,
                (int) JsonValues.number(node, "duration"),
                mask(node),
                extras.isEmpty() ? Map.of() : extras,
                null));
    }

    /** A frame's object on one line. */
    static String write(Frame frame, boolean named) {
        return values(frame, named).entrySet().stream()
                .map(entry -> TreeSyntax.JSON.quote(entry.getKey()) + ": " + entry.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }

    /** The text of an object that held one frame, changed to hold another. */
    static String patch(SyntaxTree tree, TreeNode node, Frame before, Frame after, boolean named) {
        if (before.equals(after)) return tree.sourceTextOf(node);
        Map<String, String> old = values(before, named);
        Map<String, String> now = values(after, named);
        JsonMemberEdits members = new JsonMemberEdits(tree, node);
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
        if (after.attributes().mask().isEmpty()
                || !after.attributes().mask().equals(before.attributes().mask())) {
            POLYGON.forEach(key -> members.put(key, now.get(key)));
        }
        return members.text();
    }

    /** Sets a value. In an object of numbers, only those that differ are touched. */
    static void put(JsonMemberEdits members, String key, @Nullable String value) {
        TreeNode old = members.get(key).orElse(null);
        if (value == null
                || old == null
                || old.type() != TreeNode.Type.STRUCT
                || !(KNOWN.contains(key) || Set.of("size", "bounds", "center").contains(key))) {
            members.put(key, value);
            return;
        }
        members.editNested(
                key,
                inner -> TreeSyntax.JSON
                        .parse(SourceText.of(key, value))
                        .root()
                        .items()
                        .forEach(item -> {
                            if (!old.has(item.name())
                                    || JsonValues.number(old, item.name()) != JsonValues.number(item.value())) {
                                inner.put(item.name(), item.value().text());
                            }
                        }));
    }

    private static Map<String, String> values(Frame frame, boolean named) {
        Rect cut = AtlasFile.uprightRect(frame);
        Rect trim = frame.trim();
        Map<String, String> values = new LinkedHashMap<>();
        if (named) values.put(NAME, TreeSyntax.JSON.quote(frame.name()));
        values.put("frame", object(RECT, AtlasFile.numbers(cut)));
        values.put("rotated", Boolean.toString(frame.isRotated()));
        values.put("trimmed", Boolean.toString(frame.frame() != null));
        values.put("spriteSourceSize", object(RECT, List.of(-trim.x(), -trim.y(), cut.width(), cut.height())));
        values.put("sourceSize", object(SIZE, List.of(trim.width(), trim.height())));
        Vec2 pivot = frame.attributes().pivot();
        if (pivot != null) {
            Vec2 share = pivot.over(new Vec2(frame.box().width(), frame.box().height()));
            values.put(
                    PIVOTS.get(0),
                    object(
                            POINT,
                            List.of(
                                    DecimalText.round(share.x(), PIVOT_PLACES),
                                    DecimalText.round(share.y(), PIVOT_PLACES))));
        }
        if (frame.attributes().millis() > 0) {
            values.put("duration", Integer.toString(frame.attributes().millis()));
        }
        if (!frame.attributes().mask().isEmpty()) values.putAll(polygon(frame));
        values.putAll(frame.attributes().extras());
        return values;
    }

    static String object(List<String> keys, List<? extends Number> numbers) {
        StringJoiner out = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < keys.size(); i++) {
            out.add('"' + keys.get(i) + "\": "
                    + DecimalText.format(numbers.get(i).doubleValue()));
        }
        return out.toString();
    }

    private static List<Vec2> mask(TreeNode frame) {
        List<Vec2> points = JsonValues.items(frame, POLYGON.get(0)).stream()
                .map(point -> point.value().items())
                .filter(pair -> pair.size() == 2)
                .map(pair -> new Vec2(
                        JsonValues.number(pair.get(0).value()),
                        JsonValues.number(pair.get(1).value())))
                .toList();
        return JsonValues.items(frame, POLYGON.get(2)).stream()
                .map(triangle -> triangle.value().items().stream()
                        .map(corner -> (int) JsonValues.number(corner.value()))
                        .filter(index -> index >= 0 && index < points.size())
                        .toList())
                .filter(corners -> corners.size() == 3)
                .flatMap(List::stream)
                .map(points::get)
                .toList();
    }

    /** Whether the file gives a frame a triangle that could not be read. */
    static boolean hasBrokenTriangle(TreeNode node, Frame frame) {
        return 3 * JsonValues.items(node, POLYGON.get(2)).size()
                > frame.attributes().mask().size();
    }

    /** The vertices of a polygon frame in its box and in its page, and its triangles. */
    private static Map<String, String> polygon(Frame frame) {
        List<Vec2> mask = frame.attributes().mask();
        Map<Vec2, Integer> indices = new LinkedHashMap<>();
        mask.forEach(corner -> indices.putIfAbsent(corner, indices.size()));
        StringJoiner triangles = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < mask.size(); i += 3) {
            triangles.add(
                    mask.subList(i, i + 3).stream().map(indices::get).toList().toString());
        }
        Vec2 inPage = new Vec2(frame.rect().x(), frame.rect().y());
        Map<String, String> values = new LinkedHashMap<>();
        values.put(POLYGON.get(0), points(indices.keySet().stream()));
        values.put(
                POLYGON.get(1),
                points(frame.maskInPixels().stream()
                        .distinct()
                        .map(corner -> PolygonCutouts.asStored(corner, frame.texels(), frame.turn())
                                .plus(inPage))));
        values.put(POLYGON.get(2), triangles.toString());
        return values;
    }

    private static String points(Stream<Vec2> points) {
        return points.map(point -> "[" + DecimalText.format(point.x()) + ", " + DecimalText.format(point.y()) + "]")
                .toList()
                .toString();
    }
}
