package pegbar.model.raster;

import java.util.Arrays;
import pegbar.model.draw.Batch;
import pegbar.model.image.Argb;

/** Fills one band with a batch's quads. Each row's covered span is solved first, so the inner loops test no bounds. */
final class QuadFiller {
    private final Batch batch;
    private final int[] target;
    private final int targetWidth;
    private final boolean solid;
    private final SpanSampler sampler;
    private final UnrotatedQuadFiller upright;

    private int tint;
    private int spanStart;
    private int spanEnd;

    QuadFiller(Batch batch, TexelSource texels, int[] target, int targetWidth) {
        this.batch = batch;
        this.target = target;
        this.targetWidth = targetWidth;
        solid = batch.page() == null;
        sampler = new SpanSampler(batch, texels, target);
        upright = new UnrotatedQuadFiller(sampler, target);
    }

    void fill(int top, int bottom) {
        int[] quads = batch.quads();
        for (int i = 0; i < batch.count(); i++) {
            int at = i * Batch.STRIDE;
            int y = Batch.high(quads[at + Batch.BOX_ORIGIN]);
            int from = Math.max(top, y) - y;
            int to = Math.min(bottom, y + Batch.high(quads[at + Batch.BOX_SIZE])) - y;
            if (from < to) fillRows(quads, i, from, to);
        }
    }

    private void fillRows(int[] quads, int index, int from, int to) {
        int at = index * Batch.STRIDE;
        int flags = quads[at + Batch.FLAGS];
        int shift = flags & Batch.SHIFT_MASK;
        int stepU = quads[at + Batch.UX];
        int stepV = quads[at + Batch.VX];
        int columns = Batch.low(quads[at + Batch.BOX_SIZE]);
        int corner = Batch.high(quads[at + Batch.BOX_ORIGIN]) * targetWidth + Batch.low(quads[at + Batch.BOX_ORIGIN]);
        tint = quads[at + Batch.TINT];
        sampler.selectTexels(index);
        boolean sharesRows =
                !solid && upright.tryBegin(flags, quads[at + Batch.U], stepU, quads[at + Batch.VY], columns);
        for (int row = from; row < to; row++) {
            int u = quads[at + Batch.U] + row * quads[at + Batch.UY];
            int v = quads[at + Batch.V] + row * quads[at + Batch.VY];
            int line = corner + row * targetWidth;
            spanStart = 0;
            spanEnd = columns;
            if ((flags & Batch.PARTIAL) != 0) {
                narrow(u, stepU, Batch.low(quads[at + Batch.SOURCE_SIZE]) << shift);
                narrow(v, stepV, Batch.high(quads[at + Batch.SOURCE_SIZE]) << shift);
                if (spanStart >= spanEnd) continue;
            }
            if (solid) {
                fillSolid(line + spanStart, line + spanEnd);
            } else if (sharesRows) {
                upright.fill(line, v);
            } else {
                sampler.fill(line + spanStart, line + spanEnd, u + spanStart * stepU, v + spanStart * stepV);
            }
        }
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

    private void fillSolid(int from, int to) {
        if (tint >>> 24 == 255) {
            Arrays.fill(target, from, to, tint);
            return;
        }
        for (int i = from; i < to; i++) target[i] = Argb.over(tint, target[i]);
    }
}
