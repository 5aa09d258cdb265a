package pegbar.model.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import pegbar.model.draw.Batch;
import pegbar.model.draw.ColourTransform;

/** Copies of the batches that are not drawn yet, and the list of the quads that reach each band of rows. */
final class QuadQueue {
    int[] quads = new int[0];
    int[] transforms = new int[0];

    /** What each quad samples. It is null for a solid quad. */
    @Nullable
    TexelSource[] sources = new TexelSource[0];

    /** The numbers of the quads, band after band. Each band has its quads in drawing order. */
    int[] byBand = new int[0];

    private int[] bandStarts = new int[0];
    private int count;

    int count() {
        return count;
    }

    void add(Batch batch, @Nullable TexelSource source) {
        int end = count + batch.count();
        if (sources.length < end) {
            sources = Arrays.copyOf(sources, 2 * end);
            quads = Arrays.copyOf(quads, sources.length * Batch.STRIDE);
            transforms = Arrays.copyOf(transforms, sources.length * ColourTransform.INTS);
        }
        System.arraycopy(batch.quads(), 0, quads, count * Batch.STRIDE, batch.count() * Batch.STRIDE);
        if ((batch.features() & Batch.TRANSFORMED) != 0) {
            int ints = ColourTransform.INTS;
            System.arraycopy(batch.transforms(), 0, transforms, count * ints, batch.count() * ints);
        }
        Arrays.fill(sources, count, end, source);
        count = end;
    }

    /** Lists the quads of each band, for a target with so many rows. Returns the pixels in all of their boxes. */
    long sortIntoBands(int rows) {
        int bands = rows / ParallelRowBands.ROWS + 1;
        if (bandStarts.length <= bands) bandStarts = new int[bands + 1];
        Arrays.fill(bandStarts, 0);
        long area = 0;
        for (int quad = 0; quad < count; quad++) {
            int size = quads[quad * Batch.STRIDE + Batch.BOX_SIZE];
            area += (long) Batch.low(size) * Batch.high(size);
            for (int band = firstBand(quad); band <= lastBand(quad); band++) bandStarts[band]++;
        }
        // Each entry becomes the end of its band, and then moves back to the start as the band is filled.
        for (int band = 1; band <= bands; band++) bandStarts[band] += bandStarts[band - 1];
        if (byBand.length < bandStarts[bands]) byBand = new int[2 * bandStarts[bands]];
        for (int quad = count - 1; quad >= 0; quad--) {
            for (int band = firstBand(quad); band <= lastBand(quad); band++) byBand[--bandStarts[band]] = quad;
        }
        return area;
    }

    /** Returns where a band starts in {@link #byBand}. It ends where the next band starts. */
    int bandStart(int band) {
        return bandStarts[band];
    }

    void clear() {
        Arrays.fill(sources, 0, count, null);
        count = 0;
    }

    private int firstBand(int quad) {
        return Batch.high(quads[quad * Batch.STRIDE + Batch.BOX_ORIGIN]) / ParallelRowBands.ROWS;
    }

    private int lastBand(int quad) {
        int end = quads[quad * Batch.STRIDE + Batch.BOX_ORIGIN] + quads[quad * Batch.STRIDE + Batch.BOX_SIZE];
        return (Batch.high(end) - 1) / ParallelRowBands.ROWS;
    }
}
