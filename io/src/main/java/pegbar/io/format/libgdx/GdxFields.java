package pegbar.io.format.libgdx;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import pegbar.io.format.AtlasFile;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;
import pegbar.model.image.Turn;

/** A libGDX region's fields, in the old layout and the new. */
final class GdxFields {
    private static final Pattern INDEXED = Pattern.compile("(.*\\S)_(\\d{1,9})");
    private static final Set<String> KNOWN =
            Set.of("bounds", "xy", "size", "offsets", "offset", "orig", "rotate", "index");

    static final String INDEX = "index";

    private GdxFields() {}

    /** A region with an index is called {@code name_index}, as the file that libGDX's packer makes it from. */
    static Frame read(int id, String name, int page, Map<String, String> fields) {
        double[] bounds = numbers(fields, "bounds", "xy", "size");
        double[] offsets = numbers(fields, "offsets", "offset", "orig");
        boolean boxed = offsets[2] != 0 || offsets[3] != 0;
        double width = boxed ? offsets[2] : bounds[2];
        double height = boxed ? offsets[3] : bounds[3];
        Rect trim = new Rect(0.0 - offsets[0], 0.0 - (height - bounds[3] - offsets[1]), width, height);
        boolean turned = Set.of("true", "90").contains(fields.getOrDefault("rotate", ""));
        long index = (long) DecimalText.parse(fields.getOrDefault("index", "")).orElse(-1);
        Map<String, String> extras = new LinkedHashMap<>(fields);
        extras.keySet().removeAll(KNOWN);
        // A region called tile_01 that has no index must not be written as the region tile with index 1.
        if (index < 0 && INDEXED.matcher(name).matches()) extras.put(INDEX, "-1");
        return new Frame(
                id,
                index < 0 ? name : name + "_" + index,
                page,
                AtlasFile.swapped(new Rect(bounds[0], bounds[1], bounds[2], bounds[3]), turned),
                turned ? Turn.ANTICLOCKWISE : Turn.NONE,
                trim.equals(new Rect(0, 0, bounds[2], bounds[3])) ? null : trim,
                extras.isEmpty() ? FrameAttributes.NONE : FrameAttributes.NONE.withExtras(extras));
    }

    /** Four numbers, from one field or else from two of two each. */
    static double[] numbers(Map<String, String> fields, String whole, String first, String second) {
        String[] parts = fields.getOrDefault(
                        whole, fields.getOrDefault(first, "0,0") + "," + fields.getOrDefault(second, "0,0"))
                .split(",", -1);
        return IntStream.range(0, 4)
                .mapToDouble(i -> i < parts.length ? DecimalText.parse(parts[i]).orElse(0) : 0)
                .toArray();
    }

    /** The line that a frame's region starts with. */
    static String name(Frame frame) {
        Matcher indexed = INDEXED.matcher(frame.name());
        return indexed.matches() && !frame.attributes().extras().containsKey(INDEX) ? indexed.group(1) : frame.name();
    }

    /** The old layout has every field, in this order; the new one leaves defaults out. */
    static Map<String, String> write(Frame frame, boolean legacy) {
        Rect cut = AtlasFile.uprightRect(frame);
        Rect trim = frame.trim();
        Matcher indexed = INDEXED.matcher(frame.name());
        Map<String, String> extras = new LinkedHashMap<>(frame.attributes().extras());
        boolean hasIndex = extras.remove(INDEX) == null && indexed.matches();
        String index = hasIndex ? Integer.toString(Integer.parseInt(indexed.group(2))) : "-1";
        String offset = list(-trim.x(), trim.height() - cut.height() + trim.y());
        Map<String, String> fields = new LinkedHashMap<>();
        if (legacy) {
            fields.put("rotate", Boolean.toString(frame.isRotated()));
            fields.put("xy", list(cut.x(), cut.y()));
            fields.put("size", list(cut.width(), cut.height()));
            fields.putAll(extras);
            fields.put("orig", list(trim.width(), trim.height()));
            fields.put("offset", offset);
            fields.put("index", index);
            return fields;
        }
        if (hasIndex) fields.put("index", index);
        fields.put("bounds", list(cut.x(), cut.y(), cut.width(), cut.height()));
        if (frame.frame() != null) fields.put("offsets", offset + ", " + list(trim.width(), trim.height()));
        if (frame.isRotated()) fields.put("rotate", "true");
        fields.putAll(extras);
        return fields;
    }

    /** A whole region, each line ended. */
    static String text(Frame frame, boolean legacy, String newline) {
        StringBuilder out = new StringBuilder(name(frame)).append(newline);
        write(frame, legacy)
                .forEach((key, value) -> out.append(legacy ? "  " : "")
                        .append(key)
                        .append(": ")
                        .append(value)
                        .append(newline));
        return out.toString();
    }

    /** libGDX reads whole numbers only. */
    private static String list(double... numbers) {
        StringJoiner out = new StringJoiner(", ");
        for (double number : numbers) out.add(Long.toString(Math.round(number)));
        return out.toString();
    }
}
