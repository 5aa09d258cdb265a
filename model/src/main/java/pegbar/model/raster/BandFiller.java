package pegbar.model.raster;

import java.util.Arrays;
import pegbar.model.draw.Batch;

/**
 * Draws the queued quads of one band, and leaves out what cannot be seen. The band is divided into cells. A large quad is
 * not drawn in a cell where it is clear, or where a later quad is opaque. So a stage of ten layers costs about as much as
 * the layers that show.
 */
final class BandFiller {
    private static final int CELL = 32;

    /** For a smaller quad, examining the cells costs more than it saves. */
    private static final int LARGE_PIXELS = 160 * 160;

    /** A quad that is reduced more than this samples too few of its texels to pay for examining all of them. */
    private static final int MAX_TEXELS_PER_PIXEL = 4;

    private static final byte SKIPPED = PageOpacity.LETS_THROUGH;

    private final QuadQueue queue;
    private final QuadTerms quad;
    private final QuadFiller filler;

    /** For each cell, the number of an opaque quad that lies in front, or -1. */
    private int[] covers = new int[0];

    /** The opacity of each cell of each large quad. The frontmost quad is first. */
    private byte[] cells = new byte[0];

    private int cellCount;

    BandFiller(QuadQueue queue) {
        this.queue = queue;
        quad = new QuadTerms(queue);
        filler = new QuadFiller(quad);
    }

    void fill(int[] target, int width, int top, int bottom) {
        int first = queue.bandStart(top / ParallelRowBands.ROWS);
        int end = queue.bandStart(top / ParallelRowBands.ROWS + 1);
        if (first == end) return;
        if (covers.length <= width / CELL) covers = new int[width / CELL + 1];
        Arrays.fill(covers, -1);
        cellCount = 0;
        for (int i = end - 1; i >= first; i--) {
            if (isLarge(queue.byBand[i])) examine(queue.byBand[i], top, bottom);
        }
        for (int i = first; i < end; i++) {
            quad.select(queue.byBand[i]);
            int from = Math.max(top, quad.top);
            int to = Math.min(bottom, quad.bottom);
            if (isLarge(queue.byBand[i])) {
                fillVisibleCells(target, width, from, to);
            } else {
                filler.fill(target, width, quad.left, from, quad.right, to, false);
            }
        }
        quad.forget();
    }

    private boolean isLarge(int number) {
        int size = queue.quads[number * Batch.STRIDE + Batch.BOX_SIZE];
        return Batch.low(size) * Batch.high(size) >= LARGE_PIXELS;
    }

    private void examine(int number, int bandTop, int bandBottom) {
        quad.select(number);
        int top = Math.max(bandTop, quad.top);
        int bottom = Math.min(bandBottom, quad.bottom);
        int pace = Math.abs(quad.ux) | Math.abs(quad.uy) | Math.abs(quad.vx) | Math.abs(quad.vy);
        boolean sparse = pace >> quad.shift >= MAX_TEXELS_PER_PIXEL;
        if (cells.length < cellCount + covers.length) cells = Arrays.copyOf(cells, 2 * (cellCount + covers.length));
        for (int cell = quad.left / CELL; cell * CELL < quad.right; cell++) {
            int left = Math.max(quad.left, cell * CELL);
            int right = Math.min(quad.right, (cell + 1) * CELL);
            int opacity = SKIPPED;
            if (covers[cell] < 0 || !boxHolds(covers[cell], left, top, right, bottom)) {
                opacity = sparse ? PageOpacity.MIXED : quad.opacity(left, top, right - left, bottom - top);
            }
            if (opacity == PageOpacity.SHOWS) covers[cell] = number;
            cells[cellCount++] = (byte) opacity;
        }
    }

    private boolean boxHolds(int number, int left, int top, int right, int bottom) {
        int origin = queue.quads[number * Batch.STRIDE + Batch.BOX_ORIGIN];
        int end = origin + queue.quads[number * Batch.STRIDE + Batch.BOX_SIZE];
        return left >= Batch.low(origin)
                && top >= Batch.high(origin)
                && right <= Batch.low(end)
                && bottom <= Batch.high(end);
    }

    /** Fills each run of visible cells as one rectangle, because long rows are drawn fastest. */
    private void fillVisibleCells(int[] target, int width, int top, int bottom) {
        int first = quad.left / CELL;
        int end = (quad.right + CELL - 1) / CELL;
        cellCount -= end - first;
        int offset = cellCount - first;
        int cell = first;
        while (cell < end) {
            while (cell < end && cells[offset + cell] == SKIPPED) cell++;
            int left = Math.max(quad.left, cell * CELL);
            int opacity = 0;
            while (cell < end && cells[offset + cell] != SKIPPED) opacity |= cells[offset + cell++];
            if (opacity != 0) {
                int right = Math.min(quad.right, cell * CELL);
                filler.fill(target, width, left, top, right, bottom, opacity == PageOpacity.SHOWS);
            }
        }
    }
}
