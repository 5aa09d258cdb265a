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
        int alpha = sa + product(da, 255 - sa);
        int result = alpha << 24;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            int s = Math.min(sa, source >> shift & 255);
            int d = Math.min(da, below >> shift & 255);
            result |= Math.max(0, Math.min(alpha, product(s, 255 - da) + product(d, 255 - sa) + term(s, sa, d, da)))
                    << shift;
        }
        return result;
    }

    private int term(int s, int sa, int d, int da) {
        int own = product(s, da);
        int other = product(d, sa);
        return switch (this) {
            case ADD -> Math.min(product(sa, da), own + other);
            case SUBTRACT -> Math.max(0, other - own);
            case MULTIPLY -> product(s, d);
            case SCREEN -> own + other - product(s, d);
            case DARKEN -> Math.min(own, other);
            case LIGHTEN -> Math.max(own, other);
            case DIFFERENCE -> Math.abs(own - other);
            case OVERLAY, HARD_LIGHT ->
                (this == OVERLAY ? 2 * d <= da : 2 * s <= sa)
                        ? 2 * product(s, d)
                        : product(sa, da) - 2 * product(sa - s, da - d);
            default -> product(sa, da) - other;
        };
    }

    private static int product(int a, int b) {
        return (a * b + 127) / 255;
    }
}
