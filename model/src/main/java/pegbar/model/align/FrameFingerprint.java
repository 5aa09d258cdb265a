package pegbar.model.align;

import java.util.Optional;
import pegbar.model.geom.Rect;
import pegbar.model.image.Sprite;

/**
 * What a frame's visible pixels are, wherever they lie in its sheet or its box.
 *
 * @param hash equal for equal pictures
 * @param visibleBounds where they lie in the box
 */
record FrameFingerprint(long hash, Rect visibleBounds) {
    /** Empty for a frame with nothing in it. */
    static Optional<FrameFingerprint> of(Sprite sprite) {
        FrameEdgePixels cutout = new FrameEdgePixels(sprite);
        int left = cutout.width;
        int right = 0;
        int top = -1;
        int bottom = 0;
        int firstX = 0;
        long hash = 0;
        for (int y = 0; y < cutout.height; y++) {
            for (int x = 0; x < cutout.width; x++) {
                int pixel = cutout.pixel(x, y);
                if (pixel == 0) continue;
                if (top < 0) {
                    top = y;
                    firstX = x;
                }
                left = Math.min(left, x);
                right = Math.max(right, x + 1);
                bottom = y + 1;
                hash = ((hash * 1_000_003 + pixel) * 1_000_003 + x - firstX) * 1_000_003 + y - top;
            }
        }
        return top < 0
                ? Optional.empty()
                : Optional.of(new FrameFingerprint(
                        hash,
                        Rect.ofEdges(
                                left + cutout.corner.x(),
                                top + cutout.corner.y(),
                                right + cutout.corner.x(),
                                bottom + cutout.corner.y())));
    }
}
