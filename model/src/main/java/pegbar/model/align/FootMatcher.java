package pegbar.model.align;

import pegbar.model.geom.Vec2;

/**
 * Where the reference's feet were found in another frame.
 *
 * @param shift from a point of the reference's box to the same point in the other's
 * @param confidence from 0 to 1
 * @param exact whether the feet are the same pixels, and not only a similar drawing
 */
record FootMatcher(Vec2 shift, double confidence, boolean exact) {
    static final FootMatcher NONE = new FootMatcher(Vec2.ZERO, 0, false);
}
