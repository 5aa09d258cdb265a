package pegbar.model.draw;

import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Sprite;
import pegbar.model.image.Turn;

/**
 * Four corners and the texels between them: 0 top left, 1 top right, 2 bottom left, 3 bottom right.
 *
 * <p>The builders overwrite this object and return it, so that drawing allocates nothing. Arithmetic is 32-bit float.
 * Rotation is in radians, clockwise on screen. An origin is in unscaled texels from the source's corner.
 */
public final class Quad {
    private static final float ZERO_SIZE = 1.1920929e-7f;

    float x0;
    float y0;
    float x1;
    float y1;
    float x2;
    float y2;
    float x3;
    float y3;
    IntRect source = IntRect.EMPTY;
    Flip flip = Flip.NONE;

    /**
     * Builds the sprite quad. Each edge of the destination is truncated toward zero before origin and rotation apply.
     */
    public Quad sprite(Rect destination, IntRect texels, float rotation, Vec2 origin, Flip mirror) {
        float x = (float) destination.x();
        float y = (float) destination.y();
        float left = (float) (int) x;
        float top = (float) (int) y;
        float right = (float) (int) (x + (float) destination.width());
        float bottom = (float) (int) (y + (float) destination.height());
        return sample(texels, mirror)
                .place(left, top, right - left, bottom - top, rotation, (float) origin.x(), (float) origin.y());
    }

    /** Builds the scaled quad. Nothing is truncated. */
    public Quad scaled(float x, float y, float scale, IntRect texels, float rotation, float originX, float originY) {
        return sample(texels, Flip.NONE)
                .place(x, y, texels.width() * scale, texels.height() * scale, rotation, originX, originY);
    }

    /**
     * Builds the quad for one glyph of a string with the given position, scale, rotation and origin. {@code penY} is
     * the top of the line.
     */
    public Quad glyph(Vec2 position, float scale, float rotation, Vec2 origin, Glyph glyph, float penX, float penY) {
        return scaled(
                (float) position.x(),
                (float) position.y(),
                scale,
                glyph.source(),
                rotation,
                (float) origin.x() - penX,
                (float) origin.y() - (penY + glyph.yOffset()));
    }

    /**
     * Builds a sprite's quad from the matrix that maps its box to the view. It also applies the sprite's trim and
     * stored rotation.
     */
    Quad under(Sprite sprite, double a, double b, double c, double d, double tx, double ty) {
        sample(sprite.source(), Flip.NONE);
        double left = sprite.offset().x();
        double top = sprite.offset().y();
        double w = source.width();
        double h = source.height();
        // A stored point (u, v) is upright at (v, w - u) if stored clockwise, and at (h - v, u) if anticlockwise.
        double startX = sprite.turn() == Turn.ANTICLOCKWISE ? left + h : left;
        double startY = sprite.turn() == Turn.CLOCKWISE ? top + w : top;
        double x = a * startX + c * startY + tx;
        double y = b * startX + d * startY + ty;
        return switch (sprite.turn()) {
            case NONE -> span(x, y, a * w, b * w, c * h, d * h);
            case CLOCKWISE -> span(x, y, -c * w, -d * w, a * h, b * h);
            case ANTICLOCKWISE -> span(x, y, c * w, d * w, -a * h, -b * h);
        };
    }

    /** Builds the parallelogram with corner 0 at (x, y), its top edge (ux, uy) and its left edge (vx, vy). */
    Quad span(double x, double y, double ux, double uy, double vx, double vy) {
        x0 = (float) x;
        y0 = (float) y;
        x1 = (float) (x + ux);
        y1 = (float) (y + uy);
        x2 = (float) (x + vx);
        y2 = (float) (y + vy);
        x3 = (float) (x + ux + vx);
        y3 = (float) (y + uy + vy);
        return this;
    }

    Quad sample(IntRect texels, Flip mirror) {
        source = texels;
        flip = mirror;
        return this;
    }

    /**
     * Places the source's origin point at (x, y), and rotates the quad about it. The public builders all share this
     * rule.
     */
    Quad place(float x, float y, float width, float height, float rotation, float originX, float originY) {
        float rx = ratio(originX, source.width());
        float ry = ratio(originY, source.height());
        float cos = rotation == 0 ? 1 : (float) StrictMath.cos(rotation);
        float sin = rotation == 0 ? 0 : (float) StrictMath.sin(rotation);
        float left = -rx * width;
        float right = (1 - rx) * width;
        float top = -ry * height;
        float bottom = (1 - ry) * height;
        x0 = x + left * cos - top * sin;
        y0 = y + left * sin + top * cos;
        x1 = x + right * cos - top * sin;
        y1 = y + right * sin + top * cos;
        x2 = x + left * cos - bottom * sin;
        y2 = y + left * sin + bottom * cos;
        x3 = x + right * cos - bottom * sin;
        y3 = y + right * sin + bottom * cos;
        return this;
    }

    static float ratio(float origin, int size) {
        return origin / (size == 0 ? ZERO_SIZE : (float) size);
    }

    public float x(int corner) {
        return switch (corner) {
            case 0 -> x0;
            case 1 -> x1;
            case 2 -> x2;
            default -> x3;
        };
    }

    public float y(int corner) {
        return switch (corner) {
            case 0 -> y0;
            case 1 -> y1;
            case 2 -> y2;
            default -> y3;
        };
    }

    /** Returns a corner's horizontal texture coordinate, in 0..1. */
    public float u(int corner, int textureWidth) {
        return (float) source.x() / textureWidth + ((corner ^ flip.bits) & 1) * (float) source.width() / textureWidth;
    }

    /** Returns a corner's vertical texture coordinate, in 0..1. */
    public float v(int corner, int textureHeight) {
        return (float) source.y() / textureHeight
                + ((corner ^ flip.bits) >> 1) * (float) source.height() / textureHeight;
    }

    float left() {
        return Math.min(Math.min(x0, x1), Math.min(x2, x3));
    }

    float right() {
        return Math.max(Math.max(x0, x1), Math.max(x2, x3));
    }

    float top() {
        return Math.min(Math.min(y0, y1), Math.min(y2, y3));
    }

    float bottom() {
        return Math.max(Math.max(y0, y1), Math.max(y2, y3));
    }

    /** Returns the exact bounds of the four corners, which a painter uses for culling. */
    public Rect bounds() {
        return Rect.ofEdges(left(), top(), right(), bottom());
    }
}
