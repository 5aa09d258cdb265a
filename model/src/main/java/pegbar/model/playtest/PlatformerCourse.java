package pegbar.model.playtest;

import java.util.ArrayList;
import java.util.List;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * The level that a side-view hero is tested on, in stage pixels with y down. The hero starts at 0, 0.
 *
 * @param dummy the training dummy, which can be hit but does not block the way; empty for none
 */
public record PlatformerCourse(double tile, List<Rect> solids, List<Sign> signs, Rect dummy) {
    /** How many tiles the ground reaches down. */
    private static final int DEPTH = 16;

    /** Each piece of ground from left to right, as its width and its height in tiles. A height of -1 is a gap. */
    private static final int[][] GROUND = {
        {12, 14}, {21, 0}, {3, 1}, {3, 2}, {3, 3}, {2, 2}, {2, 1}, {5, 0}, {2, -1}, {5, 0}, {3, -1}, {5, 0}, {4, -1},
        {5, 0}, {5, -1}, {5, 0}, {6, -1}, {6, 0}, {3, 2}, {4, 0}, {3, 3}, {4, 0}, {3, 4}, {4, 0}, {3, 5}, {5, 0},
        {12, 14}
    };

    private static final int FIRST_COLUMN = -22;
    private static final double ENDLESS = 1e12;

    /** A measurement that is written on the course, above its middle point. */
    public record Sign(Vec2 at, String text) {}

    /** Floors, steps, gaps that grow wider, walls that grow higher, and a dummy of the hero's size. */
    public static PlatformerCourse standard(double tile, Rect body) {
        List<Rect> solids = new ArrayList<>();
        List<Sign> signs = new ArrayList<>();
        int column = FIRST_COLUMN;
        for (int[] piece : GROUND) {
            int width = piece[0];
            int height = piece[1];
            Vec2 middle = new Vec2(column + width / 2.0, -Math.max(0, height)).times(tile);
            if (height < 0) {
                signs.add(new Sign(middle, width + " wide"));
            } else {
                solids.add(new Rect(column, -height, width, height + DEPTH).times(tile));
                if (height > 0 && width == 3) signs.add(new Sign(middle, height + " high"));
            }
            column += width;
        }
        solids.add(new Rect(-6, -3, 3, 0.5).times(tile));
        solids.add(new Rect(-10, -5, 3, 0.5).times(tile));
        double height = Math.max(body.height(), tile);
        return new PlatformerCourse(
                tile, List.copyOf(solids), List.copyOf(signs), new Rect(6 * tile, -height, height / 2, height));
    }

    /** One level floor without an end. */
    public static PlatformerCourse flat(double tile) {
        return new PlatformerCourse(tile, List.of(new Rect(-ENDLESS, 0, 2 * ENDLESS, ENDLESS)), List.of(), Rect.EMPTY);
    }

    /** Whether a hero with its feet at this point has fallen into a gap for good. */
    boolean isLost(Vec2 feet) {
        return feet.y() > DEPTH * tile / 2;
    }

    /** How far a rectangle can move along one axis, up to {@code wanted}. It may leave a solid that it is already in. */
    double freeDistance(Rect box, double wanted, boolean across) {
        double slack = 1e-6;
        double free = wanted;
        for (Rect solid : solids) {
            boolean inLane = across
                    ? box.bottom() > solid.y() + slack && box.y() < solid.bottom() - slack
                    : box.right() > solid.x() + slack && box.x() < solid.right() - slack;
            double ahead = across ? solid.x() - box.right() : solid.y() - box.bottom();
            double behind = across ? solid.right() - box.x() : solid.bottom() - box.y();
            if (inLane && wanted > 0 && ahead >= -slack) free = Math.min(free, ahead);
            if (inLane && wanted < 0 && behind <= slack) free = Math.max(free, behind);
        }
        return free;
    }
}
