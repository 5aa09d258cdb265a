package pegbar.io.ops.repaint;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;

/**
 * Finds where an earlier picture lies after a painting program has changed the size of its canvas. Such programs keep
 * the art at a corner, at the middle of an edge, or in the centre.
 */
final class CanvasAnchor {
    private CanvasAnchor() {}

    /**
     * Returns the position of the earlier picture's top left corner in the resized picture. The result is empty unless
     * one position fits best, and leaves at least half of the visible pixels exactly as they were.
     */
    static Optional<Vec2> find(Page earlier, Page resized) {
        long visible = Arrays.stream(earlier.pixels())
                .filter(pixel -> pixel >>> 24 != 0)
                .count();
        Optional<Vec2> best = Optional.empty();
        long most = 0;
        for (int x : offsets(resized.width() - earlier.width())) {
            for (int y : offsets(resized.height() - earlier.height())) {
                long same = unchangedPixels(earlier, resized, x, y);
                if (same >= most) best = same > most ? Optional.of(new Vec2(x, y)) : Optional.empty();
                most = Math.max(most, same);
            }
        }
        return 2 * most >= visible ? best : Optional.empty();
    }

    private static int[] offsets(int growth) {
        return IntStream.of(0, Math.floorDiv(growth, 2), Math.floorDiv(growth + 1, 2), growth)
                .distinct()
                .toArray();
    }

    private static long unchangedPixels(Page earlier, Page resized, int left, int top) {
        long same = 0;
        for (int y = Math.max(0, -top); y < Math.min(earlier.height(), resized.height() - top); y++) {
            for (int x = Math.max(0, -left); x < Math.min(earlier.width(), resized.width() - left); x++) {
                int pixel = earlier.pixel(x, y);
                if (pixel >>> 24 != 0 && pixel == resized.pixel(x + left, y + top)) same++;
            }
        }
        return same;
    }
}
