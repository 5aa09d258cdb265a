package pegbar.model.grid;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pegbar.model.image.Page;

/**
 * Finds the cells of a strip: an image with the frames of one animation in a row. Frames that follow each other look
 * alike, so a good width makes each cell cover the next, and has little art on the lines between the cells.
 */
public final class StripDetector {
    private static final int SMALLEST = 6;
    private static final int MOST_CELLS = 128;

    /** No cell is narrower than its height divided by this. */
    private static final int TALLEST = 4;

    /** An image with no better score than this is one picture. */
    private static final double LEAST_SCORE = 0.2;

    /** Cells that hold two frames each score nearly as well, so narrower cells win if they have this share of the score. */
    private static final double NEARLY = 0.6;

    private final Page page;
    private final int[] artInColumn;

    private StripDetector(Page page) {
        this.page = page;
        page.awaitRows(page.height());
        artInColumn = new int[page.width()];
        for (int i = 0; i < page.width() * page.height(); i++) {
            if (page.pixels()[i] >>> 24 != 0) artInColumn[i % page.width()]++;
        }
    }

    /** Returns the cells of one row. The result is empty if the image seems to be one picture, or has no clear pixels. */
    public static Optional<CellLayout> of(Page page) {
        StripDetector detector = new StripDetector(page);
        List<Integer> widths = IntStream.rangeClosed(Math.max(SMALLEST, page.height() / TALLEST), page.width() / 2)
                .filter(width -> page.width() % width == 0 && page.width() / width <= MOST_CELLS)
                .boxed()
                .toList();
        double[] scores = widths.stream().mapToDouble(detector::score).toArray();
        double best = IntStream.range(0, scores.length)
                .mapToDouble(i -> scores[i])
                .max()
                .orElse(0);
        if (best < LEAST_SCORE) return Optional.empty();
        int bestWidth = widths.get(IntStream.range(0, scores.length)
                .filter(i -> scores[i] == best)
                .findFirst()
                .orElseThrow());
        return IntStream.range(0, scores.length)
                .filter(i -> bestWidth % widths.get(i) == 0 && scores[i] >= NEARLY * best)
                .mapToObj(i -> new CellLayout(widths.get(i), page.height(), 0, 0))
                .findFirst();
    }

    /** From 0 to 1: how well each cell covers the next, lowered by the art that the lines between the cells cross. */
    private double score(int width) {
        int[] pixels = page.pixels();
        long both = 0;
        long either = 0;
        long crossing = 0;
        for (int y = 0; y < page.height(); y++) {
            int row = y * page.width();
            for (int x = width; x < page.width(); x++) {
                boolean here = pixels[row + x] >>> 24 != 0;
                boolean before = pixels[row + x - width] >>> 24 != 0;
                if (here && before) both++;
                if (here || before) either++;
                if (here && x % width == 0 && pixels[row + x - 1] >>> 24 != 0) crossing++;
            }
        }
        int lines = page.width() / width - 1;
        double usual =
                IntStream.of(artInColumn).filter(art -> art > 0).average().orElse(1);
        return either == 0 ? 0 : (double) both / either * Math.max(0, 1 - crossing / (lines * usual));
    }
}
