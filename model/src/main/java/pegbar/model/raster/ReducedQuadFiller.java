package pegbar.model.raster;

import static pegbar.model.raster.PixelLoops.CHUNK;

import pegbar.model.draw.Batch;

/**
 * Fills a filtered quad that is not rotated, and is drawn a little smaller than its source. No two pixels of a row then
 * start at the same texel. So whole stretches of the source are mixed where they lie, with vector instructions, and only
 * one result is picked out for each pixel. That is faster than picking out four texels.
 */
final class ReducedQuadFiller {
    private static final int MIN_COLUMNS = 24;
    private static final int WINDOW = 2 * CHUNK;
    private static final int NO_ROW = -1;
    /** Beyond this many texels for each pixel, too many of the mixed texels are not used. */
    private static final double MAX_STEP = 2.5;

    private final QuadTerms quad;
    /** For each column of the target, the place of its result in the stretch. */
    private final int[] places = new int[CHUNK];
    /** For each texel of the stretch, the weight of its right neighbour. */
    private final int[] weights = new int[WINDOW];
    /** Several rows' stretches, end to end and mixed across. A vector loop is slow to start, so it should be long. */
    private final int[] window = new int[WINDOW];

    private final int[] neighbours = new int[WINDOW];

    private final int[] mixed = new int[CHUNK];
    private final int[] picked = new int[CHUNK];
    private final int[] spare = new int[CHUNK];
    private int[] upper = new int[CHUNK];
    private int[] lower = new int[CHUNK];
    private int upperRow;
    private int lowerRow;
    /** The source's rows that are in the window, and the last one that the area needs. */
    private int windowTop;

    private int windowBottom;
    private int lastRow;
    /** The stretch's first texel, and its length. It can reach one texel past each edge of the source. */
    private int start;

    private int length;

    ReducedQuadFiller(QuadTerms quad) {
        this.quad = quad;
    }

    boolean suits(int width) {
        double step = (double) Math.abs(quad.ux) / (1 << quad.shift);
        return width >= MIN_COLUMNS
                && step >= 1
                && step <= MAX_STEP
                && quad.has(Batch.FILTERED)
                && !quad.has(Batch.TURNED)
                && !quad.isSolid();
    }

    void fill(int[] target, int width, int left, int top, int right, int bottom, boolean opaque) {
        int widest = (int) (((long) (CHUNK - 3) << quad.shift) / Math.abs(quad.ux));
        int strips = (right - left + widest - 1) / widest;
        int stripWidth = (right - left + strips - 1) / strips;
        boolean usesEveryRow = quad.vy > 0 && quad.vy <= MAX_STEP * (1 << quad.shift);
        int lowest = ((quad.v(left, bottom - 1) + quad.centring()) >> quad.shift) + 1;
        lastRow = usesEveryRow ? Math.min(lowest, quad.sourceHeight - 1) : 0;
        for (int x = left; x < right; x += stripWidth) {
            int count = Math.min(stripWidth, right - x);
            findStretch(quad.u(x, top) + quad.centring(), count);
            for (int y = top; y < bottom; y++) {
                mixRows(quad.v(x, y) + quad.centring(), opaque);
                pick(mixed, places, picked, count);
                if (quad.has(Batch.TINTED)) PixelLoops.tint(picked, count, quad.tint);
                if (!opaque) {
                    System.arraycopy(target, y * width + x, spare, 0, count);
                    PixelLoops.over(picked, spare, count, quad.tint);
                }
                System.arraycopy(opaque ? picked : spare, 0, target, y * width + x, count);
            }
        }
    }

    private void findStretch(int u, int count) {
        upperRow = NO_ROW;
        lowerRow = NO_ROW;
        windowBottom = 0;
        int lastU = u + (count - 1) * quad.ux;
        start = Math.min(u, lastU) >> quad.shift;
        length = (Math.max(u, lastU) >> quad.shift) + 2 - start;
        for (int i = 0; i < count; i++) {
            int fine = (u + i * quad.ux) >> (quad.shift - 8);
            places[i] = (fine >> 8) - start;
            weights[places[i]] = fine & 255;
        }
        for (int at = length; at + length <= WINDOW; at += length) System.arraycopy(weights, 0, weights, at, length);
    }

    private void mixRows(int v, boolean opaque) {
        int fine = v >> (quad.shift - 8);
        int above = Math.max(fine >> 8, 0);
        int below = Math.min((fine >> 8) + 1, quad.sourceHeight - 1);
        if (lowerRow == above || upperRow == below) {
            int[] colours = upper;
            upper = lower;
            lower = colours;
            int row = upperRow;
            upperRow = lowerRow;
            lowerRow = row;
        }
        if (upperRow != above) load(above, upper, opaque);
        if (lowerRow != below) load(below, lower, opaque);
        upperRow = above;
        lowerRow = below;
        PixelLoops.mix(upper, lower, fine & 255, mixed, length);
    }

    private void load(int row, int[] into, boolean opaque) {
        if (row < windowTop || row >= windowBottom) fillWindow(row, opaque);
        System.arraycopy(window, (row - windowTop) * length, into, 0, length);
    }

    private void fillWindow(int firstRow, boolean opaque) {
        windowTop = firstRow;
        windowBottom = Math.min(firstRow + WINDOW / length, Math.max(firstRow, lastRow) + 1);
        int from = Math.max(0, start);
        int to = Math.min(quad.sourceWidth, start + length);
        int end = 0;
        for (int row = windowTop; row < windowBottom; row++, end += length) {
            System.arraycopy(quad.texels, quad.base + row * quad.stride + from, window, end + from - start, to - from);
            // The filter repeats the texels at the edges.
            if (from > start) window[end] = window[end + 1];
            if (to < start + length) window[end + length - 1] = window[end + length - 2];
        }
        quad.prepare(window, end, opaque);
        System.arraycopy(window, 1, neighbours, 0, end - 1);
        PixelLoops.mix(window, neighbours, weights, end);
    }

    private static void pick(int[] colours, int[] places, int[] into, int count) {
        for (int i = 0; i < count; i++) into[i] = colours[places[i]];
    }
}
