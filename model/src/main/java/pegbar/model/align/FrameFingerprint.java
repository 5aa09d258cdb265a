package pegbar.model.align;

import java.util.Optional;
import pegbar.model.geom.Rect;
import pegbar.model.image.Sprite;

/**
 * Identifies a frame's visible pixels, wherever they lie in its sheet or its box.
 *
 * @param hash equal for equal pictures
 * @param visibleBounds the bounds of the visible pixels in the box
 */
record FrameFingerprint(long hash, Rect visibleBounds) {
    /** Returns a sprite's fingerprint. It is empty if no pixel is visible. */
    static Optional<FrameFingerprint> of(Sprite sprite) {
        FrameEdgePixels frame = new FrameEdgePixels(sprite);
        int left = frame.width;
        int right = 0;
        int top = -1;
        int bottom = 0;
        int firstX = 0;
        long hash = 0;
        for (int y = 0; y < frame.height; y++) {
            for (int x = 0; x < frame.width; x++) {
                int pixel = frame.pixel(x, y);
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
                                left + frame.corner.x(),
                                top + frame.corner.y(),
                                right + frame.corner.x(),
                                bottom + frame.corner.y())));
    }
}
