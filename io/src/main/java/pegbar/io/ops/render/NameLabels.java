package pegbar.io.ops.render;

import pegbar.io.font.SystemTypeface;
import pegbar.model.draw.Painter;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.raster.CpuRenderer;

/** Draws names as white text on a dark plate, which can be read on any background. */
final class NameLabels {
    private static final int PLATE = 0xFF24292F;
    private static final int MAX_LENGTH = 40;
    private static final int SMALLEST = 11;
    private static final int LARGEST = 48;

    private final Painter painter = new Painter(new CpuRenderer(1), SystemTypeface.load());
    private final int size;

    /** {@code wantedSize} is the height of the text in pixels. It is kept within limits that are easy to read. */
    NameLabels(double wantedSize) {
        size = (int) Math.max(SMALLEST, Math.min(LARGEST, wantedSize));
    }

    /** Draws a name on one line. A very long name is shortened. */
    Page draw(String name) {
        String line = name.replaceAll("\\p{Cntrl}", " ");
        String text = line.codePointCount(0, line.length()) <= MAX_LENGTH
                ? line
                : line.substring(0, line.offsetByCodePoints(0, MAX_LENGTH - 1)) + "…";
        painter.begin(1, 1, PLATE);
        Vec2 extent = painter.measure(text, size);
        painter.end();
        int across = size / 2;
        int down = size / 6;
        return painter.picture(
                (int) Math.ceil(extent.x()) + 2 * across,
                (int) Math.ceil(extent.y()) + 2 * down,
                PLATE,
                canvas -> canvas.text(text, across, down, size, Argb.WHITE));
    }
}
