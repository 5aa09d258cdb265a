package pegbar.model.raster;

import static pegbar.model.raster.PixelLoops.CHUNK;

import pegbar.model.draw.Batch;

/**
 * Quickly fills a wide quad that is not rotated. All rows take their texels from the same columns, so those are found
 * once. A row of the source that several rows of the target share is sampled only once.
 */
final class UnrotatedQuadFiller {
    /** Shorter rows are faster when {@link SpanSampler} joins them. */
    private static final int MIN_COLUMNS = 96;

    private static final int NO_ROW = -1;

    private final QuadTerms quad;
    private final int[] columns = new int[CHUNK];
    private final int[] weights = new int[CHUNK];
    private final int[] mixed = new int[CHUNK];
    private final int[] spare = new int[CHUNK];
    /** The texels of one row that the columns use. An enlarged quad has few, so it prepares them before it picks from them. */
    private final int[] stretch = new int[CHUNK];

    private int stretchStart;
    private int stretchLength;
    private Row upper = new Row();
    private Row lower = new Row();
    private int count;
    private boolean opaque;

    /** A row of the source at the target's scale. */
    private static final class Row {
        final int[] colours = new int[CHUNK];
        int number = NO_ROW;
    }

    UnrotatedQuadFiller(QuadTerms quad) {
        this.quad = quad;
    }

    boolean suits(int width) {
        return width >= MIN_COLUMNS && quad.sourceWidth > 1 && !quad.has(Batch.TURNED) && !quad.isSolid();
    }

    void fill(int[] target, int width, int left, int top, int right, int bottom, boolean allOpaque) {
        opaque = allOpaque;
        int strips = (right - left + CHUNK - 1) / CHUNK;
        int stripWidth = (right - left + strips - 1) / strips;
        for (int x = left; x < right; x += stripWidth) {
            count = Math.min(stripWidth, right - x);
            findColumns(quad.u(x, top));
            for (int y = top; y < bottom; y++) {
                int v = quad.v(x, y);
                int[] colours = quad.has(Batch.FILTERED) ? filteredRow(v) : load(upper, v >> quad.shift);
                if (!opaque) {
                    System.arraycopy(target, y * width + x, spare, 0, count);
                    PixelLoops.over(colours, spare, count, quad.tint);
                }
                System.arraycopy(opaque ? colours : spare, 0, target, y * width + x, count);
            }
        }
    }

    private void findColumns(int u) {
        upper.number = NO_ROW;
        lower.number = NO_ROW;
        if (!quad.has(Batch.FILTERED)) {
            for (int i = 0; i < count; i++) columns[i] = (u + i * quad.ux) >> quad.shift;
            return;
        }
        int start = u + quad.centring();
        for (int i = 0; i < count; i++) weights[i] = start + i * quad.ux;
        PixelLoops.clampToCentres(weights, count, quad.shift - 8, quad.sourceWidth);
        PixelLoops.firstTexels(weights, weights, 0, 0, columns, count);
        PixelLoops.toWeights(weights, count);
        stretchStart = Math.min(columns[0], columns[count - 1]);
        stretchLength = Math.abs(columns[0] - columns[count - 1]) + 2;
    }

    private int[] filteredRow(int v) {
        int fine = (v + quad.centring()) >> (quad.shift - 8);
        int above = Math.max(fine >> 8, 0);
        int below = Math.min((fine >> 8) + 1, quad.sourceHeight - 1);
        if (lower.number == above || upper.number == below) {
            Row swapped = upper;
            upper = lower;
            lower = swapped;
        }
        PixelLoops.mix(load(upper, above), load(lower, below), fine & 255, mixed, count);
        if (quad.has(Batch.TINTED)) PixelLoops.tint(mixed, count, quad.tint);
        return mixed;
    }

    /** Samples a row of the source. It is tinted at once, unless the filter must first mix it with another row. */
    private int[] load(Row row, int number) {
        if (row.number == number) return row.colours;
        row.number = number;
        int line = quad.base + number * quad.stride;
        if (quad.has(Batch.FILTERED) && stretchLength <= count) {
            System.arraycopy(quad.texels, line + stretchStart, stretch, 0, stretchLength);
            quad.prepare(stretch, stretchLength, opaque);
            collectPairs(stretch, -stretchStart, columns, row.colours, spare, count);
            PixelLoops.mix(row.colours, spare, weights, count);
        } else if (quad.has(Batch.FILTERED)) {
            collectPairs(quad.texels, line, columns, row.colours, spare, count);
            quad.prepare(row.colours, count, opaque);
            quad.prepare(spare, count, opaque);
            PixelLoops.mix(row.colours, spare, weights, count);
        } else {
            collect(quad.texels, line, columns, row.colours, count);
            quad.prepare(row.colours, count, opaque);
            if (quad.has(Batch.TINTED)) PixelLoops.tint(row.colours, count, quad.tint);
        }
        return row.colours;
    }

    private static void collect(int[] texels, int line, int[] columns, int[] into, int count) {
        for (int i = 0; i < count; i++) into[i] = texels[line + columns[i]];
    }

    private static void collectPairs(int[] texels, int line, int[] columns, int[] left, int[] right, int count) {
        for (int i = 0; i < count; i++) {
            int at = line + columns[i];
            int second = texels[at + 1];
            left[i] = texels[at];
            right[i] = second;
        }
    }
}
