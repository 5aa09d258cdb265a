package pegbar.model.pack;

/** The positions of boxes on one page. The packer that creates a layout fills it once. */
final class PageLayout {
    final int[] x;
    final int[] y;
    final boolean[] rotated;
    int width;
    int height;

    /** The area of the boxes that did not fit. */
    long unplacedArea;

    PageLayout(int count) {
        x = new int[count];
        y = new int[count];
        rotated = new boolean[count];
    }

    void put(int box, int left, int top, int across, int down, boolean turn) {
        x[box] = left;
        y[box] = top;
        rotated[box] = turn;
        width = Math.max(width, left + across);
        height = Math.max(height, top + down);
    }
}
