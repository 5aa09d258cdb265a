package pegbar.model.scene;

import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The position, rotation and scale of an entity. Its matrix is translate × rotate × scale. The vectors that it is given must not be changed afterwards. */
public record Transform(Vector3dc position, Quaterniondc rotation, Vector3dc scale) {
    public static final Transform IDENTITY = new Transform(new Vector3d(), new Quaterniond(), new Vector3d(1));

    public Transform withPosition(Vector3dc other) {
        return new Transform(other, rotation, scale);
    }

    public Transform withRotation(Quaterniondc other) {
        return new Transform(position, other, scale);
    }

    public Transform withScale(Vector3dc other) {
        return new Transform(position, rotation, other);
    }

    /** The transform after rotating about its own axes, in radians. */
    public Transform rotated(double x, double y, double z) {
        return withRotation(
                new Quaterniond(rotation).rotateX(x).rotateY(y).rotateZ(z).normalize());
    }

    /** The transform after the shortest rotation that points its negative z axis at a point. */
    public Transform lookingAt(Vector3dc point) {
        Vector3d way = point.sub(position, new Vector3d());
        return way.lengthSquared() < 1e-24
                ? this
                : withRotation(
                        way.normalize().z > 1 - 1e-9
                                ? new Quaterniond(0, 1, 0, 0)
                                : new Quaterniond(way.y, -way.x, 0, 1 - way.z).normalize());
    }

    /** This transform with the numbers that differ between two others. Every other number keeps its value. */
    public Transform withChanges(Transform before, Transform after) {
        Transform moved = new Transform(
                changed(position, before.position, after.position),
                rotation,
                changed(scale, before.scale, after.scale));
        if (before.rotation.equals(after.rotation)) return moved;
        return rotation.equals(before.rotation)
                ? moved.withRotation(after.rotation)
                : moved.withDegrees(changed(degrees(), before.degrees(), after.degrees()));
    }

    private static Vector3d changed(Vector3dc own, Vector3dc before, Vector3dc after) {
        Vector3d next = new Vector3d(own);
        for (int i = 0; i < 3; i++) {
            if (Math.abs(before.get(i) - after.get(i)) > 1e-9) next.setComponent(i, after.get(i));
        }
        return next;
    }

    public Matrix4d matrix() {
        return new Matrix4d().translationRotateScale(position, rotation, scale);
    }

    /** The rotation about x, y and z in degrees, for display. The rotation about y comes first, so that a plain turn about y has only one angle. */
    public Vector3d degrees() {
        Matrix3d m = new Matrix3d().set(rotation);
        // When looking straight up or down, y and z are the same rotation, and y gets all of it.
        boolean pole = Math.abs(m.m21) > 1 - 1e-12;
        return new Vector3d(
                        Math.asin(Math.max(-1, Math.min(1, -m.m21))),
                        pole ? Math.atan2(-m.m02, m.m00) : Math.atan2(m.m20, m.m22),
                        pole ? 0 : Math.atan2(m.m01, m.m11))
                .mul(180 / Math.PI);
    }

    public Transform withDegrees(Vector3dc angles) {
        return withRotation(new Quaterniond()
                .rotationYXZ(Math.toRadians(angles.y()), Math.toRadians(angles.x()), Math.toRadians(angles.z())));
    }
}
