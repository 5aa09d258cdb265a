package pegbar.model.geom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Splits flat polygons into triangles. */
public final class Polygons {
    /** A polygon with more corners than this is assumed to be convex. */
    private static final int LARGEST = 64;

    private Polygons() {}

    /**
     * Splits a polygon by ear clipping, and returns three corner indices for each triangle. {@code normal} points to
     * the side from which the corners run anticlockwise.
     */
    public static List<Integer> triangles(List<? extends Vector3fc> corners, Vector3fc normal) {
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, corners.size()).boxed().toList());
        List<Integer> all = new ArrayList<>();
        while (left.size() > 3 && corners.size() <= LARGEST) {
            int ear = IntStream.rangeClosed(1, left.size())
                    .filter(i -> isEar(corners, left, i, normal))
                    .findFirst()
                    .orElse(1);
            for (int i = -1; i <= 1; i++) all.add(left.get((ear + i) % left.size()));
            left.remove(ear % left.size());
        }
        for (int i = 2; i < left.size(); i++) all.addAll(List.of(left.get(0), left.get(i - 1), left.get(i)));
        return all;
    }

    private static boolean isEar(List<? extends Vector3fc> corners, List<Integer> left, int at, Vector3fc normal) {
        IntFunction<Vector3fc> point = i -> corners.get(left.get((at + i) % left.size()));
        Vector3fc a = point.apply(-1);
        Vector3fc b = point.apply(0);
        Vector3fc c = point.apply(1);
        return turn(a, b, c, normal) > 0
                && IntStream.range(2, left.size() - 1)
                        .mapToObj(point)
                        .noneMatch(p ->
                                turn(a, b, p, normal) >= 0 && turn(b, c, p, normal) >= 0 && turn(c, a, p, normal) >= 0);
    }

    private static float turn(Vector3fc a, Vector3fc b, Vector3fc c, Vector3fc normal) {
        return b.sub(a, new Vector3f()).cross(c.sub(a, new Vector3f())).dot(normal);
    }
}
