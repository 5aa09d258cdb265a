package pegbar.model.raster;

import java.util.function.IntFunction;
import org.joml.Matrix3x2d;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Pose;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Painter;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** Draws a composed frame into its own page. */
public final class ComposedFrameBaker {
    private ComposedFrameBaker() {}

    /**
     * Returns the page that {@link Frame#sprite} needs for a composed frame. {@code pages} returns the pages of the
     * frame's parts.
     */
    public static Page of(Frame frame, IntFunction<Page> pages) {
        Rect drawn = frame.drawnBounds();
        return new Painter(new CpuRenderer(1))
                .picture((int) Math.max(1, drawn.width()), (int) Math.max(1, drawn.height()), Argb.CLEAR, painter -> {
                    painter.setFilter(Filter.LINEAR);
                    new Pose(frame, new Matrix3x2d().translation(-drawn.x(), -drawn.y()))
                            .paint(painter, pages, Argb.WHITE);
                });
    }
}
