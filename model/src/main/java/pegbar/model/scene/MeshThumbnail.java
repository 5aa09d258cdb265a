package pegbar.model.scene;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import pegbar.model.draw.Mesh;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** A small picture of a model, drawn on the CPU, so that it needs no driver and no particular thread. */
public final class MeshThumbnail {
    private MeshThumbnail() {}

    public static Page of(Mesh mesh, int side) {
        Matrix4d turn = new Matrix4d().scale(1, -1, 1).rotateX(0.45).rotateY(-0.6);
        List<Vector3d> points = IntStream.range(0, mesh.cornerCount())
                .mapToObj(i -> turn.transformPosition(mesh.position(i, new Vector3d())))
                .toList();
        Vector3d low = points.stream().reduce(new Vector3d(Double.MAX_VALUE), Vector3d::min);
        Vector3d high = points.stream().reduce(new Vector3d(-Double.MAX_VALUE), Vector3d::max);
        double scale = 0.95 * side / Math.max(high.x - low.x, high.y - low.y);
        points.forEach(point ->
                point.sub(low.lerp(high, 0.5, new Vector3d())).mul(scale).add(side / 2.0, side / 2.0, 0));
        int[] pixels = new int[side * side];
        double[] depths = new double[side * side];
        Arrays.fill(depths, Double.NEGATIVE_INFINITY);
        for (Mesh.Surface surface : mesh.surfaces()) {
            for (int first = surface.first(); first < surface.first() + surface.count(); first += 3) {
                Vector3d a = points.get(first);
                Vector3d b = points.get(first + 1);
                Vector3d c = points.get(first + 2);
                double area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
                IntRect box = Rect.ofEdges(
                                Math.min(a.x, Math.min(b.x, c.x)),
                                Math.min(a.y, Math.min(b.y, c.y)),
                                Math.max(a.x, Math.max(b.x, c.x)),
                                Math.max(a.y, Math.max(b.y, c.y)))
                        .outer()
                        .intersection(new IntRect(0, 0, side, side));
                for (int y = box.y(); y < box.bottom(); y++) {
                    for (int x = box.x(); x < box.right(); x++) {
                        double u = ((x + 0.5 - a.x) * (c.y - a.y) - (c.x - a.x) * (y + 0.5 - a.y)) / area;
                        double v = ((b.x - a.x) * (y + 0.5 - a.y) - (x + 0.5 - a.x) * (b.y - a.y)) / area;
                        double depth = a.z + u * (b.z - a.z) + v * (c.z - a.z);
                        if (!(u >= 0 && v >= 0 && u + v <= 1 && depth > depths[y * side + x])) continue;
                        depths[y * side + x] = depth;
                        pixels[y * side + x] = shade(mesh.corners(), first * Mesh.STRIDE, u, v, surface);
                    }
                }
            }
        }
        return Page.of(side, side, pixels);
    }

    private static int shade(float[] corners, int at, double u, double v, Mesh.Surface surface) {
        IntToDoubleFunction term = i -> (1 - u - v) * corners[at + i]
                + u * corners[at + Mesh.STRIDE + i]
                + v * corners[at + 2 * Mesh.STRIDE + i];
        Page texture = surface.texture();
        int colour = texture == null
                ? surface.colour()
                : texture.pixel(
                        Math.floorMod((int) Math.floor(term.applyAsDouble(6) * texture.width()), texture.width()),
                        Math.floorMod((int) Math.floor(term.applyAsDouble(7) * texture.height()), texture.height()));
        double light = 0.25
                + Math.max(
                        0,
                        new Vector3d(1, 2, 1)
                                .normalize()
                                .dot(term.applyAsDouble(3), term.applyAsDouble(4), term.applyAsDouble(5)));
        return Argb.mix(Argb.BLACK, colour | Argb.BLACK, (int) (256 * Math.min(1, light)));
    }
}
