package pegbar.model.geom;

import org.joml.Matrix3x2dc;

/** A point or a displacement. */
public record Vec2(double x, double y) {
    public static final Vec2 ZERO = new Vec2(0, 0);

    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    public Vec2 times(double factor) {
        return new Vec2(x * factor, y * factor);
    }

    /** Multiplies each coordinate by the other vector's. */
    public Vec2 times(Vec2 other) {
        return new Vec2(x * other.x, y * other.y);
    }

    /** Divides each coordinate by the other vector's. Division by 0 results in 0. */
    public Vec2 over(Vec2 other) {
        return new Vec2(other.x == 0 ? 0 : x / other.x, other.y == 0 ? 0 : y / other.y);
    }

    /** Rounds each coordinate to the nearest whole number. */
    public Vec2 rint() {
        return new Vec2(Math.rint(x) + 0.0, Math.rint(y) + 0.0);
    }

    public double length() {
        return Math.hypot(x, y);
    }

    public Vec2 under(Matrix3x2dc m) {
        return new Vec2(m.m00() * x + m.m10() * y + m.m20(), m.m01() * x + m.m11() * y + m.m21());
    }
}
