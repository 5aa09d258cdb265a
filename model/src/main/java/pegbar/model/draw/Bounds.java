package pegbar.model.draw;

import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * Computes the bounding boxes of quads, for culling and layout. A destination rectangle alone is never enough, because
 * an origin can move a quad out of it.
 */
public final class Bounds {
    private static final IntRect UNIT = new IntRect(0, 0, 1, 1);

    private Bounds() {}

    /** Returns the exact bounds of the sprite quad, including truncation, in view pixels. */
    public static Rect spriteQuad(Rect destination, IntRect source, float rotation, Vec2 origin) {
        return new Quad()
                .sprite(destination, source, rotation, origin, Flip.NONE)
                .bounds();
    }

    /** Returns the bounds of a string's layout. The caller must add any glyph bearings that overhang the layout. */
    public static Rect textQuad(Vec2 position, float scale, Vec2 measured, float rotation, Vec2 origin) {
        float width = (float) measured.x();
        float height = (float) measured.y();
        return new Quad()
                .sample(UNIT, Flip.NONE)
                .place(
                        (float) position.x(),
                        (float) position.y(),
                        width * scale,
                        height * scale,
                        rotation,
                        width == 0 ? 0 : (float) origin.x() / width,
                        height == 0 ? 0 : (float) origin.y() / height)
                .bounds();
    }

    /**
     * Returns the bounds of the untruncated quad, grown by the most that truncation could move it: under one pixel for
     * an edge and two for a size, mixed by the rotation and scaled by the pivot.
     *
     * @param unitsPerPixel world units in a view pixel; pass 0 to get the box for layout
     */
    public static Rect spriteWorld(Rect destination, IntRect source, float rotation, Vec2 origin, float unitsPerPixel) {
        if (!(unitsPerPixel >= 0)) throw new IllegalArgumentException("units per pixel must not be negative");
        Rect exact = new Quad()
                .sample(source, Flip.NONE)
                .place(
                        (float) destination.x(),
                        (float) destination.y(),
                        (float) destination.width(),
                        (float) destination.height(),
                        rotation,
                        (float) origin.x(),
                        (float) origin.y())
                .bounds();
        double kx = reach(Quad.ratio((float) origin.x(), source.width()));
        double ky = reach(Quad.ratio((float) origin.y(), source.height()));
        double cos = Math.abs(Math.cos(rotation));
        double sin = Math.abs(Math.sin(rotation));
        return exact.grown(
                unitsPerPixel * (1 + 2 * (kx * cos + ky * sin)), unitsPerPixel * (1 + 2 * (kx * sin + ky * cos)));
    }

    private static double reach(double ratio) {
        return Math.max(Math.abs(ratio), Math.abs(1 - ratio));
    }
}
