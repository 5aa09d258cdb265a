package pegbar.model.raster;

import pegbar.model.image.Argb;

/**
 * Does {@link Argb}'s arithmetic on the first {@code count} pixels of whole arrays.
 *
 * <p>The JVM turns these loops into vector instructions, which makes them about ten times as fast. It does so only while
 * a loop is short, has no branch, and uses the same index for every array. So measure before you join or extend them.
 */
final class PixelLoops {
    /** The length of the working arrays. Several of them fit in the processor's fastest cache. */
    static final int CHUNK = 1024;

    private static final int PAIR = 0x00FF00FF;
    private static final int TOP_BITS = 0x80808080;
    private static final int HALVES = 0x00800080;

    private PixelLoops() {}

    /** Applies a colour transform, in the fixed-point form of a batch, to straight colours. */
    static void transform(int[] colours, int count, int[] form, int at) {
        for (int channel = 0; channel < 4; channel++) {
            int scale = form[at + channel];
            int offset = form[at + channel + 4];
            boolean unchanged = scale == 1 << 16 && offset >> 16 == 0;
            if (!unchanged) transformChannel(colours, count, channel == 3 ? 24 : 16 - 8 * channel, scale, offset);
        }
    }

    private static void transformChannel(int[] colours, int count, int shift, int scale, int offset) {
        int others = ~(255 << shift);
        for (int i = 0; i < count; i++) {
            int value = ((colours[i] >>> shift & 255) * scale + offset) >> 16;
            int clamped = (notNegative(value) | (255 - value) >> 31) & 255;
            colours[i] = (colours[i] & others) | clamped << shift;
        }
    }

    /** Turns coordinates into 256ths of a texel, and keeps them between the centres of the first and the last texel. */
    static void clampToCentres(int[] coordinates, int count, int shift, int texels) {
        int last = (texels - 1) << 8;
        for (int i = 0; i < count; i++) {
            coordinates[i] = last - notNegative(last - notNegative(coordinates[i] >> shift));
        }
    }

    /** Finds the index of the top left one of the four texels that the filter mixes at each pair of coordinates. */
    static void firstTexels(int[] across, int[] down, int base, int stride, int[] into, int count) {
        for (int i = 0; i < count; i++) into[i] = firstTexel(down[i]) * stride + firstTexel(across[i]) + base;
    }

    /** Turns coordinates into the weight of the second texel, from 0 to 256. */
    static void toWeights(int[] coordinates, int count) {
        for (int i = 0; i < count; i++) coordinates[i] -= firstTexel(coordinates[i]) << 8;
    }

    /** At a texel's centre, this is the texel before it, with no weight. So the second texel is always in the source. */
    private static int firstTexel(int coordinate) {
        return notNegative(coordinate - 1) >> 8;
    }

    private static int notNegative(int value) {
        return value & ~(value >> 31);
    }

    static void premultiply(int[] colours, int count) {
        for (int i = 0; i < count; i++) colours[i] = Argb.premultiply(colours[i]);
    }

    /**
     * Mixes each pair of colours by its own weight, in 256ths. The results replace {@code from}. As one loop, this is not always turned into vector instructions.
     */
    static void mix(int[] from, int[] to, int[] weights, int count) {
        for (int i = 0; i < count; i++) {
            from[i] = (from[i] & ~PAIR) | (mixPair(from[i] & PAIR, to[i] & PAIR, weights[i]) >>> 8 & PAIR);
        }
        for (int i = 0; i < count; i++) {
            from[i] = (from[i] & PAIR) | (mixPair(from[i] >>> 8 & PAIR, to[i] >>> 8 & PAIR, weights[i]) & ~PAIR);
        }
    }

    /** Mixes all pairs of colours by one weight, in 256ths. */
    static void mix(int[] from, int[] to, int weight, int[] into, int count) {
        for (int i = 0; i < count; i++) {
            into[i] = (mixPair(from[i] & PAIR, to[i] & PAIR, weight) >>> 8 & PAIR)
                    | (mixPair(from[i] >>> 8 & PAIR, to[i] >>> 8 & PAIR, weight) & ~PAIR);
        }
    }

    /** Mixes two channels at once. The results have eight fraction bits. */
    private static int mixPair(int from, int to, int weight) {
        return (from << 8 | HALVES) + (to - from) * weight;
    }

    static void tint(int[] colours, int count, int tint) {
        int a = tint >>> 24;
        int r = tint >> 16 & 255;
        int g = tint >> 8 & 255;
        int b = tint & 255;
        for (int i = 0; i < count; i++) {
            int colour = colours[i];
            int rb = ((colour & 0xFF0000) * r | (colour & 255) * b) + HALVES;
            int ag = ((colour >>> 8 & 0xFF0000) * a | (colour >>> 8 & 255) * g) + HALVES;
            colours[i] = ((rb + (rb >>> 8 & PAIR)) >>> 8 & PAIR) | ((ag + (ag >>> 8 & PAIR)) & ~PAIR);
        }
    }

    /** Multiplies colours by the alpha of others, or by 255 minus that alpha if {@code invert} is 255 and not 0. */
    static void scaleByAlpha(int[] others, int invert, int[] colours, int count) {
        for (int i = 0; i < count; i++) colours[i] = Argb.scale(colours[i], others[i] >>> 24 ^ invert);
    }

    /** Does {@link Argb#over}, in two loops that are short enough for vector instructions. */
    static void overClamped(int[] colours, int[] below, int count) {
        scaleByAlpha(colours, 255, below, count);
        for (int i = 0; i < count; i++) {
            int a = colours[i];
            int b = below[i];
            int low = (a & ~TOP_BITS) + (b & ~TOP_BITS);
            int overflows = ((a & b) | ((a | b) & low)) & TOP_BITS;
            below[i] = (low | ((a | b) & TOP_BITS)) | (overflows - (overflows >>> 7));
        }
    }

    /** Blends colours that have had a tint onto {@code below}. Only a tint brighter than its alpha can overflow. */
    static void over(int[] colours, int[] below, int count, int tint) {
        if (Math.max(tint >> 16 & 255, Math.max(tint >> 8 & 255, tint & 255)) > tint >>> 24) {
            overClamped(colours, below, count);
        } else {
            for (int i = 0; i < count; i++) below[i] = colours[i] + Argb.scale(below[i], ~colours[i] >>> 24);
        }
    }
}
