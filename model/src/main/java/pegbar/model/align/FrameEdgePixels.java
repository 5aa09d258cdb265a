package pegbar.model.align;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Sprite;

/** Reads a frame's upright, premultiplied pixels, and finds the edges in them. */
final class FrameEdgePixels {
    /** Edges are sorted into this many directions. */
    static final int DIRECTIONS = 8;

    private static final int SOLID = 128;
    private static final int SHARP = 160;

    final int width;
    final int height;

    /** The position of the top left pixel in the frame's box. */
    final Vec2 corner;

    /** The rows from the first solid pixel to just past the last. */
    final int top;

    final int bottom;
    private final Sprite sprite;
    private final AtomicReferenceArray<int[]> rows;

    FrameEdgePixels(Sprite sprite) {
        this.sprite = sprite;
        Rect drawn = sprite.drawn();
        width = (int) drawn.width();
        height = (int) drawn.height();
        corner = new Vec2(drawn.x(), drawn.y());
        rows = new AtomicReferenceArray<>(height);
        int first = 0;
        while (first < height && !hasSolidPixel(first)) first++;
        int last = height;
        while (last > first && !hasSolidPixel(last - 1)) last--;
        top = first;
        bottom = last;
    }

    boolean isEmpty() {
        return bottom <= top;
    }

    int pixel(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : row(y)[x];
    }

    private boolean hasSolidPixel(int y) {
        return Arrays.stream(row(y)).anyMatch(colour -> colour >>> 24 >= SOLID);
    }

    /** Returns a row. It is read when it is first needed, because only the rows near the feet are compared. */
    private int[] row(int y) {
        int[] row = rows.get(y);
        if (row == null) {
            row = new int[width];
            Arrays.setAll(row, x -> Argb.premultiply(sprite.colourAt(new Vec2(corner.x() + x, corner.y() + y))));
            rows.set(y, row);
        }
        return row;
    }

    /**
     * Returns the direction in which the picture becomes brighter or more opaque at a pixel, or -1 if there is no edge.
     */
    int edgeDirection(int x, int y) {
        int falling = tone(x + 1, y + 1) - tone(x - 1, y - 1);
        int rising = tone(x + 1, y - 1) - tone(x - 1, y + 1);
        int dx = falling + rising + 2 * (tone(x + 1, y) - tone(x - 1, y));
        int dy = falling - rising + 2 * (tone(x, y + 1) - tone(x, y - 1));
        if (dx * dx + dy * dy < SHARP * SHARP) return -1;
        return Math.floorMod(Math.round(Math.atan2(dy, dx) * DIRECTIONS / (2 * Math.PI)), DIRECTIONS);
    }

    /**
     * Returns a pixel's brightness. Transparent counts as darker than black, so that a black outline has an edge on
     * both sides.
     */
    private int tone(int x, int y) {
        int colour = pixel(x, y);
        return (colour >>> 24) / 2 + ((colour >> 16 & 255) + 2 * (colour >> 8 & 255) + (colour & 255)) / 4;
    }
}
