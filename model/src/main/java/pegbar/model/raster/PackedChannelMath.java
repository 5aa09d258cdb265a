package pegbar.model.raster;

import pegbar.model.image.Argb;

/** Does {@link Argb}'s arithmetic on all four channels at once, each in 16 bits of a long. The results are the same. */
final class PackedChannelMath {
    private static final long BYTES = 0x00FF00FF00FF00FFL;
    private static final long HALVES = 0x0080008000800080L;

    private PackedChannelMath() {}

    static long unpack(int colour) {
        long wide = colour & 0xFFFFFFFFL;
        return (wide | wide << 24) & BYTES;
    }

    static int pack(long lanes) {
        return (int) (lanes | lanes >>> 24);
    }

    static long scale(long lanes, int factor) {
        long sum = lanes * factor + HALVES;
        return (sum + (sum >>> 8 & BYTES)) >>> 8 & BYTES;
    }

    static long mix(long from, long to, int weight) {
        return ((from << 8) + (to - from) * weight + HALVES) >>> 8 & BYTES;
    }

    static int premultiply(int straight) {
        int alpha = straight >>> 24;
        return alpha == 255 ? straight : pack(scale(unpack(straight | Argb.BLACK), alpha));
    }

    /**
     * Blends with the OVER operator. No channel of the colour may exceed its alpha, which holds for untinted colours,
     * so the sum needs no clamp.
     */
    static void over(int[] target, int index, int colour) {
        int alpha = colour >>> 24;
        if (alpha == 255) {
            target[index] = colour;
        } else if (alpha != 0) {
            target[index] = colour + pack(scale(unpack(target[index]), 255 - alpha));
        }
    }
}
