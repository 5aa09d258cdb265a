package pegbar.model.pack;

import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The options for packing.
 *
 * @param maxSize the longest side of a page
 * @param padding the transparent pixels between frames; there are none at the page's edge
 * @param extrude how far each frame's edge is repeated outwards
 * @param bleed how far colours are spread into transparent pixels
 * @param merge whether equal pictures are stored once
 */
public record PackOptions(
        int maxSize,
        int padding,
        int extrude,
        int bleed,
        boolean rotate,
        boolean powerOfTwo,
        boolean trim,
        boolean merge,
        double scale) {
    public static final PackOptions DEFAULT = new PackOptions(8192, 2, 0, 0, false, false, true, true, 1);

    /** The longest side of any page that Pegbar makes. */
    public static final int MAX_PAGE_SIDE = 16384;

    /** The most padding, extrusion or bleed. */
    public static final int MAX_EDGE_WIDTH = 1024;

    /** Returns these options with rotation or trimming turned off, for a format that cannot hold them. */
    public PackOptions restrictedTo(boolean turns, boolean trims) {
        return new PackOptions(
                maxSize, padding, extrude, bleed, rotate && turns, powerOfTwo, trim && trims, merge, scale);
    }

    /** Returns the longest side that a page can have, after the power-of-two option is applied. */
    public int effectiveMaxSide() {
        return powerOfTwo ? Integer.highestOneBit(maxSize) : maxSize;
    }

    /** Returns the reason why these options cannot be used, if there is one. */
    public Optional<String> validate() {
        if (maxSize < 1 || maxSize > MAX_PAGE_SIDE) {
            return Optional.of("the size limit must be from 1 to " + MAX_PAGE_SIDE);
        }
        if (IntStream.of(padding, extrude, bleed).anyMatch(edge -> edge < 0 || edge > MAX_EDGE_WIDTH)) {
            return Optional.of("padding, extrusion and bleed must be from 0 to " + MAX_EDGE_WIDTH);
        }
        return scale > 0 ? Optional.empty() : Optional.of("the scale must be above 0, such as 0.5 or 50%");
    }

    /** Returns true if a picture fits a page. The size is the picture's size after scaling. */
    public boolean canFit(double width, double height) {
        return Math.max(width, height) + 2 * extrude <= effectiveMaxSide();
    }
}
