package pegbar.io.image;

/** Implements PNG's five row filters. A row of bytes starts with its filter byte. */
final class PngFilters {
    static final int NONE = 0;
    static final int SUB = 1;
    static final int UP = 2;
    static final int AVERAGE = 3;
    static final int PAETH = 4;

    private PngFilters() {}

    /** Undoes a row's filter in place, for pixels that are {@code step} bytes apart. */
    static void unfilter(byte[] row, byte[] above, int length, int step) {
        int filter = row[0];
        for (int i = 1; i < length && filter != NONE; i++) {
            int left = i > step ? row[i - step] & 255 : 0;
            int up = above[i] & 255;
            int guess = filter == SUB
                    ? left
                    : filter == UP
                            ? up
                            : filter == AVERAGE
                                    ? (left + up) >> 1
                                    : paeth(left, up, i > step ? above[i - step] & 255 : 0);
            row[i] = (byte) (row[i] + guess);
        }
    }

    /**
     * Undoes a filter for 8-bit RGBA, one whole pixel at a time. It reads differences packed as RGBA, and writes
     * directly into a page's row.
     */
    static void unfilterRgba(int filter, int[] differences, int[] pixels, int start, int width) {
        if (filter == NONE || (filter == UP && start == 0)) {
            for (int x = 0; x < width; x++) pixels[start + x] = Integer.rotateRight(differences[x], 8);
        } else if (filter == UP) {
            for (int x = 0; x < width; x++) pixels[start + x] = add(differences[x], pixels[start + x - width]);
        } else {
            undoFromLeft(filter, differences, pixels, start, width);
        }
    }

    private static void undoFromLeft(int filter, int[] differences, int[] pixels, int start, int width) {
        int left = 0;
        int corner = 0;
        for (int x = 0; x < width; x++) {
            int up = filter == SUB || start == 0 ? 0 : pixels[start + x - width];
            left = add(
                    differences[x],
                    filter == AVERAGE ? (left & up) + ((left ^ up) >>> 1 & 0x7F7F7F7F) : paethPixel(left, up, corner));
            pixels[start + x] = left;
            corner = up;
        }
    }

    static int paethPixel(int left, int up, int corner) {
        if (up == corner) return left;
        if (left == corner) return up;
        int guess = 0;
        for (int bits = 0; bits < 32; bits += 8) {
            guess |= paeth(left >>> bits & 255, up >>> bits & 255, corner >>> bits & 255) << bits;
        }
        return guess;
    }

    private static int paeth(int left, int up, int corner) {
        int toLeft = Math.abs(up - corner);
        int toUp = Math.abs(left - corner);
        int toCorner = Math.abs(left + up - 2 * corner);
        return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
    }

    /** Adds byte by byte, with no carry between them. */
    private static int add(int rgba, int argb) {
        int difference = Integer.rotateRight(rgba, 8);
        return ((difference & 0x7F7F7F7F) + (argb & 0x7F7F7F7F)) ^ ((difference ^ argb) & 0x80808080);
    }
}
