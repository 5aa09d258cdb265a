package pegbar.model.align;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Sprite;

/**
 * Finds the planted part of one pose in another. The edges in the lowest part of the reference vote for every shift that
 * keeps the soles about level; then the shift nearby at which the very pixels agree, if there is one, wins.
 *
 * @param shift from a point of the reference's box to the same point in the other's
 * @param confidence from 0 to 1
 */
public record FootMatch(Vec2 shift, double confidence) {
    /** As shares of the reference's height: the planted part, how far an edge may be off, and how far from level. */
    private static final double PLANTED = 0.15;

    private static final double REACH = 0.02;
    private static final double LEVEL = 0.1;

    /** What a match loses for being as far from level as is allowed. */
    private static final double TILT = 0.6;

    /** A part that holds still through the reference clip counts only if it has this share of the usual edges. */
    private static final double ENOUGH = 0.3;

    private static final int FEWEST_ROWS = 3;
    private static final int VOTERS = 1200;
    private static final int SAME_COLOUR = 12;
    private static final int[][] CROSS = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    private static final FootMatch NONE = new FootMatch(Vec2.ZERO, 0);

    private record Edge(int x, int y, int direction) {}

    /**
     * Matches two frames as they lie in their sheets, unflipped.
     *
     * @param neighbours other frames of the reference's clip, which show what part of it is planted
     */
    public static FootMatch of(Sprite reference, List<Sprite> neighbours, Sprite pose) {
        Cutout from = new Cutout(reference);
        Cutout to = new Cutout(pose);
        if (from.isEmpty() || to.isEmpty()) return NONE;
        int height = from.bottom - from.top;
        int band = Math.max(FEWEST_ROWS, (int) (height * PLANTED));
        int sole = sole(from, neighbours.stream().map(Cutout::new).toList(), band);
        List<Edge> edges = sample(edges(from, sole - band, sole));
        if (edges.isEmpty()) return NONE;
        // Whatever hangs below the soles in one pose may or may not in the other.
        int hanging = from.bottom - sole;
        double reach = Math.max(2, height * REACH);
        int slack = Math.max(2, (int) (height * LEVEL));
        int margin = (int) reach + 2;
        IntRect shifts = new IntRect(
                -from.width, to.bottom - from.bottom - slack, from.width + to.width, 2 * slack + hanging + 1);
        EdgeMap map = new EdgeMap(
                to,
                new IntRect(
                        -margin,
                        to.bottom - hanging - band - slack - margin,
                        to.width + 2 * margin,
                        hanging + band + slack + 2 * margin),
                reach);
        int[] votes = new int[shifts.width() * shifts.height()];
        edges.forEach(edge -> map.vote(edge.x, edge.y, edge.direction, shifts, votes));
        // Of two equal matches, the one that leaves the soles more level is the better.
        IntToDoubleFunction score = at -> votes[at]
                / (255.0 * edges.size())
                * (1
                        - TILT
                                * Math.max(
                                        0, Math.max(slack - at / shifts.width(), at / shifts.width() - slack - hanging))
                                / slack);
        IntFunction<Vec2> shiftAt =
                at -> new Vec2(shifts.x() + at % shifts.width(), shifts.y() + Math.floorDiv(at, shifts.width()));
        int peak = IntStream.range(0, votes.length)
                .reduce((a, b) -> score.applyAsDouble(b) > score.applyAsDouble(a) ? b : a)
                .orElseThrow();
        Vec2 best = shiftAt.apply(peak);
        Vec2 exact = mostAlike(from, to, edges, best);
        double same = sameness(from, to, edges, exact);
        Vec2 shift = (same > 0.5 ? exact : best).plus(to.corner).minus(from.corner);
        double likeness = score.applyAsDouble(peak);
        // Frames with one box size were most likely exported in register, so moving one far takes better evidence.
        boolean doubted = reference.boxWidth() == pose.boxWidth()
                && reference.boxHeight() == pose.boxHeight()
                && shift.length() > reach;
        return new FootMatch(shift, Math.max(same, doubted ? likeness * likeness : likeness));
    }

    /** The row just below the planted part: the lowest that holds still, if a weapon or a tail moves beneath it. */
    private static int sole(Cutout cutout, List<Cutout> neighbours, int band) {
        int usual = edges(cutout, cutout.bottom - band, cutout.bottom).size();
        List<Edge> still = edges(cutout, cutout.bottom - 3 * band, cutout.bottom).stream()
                .filter(edge -> cutout.pixel(edge.x, edge.y) >>> 24 > 0
                        && neighbours.stream()
                                .allMatch(other -> isSame(cutout, other, edge, cutout.corner.minus(other.corner))))
                .toList();
        int lowest = still.stream().mapToInt(Edge::y).max().orElse(0) + 1;
        return still.stream().filter(edge -> edge.y >= lowest - band).count() >= ENOUGH * usual && !still.isEmpty()
                ? lowest
                : cutout.bottom;
    }

    private static List<Edge> edges(Cutout cutout, int fromRow, int toRow) {
        List<Edge> all = new ArrayList<>();
        for (int y = fromRow; y <= toRow; y++) {
            for (int x = -1; x <= cutout.width; x++) {
                int direction = cutout.edge(x, y);
                if (direction >= 0) all.add(new Edge(x, y, direction));
            }
        }
        return all;
    }

    private static List<Edge> sample(List<Edge> all) {
        int count = Math.min(VOTERS, all.size());
        return IntStream.range(0, count)
                .mapToObj(i -> all.get((int) ((long) i * all.size() / count)))
                .toList();
    }

    private static Vec2 mostAlike(Cutout from, Cutout to, List<Edge> edges, Vec2 near) {
        Vec2 best = near;
        double most = sameness(from, to, edges, near);
        for (int i = 0; i < 25; i++) {
            Vec2 tried = near.plus(new Vec2(i % 5 - 2, Math.floorDiv(i, 5) - 2));
            double same = sameness(from, to, edges, tried);
            if (same > most) {
                most = same;
                best = tried;
            }
        }
        return best;
    }

    private static double sameness(Cutout from, Cutout to, List<Edge> edges, Vec2 shift) {
        return edges.stream().filter(edge -> isSame(from, to, edge, shift)).count() / (double) edges.size();
    }

    /** Whether an edge pixel and its four neighbours have the same colours under a shift. */
    private static boolean isSame(Cutout from, Cutout to, Edge edge, Vec2 shift) {
        for (int[] step : CROSS) {
            int x = edge.x + step[0];
            int y = edge.y + step[1];
            if (Argb.difference(from.pixel(x, y), to.pixel(x + (int) shift.x(), y + (int) shift.y())) > SAME_COLOUR) {
                return false;
            }
        }
        return true;
    }
}
