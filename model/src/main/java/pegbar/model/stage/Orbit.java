package pegbar.model.stage;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import pegbar.model.geom.Vec2;

/** The edit camera, which circles a target. */
public record Orbit(Vector3dc target, double distance, double yaw, double pitch, boolean flat) {
    public static final Orbit HOME = new Orbit(new Vector3d(), 6, Math.toRadians(-90), Math.toRadians(-20), false);

    private static final double TURN = 0.005;
    private static final double STEEPEST = 1.5;
    private static final double NOTCH = 0.5;
    private static final double SPEED = 4;

    public Orbit dragged(Vec2 pixels) {
        return new Orbit(
                target,
                distance,
                yaw + TURN * pixels.x(),
                Math.max(-STEEPEST, Math.min(STEEPEST, pitch - TURN * pixels.y())),
                flat);
    }

    public Orbit nearer(double notches) {
        return new Orbit(target, Math.max(NOTCH, distance - NOTCH * notches), yaw, pitch, flat);
    }

    /** Along the ground, for so many seconds. */
    public Orbit walked(double right, double ahead, double seconds) {
        Vector3d way = new Vector3d(
                Math.cos(yaw) * ahead - Math.sin(yaw) * right, 0, Math.sin(yaw) * ahead + Math.cos(yaw) * right);
        return way.lengthSquared() == 0
                ? this
                : on(way.normalize(SPEED * seconds).add(target));
    }

    public Orbit on(Vector3dc point) {
        return new Orbit(point, distance, yaw, pitch, flat);
    }

    public Orbit flattened(boolean on) {
        return new Orbit(target, distance, yaw, pitch, on);
    }

    /** An orthographic one stands far back, so that nothing near the target is cut away. */
    public Viewpoint viewpoint() {
        Lens lens = new Lens(
                45,
                0.1,
                Math.max(100, 4 * distance) + (flat ? 100 : 0),
                flat ? 2 * distance * Math.tan(Math.PI / 8) : 0,
                true);
        return new Viewpoint(
                new Viewpoint(target, yaw, pitch, lens)
                        .forward()
                        .mul(-distance - (flat ? 50 : 0))
                        .add(target),
                yaw,
                pitch,
                lens);
    }
}
