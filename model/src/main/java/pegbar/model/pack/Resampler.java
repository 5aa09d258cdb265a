package pegbar.model.pack;

import java.util.Arrays;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;

/**
 * Scales pixels by averaging areas. The average is weighted by alpha, so that transparent pixels add no colour. Scaling
 * up by a whole factor stays sharp.
 */
final class Resampler {
    private static final int CHANNELS = 4;

    private Resampler() {}

    /** Returns an area of the scaled box. {@code left} and {@code top} are the block's position in the unscaled box. */
    static PixelBlock of(PixelBlock block, int left, int top, double factor, IntRect area) {
        int[] out = new int[area.width() * area.height()];
        double[] row = new double[CHANNELS * block.width()];
        for (int y = 0; y < area.height(); y++) {
            Arrays.fill(row, 0);
            double from = (area.y() + y) / factor - top;
            double to = from + 1 / factor;
            for (int source = (int) Math.max(0, from); source < Math.min(block.height(), to); source++) {
                add(block, source, factor * (Math.min(to, source + 1) - Math.max(from, source)), row);
            }
            for (int x = 0; x < area.width(); x++) {
                out[y * area.width() + x] = mean(row, (area.x() + x) / factor - left, factor);
            }
        }
        return new PixelBlock(area.width(), area.height(), out);
    }

    private static void add(PixelBlock block, int y, double weight, double[] row) {
        for (int x = 0; x < block.width(); x++) {
            int pixel = block.pixels[y * block.width() + x];
            double alpha = weight * (pixel >>> 24);
            row[CHANNELS * x] += alpha;
            row[CHANNELS * x + 1] += alpha * (pixel >> 16 & 255);
            row[CHANNELS * x + 2] += alpha * (pixel >> 8 & 255);
            row[CHANNELS * x + 3] += alpha * (pixel & 255);
        }
    }

    private static int mean(double[] row, double from, double factor) {
        double to = from + 1 / factor;
        double a = 0;
        double r = 0;
        double g = 0;
        double b = 0;
        for (int x = (int) Math.max(0, from); x < to && CHANNELS * x < row.length; x++) {
            double weight = factor * (Math.min(to, x + 1) - Math.max(from, x));
            a += weight * row[CHANNELS * x];
            r += weight * row[CHANNELS * x + 1];
            g += weight * row[CHANNELS * x + 2];
            b += weight * row[CHANNELS * x + 3];
        }
        return a < 0.5
                ? Argb.CLEAR
                : Argb.pack(
                        (int) Math.round(a), (int) Math.round(r / a), (int) Math.round(g / a), (int) Math.round(b / a));
    }
}
