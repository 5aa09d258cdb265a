package pegbar.ui.viewport;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Pose;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Effect;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.styles.Theme;

/**
 * One frame of the viewport, fixed on the JavaFX thread and drawn on the render thread: backdrop, art, effects, and then
 * the guides, which effects do not touch.
 *
 * @param density device pixels to a layout pixel
 * @param box the frame box to outline; empty for none
 * @param texels a pose whose texels get a grid when they are large
 */
record ViewportPicture(
        View view,
        double density,
        Theme.ViewportColours colours,
        boolean checkerboard,
        List<Overlay> underlays,
        List<Layer> layers,
        ViewportItems.@Nullable CustomDrawing customDrawing,
        List<Effect> effects,
        Rect box,
        String boxLabel,
        @Nullable Vec2 origin,
        @Nullable Pose texels,
        List<Overlay> overlays,
        String hint,
        boolean isLetterboxed)
        implements DrawList {
    private static final int HINT_GROUND = 0xD0101218;
    private static final double CHECKER = 16;
    private static final double CROSS = 9;
    private static final double LABEL = 11;
    private static final double SMALLEST_GRID = 6;

    /** A pose with its pixels, under a premultiplied tint. */
    record Layer(Pose pose, Map<Integer, Page> pages, int tint, Filter filter) {}

    /** The colour that shows where nothing is drawn: the bars of a letterbox, or the backdrop. */
    int background() {
        return isLetterboxed() ? colours.bars() : colours.background();
    }

    @Override
    public void paint(Painter painter) {
        View pixels = new View(1, 0, 0, view.clip());
        painter.setView(pixels);
        backdrop(painter, view.clip());
        underlays.forEach(overlay -> overlay.paint(painter, view, Math.max(1, Math.rint(density)), LABEL * density));
        painter.setView(view);
        for (Layer layer : layers) {
            painter.setFilter(layer.filter);
            layer.pose.paint(painter, page -> requireNonNull(layer.pages.get(page)), layer.tint);
        }
        if (customDrawing != null) customDrawing.paint(painter, view);
        painter.applyEffects(effects);
        painter.setView(pixels);
        guides(painter, Math.max(1, Math.rint(density)));
    }

    private void backdrop(Painter painter, IntRect area) {
        if (isLetterboxed()) painter.fillRect(area.x(), area.y(), area.width(), area.height(), colours.background());
        int cell = (int) Math.round(CHECKER * density);
        for (int row = 0; checkerboard && row * cell < area.height(); row++) {
            for (int x = row % 2 * cell; x < area.width(); x += 2 * cell) {
                painter.fillRect(area.x() + x, area.y() + row * cell, cell, cell, colours.checker());
            }
        }
    }

    private void guides(Painter painter, double line) {
        double size = LABEL * density;
        if (texels != null) {
            grid(painter, view.toPixels(texels.box()), Math.abs(texels.matrix().m11()) * view.scale());
        }
        if (!box.isEmpty()) {
            Rect outline = view.toPixels(box).grown(line, line);
            painter.strokeRect(outline, line, colours.box());
            painter.text(boxLabel, outline.x(), outline.bottom() + size / 3, size, colours.label());
        }
        if (origin != null) {
            Vec2 at = view.toPixel(origin);
            double reach = CROSS * density;
            painter.fillRect(at.x() - reach, at.y() - line / 2, 2 * reach, line, colours.origin());
            painter.fillRect(at.x() - line / 2, at.y() - reach, line, 2 * reach, colours.origin());
        }
        overlays.forEach(overlay -> overlay.paint(painter, view, line, size));
        if (!hint.isEmpty()) {
            Vec2 extent = painter.measure(hint, size * 1.1);
            Vec2 corner = new Vec2(
                            view.clip().x() + (view.clip().width() - extent.x()) / 2,
                            view.clip().y() + size)
                    .rint();
            painter.fillRect(
                    corner.x() - size, corner.y() - size / 2, extent.x() + 2 * size, extent.y() + size, HINT_GROUND);
            painter.text(hint, corner.x(), corner.y(), size * 1.1, Argb.WHITE);
        }
    }

    private void grid(Painter painter, Rect area, double step) {
        if (step < SMALLEST_GRID * density) return;
        IntRect clip = view.clip();
        for (double x = area.x() + step * Math.max(1, Math.ceil((clip.x() - area.x()) / step));
                x < Math.min(area.right() - 1, clip.right());
                x += step) {
            painter.fillRect(x, area.y(), 1, area.height(), colours.grid());
        }
        for (double y = area.y() + step * Math.max(1, Math.ceil((clip.y() - area.y()) / step));
                y < Math.min(area.bottom() - 1, clip.bottom());
                y += step) {
            painter.fillRect(area.x(), y, area.width(), 1, colours.grid());
        }
    }
}
