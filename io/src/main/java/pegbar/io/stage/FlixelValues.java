package pegbar.io.stage;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pegbar.model.draw.Blend;
import pegbar.model.image.Argb;

/** Reads colours and blend modes as the Funkin' games do. */
final class FlixelValues {
    private static final Pattern HEX = Pattern.compile("(?:#|0x)?(\\p{XDigit}{6}|\\p{XDigit}{8})");

    private static final Map<String, Integer> COLOUR_NAMES = Map.ofEntries(
            Map.entry("transparent", Argb.CLEAR),
            Map.entry("white", Argb.WHITE),
            Map.entry("gray", 0xFF808080),
            Map.entry("black", Argb.BLACK),
            Map.entry("green", 0xFF008000),
            Map.entry("lime", 0xFF00FF00),
            Map.entry("yellow", 0xFFFFFF00),
            Map.entry("orange", 0xFFFFA500),
            Map.entry("red", 0xFFFF0000),
            Map.entry("purple", 0xFF800080),
            Map.entry("blue", 0xFF0000FF),
            Map.entry("brown", 0xFF8B4513),
            Map.entry("pink", 0xFFFFC0CB),
            Map.entry("magenta", 0xFFFF00FF),
            Map.entry("cyan", 0xFF00FFFF));

    /** OpenFL's blend modes, in the order of their numbers. */
    private static final List<String> BLEND_NAMES = List.of(
            "add alpha darken difference erase hardlight invert layer lighten multiply normal overlay screen shader subtract"
                    .split(" "));

    private FlixelValues() {}

    /** Reads {@code RRGGBB}, {@code AARRGGBB} or a colour's name. Anything else is white. */
    static int colour(String text) {
        String plain = text.strip().toLowerCase(Locale.ROOT);
        Matcher hex = HEX.matcher(plain);
        if (!hex.matches()) return COLOUR_NAMES.getOrDefault(plain, Argb.WHITE);
        return Integer.parseUnsignedInt(hex.group(1), 16) | (hex.group(1).length() == 6 ? Argb.BLACK : 0);
    }

    /** Reads a colour that multiplies a sprite. Flixel ignores its alpha. */
    static int tint(String text) {
        return colour(text) | Argb.BLACK;
    }

    /** Reads the name or the number of a blend mode. */
    static Blend blend(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        int number = name.matches("\\d{1,2}") ? Integer.parseInt(name) : BLEND_NAMES.size();
        return switch (number < BLEND_NAMES.size() ? BLEND_NAMES.get(number) : name) {
            case "add" -> Blend.ADD;
            case "darken" -> Blend.DARKEN;
            case "difference" -> Blend.DIFFERENCE;
            case "hardlight" -> Blend.HARD_LIGHT;
            case "invert" -> Blend.INVERT;
            case "lighten" -> Blend.LIGHTEN;
            case "multiply" -> Blend.MULTIPLY;
            case "overlay" -> Blend.OVERLAY;
            case "screen" -> Blend.SCREEN;
            case "subtract" -> Blend.SUBTRACT;
            default -> Blend.NORMAL;
        };
    }
}
