package pegbar.model.compare;

import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * One frame as a player sees it.
 *
 * @param hash equal for equal pictures. Notes are saved with it, so it must not change between releases
 * @param bounds the bounds of the visible pixels
 * @param centre the centre of mass of the visible pixels
 * @param feet the middle of the lowest tenth of the visible pixels, on their lowest edge
 */
public record DisplayedFrame(long hash, Rect bounds, Vec2 centre, Vec2 feet) {
    static final DisplayedFrame BLANK = new DisplayedFrame(0, Rect.EMPTY, Vec2.ZERO, Vec2.ZERO);

    public boolean isBlank() {
        return bounds.isEmpty();
    }

    Vec2 corner() {
        return new Vec2(bounds.x(), bounds.y());
    }

    DisplayedFrame moved(Vec2 by) {
        return isBlank()
                ? this
                : new DisplayedFrame(
                        hash,
                        new Rect(bounds.x() + by.x(), bounds.y() + by.y(), bounds.width(), bounds.height()),
                        centre.plus(by),
                        feet.plus(by));
    }
}
