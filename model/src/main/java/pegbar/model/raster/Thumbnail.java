package pegbar.model.raster;

import java.nio.IntBuffer;
import java.util.function.IntFunction;
import pegbar.model.character.Pose;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/**
 * Draws small pictures of frames. The renderers use no mipmaps for sprites, so a thumbnail is drawn large and averaged
 * down.
 */
public final class Thumbnail {
    private static final int MAX_OVERSAMPLING = 6;

    private Thumbnail() {}

    /**
     * Returns the premultiplied pixels of {@code area}, which is in world coordinates, fitted and centred in a picture
     * of the given size.
     */
    public static int[] of(Pose pose, IntFunction<Page> page, Rect area, int width, int height) {
        return of(painter -> pose.paint(painter, page, Argb.WHITE), area, width, height, false);
    }

    /** The same for any drawing. If {@code clipped} is true, nothing outside the area is drawn. */
    public static int[] of(DrawList drawing, Rect area, int width, int height, boolean clipped) {
        int[] small = new int[width * height];
        if (area.isEmpty()) return small;
        double fit = Math.min(width / area.width(), height / area.height());
        int n = (int) Math.max(2, Math.min(MAX_OVERSAMPLING, Math.ceil(1 / fit)));
        CpuRenderer renderer = new CpuRenderer(1);
        Painter painter = new Painter(renderer);
        painter.begin(width * n, height * n, Argb.CLEAR);
        Vec2 corner = new Vec2(width / 2.0, height / 2.0)
                .minus(area.centre().times(fit))
                .times(n);
        View whole = new View(fit * n, corner.x(), corner.y(), new IntRect(0, 0, width * n, height * n));
        painter.setView(
                clipped
                        ? new View(
                                whole.scale(),
                                whole.x(),
                                whole.y(),
                                whole.toPixels(area).outer())
                        : whole);
        drawing.paint(painter);
        painter.end();
        int[] large = new int[small.length * n * n];
        renderer.readBack().into(IntBuffer.wrap(large));
        for (int i = 0; i < small.length; i++) {
            small[i] = average(large, (i / width * width * n + i % width) * n, width * n, n);
        }
        return small;
    }

    private static int average(int[] pixels, int corner, int stride, int n) {
        int redBlue = 0;
        int alphaGreen = 0;
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < n; x++) {
                int pixel = pixels[corner + y * stride + x];
                redBlue += pixel & 0xFF00FF;
                alphaGreen += pixel >>> 8 & 0xFF00FF;
            }
        }
        int count = n * n;
        return Argb.pack(
                (alphaGreen >>> 16) / count,
                (redBlue >>> 16) / count,
                (alphaGreen & 0xFFFF) / count,
                (redBlue & 0xFFFF) / count);
    }
}
