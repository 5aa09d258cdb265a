package pegbar.model.pack;

import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How to pack.
 *
 * @param maxSize the longest side of a page
 * @param padding clear pixels between frames, and none at the page's edge
 * @param extrude how far each frame's edge is repeated outwards
 * @param bleed how far colours are spread into clear pixels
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

    /** The largest page that is made. */
    public static final int MAX_PAGE_SIDE = 16384;

    /** The most padding, extrusion or bleed. */
    public static final int MAX_EDGE_WIDTH = 1024;

    /** The same, without what a format cannot hold. */
    public PackOptions restrictedTo(boolean turns, boolean trims) {
        return new PackOptions(
                maxSize, padding, extrude, bleed, rotate && turns, powerOfTwo, trim && trims, merge, scale);
    }

    /** The longest side that a page can really have. */
    public int effectiveMaxSide() {
        return powerOfTwo ? Integer.highestOneBit(maxSize) : maxSize;
    }

    /** Why these cannot be used, if they cannot. */
    public Optional<String> validate() {
        if (maxSize < 1 || maxSize > MAX_PAGE_SIDE) {
            return Optional.of("the size limit must be from 1 to " + MAX_PAGE_SIDE);
        }
        if (IntStream.of(padding, extrude, bleed).anyMatch(edge -> edge < 0 || edge > MAX_EDGE_WIDTH)) {
            return Optional.of("padding, extrusion and bleed must be from 0 to " + MAX_EDGE_WIDTH);
        }
        return scale > 0 ? Optional.empty() : Optional.of("the scale must be above 0");
    }

    /** Whether a picture of a size fits a page, once it is scaled. */
    public boolean canFit(double width, double height) {
        return Math.max(width, height) + 2 * extrude <= effectiveMaxSide();
    }
}
