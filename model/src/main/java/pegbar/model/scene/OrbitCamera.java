package pegbar.model.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import pegbar.model.geom.Vec2;

/** The edit camera, which circles a target. */
public record OrbitCamera(Vector3dc target, double distance, double yaw, double pitch, boolean isOrthographic) {
    public static final OrbitCamera DEFAULT =
            new OrbitCamera(new Vector3d(), 6, Math.toRadians(-90), Math.toRadians(-20), false);

    private static final double TURN = 0.005;
    private static final double STEEPEST = 1.5;
    private static final double NOTCH = 0.5;
    private static final double SPEED = 4;

    public OrbitCamera dragged(Vec2 pixels) {
        return new OrbitCamera(
                target,
                distance,
                yaw + TURN * pixels.x(),
                Math.max(-STEEPEST, Math.min(STEEPEST, pitch - TURN * pixels.y())),
                isOrthographic);
    }

    public OrbitCamera zoomedBy(double notches) {
        return new OrbitCamera(target, Math.max(NOTCH, distance - NOTCH * notches), yaw, pitch, isOrthographic);
    }

    /** The camera after moving along the ground for some seconds. */
    public OrbitCamera panned(double right, double ahead, double seconds) {
        Vector3d way = new Vector3d(
                Math.cos(yaw) * ahead - Math.sin(yaw) * right, 0, Math.sin(yaw) * ahead + Math.cos(yaw) * right);
        return way.lengthSquared() == 0
                ? this
                : withTarget(way.normalize(SPEED * seconds).add(target));
    }

    public OrbitCamera withTarget(Vector3dc point) {
        return new OrbitCamera(point, distance, yaw, pitch, isOrthographic);
    }

    public OrbitCamera withOrthographic(boolean on) {
        return new OrbitCamera(target, distance, yaw, pitch, on);
    }

    /** The resulting camera. An orthographic camera stands far back, so that nothing near the target is cut away. */
    public SceneCamera camera() {
        CameraLens lens = new CameraLens(
                45,
                0.1,
                Math.max(100, 4 * distance) + (isOrthographic ? 100 : 0),
                isOrthographic ? 2 * distance * Math.tan(Math.PI / 8) : 0,
                true);
        return new SceneCamera(
                new SceneCamera(target, yaw, pitch, lens)
                        .forward()
                        .mul(-distance - (isOrthographic ? 50 : 0))
                        .add(target),
                yaw,
                pitch,
                lens);
    }
}
