package pegbar.model.pack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/**
 * Searches for the smallest page that holds some boxes. It tries several heuristics and page widths in parallel. It
 * limits its work by counting tries, not by time, and its random numbers are seeded, so the result is the same on every
 * machine.
 */
final class PageLayoutSearch {
    /** Above this many boxes, only the skyline packer is fast enough, and it wastes little space. */
    private static final int MAX_RECTS_BOX_LIMIT = 400;

    private static final int WIDTHS = 12;

    /** The work limit of one parallel search: its number of tries, times the square of the number of boxes. */
    private static final long EFFORT = 1_200_000;

    private static final int MOST_TRIES = 1200;

    /** The extra cost of a page with sides of two to one over a square page, as a share of its area. */
    private static final double ASPECT_PENALTY = 0.004;

    private final int[] widths;
    private final int[] heights;
    private final PackOptions options;
    private final int limit;
    private final long area;
    private final int narrowest;
    private final SkylinePacker skyline;

    /** Creates a search. Each box includes its padding on the right and below, and must fit a page by itself. */
    PageLayoutSearch(int[] widths, int[] heights, PackOptions options) {
        this.widths = widths;
        this.heights = heights;
        this.options = options;
        limit = options.effectiveMaxSide() + options.padding();
        area = IntStream.range(0, widths.length)
                .mapToLong(i -> (long) widths[i] * heights[i])
                .sum();
        narrowest = IntStream.range(0, widths.length)
                .map(i -> options.rotate() ? Math.min(widths[i], heights[i]) : widths[i])
                .max()
                .orElse(1);
        skyline = new SkylinePacker(widths, heights, options.rotate());
    }

    /** Quickly finds any layout within the size limit. */
    Optional<PageLayout> findAny() {
        return area > (long) limit * limit ? Optional.empty() : cheapest(packAtWidths(List.of(limit), Progress.NONE));
    }

    Optional<PageLayout> findBest(Progress progress) {
        if (area > (long) limit * limit) return Optional.empty();
        Optional<PageLayout> first = cheapest(packAtWidths(pageWidths(), progress.subRange(0, 50)));
        if (widths.length > MAX_RECTS_BOX_LIMIT || widths.length < 3) return first;
        MaxRectsPacker.Rule[] rules = MaxRectsPacker.Rule.values();
        List<PageLayout> all = new ArrayList<>(first.stream().toList());
        Parallel.map(
                        rules.length,
                        progress.subRange(50, 100),
                        lane -> improve(first, rules[lane], new SplittableRandom(lane)))
                .forEach(found -> found.ifPresent(all::add));
        return cheapest(all);
    }

    /** Returns a page's side, given how far its boxes reach. */
    int pageSideFor(int reach) {
        int side = Math.max(1, reach - options.padding());
        return options.powerOfTwo() ? Math.max(1, Integer.highestOneBit(side - 1) * 2) : side;
    }

    private List<Integer> pageWidths() {
        IntStream wanted = options.powerOfTwo()
                ? IntStream.iterate(1, side -> side <= options.effectiveMaxSide(), side -> 2 * side)
                        .map(side -> side + options.padding())
                        .filter(width -> area / width <= limit)
                : IntStream.range(0, WIDTHS).map(i -> (int) (Math.sqrt((double) area) * (0.8 + 0.5 * i / WIDTHS)));
        return IntStream.concat(wanted.map(width -> Math.max(narrowest, Math.min(limit, width))), IntStream.of(limit))
                .distinct()
                .boxed()
                .toList();
    }

    /** Packs the boxes at each of the page widths, with whatever height results. */
    private List<PageLayout> packAtWidths(List<Integer> pageWidths, Progress progress) {
        List<Supplier<PageLayout>> tries = new ArrayList<>();
        List<int[]> orders = widths.length > MAX_RECTS_BOX_LIMIT
                ? List.of()
                : List.of(
                        order(i -> (long) widths[i] * heights[i]),
                        order(i -> options.rotate() ? Math.max(widths[i], heights[i]) : heights[i]));
        for (int width : pageWidths) {
            for (SkylinePacker.Choice choice : SkylinePacker.Choice.values()) {
                tries.add(() -> skyline.pack(width, choice));
            }
            for (int[] order : orders) {
                tries.add(() -> MaxRectsPacker.pack(
                        widths, heights, order, width, limit, options.rotate(), MaxRectsPacker.Rule.LOWEST_BOTTOM));
            }
        }
        return Parallel.map(tries.size(), progress, i -> tries.get(i).get());
    }

    /**
     * Repeatedly tries to fit a page just smaller than the best so far. It keeps each random change that does not
     * increase the unplaced area.
     */
    private Optional<PageLayout> improve(
            Optional<PageLayout> start, MaxRectsPacker.Rule rule, SplittableRandom random) {
        PageLayout best = start.orElse(null);
        int[] order = order(i -> (long) widths[i] * heights[i]);
        int width = best == null ? limit : best.width;
        long outside = Long.MAX_VALUE;
        for (long left = Math.min(MOST_TRIES, Math.min(20L * order.length, EFFORT / order.length / order.length));
                left > 0;
                left--) {
            int[] tried = order.clone();
            int across = width;
            if (random.nextInt(4) == 0) {
                across = Math.max(narrowest, Math.min(limit, (int) (width * random.nextDouble(0.88, 1.13))));
            } else {
                int a = random.nextInt(tried.length);
                int b = random.nextInt(tried.length);
                tried[a] = order[b];
                tried[b] = order[a];
            }
            PageLayout layout = MaxRectsPacker.pack(
                    widths,
                    heights,
                    tried,
                    across,
                    best == null ? limit : heightBelow(cost(best), across),
                    options.rotate(),
                    rule);
            if (layout.unplacedArea > outside) continue;
            order = tried;
            width = across;
            outside = layout.unplacedArea == 0 ? Long.MAX_VALUE : layout.unplacedArea;
            if (layout.unplacedArea == 0 && (best == null || cost(layout) < cost(best))) best = layout;
        }
        return Optional.ofNullable(best);
    }

    /** Returns the greatest height at which a page of this width costs less than {@code cost}. */
    private int heightBelow(double cost, int width) {
        int height = 0;
        for (int step = Integer.highestOneBit(limit); step > 0; step /= 2) {
            if (height + step <= limit && cost(width, height + step) < cost) height += step;
        }
        return height;
    }

    private int[] order(IntToLongFunction size) {
        return IntStream.range(0, widths.length)
                .boxed()
                .sorted(Comparator.comparingLong(i -> -size.applyAsLong(i)))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private Optional<PageLayout> cheapest(List<PageLayout> layouts) {
        return layouts.stream()
                .filter(layout -> layout.unplacedArea == 0 && layout.height <= limit)
                .min(Comparator.comparingDouble(this::cost));
    }

    private double cost(PageLayout layout) {
        return cost(layout.width, layout.height);
    }

    private double cost(int width, int height) {
        double longer = Math.max(pageSideFor(width), pageSideFor(height));
        double shorter = Math.min(pageSideFor(width), pageSideFor(height));
        double stretch = longer / shorter - 1;
        return longer * shorter * (1 + ASPECT_PENALTY * stretch * Math.min(stretch, 10));
    }
}
