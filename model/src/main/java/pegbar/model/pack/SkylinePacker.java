package pegbar.model.pack;

import java.util.Arrays;

/**
 * Packs boxes with the skyline algorithm: it repeatedly fills the shallowest gap of the page with the best box that
 * fits. It is fast enough for thousands of boxes.
 */
final class SkylinePacker {
    /** The rule that chooses among the boxes that fit a gap. */
    enum Choice {
        WIDEST,
        TALLEST,
        LARGEST
    }

    private final int[] widths;
    private final int[] heights;

    /**
     * Every orientation of every box, narrowest first. Each is stored as twice the box's index, plus one if it is
     * rotated.
     */
    private final int[] orientations;

    private final int[] indexOfOrientation;
    private final int[] sortedWidths;

    SkylinePacker(int[] widths, int[] heights, boolean rotate) {
        this.widths = widths;
        this.heights = heights;
        long[] keys = new long[widths.length * (rotate ? 2 : 1)];
        for (int i = 0; i < keys.length; i++) {
            int orientation = rotate ? i : 2 * i;
            keys[i] = (long) across(orientation) << 47 | (long) down(orientation) << 31 | orientation;
        }
        Arrays.sort(keys);
        orientations = new int[keys.length];
        sortedWidths = new int[keys.length];
        indexOfOrientation = new int[2 * widths.length];
        Arrays.fill(indexOfOrientation, -1);
        for (int i = 0; i < keys.length; i++) {
            orientations[i] = (int) (keys[i] & Integer.MAX_VALUE);
            sortedWidths[i] = across(orientations[i]);
            indexOfOrientation[orientations[i]] = i;
        }
    }

    /** Packs the boxes into a page of this width, which must be enough for every box. */
    PageLayout pack(int width, Choice choice) {
        long[] tree = ranks(choice);
        PageLayout layout = new PageLayout(widths.length);
        FillHeights fillHeights = new FillHeights(width);
        for (int placed = 0; placed < widths.length; ) {
            int gap = fillHeights.shallowestGap();
            long best = best(tree, fillHeights.width(gap));
            if (best < 0) {
                fillHeights.skipGap(gap);
                continue;
            }
            int orientation = orientations[(int) (best & Integer.MAX_VALUE)];
            int top = fillHeights.depth[gap];
            layout.put(
                    orientation / 2,
                    fillHeights.placeBox(gap, across(orientation), down(orientation)),
                    top,
                    across(orientation),
                    down(orientation),
                    orientation % 2 == 1);
            remove(tree, indexOfOrientation[orientation]);
            remove(tree, indexOfOrientation[orientation ^ 1]);
            placed++;
        }
        return layout;
    }

    private int across(int orientation) {
        return orientation % 2 == 0 ? widths[orientation / 2] : heights[orientation / 2];
    }

    private int down(int orientation) {
        return across(orientation ^ 1);
    }

    /**
     * Builds a segment tree of maxima over the orientations. The low bits of each rank hold the orientation's index.
     */
    private long[] ranks(Choice choice) {
        long[] tree = new long[2 * orientations.length];
        for (int i = 0; i < orientations.length; i++) {
            long rank = choice == Choice.WIDEST
                    ? 0
                    : (long) down(orientations[i]) * (choice == Choice.TALLEST ? 1 : sortedWidths[i]);
            tree[orientations.length + i] = rank << 31 | i;
        }
        for (int i = orientations.length - 1; i > 0; i--) tree[i] = Math.max(tree[2 * i], tree[2 * i + 1]);
        return tree;
    }

    private long best(long[] tree, int gap) {
        int fitting = 0;
        for (int step = Integer.highestOneBit(orientations.length); step > 0; step /= 2) {
            if (fitting + step <= orientations.length && sortedWidths[fitting + step - 1] <= gap) fitting += step;
        }
        long best = -1;
        for (int from = orientations.length, to = orientations.length + fitting; from < to; from /= 2, to /= 2) {
            if (from % 2 == 1) best = Math.max(best, tree[from++]);
            if (to % 2 == 1) best = Math.max(best, tree[--to]);
        }
        return best;
    }

    private void remove(long[] tree, int place) {
        if (place < 0) return;
        tree[orientations.length + place] = -1;
        for (int i = (orientations.length + place) / 2; i > 0; i /= 2) tree[i] = Math.max(tree[2 * i], tree[2 * i + 1]);
    }

    /** Tracks how far down the page is filled, as segments from left to right. */
    private static final class FillHeights {
        private final int[] start;
        private final int[] depth;
        private int count = 1;

        FillHeights(int width) {
            start = new int[width + 2];
            depth = new int[width + 2];
            start[1] = width;
        }

        int width(int at) {
            return start[at + 1] - start[at];
        }

        int shallowestGap() {
            int best = 0;
            for (int at = 1; at < count; at++) best = depth[at] < depth[best] ? at : best;
            return best;
        }

        void skipGap(int at) {
            deepen(at, Math.min(beside(at - 1), beside(at + 1)));
        }

        /** Places a box against the deeper neighbour, and returns the box's left edge. */
        int placeBox(int at, int across, int down) {
            int taken = at;
            if (across < width(at)) {
                boolean atLeft = beside(at - 1) >= beside(at + 1);
                int edge = atLeft ? start[at] + across : start[at + 1] - across;
                shift(at, 1);
                start[at + 1] = edge;
                taken = atLeft ? at : at + 1;
            }
            int left = start[taken];
            deepen(taken, depth[taken] + down);
            return left;
        }

        private int beside(int at) {
            return at < 0 || at >= count ? Integer.MAX_VALUE : depth[at];
        }

        private void deepen(int at, int to) {
            depth[at] = to;
            if (beside(at + 1) == to) shift(at + 2, -1);
            if (beside(at - 1) == to) shift(at + 1, -1);
        }

        private void shift(int from, int by) {
            System.arraycopy(start, from, start, from + by, count + 1 - from);
            System.arraycopy(depth, from, depth, from + by, count + 1 - from);
            count += by;
        }
    }
}
