package pegbar.model.draw;

import java.util.List;
import pegbar.model.geom.IntRect;

/** An {@link Effect} reduced to integers for one area of the target, so that every renderer computes the same bytes. */
public sealed interface EffectPass {
    /** Positions from the centre and light levels are fractions of this. */
    int ONE = 4096;

    IntRect area();

    /**
     * Red is fetched from further out and blue from further in, filtered linearly, by {@code (2i + 1 - width) * spread >>
     * 12} 256ths of a pixel across and likewise down. Alpha is the largest of the three.
     */
    record Aberration(IntRect area, int spread) implements EffectPass {}

    /**
     * With x = {@code |2i + 1 - width| * perX >> 16} and y likewise, and d = {@code (x * x + y * y) >> 13}, colour is mixed
     * towards black by {@code min(d * d >> 11, ONE) * strength >> 12} 256ths.
     */
    record Vignette(IntRect area, int perX, int perY, int strength) implements EffectPass {}

    /** The lower half of every {@code period} rows is mixed towards black by {@code strength} 256ths. */
    record Scanlines(IntRect area, int period, int strength) implements EffectPass {}

    /** A 3 x 3 matrix, by rows, in fractions of {@link #ONE}, applied to straight colour in {@link LinearLight}. */
    record ColourMatrix(IntRect area, List<Integer> terms) implements EffectPass {}
}
