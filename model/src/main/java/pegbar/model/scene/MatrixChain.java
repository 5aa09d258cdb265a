package pegbar.model.scene;

import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Builds a matrix from calls that each act in local space. Rotating, scaling and flipping keep the pivot in place. */
public final class MatrixChain {
    private final Matrix4d matrix = new Matrix4d();
    private final Vector3dc pivot;

    /** A sprite's pivot is its centre, and a model's its origin. */
    public MatrixChain(Vector3dc pivot) {
        this.pivot = pivot;
    }

    public MatrixChain translate(double x, double y, double z) {
        matrix.translate(x, y, z);
        return this;
    }

    /** Rotates about the z axis, in radians. */
    public MatrixChain rotate(double radians) {
        return rotate(new Quaterniond().rotationZ(radians));
    }

    public MatrixChain rotateDegrees(double degrees) {
        return rotate(Math.toRadians(degrees));
    }

    public MatrixChain rotateX(double radians) { // Not rotationX, which JOML 1.10.8 gets wrong.
        return rotate(new Quaterniond().rotateX(radians));
    }

    public MatrixChain rotateY(double radians) {
        return rotate(new Quaterniond().rotationY(radians));
    }

    public MatrixChain rotate(Quaterniondc turn) {
        matrix.translate(pivot).rotate(turn).translate(pivot.negate(new Vector3d()));
        return this;
    }

    public MatrixChain scale(double x, double y, double z) {
        matrix.scaleAround(x, y, z, pivot.x(), pivot.y(), pivot.z());
        return this;
    }

    public MatrixChain flipX() {
        return scale(-1, 1, 1);
    }

    public MatrixChain flipY() {
        return scale(1, -1, 1);
    }

    public MatrixChain setTransform(Matrix4dc other) {
        matrix.set(other);
        return this;
    }

    public MatrixChain resetTransform() {
        return setTransform(new Matrix4d());
    }

    public Matrix4d matrix() {
        return new Matrix4d(matrix);
    }
}
