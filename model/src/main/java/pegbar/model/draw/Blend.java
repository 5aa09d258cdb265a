package pegbar.model.draw;

import pegbar.model.image.Argb;

/**
 * The mode with which a group is blended onto the picture under it. All but the last two are {@code s * (1 - da) + d *
 * (1 - sa) + B} on premultiplied bytes, where each product is {@code (a * b + 127) / 255} and B is the mode's own term.
 */
public enum Blend {
    NORMAL,
    ADD,
    SUBTRACT,
    MULTIPLY,
    SCREEN,
    DARKEN,
    LIGHTEN,
    DIFFERENCE,
    OVERLAY,
    HARD_LIGHT,
    INVERT,
    /** Erases the picture where the group has pixels. */
    ERASE,
    /** Keeps the picture only where the group has pixels. */
    MASK;

    /** Blends one premultiplied colour onto another. */
    public int of(int source, int below) {
        int sa = source >>> 24;
        int da = below >>> 24;
        if (this == NORMAL) return Argb.over(source, below);
        if (this == ERASE || this == MASK) return Argb.scale(below, this == MASK ? sa : 255 - sa);
        if (sa == 0) return below;
        int both = product(sa, da);
        int alpha = sa + da - both;
        int result = alpha << 24;
        int sourceByDa = Argb.scale(source, da);
        int belowBySa = Argb.scale(below, sa);
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            int s = Math.min(sa, source >> shift & 255);
            int d = Math.min(da, below >> shift & 255);
            int own = Math.min(both, sourceByDa >> shift & 255);
            int other = Math.min(both, belowBySa >> shift & 255);
            int term =
                    switch (this) {
                        case ADD -> Math.min(both, own + other);
                        case SUBTRACT -> Math.max(0, other - own);
                        case MULTIPLY -> product(s, d);
                        case SCREEN -> own + other - product(s, d);
                        case DARKEN -> Math.min(own, other);
                        case LIGHTEN -> Math.max(own, other);
                        case DIFFERENCE -> Math.abs(own - other);
                        case OVERLAY, HARD_LIGHT ->
                            (this == OVERLAY ? 2 * d <= da : 2 * s <= sa)
                                    ? 2 * product(s, d)
                                    : both - 2 * product(sa - s, da - d);
                        default -> both - other;
                    };
            // No product lies half way between two bytes, so s * (1 - da) is exactly s - s * da.
            result |= Math.max(0, Math.min(alpha, s - own + d - other + term)) << shift;
        }
        return result;
    }

    private static int product(int a, int b) {
        return (a * b + 127) / 255;
    }
}
