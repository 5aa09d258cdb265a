package pegbar.io.ops.render;

import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.draw.Effect;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;

/**
 * Parses option values from the command line or from an HTTP request. Each error message says which values are
 * accepted.
 */
public final class OptionParser {
    private static final Map<String, String> COLOURS = Map.of(
            "transparent",
            "00000000",
            "black",
            "000",
            "white",
            "FFF",
            "gray",
            "808080",
            "grey",
            "808080",
            "red",
            "F00",
            "green",
            "008000",
            "blue",
            "00F",
            "magenta",
            "F0F",
            "yellow",
            "FF0");

    private OptionParser() {}

    public static int parseColour(String typed) {
        return Argb.parse(COLOURS.getOrDefault(typed.toLowerCase(Locale.ROOT), typed))
                .orElseThrow(() -> invalidValue(typed, "#RRGGBB, #RRGGBBAA or a name such as white"));
    }

    public static double parseScale(String typed) {
        return DecimalText.parseScale(typed).stream()
                .filter(scale -> scale > 0)
                .findFirst()
                .orElseThrow(() -> invalidValue(typed, "a number above 0, such as 0.5 or 50%"));
    }

    public static int parseInteger(String typed) {
        if (!typed.matches("-?\\d{1,9}")) throw invalidValue(typed, "a whole number");
        return Integer.parseInt(typed);
    }

    /** Returns the constant with the typed name, ignoring case. */
    public static <T> T parseEnum(String typed, T[] all, Function<T, String> name) {
        return Stream.of(all)
                .filter(one -> name.apply(one).equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() ->
                        invalidValue(typed, "one of " + Stream.of(all).map(name).collect(Collectors.joining(", "))));
    }

    /** Returns the constant with the typed name, in which hyphens stand for underscores. */
    public static <T extends Enum<T>> T parseEnum(String typed, T[] all) {
        return parseEnum(typed, all, one -> one.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    public static Rect parseRect(String typed) {
        double[] n = Stream.of(typed.split(",", -1))
                .mapToDouble(part -> DecimalText.parse(part).orElse(Double.NaN))
                .toArray();
        if (n.length != 4 || Double.isNaN(n[0] + n[1]) || !(n[2] > 0 && n[3] > 0)) {
            throw invalidValue(typed, "X,Y,W,H with a width and height above 0");
        }
        return new Rect(n[0], n[1], n[2], n[3]);
    }

    public static Vec2 parsePoint(String typed) {
        double[] n = Stream.of(typed.split(",", -1))
                .mapToDouble(part -> DecimalText.parse(part).orElse(Double.NaN))
                .toArray();
        if (n.length != 2 || Double.isNaN(n[0] + n[1])) throw invalidValue(typed, "X,Y");
        return new Vec2(n[0], n[1]);
    }

    public static Effect parseEffect(String typed) {
        String[] parts = typed.split("=", 2);
        Effect.Kind kind = parseEnum(parts[0], Effect.Kind.values(), Effect.Kind::id);
        double amount = parts.length == 1
                ? kind.usualAmount()
                : DecimalText.parse(parts[1]).orElse(-1);
        if (amount < 0 || amount > 1) {
            throw new IllegalArgumentException("the amount '" + parts[1] + "' is not a number from 0 to 1");
        }
        return new Effect(kind, amount);
    }

    private static IllegalArgumentException invalidValue(String typed, String wanted) {
        return new IllegalArgumentException("'" + typed + "' is not " + wanted);
    }
}
