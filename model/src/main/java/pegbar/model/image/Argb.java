package pegbar.model.image;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Does exact arithmetic on colours packed as {@code 0xAARRGGBB}. It processes two channels at a time. */
public final class Argb {
    public static final int WHITE = 0xFFFFFFFF;
    public static final int BLACK = 0xFF000000;
    public static final int CLEAR = 0;

    private static final Pattern HEX = Pattern.compile("\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8}");
    private static final int PAIR = 0x00FF00FF;
    private static final int HALVES = 0x00800080;

    private Argb() {}

    /** Multiplies every channel by {@code factor / 255}, as {@code (c * factor + 127) / 255}. */
    public static int scale(int colour, int factor) {
        int rb = (colour & PAIR) * factor + HALVES;
        int ag = (colour >>> 8 & PAIR) * factor + HALVES;
        return ((rb + (rb >>> 8 & PAIR)) >>> 8 & PAIR) | ((ag + (ag >>> 8 & PAIR)) & ~PAIR);
    }

    public static int premultiply(int straight) {
        return scale(straight | BLACK, straight >>> 24);
    }

    /** Returns the nearest straight colour. A transparent pixel becomes all zeros. */
    public static int unpremultiply(int colour) {
        int a = colour >>> 24;
        if (a == 255) return colour;
        if (a == 0) return CLEAR;
        int r = Math.min(255, ((colour >> 16 & 255) * 255 + a / 2) / a);
        int g = Math.min(255, ((colour >> 8 & 255) * 255 + a / 2) / a);
        int b = Math.min(255, ((colour & 255) * 255 + a / 2) / a);
        return pack(a, r, g, b);
    }

    /** Multiplies a colour by a tint, channel by channel. */
    public static int multiply(int colour, int tint) {
        return pack(
                product(colour >>> 24, tint >>> 24),
                product(colour >> 16 & 255, tint >> 16 & 255),
                product(colour >> 8 & 255, tint >> 8 & 255),
                product(colour & 255, tint & 255));
    }

    /** Blends premultiplied colours with the OVER operator, {@code s + (d * (255 - sa) + 127) / 255}, clamped. */
    public static int over(int source, int destination) {
        int kept = scale(destination, 255 - (source >>> 24));
        int rb = (source & PAIR) + (kept & PAIR);
        int ag = (source >>> 8 & PAIR) + (kept >>> 8 & PAIR);
        rb |= (rb >>> 8 & 0x00010001) * 255;
        ag |= (ag >>> 8 & 0x00010001) * 255;
        return (rb & PAIR) | (ag & PAIR) << 8;
    }

    /** Interpolates from one colour towards another by {@code weight / 256}, rounded half up. */
    public static int mix(int from, int to, int weight) {
        int rest = 256 - weight;
        int rb = (from & PAIR) * rest + (to & PAIR) * weight + HALVES;
        int ag = (from >>> 8 & PAIR) * rest + (to >>> 8 & PAIR) * weight + HALVES;
        return (rb >>> 8 & PAIR) | (ag & ~PAIR);
    }

    public static int pack(int a, int r, int g, int b) {
        return a << 24 | r << 16 | g << 8 | b;
    }

    /** Formats a colour as {@code #RRGGBBAA}. */
    public static String toHex(int colour) {
        return String.format(Locale.ROOT, "#%08X", Integer.rotateLeft(colour, 8));
    }

    /** Reads 3, 4, 6 or 8 hexadecimal digits, in the order red, green, blue and alpha, perhaps after a {@code #}. */
    public static Optional<Integer> parse(String text) {
        String hex = text.startsWith("#") ? text.substring(1) : text;
        if (!HEX.matcher(hex).matches()) return Optional.empty();
        String full = hex.length() <= 4 ? hex.replaceAll("\\w", "$0$0") : hex;
        return Optional.of(
                Integer.rotateRight(Integer.parseUnsignedInt(full.length() == 6 ? full + "FF" : full, 16), 8));
    }

    private static int product(int a, int b) {
        int t = a * b + 128;
        return (t + (t >> 8)) >> 8;
    }

    /** Returns the largest difference between two colours in any channel. */
    public static int difference(int a, int b) {
        int most = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            most = Math.max(most, Math.abs((a >>> shift & 255) - (b >>> shift & 255)));
        }
        return most;
    }
}
