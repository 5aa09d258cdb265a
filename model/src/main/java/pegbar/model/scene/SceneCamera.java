package pegbar.model.scene;

import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import pegbar.model.geom.Vec2;

/** A camera that is never rolled. Yaw 0 looks along x; angles are in radians. */
public record SceneCamera(Vector3dc position, double yaw, double pitch, CameraLens lens) {
    /** A ray that runs from the near plane, at 0, to the far plane, at 1. */
    public record Ray(Vector3dc start, Vector3dc direction) {
        public Vector3d at(double share) {
            return new Vector3d(direction).mul(share).add(start);
        }
    }

    /** The camera of an entity, which looks along the entity's negative z axis. */
    public static SceneCamera of(Transform transform, CameraLens lens) {
        Vector3d way = transform.rotation().transform(new Vector3d(0, 0, -1)).normalize();
        return new SceneCamera(
                transform.position(),
                Math.hypot(way.x, way.z) < 1e-9 ? -Math.PI / 2 : Math.atan2(way.z, way.x),
                Math.asin(Math.max(-1, Math.min(1, way.y))),
                lens);
    }

    public Vector3d forward() {
        return new Vector3d(Math.cos(yaw) * Math.cos(pitch), Math.sin(pitch), Math.sin(yaw) * Math.cos(pitch));
    }

    /** The transform of an entity whose camera has this view. */
    public Transform transform() {
        return Transform.IDENTITY
                .withPosition(position)
                .withRotation(new Quaterniond().rotationY(-yaw - Math.PI / 2).rotateX(pitch));
    }

    public Matrix4d toClip(Vec2 screen) {
        double aspect = screen.x() / screen.y();
        Matrix4d optics = lens.size() > 0
                ? new Matrix4d().orthoSymmetric(lens.size() * aspect, lens.size(), lens.near(), lens.far(), true)
                : new Matrix4d().perspective(Math.toRadians(lens.fov()), aspect, lens.near(), lens.far(), true);
        return optics.mul(transform().matrix().invertAffine());
    }

    /** Where a point appears, in pixels from the top left; empty if it is behind the near plane. */
    public Optional<Vec2> project(Vector3dc point, Vec2 screen) {
        Vector4d clip = toClip(screen).transform(new Vector4d(point, 1));
        return clip.z < 0
                ? Optional.empty()
                : Optional.of(new Vec2((clip.x / clip.w + 1) / 2, (1 - clip.y / clip.w) / 2).times(screen));
    }

    public Ray ray(Vec2 pointer, Vec2 screen) {
        Matrix4d back = toClip(screen).invert();
        double x = 2 * pointer.x() / screen.x() - 1;
        double y = 1 - 2 * pointer.y() / screen.y();
        Vector3d near = back.transformProject(new Vector3d(x, y, 0));
        return new Ray(near, back.transformProject(new Vector3d(x, y, 1)).sub(near));
    }

    /** The height of the picture in the world, at the depth of a point. */
    public double heightAt(Vector3dc point) {
        return lens.size() > 0
                ? lens.size()
                : 2
                        * Math.tan(Math.toRadians(lens.fov() / 2))
                        * Math.abs(point.sub(position, new Vector3d()).dot(forward()));
    }
}
