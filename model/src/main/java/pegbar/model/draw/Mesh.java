package pegbar.model.draw;

import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import pegbar.model.image.Page;

/** The triangles of a 3D model. A mesh is equal only to itself, and its arrays must not be changed. */
public final class Mesh {
    /** The number of floats for one corner: its position, its normal, and u and v with v down. */
    public static final int STRIDE = 8;

    private final float[] corners;
    private final List<Surface> surfaces;

    /**
     * A run of corners with one material.
     *
     * @param colour opaque; used where there is no texture
     */
    public record Surface(int first, int count, @Nullable Page texture, int colour) {}

    public Mesh(float[] corners, List<Surface> surfaces) {
        this.corners = corners;
        this.surfaces = List.copyOf(surfaces);
    }

    public float[] corners() {
        return corners;
    }

    public List<Surface> surfaces() {
        return surfaces;
    }

    public int cornerCount() {
        return corners.length / STRIDE;
    }

    public Vector3d position(int corner, Vector3d into) {
        return into.set(corners[corner * STRIDE], corners[corner * STRIDE + 1], corners[corner * STRIDE + 2]);
    }
}
