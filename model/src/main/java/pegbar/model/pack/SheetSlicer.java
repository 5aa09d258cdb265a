package pegbar.model.pack;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.geom.IntRect;
import pegbar.model.grid.CellLayout;
import pegbar.model.image.Page;

/** Finds the frames of a sheet that has no atlas file. */
public final class SheetSlicer {
    /** The maximum number of frames. An image that yields more is noise, or its cells are too small. */
    public static final int MAX_FRAMES = 20_000;

    private SheetSlicer() {}

    /** Returns the cells that hold pixels, row by row. It stops at one more than {@link #MAX_FRAMES}. */
    public static List<IntRect> byGrid(Page page, CellLayout cells) {
        int columns = cells.columns(page);
        return IntStream.range(0, columns * cells.rows(page))
                .mapToObj(i -> cells.at(i / columns, i % columns))
                .filter(cell -> !CellLayout.isTransparent(page, cell))
                .limit(MAX_FRAMES + 1L)
                .toList();
    }

    /**
     * Returns the boxes round groups of touching pixels, in reading order. Boxes that overlap, or are less than
     * {@code gap} apart, are merged.
     */
    public static List<IntRect> byIslands(Page page, int gap) {
        List<IntRect> boxes = islands(page);
        for (int before = Integer.MAX_VALUE; boxes.size() < before && boxes.size() <= MAX_FRAMES; ) {
            before = boxes.size();
            boxes = joined(boxes, gap);
        }
        List<IntRect> sorted = new ArrayList<>(boxes);
        sorted.sort(Comparator.comparingInt(IntRect::y));
        // A row continues while boxes start above the highest bottom edge in that row.
        for (int from = 0; from < sorted.size(); ) {
            int to = from;
            for (int floor = Integer.MAX_VALUE;
                    to < sorted.size() && sorted.get(to).y() < floor;
                    to++) {
                floor = Math.min(floor, sorted.get(to).bottom());
            }
            sorted.subList(from, to).sort(Comparator.comparingInt(IntRect::x));
            from = to;
        }
        return sorted;
    }

    /** Returns the rectangles as the untrimmed frames of one sequence. */
    public static List<Frame> frames(List<IntRect> rects, String name, int page, int firstId) {
        return IntStream.range(0, rects.size())
                .mapToObj(i -> new Frame(
                        firstId + i,
                        FrameNames.stem(name) + FrameNames.padded(i, 4),
                        page,
                        rects.get(i).toRect(),
                        false,
                        null))
                .toList();
    }

    private static List<IntRect> islands(Page page) {
        int[] pixels = PixelBlock.of(page).pixels;
        int width = page.width();
        BitSet left = new BitSet(pixels.length);
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] >>> 24 != 0) left.set(i);
        }
        List<IntRect> boxes = new ArrayList<>();
        for (int seed = left.nextSetBit(0); seed >= 0 && boxes.size() <= MAX_FRAMES; seed = left.nextSetBit(seed)) {
            IntSummaryStatistics across = new IntSummaryStatistics();
            IntSummaryStatistics down = new IntSummaryStatistics();
            left.clear(seed);
            for (int[] ring = {seed}; ring.length > 0; ) {
                IntStream.Builder next = IntStream.builder();
                for (int at : ring) {
                    across.accept(at % width);
                    down.accept(at / width);
                    EdgePadding.forEachNeighbour(at, width, pixels.length, other -> {
                        if (!left.get(other)) return;
                        left.clear(other);
                        next.add(other);
                    });
                }
                ring = next.build().toArray();
            }
            boxes.add(new IntRect(
                    across.getMin(),
                    down.getMin(),
                    across.getMax() + 1 - across.getMin(),
                    down.getMax() + 1 - down.getMin()));
        }
        return boxes;
    }

    private static List<IntRect> joined(List<IntRect> boxes, int gap) {
        List<IntRect> joined = new ArrayList<>();
        for (IntRect box : boxes) {
            IntRect reach = box.toRect().grown(gap, gap).outer();
            int at = joined.size() - 1;
            while (at >= 0 && joined.get(at).intersection(reach).isEmpty()) at--;
            if (at < 0) {
                joined.add(box);
            } else {
                joined.set(at, joined.get(at).toRect().union(box.toRect()).outer());
            }
        }
        return joined;
    }
}
