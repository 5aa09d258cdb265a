package pegbar.model.raster;

import pegbar.model.image.Page;

/**
 * What is known of a page's opacity. It holds no reference to the page or its texels. Each block of 16 x 16 texels is examined when it is first asked
 * about. Threads may do that at the same time, because they all find the same answer.
 */
final class PageOpacity {
    /** Some texel has an alpha above 0. */
    static final int SHOWS = 1;

    /** Some texel has an alpha below 255. */
    static final int LETS_THROUGH = 2;

    static final int MIXED = SHOWS | LETS_THROUGH;

    private static final int BLOCK_BITS = 4;

    private final int stride;
    private final int rows;
    private final int revision;
    private final int blocksAcross;
    private final byte[] blocks;

    /** Takes the rows that are ready now. */
    PageOpacity(Page page) {
        rows = page.rowsReady();
        stride = page.width();
        revision = page.revision();
        blocksAcross = (stride >> BLOCK_BITS) + 1;
        blocks = new byte[blocksAcross * ((rows >> BLOCK_BITS) + 1)];
    }

    /** Returns true if this still describes the page's first {@code neededRows} rows. */
    boolean isCurrent(Page page, int neededRows) {
        return revision == page.revision() && rows >= neededRows;
    }

    /**
     * Returns {@link #SHOWS}, {@link #LETS_THROUGH} or both, for the texels from (left, top) to (right, bottom)
     * inclusive. The answer can be {@link #MIXED} because of texels nearby.
     */
    int of(int[] texels, int left, int top, int right, int bottom) {
        int found = 0;
        for (int row = top >> BLOCK_BITS; row <= bottom >> BLOCK_BITS && found != MIXED; row++) {
            for (int column = left >> BLOCK_BITS; column <= right >> BLOCK_BITS; column++) {
                int known = blocks[row * blocksAcross + column];
                found |= known != 0 ? known : examine(texels, column, row);
            }
        }
        return found;
    }

    private int examine(int[] texels, int column, int row) {
        int left = column << BLOCK_BITS;
        int width = Math.min(stride - left, 1 << BLOCK_BITS);
        int any = 0;
        int all = -1;
        for (int y = row << BLOCK_BITS; y < Math.min(rows, (row + 1) << BLOCK_BITS); y++) {
            for (int x = 0; x < width; x++) {
                int texel = texels[y * stride + left + x];
                any |= texel;
                all &= texel;
            }
        }
        int found = (any >>> 24 != 0 ? SHOWS : 0) | (all >>> 24 != 255 ? LETS_THROUGH : 0);
        blocks[row * blocksAcross + column] = (byte) found;
        return found;
    }
}
