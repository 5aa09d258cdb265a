package pegbar.model.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import pegbar.model.image.Page;

/**
 * Detects the grid of a sheet from its pixels. It chooses the finest grid whose lines cross no art, and the simplest if
 * there are several.
 */
public final class GridDetector {
    private static final int SMALLEST = 4;
    private static final int WIDEST_GUTTER = 16;
    private static final int USUAL_MULTIPLE = 8;

    /**
     * Art may cross a grid line, as a sword's tip does, by this share of the art pixels in an average row or column.
     */
    private static final double OVERLAP = 0.1;

    /** One way to divide one axis, and the number of its cells that hold art. */
    private record AxisSplit(int size, int margin, int spacing, int filled) {}

    private GridDetector() {}

    /**
     * Proposes cells for a sheet or a strip: those that its name gives, or else those that its pixels show.
     *
     * @param name the file's name, without its folder and extension
     */
    public static Optional<CellLayout> propose(String name, Page page) {
        Optional<CellLayout> named = StripName.of(name).flatMap(strip -> strip.cells(page.width(), page.height()));
        if (named.isPresent()) return named;
        Optional<CellLayout> grid = of(page);
        // The gap under a hat or above a shadow can look like the line between two rows, but it seldom makes square
        // cells.
        boolean severalRows = grid.filter(cells ->
                        cells.rows(page) > 1 && (cells.width() == cells.height() || page.width() < 2 * page.height()))
                .isPresent();
        boolean gutters =
                grid.filter(cells -> cells.margin() + cells.spacing() > 0).isPresent();
        return severalRows && (!gutters || page.width() < 2 * page.height())
                ? grid
                : StripDetector.of(page).or(() -> grid);
    }

    /** Returns the sheet's grid. The result is empty if no gaps show where the cells are. */
    public static Optional<CellLayout> of(Page page) {
        if (LpcLayout.of(page.width(), page.height()).isPresent()) {
            return Optional.of(new CellLayout(LpcLayout.CELL, LpcLayout.CELL, 0, 0));
        }
        page.awaitRows(page.height());
        // An opaque sheet's background is assumed to be the colour of its last pixel.
        boolean opaque = Arrays.stream(page.pixels()).allMatch(pixel -> pixel >>> 24 == 255);
        int background = page.pixel(page.width() - 1, page.height() - 1);
        IntPredicate art = pixel -> opaque ? pixel != background : pixel >>> 24 != 0;
        List<AxisSplit> down = splits(page.height(), page.width(), (y, x) -> page.pixels()[y * page.width() + x], art);
        Map<List<Integer>, List<AxisSplit>> byGutters =
                down.stream().collect(Collectors.groupingBy(axisSplit -> List.of(axisSplit.margin, axisSplit.spacing)));
        return splits(page.width(), page.height(), (x, y) -> page.pixels()[y * page.width() + x], art).stream()
                .flatMap(x -> byGutters.getOrDefault(List.of(x.margin, x.spacing), List.of()).stream()
                        .map(y -> Map.entry(x.filled * y.filled, new CellLayout(x.size, y.size, x.margin, x.spacing))))
                .filter(entry -> entry.getKey() > 1)
                .min(Comparator.comparingInt((Map.Entry<Integer, CellLayout> entry) -> -entry.getKey())
                        .thenComparingInt(entry -> oddness(entry.getValue())))
                .map(entry -> squaredDespiteCaptions(entry.getValue(), page, art));
    }

    /**
     * A caption such as "IDLE" crosses the lines of a sheet's grid, so its cells are first found several frames wide. They
     * are cut into squares if most of them hold a separate drawing in each square.
     */
    private static CellLayout squaredDespiteCaptions(CellLayout cells, Page page, IntPredicate art) {
        int side = cells.height();
        if (cells.margin() + cells.spacing() > 0 || cells.width() == side || cells.width() % side != 0) return cells;
        int filled = 0;
        int separate = 0;
        for (int cell = 0; cell < cells.rows(page) * cells.columns(page); cell++) {
            int left = cell % cells.columns(page) * cells.width();
            int top = cell / cells.columns(page) * side;
            BitSet squares = new BitSet();
            boolean crosses = false;
            for (int y = top; y < top + side; y++) {
                for (int x = 0; x < cells.width(); x++) {
                    if (!art.test(page.pixel(left + x, y))) continue;
                    squares.set(x / side);
                    crosses |= x > 0 && x % side == 0 && art.test(page.pixel(left + x - 1, y));
                }
            }
            if (!squares.isEmpty()) filled++;
            if (!crosses && squares.cardinality() == cells.width() / side) separate++;
        }
        return 3 * separate >= 2 * filled ? new CellLayout(side, side, 0, 0) : cells;
    }

    /**
     * Scores how unusual a grid is. Transparent borders inside cells look like gutters, so among equal grids the one
     * that a person would choose must win.
     */
    private static int oddness(CellLayout cells) {
        boolean usual = cells.width() % USUAL_MULTIPLE == 0 && cells.height() % USUAL_MULTIPLE == 0;
        int gutters = cells.margin() + cells.spacing();
        return (usual ? 0 : gutters == 0 ? 3 : 2 * WIDEST_GUTTER) + (cells.width() == cells.height() ? 0 : 2) + gutters;
    }

    private static List<AxisSplit> splits(int length, int across, IntBinaryOperator pixel, IntPredicate art) {
        long[] before = new long[length + 1];
        int[] crossing = new int[length + 1];
        int lines = 0;
        for (int at = 0; at < length; at++) {
            before[at + 1] = before[at];
            for (int other = 0; other < across; other++) {
                if (!art.test(pixel.applyAsInt(at, other))) continue;
                before[at + 1]++;
                if (at > 0 && art.test(pixel.applyAsInt(at - 1, other))) crossing[at]++;
            }
            if (before[at + 1] > before[at]) lines++;
        }
        double allowed = OVERLAP * before[length] / Math.max(1, lines);
        List<AxisSplit> splits = new ArrayList<>();
        for (int size = SMALLEST; size <= length; size++) {
            for (int margin = 0; margin <= WIDEST_GUTTER && margin + size <= length && before[margin] == 0; margin++) {
                for (int spacing = 0; spacing <= WIDEST_GUTTER; spacing++) {
                    int filled = filled(new AxisSplit(size, margin, spacing, 0), before, crossing, allowed);
                    if (filled > 0) splits.add(new AxisSplit(size, margin, spacing, filled));
                }
            }
        }
        return splits;
    }

    /**
     * Returns the number of cells that hold art. Returns 0 if the split does not fit the image, crosses art, or leaves
     * too many empty cells between filled ones.
     */
    private static int filled(AxisSplit axisSplit, long[] before, int[] crossing, double allowed) {
        int length = before.length - 1;
        int pitch = axisSplit.size + axisSplit.spacing;
        int count = (length - axisSplit.margin + axisSplit.spacing) / pitch;
        int tail = length - axisSplit.margin - count * pitch + axisSplit.spacing;
        if (tail != 0
                && tail != axisSplit.margin
                && tail != axisSplit.spacing
                && tail != axisSplit.margin + axisSplit.spacing) return 0;
        int filled = 0;
        int last = 0;
        for (int i = 0; i < count; i++) {
            int start = axisSplit.margin + i * pitch;
            int end = start + axisSplit.size;
            if (before[i + 1 == count ? length : end + axisSplit.spacing] > before[end] || crossing[end] > allowed) {
                return 0;
            }
            if (before[end] == before[start]) continue;
            filled++;
            last = i + 1;
        }
        return 4 * filled >= 3 * last ? filled : 0;
    }
}
