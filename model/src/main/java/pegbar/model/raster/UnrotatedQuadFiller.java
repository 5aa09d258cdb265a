package pegbar.model.raster;

import pegbar.model.draw.Batch;

/**
 * Quickly fills an enlarged quad that is not rotated. Several rows of the target share each row of the source, so that
 * row is sampled only once, and its transparent and opaque runs are found once.
 */
final class UnrotatedQuadFiller {
    private static final int MIN_COLUMNS = 32;
    private static final int NO_ROW = Integer.MIN_VALUE;

    private final SpanSampler sampler;
    private final int[] target;
    private final SmoothRowFiller smooth;
    private final Row current = new Row();
    private int flags;
    private int startU;
    private int columns;

    /** A row of the source at the target's width, and its runs, in which every pixel is clear, opaque or neither. */
    private static final class Row {
        int number = NO_ROW;
        int[] colours = new int[0];
        int[] runEnds = new int[0];
    }

    UnrotatedQuadFiller(SpanSampler sampler, int[] target) {
        this.sampler = sampler;
        this.target = target;
        smooth = new SmoothRowFiller(sampler, target);
    }

    /** Starts to fill a quad, if this fast path suits it. Returns false if it does not. */
    boolean tryBegin(int quadFlags, int u, int stepAcross, int stepDown, int width) {
        int pace = Math.abs(stepDown);
        int texel = 1 << (quadFlags & Batch.SHIFT_MASK);
        boolean filtered = (quadFlags & Batch.FILTERED) != 0;
        boolean shared = filtered ? Math.max(pace, Math.abs(stepAcross)) / 3 < texel : pace < texel;
        if ((quadFlags & (Batch.TURNED | Batch.PARTIAL)) != 0 || !shared || width < MIN_COLUMNS) return false;
        flags = quadFlags;
        startU = u;
        columns = width;
        current.number = NO_ROW;
        if (filtered) smooth.begin(quadFlags, u, stepAcross, width);
        return true;
    }

    void fill(int line, int v) {
        if ((flags & Batch.FILTERED) != 0) {
            smooth.fill(line, v);
        } else {
            copyRuns(line, load(current, v >> (flags & Batch.SHIFT_MASK)));
        }
    }

    private void copyRuns(int line, Row row) {
        int start = 0;
        for (int run = 0; start < columns; run++) {
            int end = row.runEnds[run];
            int first = row.colours[start];
            if (first >>> 24 == 255 && (flags & Batch.TINTED) == 0) {
                System.arraycopy(row.colours, start, target, line + start, end - start);
            } else if (first != 0 && (flags & Batch.TINTED) == 0) {
                blendRun(line, row.colours, start, end);
            } else if (first != 0) {
                for (int i = start; i < end; i++) sampler.blend(line + i, row.colours[i]);
            }
            start = end;
        }
    }

    /** Blends pixels that all have the same alpha. */
    private void blendRun(int line, int[] colours, int from, int to) {
        int[] out = target;
        int rest = 255 - (colours[from] >>> 24);
        for (int i = from; i < to; i++) {
            out[line + i] = colours[i]
                    + PackedChannelMath.pack(PackedChannelMath.scale(PackedChannelMath.unpack(out[line + i]), rest));
        }
    }

    private Row load(Row row, int number) {
        if (row.number == number) return row;
        if (row.colours.length < columns) {
            row.colours = new int[columns];
            row.runEnds = new int[columns];
        }
        row.number = number;
        sampler.resample(number, startU, row.colours, columns);
        findRuns(row.colours, row.runEnds);
        return row;
    }

    private void findRuns(int[] colours, int[] ends) {
        int i = 0;
        for (int run = 0; i < columns; run++) {
            int alpha = colours[i++] >>> 24;
            while (i < columns && colours[i] >>> 24 == alpha) i++;
            ends[run] = i;
        }
    }
}
