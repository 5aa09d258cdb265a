package pegbar.io.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pegbar.model.clip.Timeline;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldValue;

/** Between the texts of XML attributes and {@link FieldValue}s, as Haxe games read them. */
public final class XmlValues {
    private static final Pattern LEADING_NUMBER =
            Pattern.compile("\\s*+[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d{1,2})?");
    private static final Pattern INDEX = Pattern.compile("\\s*+(-?\\d{1,9})(?:\\s*+\\.\\.\\s*+(-?\\d{1,9}))?[^.]*+");
    private static final int SHORT = 9;

    private XmlValues() {}

    /** The number that a text starts with; NaN if there is none. */
    public static double number(String text) {
        boolean negative = text.startsWith("-");
        int at = negative ? 1 : 0;
        int whole = 0;
        for (; at < Math.min(text.length(), SHORT) && text.charAt(at) >= '0' && text.charAt(at) <= '9'; at++) {
            whole = whole * 10 + text.charAt(at) - '0';
        }
        if (at == text.length() && at > (negative ? 1 : 0)) return negative ? -whole : whole;
        Matcher number = LEADING_NUMBER.matcher(text);
        return number.lookingAt() ? Double.parseDouble(number.group()) : Double.NaN;
    }

    /** Only the exact text {@code true} is true. */
    public static FieldValue read(String text, FieldKind kind) {
        return switch (kind) {
            case FLAG -> FieldValue.of(text.equals("true"));
            case NUMBER -> Double.isFinite(number(text)) ? FieldValue.of(number(text)) : FieldValue.of(text);
            case INDICES -> FieldValue.of(indices(text));
            default -> FieldValue.of(text);
        };
    }

    public static String toAttributeText(FieldValue value) {
        return value instanceof FieldValue.NumberList
                ? FieldKind.INDICES.display(value).replaceAll("(?<=\\d)-", "..").replace(" ", "")
                : value.display();
    }

    /** Commas and inclusive ranges either way. Bad parts are skipped. */
    private static List<Integer> indices(String text) {
        List<Integer> all = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            Matcher index = INDEX.matcher(part);
            if (!index.matches()) continue;
            int from = Integer.parseInt(index.group(1));
            int to = index.group(2) == null ? from : Integer.parseInt(index.group(2));
            for (int i = 0; i <= Math.abs(to - from) && all.size() < Timeline.MAX_FRAMES; i++) {
                all.add(from + i * Integer.signum(to - from));
            }
        }
        return all;
    }
}
