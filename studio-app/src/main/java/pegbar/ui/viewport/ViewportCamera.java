package pegbar.ui.viewport;

import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** The pan and zoom of one tab. Lengths on screen are in layout pixels. */
final class ViewportCamera {
    private static final double MIN_ZOOM = 1 / 64.0;
    private static final double MAX_ZOOM = 64;

    /** The share of the pane that a fitted picture takes. The rest is room for other poses. */
    private static final double FILL = 0.78;

    private Vec2 centre = Vec2.ZERO;
    private double zoom = 1;

    /** The area that stays fitted while the pane is resized, until the user pans or zooms. */
    private Rect fitted = Rect.EMPTY;

    private double texel;

    double zoom() {
        return zoom;
    }

    /**
     * Fits a box into the pane. For pixel art, {@code texelSize} is the size of a texel in world units, and the zoom
     * keeps it a whole number of pixels. For other art it is 0.
     */
    void fit(Rect box, double texelSize) {
        fitted = box;
        texel = texelSize;
    }

    /** The area that is fitted; empty once the user has panned or zoomed. */
    Rect fitted() {
        return fitted;
    }

    void panBy(Vec2 onScreen) {
        fitted = Rect.EMPTY;
        centre = centre.minus(onScreen.times(1 / zoom));
    }

    /** Pans just far enough to bring a point of the world to within {@code reach} of the pane's centre. */
    void reveal(Vec2 point, Vec2 reach) {
        Vec2 away = point.minus(centre).times(zoom);
        Vec2 beyond = new Vec2(
                Math.copySign(Math.max(0, Math.abs(away.x()) - reach.x()), away.x()),
                Math.copySign(Math.max(0, Math.abs(away.y()) - reach.y()), away.y()));
        if (beyond.length() > 0 && Double.isFinite(beyond.length())) panBy(beyond.times(-1));
    }

    Vec2 centre() {
        return centre;
    }

    /** Zooms so that the point {@code fromCentre} of the pane stays where it is. */
    void zoomTo(double wanted, Vec2 fromCentre) {
        double next = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, wanted));
        fitted = Rect.EMPTY;
        centre = centre.plus(fromCentre.times(1 / zoom - 1 / next));
        zoom = next;
    }

    /**
     * The view for a pane whose size is given in device pixels. The world's origin lands on a whole pixel, so that 100%
     * is sharp.
     */
    View view(int width, int height, double density) {
        if (!fitted.isEmpty()) {
            double best = FILL * Math.min(width / fitted.width(), height / fitted.height());
            if (texel == 0 && best > 0.9 * density) best = Math.max(density, Math.floor(best / density) * density);
            if (best * texel >= 1) best = Math.floor(best * texel) / texel;
            zoom = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, best / density));
            centre = fitted.centre();
        }
        double scale = zoom * density;
        return new View(
                scale,
                Math.rint(width / 2.0 - centre.x() * scale),
                Math.rint(height / 2.0 - centre.y() * scale),
                new IntRect(0, 0, width, height));
    }
}
