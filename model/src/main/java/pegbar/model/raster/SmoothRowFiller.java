package pegbar.model.raster;

import java.util.Arrays;
import pegbar.model.draw.Batch;

/**
 * Fills a quad that is not rotated, with linear filtering. Every row reads the same columns with the same weights, so
 * those are found once. Each row of the source is filtered across once, and serves all the rows of the target near it.
 * Colours are held as {@link PackedChannelMath} unpacks them.
 */
final class SmoothRowFiller {
    private static final int NO_ROW = Integer.MIN_VALUE;

    /** The number of pixels that are skipped, or copied without blending, together. */
    private static final int BLOCK = 64;

    private final SpanSampler sampler;
    private final int[] target;
    private Row upper = new Row();
    private Row lower = new Row();

    /** For each column, the position in {@link #texels} of its left texel, times 256, plus the right texel's weight. */
    private int[] places = new int[0];

    private long[] texels = new long[0];
    private int firstTexel;
    private int columns;
    private boolean tinted;

    /** A row of the source at the target's width. */
    private static final class Row {
        int number = NO_ROW;
        long[] colours = new long[0];

        /** For each block, 0 if all its pixels are clear, 255 if all are opaque, and another number otherwise. */
        int[] alphas = new int[0];
    }

    SmoothRowFiller(SpanSampler sampler, int[] target) {
        this.sampler = sampler;
        this.target = target;
    }

    void begin(int flags, int startU, int stepU, int width) {
        columns = width;
        tinted = (flags & Batch.TINTED) != 0;
        upper.number = NO_ROW;
        lower.number = NO_ROW;
        int start = sampler.toFilterCoordinate(startU) >> 8;
        int end = sampler.toFilterCoordinate(startU + (width - 1) * stepU) >> 8;
        firstTexel = Math.min(start, end);
        int texelCount = Math.abs(end - start) + 2;
        if (texels.length < texelCount) texels = new long[texelCount];
        if (places.length < width) places = new int[width];
        for (int i = 0; i < width; i++) places[i] = sampler.toFilterCoordinate(startU + i * stepU) - (firstTexel << 8);
    }

    /** Fills the row of the target that starts at the index {@code line}, and has the texture coordinate v. */
    void fill(int line, int v) {
        int fine = sampler.toFilterCoordinate(v);
        if (lower.number == fine >> 8 || upper.number == (fine >> 8) + 1) {
            Row swapped = upper;
            upper = lower;
            lower = swapped;
        }
        load(upper, fine >> 8);
        load(lower, (fine >> 8) + 1);
        for (int from = 0; from < columns; from += BLOCK) {
            int above = upper.alphas[from / BLOCK];
            int below = lower.alphas[from / BLOCK];
            if ((above | below) == 0) continue;
            int to = Math.min(columns, from + BLOCK);
            if (tinted) {
                blendTinted(line, from, to, fine & 255);
            } else if ((above & below) == 255) {
                copy(line, from, to, fine & 255);
            } else {
                blend(line, from, to, fine & 255);
            }
        }
    }

    private void copy(int line, int from, int to, int weight) {
        long[] above = upper.colours;
        long[] below = lower.colours;
        int[] out = target;
        for (int i = from; i < to; i++) {
            out[line + i] = PackedChannelMath.pack(PackedChannelMath.mix(above[i], below[i], weight));
        }
    }

    private void blend(int line, int from, int to, int weight) {
        long[] above = upper.colours;
        long[] below = lower.colours;
        int[] out = target;
        for (int i = from; i < to; i++) {
            long colour = PackedChannelMath.mix(above[i], below[i], weight);
            long behind = PackedChannelMath.unpack(out[line + i]);
            out[line + i] =
                    PackedChannelMath.pack(colour + PackedChannelMath.scale(behind, 255 - (int) (colour >>> 48)));
        }
    }

    private void blendTinted(int line, int from, int to, int weight) {
        for (int i = from; i < to; i++) {
            sampler.blend(
                    line + i,
                    PackedChannelMath.pack(PackedChannelMath.mix(upper.colours[i], lower.colours[i], weight)));
        }
    }

    private void load(Row row, int number) {
        if (row.number == number) return;
        row.number = number;
        if (row.colours.length < columns) {
            row.colours = new long[columns];
            row.alphas = new int[columns / BLOCK + 1];
        }
        for (int from = 0; from < columns; from += BLOCK) {
            int to = Math.min(columns, from + BLOCK);
            int left = Math.min(places[from], places[to - 1]) >> 8;
            int right = (Math.max(places[from], places[to - 1]) >> 8) + 1;
            int alpha = sampler.unpackTexels(number, firstTexel, left, right + 1, texels);
            row.alphas[from / BLOCK] = alpha;
            if (alpha == 0) {
                Arrays.fill(row.colours, from, to, 0);
            } else {
                filterAcross(row.colours, from, to);
            }
        }
    }

    private void filterAcross(long[] into, int from, int to) {
        long[] source = texels;
        int[] at = places;
        for (int i = from; i < to; i++) {
            int place = at[i];
            into[i] = PackedChannelMath.mix(source[place >> 8], source[(place >> 8) + 1], place & 255);
        }
    }
}
