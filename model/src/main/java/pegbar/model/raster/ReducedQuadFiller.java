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
    private static final int NO_ROW = -1;
    /** Beyond this many texels for each pixel, too many of the mixed texels are not used. */
    private static final double MAX_STEP = 2.5;

    private final QuadTerms quad;
    /** For each column of the target, the place of its result in the stretch. */
    private final int[] places = new int[CHUNK];
    /** For each texel of the stretch, the weight of its right neighbour. */
    private final int[] weights = new int[CHUNK];

    private final int[] mixed = new int[CHUNK];
    private final int[] picked = new int[CHUNK];
    private final int[] spare = new int[CHUNK];
    private int[] upper = new int[CHUNK];
    private int[] lower = new int[CHUNK];
    private int upperRow;
    private int lowerRow;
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
        int lastU = u + (count - 1) * quad.ux;
        start = Math.min(u, lastU) >> quad.shift;
        length = (Math.max(u, lastU) >> quad.shift) + 2 - start;
        for (int i = 0; i < count; i++) {
            int fine = (u + i * quad.ux) >> (quad.shift - 8);
            places[i] = (fine >> 8) - start;
            weights[places[i]] = fine & 255;
        }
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
        if (upperRow != above) mixAcross(above, upper, opaque);
        if (lowerRow != below) mixAcross(below, lower, opaque);
        upperRow = above;
        lowerRow = below;
        PixelLoops.mix(upper, lower, fine & 255, mixed, length);
    }

    private void mixAcross(int row, int[] into, boolean opaque) {
        int line = quad.base + row * quad.stride;
        int from = Math.max(0, start);
        int to = Math.min(quad.sourceWidth, start + length);
        System.arraycopy(quad.texels, line + from, into, from - start, to - from);
        // The filter repeats the texels at the edges.
        into[0] = quad.texels[line + from];
        into[length - 1] = quad.texels[line + to - 1];
        quad.prepare(into, length, opaque);
        System.arraycopy(into, 1, spare, 0, length - 1);
        PixelLoops.mix(into, spare, weights, length);
    }

    private static void pick(int[] colours, int[] places, int[] into, int count) {
        for (int i = 0; i < count; i++) into[i] = colours[places[i]];
    }
}
