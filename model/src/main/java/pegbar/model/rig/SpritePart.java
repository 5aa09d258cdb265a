package pegbar.model.rig;

import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.image.Turn;

/**
 * A rectangle of a page's texels, drawn upright with its corner at the origin.
 *
 * @param page the page's index, counted from the page of the frame that the part belongs to
 */
public record SpritePart(int page, IntRect source, Turn turn) {
    public Rect bounds() {
        return turn == Turn.NONE
                ? new Rect(0, 0, source.width(), source.height())
                : new Rect(0, 0, source.height(), source.width());
    }

    public Sprite sprite(Page pixels) {
        return new Sprite(pixels, source, turn, Vec2.ZERO, bounds().width(), bounds().height());
    }
}
