package pegbar.model.compare;

import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * One frame as a player sees it.
 *
 * @param hash equal for equal pictures. Notes are saved with it, so it must not change between releases
 * @param place the box round its visible pixels
 * @param centre of their mass
 * @param feet the middle of their lowest tenth, on their lowest edge
 */
public record Sighting(long hash, Rect place, Vec2 centre, Vec2 feet) {
    static final Sighting BLANK = new Sighting(0, Rect.EMPTY, Vec2.ZERO, Vec2.ZERO);

    public boolean isBlank() {
        return place.isEmpty();
    }

    Vec2 corner() {
        return new Vec2(place.x(), place.y());
    }

    Sighting moved(Vec2 by) {
        return isBlank()
                ? this
                : new Sighting(
                        hash,
                        new Rect(place.x() + by.x(), place.y() + by.y(), place.width(), place.height()),
                        centre.plus(by),
                        feet.plus(by));
    }
}
