package pegbar.model.draw;

import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * Maps drawing coordinates to the target: {@code pixel = point * scale + (x, y)}, with y down, clipped to {@code clip}.
 */
public record View(double scale, double x, double y, IntRect clip) {
    /** The size of a Funkin' game's screen. */
    public static final IntRect GAME = new IntRect(0, 0, 1280, 720);

    /** Returns the view in which one unit is one pixel of the target. */
    public static View pixels(int width, int height) {
        return new View(1, 0, 0, new IntRect(0, 0, width, height));
    }

    /** Returns a view with a fixed logical resolution, as large as fits in the target, and centred between bars. */
    public static View letterbox(int logicalWidth, int logicalHeight, int width, int height) {
        double scale = Math.min((double) width / logicalWidth, (double) height / logicalHeight);
        int w = (int) Math.round(logicalWidth * scale);
        int h = (int) Math.round(logicalHeight * scale);
        IntRect pane = new IntRect((width - w) / 2, (height - h) / 2, w, h);
        return new View(scale, pane.x(), pane.y(), pane);
    }

    /** Returns this view shifted, so that {@code corner} appears where the origin did. */
    public View from(Vec2 corner) {
        return new View(scale, x - corner.x() * scale, y - corner.y() * scale, clip);
    }

    public Vec2 toPixel(Vec2 point) {
        return new Vec2(point.x() * scale + x, point.y() * scale + y);
    }

    public Rect toPixels(Rect box) {
        return new Rect(box.x() * scale + x, box.y() * scale + y, box.width() * scale, box.height() * scale);
    }

    public Vec2 fromPixel(Vec2 pixel) {
        return new Vec2((pixel.x() - x) / scale, (pixel.y() - y) / scale);
    }
}
