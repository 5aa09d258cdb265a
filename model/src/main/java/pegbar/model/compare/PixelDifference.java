package pegbar.model.compare;

import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/**
 * The pixels in which two frames differ, at the size of the newer frame's pixels.
 *
 * @param area the bounds of the pixels that differ, in world coordinates
 * @param picture those pixels in a bright colour, over a faint grey copy of the rest
 * @param place the position of that picture, in world coordinates
 */
public record PixelDifference(int count, Rect area, Page picture, Rect place) {
    private static final int HIGHLIGHT = 0xFFFF2E9A;
    private static final int LONGEST = 8192;

    public static PixelDifference of(Sprite old, Matrix3x2dc oldMatrix, Sprite now, Matrix3x2dc matrix) {
        return of(VisiblePixels.of(old, oldMatrix), VisiblePixels.of(now, matrix), Vec2.ZERO);
    }

    /** Compares two frames after moving the older one by {@code by}. */
    static PixelDifference of(VisiblePixels old, VisiblePixels now, Vec2 by) {
        Rect before =
                new Rect(old.bounds.x() + by.x(), old.bounds.y() + by.y(), old.bounds.width(), old.bounds.height());
        Rect both = before.union(now.bounds);
        if (both.isEmpty()) return new PixelDifference(0, Rect.EMPTY, Page.of(1, 1, new int[1]), Rect.EMPTY);
        Vec2 texel = (now.width == 0 ? old : now).texelSize();
        // Frames that lie far apart are compared more coarsely.
        Vec2 step = texel.times(Math.max(1, Math.max(both.width() / texel.x(), both.height() / texel.y()) / LONGEST));
        int width = (int) Math.max(1, Math.ceil(both.width() / step.x() - 1e-6));
        int height = (int) Math.max(1, Math.ceil(both.height() / step.y() - 1e-6));
        int[] oldColumns =
                cells(both.x() - before.x(), step.x(), old.texelSize().x(), width);
        int[] oldRows = cells(both.y() - before.y(), step.y(), old.texelSize().y(), height);
        int[] columns =
                cells(both.x() - now.bounds.x(), step.x(), now.texelSize().x(), width);
        int[] rows = cells(both.y() - now.bounds.y(), step.y(), now.texelSize().y(), height);
        int[] marks = new int[width * height];
        int count = 0;
        int[] edges = {width, height, 0, 0};
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int pixel = now.pixel(columns[x], rows[y]);
                if (pixel == old.pixel(oldColumns[x], oldRows[y])) {
                    marks[y * width + x] = pixel >>> 26 << 24 | (96 + (pixel >> 9 & 127)) * 0x010101;
                    continue;
                }
                marks[y * width + x] = HIGHLIGHT;
                count++;
                edges[0] = Math.min(edges[0], x);
                edges[1] = Math.min(edges[1], y);
                edges[2] = Math.max(edges[2], x + 1);
                edges[3] = y + 1;
            }
        }
        Matrix3x2d toWorld = new Matrix3x2d(step.x(), 0, 0, step.y(), both.x(), both.y());
        return new PixelDifference(
                count,
                count == 0
                        ? Rect.EMPTY
                        : Rect.ofEdges(edges[0], edges[1], edges[2], edges[3]).under(toWorld),
                Page.of(width, height, marks),
                new Rect(0, 0, width, height).under(toWorld));
    }

    private static int[] cells(double start, double step, double texel, int count) {
        return IntStream.range(0, count)
                .map(i -> (int) Math.floor((start + (i + 0.5) * step) / texel))
                .toArray();
    }
}
