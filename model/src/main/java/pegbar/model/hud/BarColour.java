package pegbar.model.hud;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;
import pegbar.model.image.Sprite;

/** Reads and writes the colour of a character's side of the health bar. Colours are opaque {@code 0xAARRGGBB}. */
public final class BarColour {
    private static final Pattern HEX = Pattern.compile("(?:#|0[xX])?(?:\\p{XDigit}{2})?(\\p{XDigit}{6})");

    /** Pixels whose channels are all below this are taken for outlines. */
    private static final int DARK = 56;

    /** Pixels whose channels are all below this are hard to see in the bar's black frame. */
    private static final int DIM = 96;

    /** A pixel that is not dim counts as this many dim ones. */
    private static final int BRIGHT_WEIGHT = 8;

    private BarColour() {}

    /** The character's colour. It is empty if the game chooses the colour. */
    public static Optional<Integer> of(Fields fields) {
        return fields.spec(FieldRole.BAR_COLOUR).map(fields::get).flatMap(BarColour::of);
    }

    /** The colour of a field's value, which is three numbers or a text. */
    public static Optional<Integer> of(FieldValue value) {
        if (value instanceof FieldValue.NumberList list && list.numbers().size() >= 3) {
            int[] rgb = list.numbers().stream()
                    .mapToInt(number -> Math.max(0, Math.min(255, number.intValue())))
                    .toArray();
            return Optional.of(Argb.pack(255, rgb[0], rgb[1], rgb[2]));
        }
        return parse(value.display());
    }

    /** Reads {@code #RRGGBB} and the other spellings that the games take, in which an alpha comes first. */
    public static Optional<Integer> parse(String text) {
        Matcher hex = HEX.matcher(text.strip());
        return hex.matches() ? Optional.of(Argb.BLACK | Integer.parseInt(hex.group(1), 16)) : Optional.empty();
    }

    /** The commonest opaque colour of an icon. Dim colours count less, and dark outlines only if there is nothing else. */
    public static Optional<Integer> commonestIn(Sprite icon) {
        Map<Integer, Integer> counts = new TreeMap<>();
        IntRect area = icon.source();
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int pixel = icon.page().pixel(x, y);
                if (pixel >>> 24 < 128) continue;
                int colour = pixel | Argb.BLACK;
                counts.merge(colour, Argb.difference(colour, Argb.BLACK) < DIM ? 1 : BRIGHT_WEIGHT, Integer::sum);
            }
        }
        // Shading and compression split one colour into many, so similar colours are counted together first.
        Map<Integer, Integer> similar = new HashMap<>();
        counts.forEach((colour, count) -> similar.merge(colour & 0xF0F0F0, count, Integer::sum));
        return counts.keySet().stream()
                .max(Comparator.comparing((Integer colour) -> Argb.difference(colour, Argb.BLACK) >= DARK)
                        .thenComparing(colour -> similar.getOrDefault(colour & 0xF0F0F0, 0))
                        .thenComparing(colour -> counts.getOrDefault(colour, 0)));
    }

    /** A colour as {@code #RRGGBB}. */
    public static String toHex(int colour) {
        return String.format(Locale.ROOT, "#%06X", colour & 0xFFFFFF);
    }
}
