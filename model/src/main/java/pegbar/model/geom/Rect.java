package pegbar.model.geom;

import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;

/** A rectangle whose edges may lie between pixels. */
public record Rect(double x, double y, double width, double height) {
    public static final Rect EMPTY = new Rect(0, 0, 0, 0);

    /** How far past a pixel edge rounding noise may reach without claiming that pixel. */
    private static final double NOISE = 1e-6;

    public static Rect ofEdges(double left, double top, double right, double bottom) {
        return new Rect(left, top, right - left, bottom - top);
    }

    /** This does what a record's own method does. Java builds that one at its first use, which would slow every start. */
    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Rect other
                && Double.compare(x, other.x) == 0
                && Double.compare(y, other.y) == 0
                && Double.compare(width, other.width) == 0
                && Double.compare(height, other.height) == 0;
    }

    @Override
    public int hashCode() {
        return ((Double.hashCode(x) * 31 + Double.hashCode(y)) * 31 + Double.hashCode(width)) * 31
                + Double.hashCode(height);
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public Vec2 centre() {
        return new Vec2(x + width / 2, y + height / 2);
    }

    public boolean isEmpty() {
        return !(width > 0 && height > 0);
    }

    public boolean contains(Vec2 point) {
        return point.x() >= x && point.x() < right() && point.y() >= y && point.y() < bottom();
    }

    /** Returns the bounds of both rectangles. An empty rectangle adds nothing. */
    public Rect union(Rect other) {
        if (isEmpty()) return other;
        if (other.isEmpty()) return this;
        return ofEdges(
                Math.min(x, other.x),
                Math.min(y, other.y),
                Math.max(right(), other.right()),
                Math.max(bottom(), other.bottom()));
    }

    /** Returns the part that is in both rectangles, or {@link #EMPTY}. */
    public Rect intersection(Rect other) {
        Rect both = ofEdges(
                Math.max(x, other.x),
                Math.max(y, other.y),
                Math.min(right(), other.right()),
                Math.min(bottom(), other.bottom()));
        return both.isEmpty() ? EMPTY : both;
    }

    public Rect grown(double dx, double dy) {
        return new Rect(x - dx, y - dy, width + 2 * dx, height + 2 * dy);
    }

    public Rect times(double factor) {
        return new Rect(x * factor, y * factor, width * factor, height * factor);
    }

    /** Returns the bounds of this rectangle after it is transformed by a matrix. */
    public Rect under(Matrix3x2dc m) {
        double left = m.m00() * x + m.m10() * y + m.m20();
        double top = m.m01() * x + m.m11() * y + m.m21();
        double ax = m.m00() * width;
        double ay = m.m01() * width;
        double bx = m.m10() * height;
        double by = m.m11() * height;
        return new Rect(
                left + Math.min(ax, 0) + Math.min(bx, 0),
                top + Math.min(ay, 0) + Math.min(by, 0),
                Math.abs(ax) + Math.abs(bx),
                Math.abs(ay) + Math.abs(by));
    }

    /** Returns the smallest rectangle of whole pixels that holds this one. */
    public IntRect outer() {
        double left = Math.floor(x + NOISE);
        double top = Math.floor(y + NOISE);
        return new IntRect((int) left, (int) top, (int) (Math.ceil(right() - NOISE) - left), (int)
                (Math.ceil(bottom() - NOISE) - top));
    }
}
