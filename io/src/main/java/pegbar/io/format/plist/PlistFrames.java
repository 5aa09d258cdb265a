package pegbar.io.format.plist;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.io.format.AtlasFile;
import pegbar.io.syntax.TextReplacements;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * The values of one frame, in each of the four formats. cocos2d states the size of a frame as it is when upright. It
 * measures a trimmed frame's offset between two centres, and its anchor from the bottom left, both with y pointing up.
 */
final class PlistFrames {
    static final int NEWEST = 3;
    static final String ALIASES = "aliases";
    private static final int ANCHOR_PLACES = 9;
    private static final List<String> POLYGON = List.of("triangles", "vertices", "verticesUV");

    /** Keys that repeat other values. cocos2d ignores them, and Pegbar keeps them up to date where a file has them. */
    private static final Set<String> REPEATED = Set.of("sourceColorRect", "spriteColorRect", "spriteTrimmed");

    private final int format;
    private final Set<String> known = new HashSet<>(REPEATED);
    private final Map<ProblemCode, Problem> problems = new LinkedHashMap<>();

    PlistFrames(int format) {
        this.format = format;
        known.addAll(values(new Frame(0, "", 0, Rect.EMPTY, false, null)).keySet());
        if (format == NEWEST) {
            known.addAll(POLYGON);
            known.addAll(List.of("anchor", ALIASES));
        }
    }

    /** The first fault of each kind in the frames that were read. */
    List<Problem> problems() {
        return List.copyOf(problems.values());
    }

    boolean holdsRotation() {
        return format >= 2;
    }

    /** Whether the format has anchors, aliases and polygons. */
    boolean isNewest() {
        return format == NEWEST;
    }

    Frame read(int id, String name, PlistDict dict) {
        List<Double> place =
                switch (format) {
                    case 0 -> required(dict, 1, "x", "y", "width", "height");
                    case NEWEST -> required(dict, 4, "textureRect");
                    default -> required(dict, 4, "frame");
                };
        Vec2 size = isNewest() ? point(dict, "spriteSize", pair(place, 2)) : pair(place, 2);
        Vec2 offset = format == 0
                ? new Vec2(number(dict, "offsetX", 0), number(dict, "offsetY", 0))
                : point(dict, isNewest() ? "spriteOffset" : "offset", Vec2.ZERO);
        Vec2 box = format == 0
                ? new Vec2(
                        Math.abs(number(dict, "originalWidth", size.x())),
                        Math.abs(number(dict, "originalHeight", size.y())))
                : point(dict, isNewest() ? "spriteSourceSize" : "sourceSize", size);
        boolean rotated = holdsRotation() && dict.isTrue(isNewest() ? "textureRotated" : "rotated");
        Vec2 corner =
                corner(dict, new Vec2((box.x() - size.x()) / 2 + offset.x(), (box.y() - size.y()) / 2 - offset.y()));
        Rect trim = new Rect(0.0 - corner.x(), 0.0 - corner.y(), box.x(), box.y());
        Frame frame = new Frame(
                id,
                name,
                0,
                AtlasFile.swapped(new Rect(place.get(0), place.get(1), size.x(), size.y()), rotated),
                rotated,
                trim.equals(new Rect(0, 0, size.x(), size.y())) ? null : trim);
        return frame.with(attributes(dict, frame.box()));
    }

    /**
     * Older tools round the offset, which puts the corner between two pixels. The rectangle that they also write then
     * says which pixel was meant.
     */
    private static Vec2 corner(PlistDict dict, Vec2 fromOffset) {
        List<Double> stated = dict.numbers(dict.has("spriteColorRect") ? "spriteColorRect" : "sourceColorRect");
        if (stated.size() != 4) return fromOffset;
        return new Vec2(
                Math.abs(stated.get(0) - fromOffset.x()) <= 0.5 ? stated.get(0) : fromOffset.x(),
                Math.abs(stated.get(1) - fromOffset.y()) <= 0.5 ? stated.get(1) : fromOffset.y());
    }

    private FrameAttributes attributes(PlistDict dict, Rect box) {
        Map<String, String> extras = new LinkedHashMap<>();
        dict.entries().stream()
                .filter(entry -> !known.contains(entry.name()))
                .forEach(entry -> extras.put(entry.name(), dict.sourceOf(entry.value())));
        FrameAttributes attributes = FrameAttributes.NONE.withExtras(extras.isEmpty() ? Map.of() : extras);
        if (!isNewest()) return attributes;
        Vec2 anchor = point(dict, "anchor", new Vec2(0.5, 0.5));
        Vec2 pivot = new Vec2(
                DecimalText.round(anchor.x() * box.width(), 6), DecimalText.round((1 - anchor.y()) * box.height(), 6));
        return new FrameAttributes(dict.has("anchor") ? pivot : null, 0, mask(dict), attributes.extras(), null);
    }

    private List<Vec2> mask(PlistDict dict) {
        List<Double> points = dict.numbers("vertices");
        List<Double> corners = dict.numbers("triangles");
        if (corners.size() % 3 != 0
                || corners.stream().anyMatch(corner -> corner < 0 || corner + 1 > points.size() / 2.0)) {
            report(
                    ProblemCode.BAD_VALUE,
                    dict,
                    "triangles",
                    "the triangles do not match the vertices, so the frame is taken as a rectangle; export the atlas again");
            return List.of();
        }
        return corners.stream()
                .map(corner -> pair(points, 2 * corner.intValue()))
                .toList();
    }

    private static Vec2 pair(List<Double> numbers, int from) {
        return new Vec2(numbers.get(from), numbers.get(from + 1));
    }

    private List<Double> required(PlistDict dict, int count, String... keys) {
        List<Double> all = new ArrayList<>();
        for (String key : keys) {
            if (dict.numbers(key).size() != count) {
                throw dict.source()
                        .error(
                                dict.entry(key)
                                        .map(PlistDict.Entry::value)
                                        .orElse(dict.element())
                                        .start(),
                                "a frame of format " + format + " needs \"" + key + "\" with "
                                        + (count == 1 ? "a number" : "four numbers")
                                        + "; correct the frame or the format in the metadata, or export the atlas again");
            }
            all.addAll(dict.numbers(key));
        }
        return all;
    }

    private double number(PlistDict dict, String key, double fallback) {
        return optional(dict, key, List.of(fallback)).get(0);
    }

    private Vec2 point(PlistDict dict, String key, Vec2 fallback) {
        return pair(optional(dict, key, List.of(fallback.x(), fallback.y())), 0);
    }

    private List<Double> optional(PlistDict dict, String key, List<Double> fallback) {
        List<Double> numbers = dict.numbers(key);
        if (numbers.size() == fallback.size()) return numbers;
        if (dict.has(key)) {
            report(
                    ProblemCode.BAD_VALUE,
                    dict,
                    key,
                    "\"" + key + "\" must hold " + (fallback.size() == 1 ? "a number" : "two numbers")
                            + ", and is ignored; correct it");
        } else if (!key.equals("anchor") && !key.toLowerCase(Locale.ROOT).contains("offset")) {
            report(
                    ProblemCode.MISSING_FIELD,
                    dict,
                    key,
                    "this frame has no \"" + key + "\", so cocos2d takes that size as zero; add it");
        }
        return fallback;
    }

    private void report(ProblemCode code, PlistDict dict, String key, String message) {
        int offset = dict.entry(key)
                .map(PlistDict.Entry::value)
                .orElse(dict.element())
                .start();
        problems.computeIfAbsent(
                code,
                absent -> Problem.warning(code, dict.source().place(offset), message)
                        .withValue(key));
    }

    /** The keys of a new frame, each with its value as an XML element. */
    Map<String, String> values(Frame frame) {
        Rect cut = AtlasFile.uprightRect(frame);
        Rect trim = frame.trim();
        Vec2 offset =
                new Vec2(-trim.x() - (trim.width() - cut.width()) / 2, (trim.height() - cut.height()) / 2 + trim.y());
        Map<String, String> values = new LinkedHashMap<>();
        if (format == 0) {
            List<String> keys =
                    List.of("x", "y", "width", "height", "offsetX", "offsetY", "originalWidth", "originalHeight");
            double[] numbers = {
                cut.x(), cut.y(), cut.width(), cut.height(), offset.x(), offset.y(), trim.width(), trim.height()
            };
            for (int i = 0; i < numbers.length; i++) values.put(keys.get(i), PlistWriter.number(numbers[i]));
        } else if (isNewest()) {
            values.put("spriteOffset", PlistWriter.point(offset.x(), offset.y()));
            values.put("spriteSize", PlistWriter.point(cut.width(), cut.height()));
            values.put("spriteSourceSize", PlistWriter.point(trim.width(), trim.height()));
            values.put("textureRect", PlistWriter.rect(cut));
            values.put("textureRotated", PlistWriter.flag(frame.isRotated()));
            putAnchorAndPolygon(frame, values);
        } else {
            values.put("frame", PlistWriter.rect(cut));
            values.put("offset", PlistWriter.point(offset.x(), offset.y()));
            if (holdsRotation()) values.put("rotated", PlistWriter.flag(frame.isRotated()));
            values.put("sourceSize", PlistWriter.point(trim.width(), trim.height()));
        }
        values.putAll(frame.attributes().extras());
        return values;
    }

    private static void putAnchorAndPolygon(Frame frame, Map<String, String> values) {
        Vec2 pivot = frame.attributes().pivot();
        if (pivot != null) {
            Vec2 share = pivot.over(new Vec2(frame.box().width(), frame.box().height()));
            values.put(
                    "anchor",
                    PlistWriter.point(
                            DecimalText.round(share.x(), ANCHOR_PLACES),
                            DecimalText.round(1 - share.y(), ANCHOR_PLACES)));
        }
        List<Vec2> mask = frame.attributes().mask();
        if (mask.isEmpty()) return;
        Map<Vec2, Integer> points = new LinkedHashMap<>();
        mask.forEach(corner -> points.putIfAbsent(corner, points.size()));
        values.put(
                "triangles",
                PlistWriter.element(
                        "string",
                        mask.stream()
                                .map(corner -> String.valueOf(points.get(corner)))
                                .collect(Collectors.joining(" "))));
        values.put("vertices", PlistWriter.points(points.keySet().stream()));
        values.put("verticesUV", PlistWriter.points(points.keySet().stream().map(point -> inPage(frame, point))));
    }

    /** Where a point of a frame's box lies in the page. */
    private static Vec2 inPage(Frame frame, Vec2 point) {
        double x = point.x() + frame.trim().x();
        double y = point.y() + frame.trim().y();
        Rect rect = frame.rect();
        return frame.isRotated() ? new Vec2(rect.right() - y, rect.y() + x) : new Vec2(rect.x() + x, rect.y() + y);
    }

    /** Changes the values of a dictionary that held one frame, so that it holds another. */
    void patch(PlistDict dict, Frame before, Frame after, TextReplacements changes) {
        if (before.equals(after)) return;
        Map<String, String> old = withRepeatedValues(before, dict);
        Map<String, String> now = withRepeatedValues(after, dict);
        boolean newPolygon = POLYGON.stream().anyMatch(key -> !Objects.equals(old.get(key), now.get(key)));
        Set<String> keys = new LinkedHashSet<>(now.keySet());
        keys.addAll(old.keySet());
        for (String key : keys) {
            // The three keys of a polygon share one order of vertices, so they are only written together.
            if (newPolygon && POLYGON.contains(key)) {
                dict.put(key, now.get(key), changes);
            } else {
                dict.change(key, old.get(key), now.get(key), changes);
            }
        }
    }

    private Map<String, String> withRepeatedValues(Frame frame, PlistDict dict) {
        Map<String, String> values = values(frame);
        Rect cut = AtlasFile.uprightRect(frame);
        String inBox =
                PlistWriter.rect(new Rect(-frame.trim().x(), -frame.trim().y(), cut.width(), cut.height()));
        REPEATED.stream()
                .filter(dict::has)
                .forEach(
                        key -> values.put(key, key.endsWith("Rect") ? inBox : PlistWriter.flag(frame.frame() != null)));
        return values;
    }
}
