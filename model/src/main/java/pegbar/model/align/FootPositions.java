package pegbar.model.align;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Sprite;

/**
 * Finds the feet of a reference frame, which are its lowest part that does not move, and searches other frames for
 * them.
 */
final class FootPositions {
    /**
     * Three shares of the reference's height: the height of the planted part, how far an edge may be from its place,
     * and how far the soles may be from level.
     */
    private static final double PLANTED = 0.15;

    private static final double REACH = 0.02;
    private static final double LEVEL = 0.1;

    /** The share of its score that a match loses when it is as far from level as is allowed. */
    private static final double LEVEL_PENALTY = 0.6;

    /**
     * A part that does not move in the reference clip counts only if it has at least this share of the usual number of
     * edges.
     */
    private static final double MIN_STILL_SHARE = 0.3;

    /** If more than this share of the edges are identical pixels, they decide the last pixel or two of the shift. */
    private static final double PARTLY_SAME = 0.3;

    /** A second place fits as well as the best one if it has at least this share of the best one's confidence. */
    private static final double AS_GOOD = 0.9;

    /** Two matches are in different places if they are more than this many times the reach apart. */
    private static final int APART = 3;

    private static final int FEWEST_ROWS = 3;
    private static final int EDGES = 600;
    private static final int COARSE_EDGES = 150;
    private static final int SAME_COLOUR = 12;
    private static final int[][] CROSS = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    record Edge(int x, int y, int direction) {}

    /** A shift from the reference's pixels to another frame's, and how well it scores. */
    private record Shift(int x, int y, double score) {}

    private interface Scorer {
        double at(int x, int y);
    }

    private final FrameEdgePixels from;
    private final int band;
    private final int sole;
    private final double reach;
    private final int slack;
    private final int margin;
    private final EdgeMap ownMap;
    private final Vec2 referenceBox;

    /** The edges of the reference's feet, from left to right. */
    private final List<Edge> edges;

    /**
     * @param neighbours other frames of the reference's clip, which show which part of the reference is planted
     */
    FootPositions(Sprite reference, List<Sprite> neighbours) {
        from = new FrameEdgePixels(reference);
        int height = from.bottom - from.top;
        band = Math.max(FEWEST_ROWS, (int) (height * PLANTED));
        reach = Math.max(2, height * REACH);
        slack = Math.max(2, (int) (height * LEVEL));
        margin = (int) reach + 2;
        sole = sole(from, neighbours.stream().map(FrameEdgePixels::new).toList(), band);
        edges = from.isEmpty()
                ? List.of()
                : sample(edges(from, sole - band, sole), EDGES).stream()
                        .sorted(Comparator.comparingInt(Edge::x))
                        .toList();
        ownMap = new EdgeMap(
                from, new IntRect(-margin, sole - band - margin, from.width + 2 * margin, band + 2 * margin), reach);
        referenceBox = new Vec2(reference.boxWidth(), reference.boxHeight());
    }

    /** Returns how far, in sheet pixels, a redrawn edge may lie from its place and still count as the same edge. */
    double reach() {
        return reach;
    }

    /**
     * Finds the feet in a frame as it lies in its sheet, unflipped. Returns the best match, and also a second match if
     * the feet fit as well in another place. That happens in art that repeats, such as a row of blocks.
     */
    List<FootMatch> find(Sprite pose) {
        FrameEdgePixels to = new FrameEdgePixels(pose);
        if (edges.isEmpty() || to.isEmpty()) return List.of(FootMatch.NONE);
        int rows = from.bottom - sole + band + slack + margin;
        EdgeMap map =
                new EdgeMap(to, new IntRect(-margin, to.bottom - rows, to.width + 2 * margin, rows + margin), reach);
        List<FootMatch> matches = bestEdgeShifts(to, map).stream()
                .map(peak -> match(pose, to, map, peak))
                .toList();
        FootMatch best = matches.get(0);
        double asGood = AS_GOOD * best.confidence();
        return matches.stream().filter(match -> match.confidence() >= asGood).toList();
    }

    /** Judges how well the feet fit at a shift. */
    private FootMatch match(Sprite pose, FrameEdgePixels to, EdgeMap map, Shift peak) {
        Shift same = best(peak.x, peak.y, 2, (x, y) -> sameness(to, x, y));
        Shift found = same.score > PARTLY_SAME ? same : peak;
        Vec2 shift = new Vec2(found.x, found.y).plus(to.corner).minus(from.corner);
        // One matching foot, or feet that match inside a larger drawing, prove nothing. So the lowest of four scores
        // counts.
        int half = edges.size() / 2;
        double likeness = DoubleStream.of(
                        peak.score,
                        map.likeness(edges.subList(0, half), found.x, found.y),
                        map.likeness(edges.subList(half, edges.size()), found.x, found.y),
                        ownMap.likeness(
                                sample(edges(to, sole - band + found.y, sole + found.y), EDGES), -found.x, -found.y))
                .min()
                .orElseThrow();
        // Frames with the same box size were probably exported already aligned, so a large move needs better evidence.
        boolean doubted = referenceBox.equals(new Vec2(pose.boxWidth(), pose.boxHeight())) && shift.length() > reach;
        return new FootMatch(
                shift,
                Math.max(same.score, doubted ? likeness * likeness : likeness),
                same.score >= AlignmentResult.MIN_CONFIDENCE);
    }

    /**
     * Returns the shift at which the edges fit best, among those that keep the soles about level, and then the best
     * shift well to its left or right. A coarse search comes first.
     */
    private List<Shift> bestEdgeShifts(FrameEdgePixels to, EdgeMap map) {
        int level = to.bottom - from.bottom;
        // A part that hangs below the soles in one pose may or may not do so in the other pose.
        int hanging = from.bottom - sole;
        IntToDoubleFunction levelness =
                y -> 1 - LEVEL_PENALTY * Math.max(0, Math.max(level - y, y - level - hanging)) / slack;
        int step = Math.max(1, (int) (reach / 3));
        List<Edge> few = sample(edges, COARSE_EDGES);
        List<Shift> columns = new ArrayList<>();
        for (int x = -from.width; x < to.width; x += step) {
            Shift rough = new Shift(x, level, 0);
            for (int y = level - slack; y <= level + hanging + slack; y += step) {
                double score = map.likeness(few, x, y) * levelness.applyAsDouble(y);
                if (score > rough.score) rough = new Shift(x, y, score);
            }
            columns.add(rough);
        }
        columns.sort(Comparator.comparingDouble(Shift::score).reversed());
        Shift first = columns.get(0);
        Stream<Shift> second = columns.stream()
                .filter(other -> Math.abs(other.x - first.x) > APART * reach)
                .limit(1);
        Scorer fine = (x, y) -> map.likeness(edges, x, y) * levelness.applyAsDouble(y);
        return Stream.concat(Stream.of(first), second)
                .map(rough -> best(rough.x, rough.y, step + 1, fine))
                .toList();
    }

    /** Returns the best shift within some pixels of the given shift. The given shift wins a tie. */
    private static Shift best(int x, int y, int within, Scorer scorer) {
        Shift best = new Shift(x, y, scorer.at(x, y));
        for (int j = y - within; j <= y + within; j++) {
            for (int i = x - within; i <= x + within; i++) {
                double score = scorer.at(i, j);
                if (score > best.score) best = new Shift(i, j, score);
            }
        }
        return best;
    }

    /**
     * Returns the row just below the planted part. If a weapon or a tail moves beneath the feet, this is below the
     * lowest row that does not move.
     */
    private static int sole(FrameEdgePixels frame, List<FrameEdgePixels> neighbours, int band) {
        int usual = edges(frame, frame.bottom - band, frame.bottom).size();
        List<Edge> still = edges(frame, frame.bottom - 3 * band, frame.bottom).stream()
                .filter(edge -> frame.pixel(edge.x, edge.y) >>> 24 > 0
                        && neighbours.stream().allMatch(other -> {
                            Vec2 shift = frame.corner.minus(other.corner);
                            return isSame(frame, other, edge, (int) shift.x(), (int) shift.y());
                        }))
                .toList();
        int lowest = still.stream().mapToInt(Edge::y).max().orElse(0) + 1;
        return still.stream().filter(edge -> edge.y >= lowest - band).count() >= MIN_STILL_SHARE * usual
                        && !still.isEmpty()
                ? lowest
                : frame.bottom;
    }

    private static List<Edge> edges(FrameEdgePixels frame, int fromRow, int toRow) {
        List<Edge> all = new ArrayList<>();
        for (int y = fromRow; y <= toRow; y++) {
            for (int x = -1; x <= frame.width; x++) {
                int direction = frame.edgeDirection(x, y);
                if (direction >= 0) all.add(new Edge(x, y, direction));
            }
        }
        return all;
    }

    /** Returns at most {@code most} items, evenly spread over a list. */
    static <T> List<T> sample(List<T> all, int most) {
        int count = Math.min(most, all.size());
        return IntStream.range(0, count)
                .mapToObj(i -> all.get((int) ((long) i * all.size() / count)))
                .toList();
    }

    private double sameness(FrameEdgePixels to, int dx, int dy) {
        return edges.stream().filter(edge -> isSame(from, to, edge, dx, dy)).count() / (double) edges.size();
    }

    /** Returns true if an edge pixel and its four neighbours have the same colours after a shift. */
    private static boolean isSame(FrameEdgePixels from, FrameEdgePixels to, Edge edge, int dx, int dy) {
        for (int[] step : CROSS) {
            int x = edge.x + step[0];
            int y = edge.y + step[1];
            if (Argb.difference(from.pixel(x, y), to.pixel(x + dx, y + dy)) > SAME_COLOUR) return false;
        }
        return true;
    }
}
