package pegbar.model.draw;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import pegbar.model.image.Argb;

/**
 * Multiplies and adds to a straight colour. Transforms can be nested to any depth, and collapse to {@code byte * scale
 * + offset} for each channel. Nothing is clamped between the steps.
 */
public final class ColourTransform {
    public static final ColourTransform NONE = multiply(1, 1, 1, 1);

    /** The number of integers in the fixed-point form: four scales, then four offsets, in the order R G B A. */
    public static final int INTS = 8;

    private static final double ONE = 1 << 16;
    private static final double MAX_SCALE = 64;
    private static final double MAX_OFFSET = 255 * 32;

    private final double[] terms;
    private final int[] fixed = new int[INTS];
    private final boolean none;

    private ColourTransform(double... terms) {
        this.terms = terms;
        boolean unchanged = true;
        for (int c = 0; c < 4; c++) {
            fixed[c] = (int) Math.round(Math.max(-MAX_SCALE, Math.min(MAX_SCALE, terms[c])) * ONE);
            fixed[c + 4] = (int) Math.round((Math.max(-MAX_OFFSET, Math.min(MAX_OFFSET, terms[c + 4])) + 0.5) * ONE);
            unchanged &= fixed[c] == (int) ONE && fixed[c + 4] == (int) ONE / 2;
        }
        none = unchanged;
    }

    public static ColourTransform multiply(double r, double g, double b, double a) {
        return new ColourTransform(r, g, b, a, 0, 0, 0, 0);
    }

    /** Returns a transform that adds to each channel. 1 is the full range. */
    public static ColourTransform add(double r, double g, double b, double a) {
        return new ColourTransform(1, 1, 1, 1, r * 255, g * 255, b * 255, a * 255);
    }

    /** Returns the transform that applies this one and then {@code outer}. */
    public ColourTransform then(ColourTransform outer) {
        if (outer.equals(NONE)) return this;
        double[] both = new double[INTS];
        for (int c = 0; c < 4; c++) {
            both[c] = terms[c] * outer.terms[c];
            both[c + 4] = terms[c + 4] * outer.terms[c] + outer.terms[c + 4];
        }
        return new ColourTransform(both);
    }

    /** Transforms a straight colour, rounding half up and clamping. */
    public int apply(int straight) {
        return apply(straight, fixed, 0);
    }

    /** Transforms a straight colour with the fixed-point form that a {@link Batch} holds. */
    public static int apply(int straight, int[] form, int at) {
        return Argb.pack(
                channel(straight >>> 24, form, at + 3),
                channel(straight >> 16 & 255, form, at),
                channel(straight >> 8 & 255, form, at + 1),
                channel(straight & 255, form, at + 2));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ColourTransform that && Arrays.equals(terms, that.terms);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(terms);
    }

    boolean isNone() {
        return none;
    }

    void copyTo(int[] form, int at) {
        System.arraycopy(fixed, 0, form, at, INTS);
    }

    private static int channel(int value, int[] form, int at) {
        return Math.max(0, Math.min(255, (value * form[at] + form[at + 4]) >> 16));
    }
}
