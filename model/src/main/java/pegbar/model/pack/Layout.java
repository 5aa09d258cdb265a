package pegbar.model.pack;

/** Where boxes lie on one page. It is filled once, by whatever makes it. */
final class Layout {
    final int[] x;
    final int[] y;
    final boolean[] turned;
    int width;
    int height;

    /** The area of the boxes that found no place. */
    long leftOver;

    Layout(int count) {
        x = new int[count];
        y = new int[count];
        turned = new boolean[count];
    }

    void put(int box, int left, int top, int across, int down, boolean turn) {
        x[box] = left;
        y[box] = top;
        turned[box] = turn;
        width = Math.max(width, left + across);
        height = Math.max(height, top + down);
    }
}
