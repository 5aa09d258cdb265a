package pegbar.model.raster;

import java.util.Arrays;
import pegbar.model.draw.Batch;
import pegbar.model.image.Argb;

/** Fills a rectangle of a quad's box, by the fastest method that suits the quad. */
final class QuadFiller {
    /**
     * A row of a frame that is stored turned reads a column of the page. It is drawn in strips of this width, so that the
     * next row still finds its texels in the processor's cache.
     */
    private static final int STRIP = 48;

    private final QuadTerms quad;
    private final SpanSampler sampler;
    private final UnrotatedQuadFiller upright;

    private final ReducedQuadFiller reduced;
    private int spanStart;
    private int spanEnd;

    QuadFiller(QuadTerms quad) {
        this.quad = quad;
        sampler = new SpanSampler(quad);
        upright = new UnrotatedQuadFiller(quad);
        reduced = new ReducedQuadFiller(quad);
    }

    /** Fills the pixels from (left, top) up to (right, bottom). {@code opaque} promises that all of them become opaque. */
    void fill(int[] target, int width, int left, int top, int right, int bottom, boolean opaque) {
        boolean whole = !quad.has(Batch.PARTIAL);
        if (whole && quad.isSolid() && quad.tint >>> 24 == 255) {
            for (int y = top; y < bottom; y++) Arrays.fill(target, y * width + left, y * width + right, quad.tint);
        } else if (whole && isCopy()) {
            for (int y = top; y < bottom; y++) {
                int from = quad.base + (quad.v(left, y) >> quad.shift) * quad.stride + (quad.u(left, y) >> quad.shift);
                if (opaque) {
                    System.arraycopy(quad.texels, from, target, y * width + left, right - left);
                } else {
                    copy(quad.texels, from, target, y * width + left, right - left);
                }
            }
        } else if (whole && reduced.suits(right - left)) {
            reduced.fill(target, width, left, top, right, bottom, opaque);
        } else if (whole && upright.suits(right - left)) {
            upright.fill(target, width, left, top, right, bottom, opaque);
        } else if (right - left > 2 * STRIP && !quad.isSolid() && Math.abs(quad.vx) > Math.abs(quad.ux)) {
            for (int x = left; x < right; x += STRIP) {
                fillSpans(target, width, x, top, Math.min(right, x + STRIP), bottom, opaque);
            }
        } else {
            fillSpans(target, width, left, top, right, bottom, opaque);
        }
    }

    private boolean isCopy() {
        return quad.ux == 1 << quad.shift
                && !quad.has(Batch.TURNED | Batch.FILTERED | Batch.TINTED | Batch.TRANSFORMED)
                && !quad.isSolid();
    }

    /** Draws one texel for each pixel. Transparent runs are skipped, and opaque runs are copied. */
    private void copy(int[] texels, int from, int[] target, int to, int count) {
        int i = 0;
        while (i < count) {
            while (i < count && texels[from + i] >>> 24 == 0) i++;
            int run = i;
            while (i < count && texels[from + i] >>> 24 == 255) i++;
            if (i > run) {
                System.arraycopy(texels, from + run, target, to + run, i - run);
            } else if (i < count) {
                int texel = texels[from + i];
                int colour = quad.premultiplied ? texel : Argb.premultiply(texel);
                target[to + i] = colour + Argb.scale(target[to + i], ~texel >>> 24);
                i++;
            }
        }
    }

    /** Solves each row's covered span first, so that the inner loops test no bounds. */
    private void fillSpans(int[] target, int width, int left, int top, int right, int bottom, boolean opaque) {
        for (int y = top; y < bottom; y++) {
            int u = quad.u(left, y);
            int v = quad.v(left, y);
            spanStart = 0;
            spanEnd = right - left;
            if (quad.has(Batch.PARTIAL)) {
                narrow(u, quad.ux, quad.sourceWidth << quad.shift);
                narrow(v, quad.vx, quad.sourceHeight << quad.shift);
            }
            while (spanStart < spanEnd) {
                spanStart += sampler.add(
                        y * width + left + spanStart,
                        spanEnd - spanStart,
                        u + spanStart * quad.ux,
                        v + spanStart * quad.vx);
                if (sampler.isFull()) sampler.drawInto(target, opaque);
            }
        }
        sampler.drawInto(target, opaque);
    }

    /** Keeps the columns where {@code 0 <= start + column * step < limit}. */
    private void narrow(int start, int step, int limit) {
        int rising = step < 0 ? limit - 1 - start : start;
        int pace = Math.abs(step);
        if (rising >= limit || (rising < 0 && pace == 0)) {
            spanEnd = 0;
        } else if (pace != 0) {
            if (rising < 0) spanStart = Math.max(spanStart, (pace - 1 - rising) / pace);
            spanEnd = Math.min(spanEnd, (limit - 1 - rising) / pace + 1);
        }
    }
}
