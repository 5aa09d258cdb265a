package pegbar.model.align;

import pegbar.model.geom.Vec2;

/**
 * The result of searching another frame for the reference's feet.
 *
 * @param shift the vector from a point of the reference's box to the same point in the other frame's box
 * @param confidence from 0 to 1
 * @param exact whether the feet are the same pixels, and not only a similar drawing
 */
record FootMatch(Vec2 shift, double confidence, boolean exact) {
    static final FootMatch NONE = new FootMatch(Vec2.ZERO, 0, false);
}
