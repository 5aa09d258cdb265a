package pegbar.io.aseprite;

import java.util.Arrays;
import pegbar.model.image.Argb;

/** Aseprite's blend modes, in its own integer arithmetic on straight colours. */
final class AsepriteBlendModes {
    private static final int HUE = 12;
    private static final int SATURATION = 13;
    private static final int COLOUR = 14;
    private static final int LUMINOSITY = 15;
    private static final int LAST = 18;

    private AsepriteBlendModes() {}

    /** False for a mode that a later Aseprite has added. Such a layer is drawn as a normal one. */
    static boolean isKnown(int mode) {
        return mode <= LAST;
    }

    static int of(int mode, int below, int source, int opacity) {
        int normal = over(below, source, opacity);
        if (mode == 0 || mode > LAST || below >>> 24 == 0) return normal;
        int mixed = mode < HUE || mode > LUMINOSITY
                ? Argb.pack(
                        0,
                        channel(mode, below >> 16 & 255, source >> 16 & 255),
                        channel(mode, below >> 8 & 255, source >> 8 & 255),
                        channel(mode, below & 255, source & 255))
                : whole(mode, parts(below), parts(source));
        int blended = over(below, (source & Argb.BLACK) | mixed, opacity);
        return mix(
                mix(normal, blended, below >>> 24), blended, multiply(below >>> 24, multiply(source >>> 24, opacity)));
    }

    static int multiply(int a, int b) {
        int t = a * b + 128;
        return (t + (t >> 8)) >> 8;
    }

    private static int over(int below, int source, int opacity) {
        int s = multiply(source >>> 24, opacity);
        if (below >>> 24 == 0) return s << 24 | (source & ~Argb.BLACK);
        int alpha = s + (below >>> 24) - multiply(below >>> 24, s);
        int colour = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int b = below >> shift & 255;
            colour |= (b + ((source >> shift & 255) - b) * s / alpha) << shift;
        }
        return colour;
    }

    private static int mix(int from, int to, int amount) {
        int colour = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int p = from >> shift & 255;
            colour |= (p + multiply((to >> shift & 255) - p, amount)) << shift;
        }
        int rgb = from >>> 24 == 0 ? to : to >>> 24 == 0 ? from : colour;
        return (colour & Argb.BLACK) | (rgb & ~Argb.BLACK);
    }

    private static int channel(int mode, int b, int s) {
        return switch (mode) {
            case 1 -> multiply(b, s);
            case 2 -> b + s - multiply(b, s);
            case 3 -> channel(8, s, b);
            case 4 -> Math.min(b, s);
            case 5 -> Math.max(b, s);
            case 6 -> divide(b, 255 - s);
            case 7 -> 255 - divide(255 - b, s);
            case 8 -> s < 128 ? multiply(b, 2 * s) : channel(2, b, 2 * s - 255);
            case 9 -> (int) (255 * softLight(b / 255.0, s / 255.0) + 0.5);
            case 10 -> Math.abs(b - s);
            case 11 -> b + s - 2 * multiply(b, s);
            case 16 -> Math.min(255, b + s);
            case 17 -> Math.max(0, b - s);
            default -> divide(b, s);
        };
    }

    private static int divide(int b, int s) {
        return b == 0 ? 0 : b >= s ? 255 : (b * 255 + s / 2) / s;
    }

    private static double softLight(double b, double s) {
        double d = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b);
        return s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (d - b);
    }

    /** The modes that take hue, saturation or brightness from one colour and the rest from the other. */
    private static int whole(int mode, double[] below, double[] source) {
        double[] colour =
                switch (mode) {
                    case HUE -> lit(saturated(source, max(below) - min(below)), luma(below));
                    case SATURATION -> lit(saturated(below, max(source) - min(source)), luma(below));
                    case COLOUR -> lit(source, luma(below));
                    default -> lit(below, luma(source));
                };
        // Aseprite drops the fraction, and does not round.
        return Argb.pack(0, (int) (255 * colour[0]), (int) (255 * colour[1]), (int) (255 * colour[2]));
    }

    private static double[] saturated(double[] colour, double saturation) {
        double range = max(colour) - min(colour);
        return Arrays.stream(colour)
                .map(c -> range == 0 ? 0 : (c - min(colour)) * saturation / range)
                .toArray();
    }

    /** The colour at another brightness, drawn towards grey as far as is needed to stay between 0 and 1. */
    private static double[] lit(double[] colour, double wanted) {
        double change = wanted - luma(colour);
        double[] moved = Arrays.stream(colour).map(c -> c + change).toArray();
        double grey = luma(moved);
        double low = min(moved);
        double high = max(moved);
        return Arrays.stream(moved)
                .map(c -> low < 0 ? grey + (c - grey) * grey / (grey - low) : c)
                .map(c -> high > 1 ? grey + (c - grey) * (1 - grey) / (high - grey) : c)
                .toArray();
    }

    /** Red, green and blue, from 0 to 1. */
    private static double[] parts(int colour) {
        return new double[] {(colour >> 16 & 255) / 255.0, (colour >> 8 & 255) / 255.0, (colour & 255) / 255.0};
    }

    private static double luma(double[] c) {
        return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2];
    }

    private static double min(double[] c) {
        return Math.min(c[0], Math.min(c[1], c[2]));
    }

    private static double max(double[] c) {
        return Math.max(c[0], Math.max(c[1], c[2]));
    }
}
