package pegbar.model.pack;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import pegbar.model.geom.IntRect;

/**
 * Places boxes one by one with the MaxRects algorithm, which tracks every maximal free rectangle. It packs tightly, but
 * is too slow for thousands of boxes.
 */
final class MaxRectsPacker {
    /** The rule that chooses a free rectangle for a box. */
    enum Rule {
        LOWEST_BOTTOM,
        LOWEST_TOP,
        SHORT_SIDE,
        LEAST_AREA
    }

    /** The left, top, right and bottom of each free rectangle. */
    private int[] free = new int[256];

    private int end;

    MaxRectsPacker(int width, int height) {
        add(0, 0, width, height);
    }

    static PageLayout pack(int[] widths, int[] heights, int[] order, int width, int height, boolean rotate, Rule rule) {
        MaxRectsPacker space = new MaxRectsPacker(width, height);
        PageLayout layout = new PageLayout(order.length);
        for (int box : order) {
            if (!space.place(box, widths[box], heights[box], rotate, rule, layout)) {
                layout.unplacedArea += (long) widths[box] * heights[box];
            }
        }
        return layout;
    }

    /** Returns a place for a box in the corner of each free rectangle that it fits, highest first. */
    List<IntRect> freeCorners(int width, int height) {
        return IntStream.range(0, end / 4)
                .map(i -> 4 * i)
                .filter(at -> free[at + 2] - free[at] >= width && free[at + 3] - free[at + 1] >= height)
                .mapToObj(at -> new IntRect(free[at], free[at + 1], width, height))
                .sorted(Comparator.comparingInt(IntRect::y).thenComparingInt(IntRect::x))
                .toList();
    }

    private boolean place(int box, int width, int height, boolean rotate, Rule rule, PageLayout layout) {
        long best = Long.MAX_VALUE;
        int chosen = -1;
        boolean turned = false;
        for (int at = 0; at < end; at += 4) {
            long upright = score(at, width, height, rule);
            long lying = rotate ? score(at, height, width, rule) : Long.MAX_VALUE;
            if (Math.min(upright, lying) < best) {
                best = Math.min(upright, lying);
                chosen = at;
                turned = lying < upright;
            }
        }
        if (chosen < 0) return false;
        int across = turned ? height : width;
        int down = turned ? width : height;
        layout.put(box, free[chosen], free[chosen + 1], across, down, turned);
        markUsed(free[chosen], free[chosen + 1], free[chosen] + across, free[chosen + 1] + down);
        return true;
    }

    private long score(int at, int width, int height, Rule rule) {
        long spareX = (long) free[at + 2] - free[at] - width;
        long spareY = (long) free[at + 3] - free[at + 1] - height;
        if (spareX < 0 || spareY < 0) return Long.MAX_VALUE;
        return switch (rule) {
            case LOWEST_BOTTOM -> (long) (free[at + 1] + height) << 20 | free[at];
            case LOWEST_TOP -> (long) free[at + 1] << 20 | spareX;
            case SHORT_SIDE -> Math.min(spareX, spareY) << 20 | Math.max(spareX, spareY);
            case LEAST_AREA -> ((spareX + width) * (spareY + height)) << 20 | Math.min(spareX, spareY);
        };
    }

    /** Takes a rectangle out of the free space. */
    void markUsed(int left, int top, int right, int bottom) {
        int old = end;
        int kept = 0;
        for (int at = 0; at < old; at += 4) {
            int l = free[at];
            int t = free[at + 1];
            int r = free[at + 2];
            int b = free[at + 3];
            if (left >= r || right <= l || top >= b || bottom <= t) {
                kept = set(kept, l, t, r, b);
                continue;
            }
            if (left > l) add(l, t, left, b);
            if (right < r) add(right, t, r, b);
            if (top > t) add(l, t, r, top);
            if (bottom < b) add(l, bottom, r, b);
        }
        // Only the new rectangles can lie inside others.
        for (int at = old; at < end; at += 4) {
            if (!isInside(at, 0, kept) && !isInside(at, at + 4, end)) {
                kept = set(kept, free[at], free[at + 1], free[at + 2], free[at + 3]);
            }
        }
        end = kept;
    }

    private boolean isInside(int inner, int from, int to) {
        for (int at = from; at < to; at += 4) {
            if (free[at] <= free[inner]
                    && free[at + 1] <= free[inner + 1]
                    && free[at + 2] >= free[inner + 2]
                    && free[at + 3] >= free[inner + 3]) {
                return true;
            }
        }
        return false;
    }

    private void add(int left, int top, int right, int bottom) {
        if (end == free.length) free = Arrays.copyOf(free, 2 * end);
        end = set(end, left, top, right, bottom);
    }

    private int set(int at, int left, int top, int right, int bottom) {
        free[at] = left;
        free[at + 1] = top;
        free[at + 2] = right;
        free[at + 3] = bottom;
        return at + 4;
    }
}
