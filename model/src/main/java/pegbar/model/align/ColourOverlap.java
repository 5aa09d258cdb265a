package pegbar.model.align;

import java.util.List;

/**
 * Compares the areas of colour in the lower parts of two frames. This is a second opinion for feet that were drawn
 * again: their lines have changed, but their shoes and legs still cover each other.
 */
final class ColourOverlap {
    /** The reference's height is divided into about this many cells, and each cell has one mean colour. */
    private static final int CELLS = 100;

    /** The share of the reference's height that is compared. */
    private static final double COMPARED = 0.5;

    /** The weight of a row falls to about a third over these shares of the height, for the feet and for the legs. */
    private static final double FEET = 0.06;

    private static final double LEGS = 0.15;

    /** A better place is looked for within this many cells. A place within one cell counts as the same place. */
    private static final int SEARCH = 5;

    /** A cell has red, green and blue, and their opposites, so that black differs from transparent. */
    private static final int CHANNELS = 6;

    /** A grid of cells. Its row 0 is the lowest, and {@code left} and {@code low} are its place in the reference's grid. */
    private record Grid(List<float[]> rows, int left, int low) {}

    private final FrameEdgePixels from;
    private final int cell;
    private final double cellsHigh;
    private final Grid own;

    ColourOverlap(FrameEdgePixels from) {
        this.from = from;
        int height = Math.max(1, from.bottom - from.top);
        cell = Math.max(1, Math.round((float) height / CELLS));
        cellsHigh = (double) height / cell;
        own = grid(from, 0, 0);
    }

    /**
     * Returns how well the feet cover each other at a shift, from 0 to 1. It is 0 if the feet or the legs cover each
     * other better in another place nearby.
     */
    double at(FrameEdgePixels to, int dx, int dy) {
        Grid other = grid(to, dx, dy);
        return peak(other, LEGS) > 0 ? peak(other, FEET) : 0;
    }

    private double peak(Grid other, double fall) {
        float[][] a = weighted(own, fall);
        float[][] b = weighted(other, fall);
        double near = 0;
        double far = 0;
        for (int y = -SEARCH; y <= SEARCH; y++) {
            for (int x = -SEARCH; x <= SEARCH; x++) {
                double sum = product(a, b, x - other.left, y - other.low);
                if (Math.abs(x) <= 1 && Math.abs(y) <= 1) near = Math.max(near, sum);
                else far = Math.max(far, sum);
            }
        }
        return near > far ? 2 * near / (product(a, a, 0, 0) + product(b, b, 0, 0)) : 0;
    }

    private float[][] weighted(Grid grid, double fall) {
        float[][] rows = new float[grid.rows.size()][];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = grid.rows.get(y).clone();
            // Each weight is applied to both frames, so this is its square root.
            float weight = (float) Math.exp(-y / (2 * fall * cellsHigh));
            for (int i = 0; i < rows[y].length; i++) rows[y][i] *= weight;
        }
        return rows;
    }

    private static double product(float[][] a, float[][] b, int dx, int dy) {
        double sum = 0;
        int shift = dx * CHANNELS;
        for (int y = Math.max(0, -dy); y < Math.min(a.length, b.length - dy); y++) {
            float[] one = a[y];
            float[] two = b[y + dy];
            int end = Math.min(one.length, two.length - shift);
            for (int i = Math.max(0, -shift); i < end; i++) sum += one[i] * two[i + shift];
        }
        return sum;
    }

    /** Divides the lower part of a frame into cells that lie on the reference's cells after a shift. */
    private Grid grid(FrameEdgePixels frame, int dx, int dy) {
        int left = Math.floorDiv(-dx, cell);
        int low = Math.floorDiv(from.bottom + dy - frame.bottom, cell);
        float[][] rows = new float[(int) Math.ceil(cellsHigh * COMPARED)][(frame.width / cell + 2) * CHANNELS];
        for (int up = 0; up < rows.length * cell; up++) {
            float[] row = rows[up / cell];
            for (int x = 0; x < frame.width; x++) {
                int colour = frame.pixel(x, from.bottom + dy - 1 - low * cell - up);
                if (colour == 0) continue;
                int at = (x - dx - left * cell) / cell * CHANNELS;
                for (int channel = 0; channel < CHANNELS / 2; channel++) {
                    int value = colour >> (8 * channel) & 255;
                    row[at + 2 * channel] += value;
                    row[at + 2 * channel + 1] += (colour >>> 24) - value;
                }
            }
        }
        return new Grid(List.of(rows), left, low);
    }
}
