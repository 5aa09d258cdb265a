package pegbar.model.raster;

import static pegbar.model.raster.PixelLoops.CHUNK;

import java.util.Arrays;
import pegbar.model.draw.Batch;

/**
 * Draws any quad. It collects the texels of several spans end to end, so that {@link PixelLoops} can work on long arrays
 * even when the spans are short. Only the collecting is done one pixel at a time.
 */
final class SpanSampler {
    /** A band gives a quad one span for each row. */
    private static final int MAX_SPANS = ParallelRowBands.ROWS;

    private final QuadTerms quad;
    private final int[] colours = new int[CHUNK];
    private final int[] topRight = new int[CHUNK];
    private final int[] bottomLeft = new int[CHUNK];
    private final int[] bottomRight = new int[CHUNK];
    private final int[] across = new int[CHUNK];
    private final int[] down = new int[CHUNK];
    private final int[] starts = new int[MAX_SPANS];
    private final int[] lengths = new int[MAX_SPANS];
    private int spans;
    private int count;

    SpanSampler(QuadTerms quad) {
        this.quad = quad;
    }

    /**
     * Collects a span that starts at an index of the target, with the texture coordinates (u, v).
     *
     * @return how many of its pixels there was room for
     */
    int add(int start, int length, int u, int v) {
        int taken = Math.min(length, CHUNK - count);
        if (quad.has(Batch.FILTERED)) {
            collectCoordinates(count, count + taken, u + quad.centring(), v + quad.centring());
        } else if (!quad.isSolid()) {
            collectNearest(count, count + taken, u, v);
        }
        starts[spans] = start;
        lengths[spans++] = taken;
        count += taken;
        return taken;
    }

    boolean isFull() {
        return count == CHUNK;
    }

    /** Colours the collected spans, and blends them into the target. */
    void drawInto(int[] target, boolean opaque) {
        if (quad.isSolid()) {
            Arrays.fill(colours, 0, count, quad.tint);
        } else {
            if (quad.has(Batch.FILTERED)) collectFour();
            quad.prepare(colours, count, opaque);
            if (quad.has(Batch.FILTERED)) filter(opaque);
            if (quad.has(Batch.TINTED)) PixelLoops.tint(colours, count, quad.tint);
        }
        int[] result = opaque ? colours : topRight;
        if (!opaque) {
            for (int span = 0, at = 0; span < spans; at += lengths[span++]) {
                System.arraycopy(target, starts[span], result, at, lengths[span]);
            }
            PixelLoops.over(colours, result, count, quad.tint);
        }
        for (int span = 0, at = 0; span < spans; at += lengths[span++]) {
            System.arraycopy(result, at, target, starts[span], lengths[span]);
        }
        spans = 0;
        count = 0;
    }

    /** Mixes the four texels of each pixel across, and then down. */
    private void filter(boolean opaque) {
        quad.prepare(topRight, count, opaque);
        quad.prepare(bottomLeft, count, opaque);
        quad.prepare(bottomRight, count, opaque);
        PixelLoops.mix(colours, topRight, across, count);
        PixelLoops.mix(bottomLeft, bottomRight, across, count);
        PixelLoops.mix(colours, bottomLeft, down, count);
    }

    /** The coordinates get 32 fraction bits, because a shift by a constant is the fastest. */
    private void collectNearest(int from, int to, int startU, int startV) {
        int[] texels = quad.texels;
        int[] into = colours;
        int stride = quad.stride;
        int widen = Integer.SIZE - quad.shift;
        long u = ((long) startU << widen) + ((long) quad.base << Integer.SIZE);
        long v = (long) startV << widen;
        long stepU = (long) quad.ux << widen;
        long stepV = (long) quad.vx << widen;
        for (int i = from; i < to; i++) {
            into[i] = texels[(int) (v >> Integer.SIZE) * stride + (int) (u >> Integer.SIZE)];
            u += stepU;
            v += stepV;
        }
    }

    private void collectCoordinates(int from, int to, int startU, int startV) {
        int stepU = quad.ux;
        int stepV = quad.vx;
        int u = startU;
        int v = startV;
        for (int i = from; i < to; i++) {
            across[i] = u;
            down[i] = v;
            u += stepU;
            v += stepV;
        }
    }

    /** Collects the four texels around each pixel, and turns its coordinates into their weights. */
    private void collectFour() {
        PixelLoops.clampToCentres(across, count, quad.shift - 8, quad.sourceWidth);
        PixelLoops.clampToCentres(down, count, quad.shift - 8, quad.sourceHeight);
        PixelLoops.firstTexels(across, down, quad.base, quad.stride, colours, count);
        PixelLoops.toWeights(across, count);
        PixelLoops.toWeights(down, count);
        int[] texels = quad.texels;
        int right = quad.sourceWidth > 1 ? 1 : 0;
        int below = quad.sourceHeight > 1 ? quad.stride : 0;
        for (int i = 0; i < count; i++) {
            int at = colours[i];
            colours[i] = texels[at];
            topRight[i] = texels[at + right];
            bottomLeft[i] = texels[at + below];
            bottomRight[i] = texels[at + below + right];
        }
    }
}
