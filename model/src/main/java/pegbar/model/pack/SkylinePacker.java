package pegbar.model.pack;

import java.util.Arrays;

/** Fills the shallowest gap of a page with the best box that fits it, again and again. It suits thousands of boxes. */
final class SkylinePacker {
    /** Which of the boxes that fit a gap is best. */
    enum Choice {
        WIDEST,
        TALLEST,
        LARGEST
    }

    private final int[] widths;
    private final int[] heights;

    /** Each way that each box can lie, as twice its number plus one if turned, narrowest first. */
    private final int[] ways;

    private final int[] placeOfWay;
    private final int[] sortedWidths;

    SkylinePacker(int[] widths, int[] heights, boolean rotate) {
        this.widths = widths;
        this.heights = heights;
        long[] keys = new long[widths.length * (rotate ? 2 : 1)];
        for (int i = 0; i < keys.length; i++) {
            int way = rotate ? i : 2 * i;
            keys[i] = (long) across(way) << 47 | (long) down(way) << 31 | way;
        }
        Arrays.sort(keys);
        ways = new int[keys.length];
        sortedWidths = new int[keys.length];
        placeOfWay = new int[2 * widths.length];
        Arrays.fill(placeOfWay, -1);
        for (int i = 0; i < keys.length; i++) {
            ways[i] = (int) (keys[i] & Integer.MAX_VALUE);
            sortedWidths[i] = across(ways[i]);
            placeOfWay[ways[i]] = i;
        }
    }

    /** The width must be enough for every box. */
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
            int way = ways[(int) (best & Integer.MAX_VALUE)];
            int top = fillHeights.depth[gap];
            layout.put(
                    way / 2,
                    fillHeights.placeBox(gap, across(way), down(way)),
                    top,
                    across(way),
                    down(way),
                    way % 2 == 1);
            remove(tree, placeOfWay[way]);
            remove(tree, placeOfWay[way ^ 1]);
            placed++;
        }
        return layout;
    }

    private int across(int way) {
        return way % 2 == 0 ? widths[way / 2] : heights[way / 2];
    }

    private int down(int way) {
        return across(way ^ 1);
    }

    /** A tree of maxima over the ways, in which each rank ends in the way's place. */
    private long[] ranks(Choice choice) {
        long[] tree = new long[2 * ways.length];
        for (int i = 0; i < ways.length; i++) {
            long rank = choice == Choice.WIDEST
                    ? 0
                    : (long) down(ways[i]) * (choice == Choice.TALLEST ? 1 : sortedWidths[i]);
            tree[ways.length + i] = rank << 31 | i;
        }
        for (int i = ways.length - 1; i > 0; i--) tree[i] = Math.max(tree[2 * i], tree[2 * i + 1]);
        return tree;
    }

    private long best(long[] tree, int gap) {
        int fitting = 0;
        for (int step = Integer.highestOneBit(ways.length); step > 0; step /= 2) {
            if (fitting + step <= ways.length && sortedWidths[fitting + step - 1] <= gap) fitting += step;
        }
        long best = -1;
        for (int from = ways.length, to = ways.length + fitting; from < to; from /= 2, to /= 2) {
            if (from % 2 == 1) best = Math.max(best, tree[from++]);
            if (to % 2 == 1) best = Math.max(best, tree[--to]);
        }
        return best;
    }

    private void remove(long[] tree, int place) {
        if (place < 0) return;
        tree[ways.length + place] = -1;
        for (int i = (ways.length + place) / 2; i > 0; i /= 2) tree[i] = Math.max(tree[2 * i], tree[2 * i + 1]);
    }

    /** How far down the page is filled, as stretches from left to right. */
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

        /** Puts a box against the deeper neighbour, and gives its left edge. */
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
