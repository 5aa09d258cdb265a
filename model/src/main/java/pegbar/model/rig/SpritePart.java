package pegbar.model.rig;

import java.util.List;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.PolygonCutouts;
import pegbar.model.image.Sprite;
import pegbar.model.image.Turn;

/**
 * A rectangle of a page's texels, drawn upright with its corner at the origin.
 *
 * @param page the page's index, counted from the page of the frame that the part belongs to
 * @param mask for a polygon, the corners of its triangles, three at a time; empty for a whole rectangle
 */
public record SpritePart(int page, IntRect source, Turn turn, List<Vec2> mask) {
    public SpritePart(int page, IntRect source, Turn turn) {
        this(page, source, turn, List.of());
    }

    public Rect bounds() {
        return turn == Turn.NONE
                ? new Rect(0, 0, source.width(), source.height())
                : new Rect(0, 0, source.height(), source.width());
    }

    public Sprite sprite(Page pixels) {
        return PolygonCutouts.masked(
                new Sprite(pixels, source, turn, Vec2.ZERO, bounds().width(), bounds().height()), mask);
    }
}
