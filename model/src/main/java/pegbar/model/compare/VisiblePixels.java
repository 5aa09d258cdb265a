package pegbar.model.compare;

import org.joml.Matrix3x2dc;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Sprite;

/**
 * A view of a pose's visible pixels, oriented as they are displayed, whatever their trim, rotation or place in a sheet.
 * It copies no pixels.
 */
final class VisiblePixels {
    static final VisiblePixels NONE = new VisiblePixels(new int[0], 0, 0, 0, 0, 0, Rect.EMPTY);

    /** The art's height divided by this number is the height of its feet. */
    private static final int FEET = 10;

    final int width;
    final int height;
    final Rect bounds;

    private final int[] pixels;
    private final int first;
    private final int across;
    private final int down;

    private VisiblePixels(int[] pixels, int first, int across, int down, int width, int height, Rect bounds) {
        this.pixels = pixels;
        this.first = first;
        this.across = across;
        this.down = down;
        this.width = width;
        this.height = height;
        this.bounds = bounds;
    }

    /** Returns a sprite's visible pixels. {@code matrix} maps the sprite's box to world coordinates. */
    static VisiblePixels of(Sprite sprite, Matrix3x2dc matrix) {
        IntRect source = sprite.source();
        if (source.isEmpty()) return NONE;
        int row = sprite.page().width();
        int corner = source.y() * row + source.x();
        int[] all = sprite.page().pixels();
        Rect place = sprite.drawn().under(matrix);
        VisiblePixels upright =
                switch (sprite.turn()) {
                    case NONE -> new VisiblePixels(all, corner, 1, row, source.width(), source.height(), place);
                    case CLOCKWISE ->
                        new VisiblePixels(
                                all, corner + source.width() - 1, row, -1, source.height(), source.width(), place);
                    case ANTICLOCKWISE ->
                        new VisiblePixels(
                                all,
                                corner + (source.height() - 1) * row,
                                -row,
                                1,
                                source.height(),
                                source.width(),
                                place);
                };
        return upright.mirrored(matrix.m00() < 0, matrix.m11() < 0).trimmed();
    }

    private VisiblePixels mirrored(boolean x, boolean y) {
        return new VisiblePixels(
                pixels,
                first + (x ? (width - 1) * across : 0) + (y ? (height - 1) * down : 0),
                x ? -across : across,
                y ? -down : down,
                width,
                height,
                bounds);
    }

    private VisiblePixels trimmed() {
        int top = 0;
        int bottom = height;
        int left = 0;
        int right = width;
        while (top < bottom && isClear(first + top * down, across, width)) top++;
        if (top == bottom) return NONE;
        while (isClear(first + (bottom - 1) * down, across, width)) bottom--;
        while (isClear(first + left * across, down, height)) left++;
        while (isClear(first + (right - 1) * across, down, height)) right--;
        Vec2 corner = toWorld(left, top);
        Vec2 end = toWorld(right, bottom);
        return new VisiblePixels(
                pixels,
                first + left * across + top * down,
                across,
                down,
                right - left,
                bottom - top,
                Rect.ofEdges(corner.x(), corner.y(), end.x(), end.y()));
    }

    private boolean isClear(int start, int step, int count) {
        for (int i = 0; i < count; i++) {
            if (pixels[start + i * step] >>> 24 != 0) return false;
        }
        return true;
    }

    /** Returns a pixel's straight colour, or 0 if it is transparent or outside. */
    int pixel(int x, int y) {
        int pixel = x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels[first + x * across + y * down];
        return pixel >>> 24 == 0 ? 0 : pixel;
    }

    /** Returns the size of one pixel in world coordinates. */
    Vec2 texelSize() {
        return new Vec2(bounds.width() / Math.max(1, width), bounds.height() / Math.max(1, height));
    }

    Vec2 toWorld(double x, double y) {
        return new Vec2(bounds.x(), bounds.y()).plus(texelSize().times(new Vec2(x, y)));
    }

    DisplayedFrame displayedFrame() {
        if (width == 0) return DisplayedFrame.BLANK;
        long hash = 31L * width + height;
        long mass = 0;
        long sumX = 0;
        double sumY = 0;
        long footMass = 0;
        long footX = 0;
        for (int y = 0; y < height; y++) {
            long rowMass = 0;
            long rowX = 0;
            long rowHash = 0;
            for (int x = 0, at = first + y * down; x < width; x++, at += across) {
                int alpha = pixels[at] >>> 24;
                rowHash = rowHash * 0x9E3779B97F4A7C15L + (alpha == 0 ? 0 : pixels[at]);
                rowMass += alpha;
                rowX += (long) alpha * x;
            }
            hash = Long.rotateLeft(hash ^ rowHash, 29) * 0xBF58476D1CE4E5B9L;
            mass += rowMass;
            sumX += rowX;
            sumY += (double) rowMass * y;
            if (y >= height - 1 - height / FEET) {
                footMass += rowMass;
                footX += rowX;
            }
        }
        return new DisplayedFrame(
                hash,
                bounds,
                toWorld((double) sumX / mass + 0.5, sumY / mass + 0.5),
                toWorld((double) footX / footMass + 0.5, height));
    }
}
