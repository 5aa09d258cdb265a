package pegbar.model.draw;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import pegbar.model.image.Page;

/**
 * The 3D objects of one frame, as one camera sees them. The world is right-handed, with y up.
 *
 * @param toClip from the world to clip space, with y up and depth from 0 to 1
 * @param cards in the order in which their soft pixels are blended
 */
public record WorldPicture(Matrix4dc toClip, List<Solid> solids, List<Card> cards, List<Line> lines) {
    /** How an object is highlighted. {@code flash} is the share of white that is mixed in, from 0 to 1. */
    public record Highlight(double flash, boolean outlined) {
        public static final Highlight NONE = new Highlight(0, false);
    }

    /** A lit model. */
    public record Solid(Mesh mesh, Matrix4dc matrix, Highlight highlight) {}

    /**
     * An unlit picture.
     *
     * @param matrix from the unit square, with 0, 0 at the picture's top left
     * @param tint premultiplied
     * @param layer among cards in one plane, a higher layer covers a lower one
     */
    public record Card(Page page, Matrix4dc matrix, int tint, Filter filter, int layer, Highlight highlight) {}

    /** A line in the world. {@code width} is in pixels, and {@code colour} is premultiplied. */
    public record Line(Vector3dc from, Vector3dc to, double width, int colour) {
        /**
         * Returns the line's ends in pixels from the top left, with their depths. The list is empty if the line is
         * behind the near plane.
         */
        public List<Vector3d> project(Matrix4dc toClip, int across, int down) {
            Vector4d a = toClip.transform(new Vector4d(from, 1));
            Vector4d b = toClip.transform(new Vector4d(to, 1));
            if (a.z < 0 && b.z < 0) return List.of();
            Vector4d cut = a.lerp(b, a.z / (a.z - b.z), new Vector4d());
            return Stream.of(a.z < 0 ? cut : a, b.z < 0 ? cut : b)
                    .map(end -> new Vector3d(
                            (end.x / end.w + 1) * across / 2, (1 - end.y / end.w) * down / 2, end.z / end.w))
                    .toList();
        }
    }
}
