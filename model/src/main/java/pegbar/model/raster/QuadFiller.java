package pegbar.model.raster;

import java.util.Arrays;
import pegbar.model.draw.Batch;
import pegbar.model.draw.ColourTransform;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** Fills one band with a batch's quads. Each row's covered span is solved first, so the inner loops test no bounds. */
final class QuadFiller {
    private static final int[] NO_TEXELS = new int[0];

    private final Batch batch;
    private final int[] target;
    private final int targetWidth;
    private final int[] texels;
    private final int pageWidth;

    private int sourceStart;
    private int sourceWidth;
    private int sourceHeight;
    private int shift;
    private int stepU;
    private int stepV;
    private int tint;
    private int transformAt;
    private int spanStart;
    private int spanEnd;

    QuadFiller(Batch batch, int[] target, int targetWidth) {
        this.batch = batch;
        this.target = target;
        this.targetWidth = targetWidth;
        Page page = batch.page();
        texels = page == null ? NO_TEXELS : page.pixels();
        pageWidth = page == null ? 0 : page.width();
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
        sourceStart =
                Batch.high(quads[at + Batch.SOURCE_ORIGIN]) * pageWidth + Batch.low(quads[at + Batch.SOURCE_ORIGIN]);
        sourceWidth = Batch.low(quads[at + Batch.SOURCE_SIZE]);
        sourceHeight = Batch.high(quads[at + Batch.SOURCE_SIZE]);
        shift = flags & Batch.SHIFT_MASK;
        stepU = quads[at + Batch.UX];
        stepV = quads[at + Batch.VX];
        tint = quads[at + Batch.TINT];
        transformAt = (flags & Batch.TRANSFORMED) == 0 ? -1 : index * ColourTransform.INTS;
        int corner = Batch.high(quads[at + Batch.BOX_ORIGIN]) * targetWidth + Batch.low(quads[at + Batch.BOX_ORIGIN]);
        for (int row = from; row < to; row++) {
            int u = quads[at + Batch.U] + row * quads[at + Batch.UY];
            int v = quads[at + Batch.V] + row * quads[at + Batch.VY];
            spanStart = 0;
            spanEnd = Batch.low(quads[at + Batch.BOX_SIZE]);
            if ((flags & Batch.PARTIAL) != 0) {
                narrow(u, stepU, sourceWidth << shift);
                narrow(v, stepV, sourceHeight << shift);
                if (spanStart >= spanEnd) continue;
            }
            int line = corner + row * targetWidth;
            fillSpan(flags, line + spanStart, line + spanEnd, u + spanStart * stepU, v + spanStart * stepV);
        }
    }

    /** Keeps the columns where {@code 0 <= start + column * step < limit}. */
    private void narrow(int start, int step, int limit) {
        if (step > 0) {
            spanStart = Math.max(spanStart, -Math.floorDiv(start, step));
            spanEnd = Math.min(spanEnd, Math.floorDiv(limit - 1 - start, step) + 1);
        } else if (step < 0) {
            spanStart = Math.max(spanStart, -Math.floorDiv(limit - 1 - start, -step));
            spanEnd = Math.min(spanEnd, Math.floorDiv(start, -step) + 1);
        } else if (start < 0 || start >= limit) {
            spanEnd = 0;
        }
    }

    private void fillSpan(int flags, int from, int to, int u, int v) {
        if (pageWidth == 0) {
            solid(from, to);
        } else if ((flags & Batch.FILTERED) != 0) {
            linear(from, to, u, v);
        } else if ((flags & (Batch.TINTED | Batch.TRANSFORMED)) != 0) {
            recoloured(from, to, u, v);
        } else if (stepV != 0) {
            turned(from, to, u, v);
        } else if (stepU == 1 << shift) {
            unscaled(from, to, sourceStart + (v >> shift) * pageWidth + (u >> shift));
        } else {
            level(from, to, u, sourceStart + (v >> shift) * pageWidth);
        }
    }

    private void solid(int from, int to) {
        if (tint >>> 24 == 255) {
            Arrays.fill(target, from, to, tint);
            return;
        }
        for (int i = from; i < to; i++) target[i] = Argb.over(tint, target[i]);
    }

    /** Texel for pixel: clear runs are skipped and opaque runs copied. */
    private void unscaled(int from, int to, int firstTexel) {
        int[] in = texels;
        int delta = firstTexel - from;
        int i = from;
        while (i < to) {
            while (i < to && in[i + delta] >>> 24 == 0) i++;
            int run = i;
            while (i < to && in[i + delta] >>> 24 == 255) i++;
            if (i > run) {
                System.arraycopy(in, run + delta, target, run, i - run);
            } else if (i < to) {
                put(target, i, in[i + delta]);
                i++;
            }
        }
    }

    private void level(int from, int to, int startU, int line) {
        int[] in = texels;
        int[] out = target;
        int bits = shift;
        int du = stepU;
        int u = startU;
        for (int i = from; i < to; i++) {
            put(out, i, in[line + (u >> bits)]);
            u += du;
        }
    }

    private void turned(int from, int to, int startU, int startV) {
        int[] in = texels;
        int[] out = target;
        int bits = shift;
        int base = sourceStart;
        int stride = pageWidth;
        int du = stepU;
        int dv = stepV;
        int u = startU;
        int v = startV;
        for (int i = from; i < to; i++) {
            put(out, i, in[base + (v >> bits) * stride + (u >> bits)]);
            u += du;
            v += dv;
        }
    }

    private void recoloured(int from, int to, int startU, int startV) {
        int u = startU;
        int v = startV;
        for (int i = from; i < to; i++) {
            blend(i, premultiplied(texels[sourceStart + (v >> shift) * pageWidth + (u >> shift)]));
            u += stepU;
            v += stepV;
        }
    }

    /** Four texels, clamped to the source, mixed across and then down with weights in 256ths. */
    private void linear(int from, int to, int startU, int startV) {
        int[] in = texels;
        int bits = shift - 8;
        int centring = (1 << (bits - 1)) - (1 << (shift - 1));
        int lastX = sourceWidth - 1;
        int lastY = sourceHeight - 1;
        int base = sourceStart;
        int stride = pageWidth;
        int du = stepU;
        int dv = stepV;
        int u = startU + centring;
        int v = startV + centring;
        for (int i = from; i < to; i++) {
            int fu = u >> bits;
            int fv = v >> bits;
            u += du;
            v += dv;
            int left = Math.max(fu >> 8, 0);
            int right = Math.min((fu >> 8) + 1, lastX);
            int upper = base + Math.max(fv >> 8, 0) * stride;
            int lower = base + Math.min((fv >> 8) + 1, lastY) * stride;
            int a = in[upper + left];
            int b = in[upper + right];
            int c = in[lower + left];
            int d = in[lower + right];
            if (a == b && c == d && a == c) {
                blend(i, premultiplied(a));
            } else {
                int above = Argb.mix(premultiplied(a), premultiplied(b), fu & 255);
                int below = Argb.mix(premultiplied(c), premultiplied(d), fu & 255);
                blend(i, Argb.mix(above, below, fv & 255));
            }
        }
    }

    private int premultiplied(int texel) {
        int straight = transformAt < 0 ? texel : ColourTransform.apply(texel, batch.transforms(), transformAt);
        int alpha = straight >>> 24;
        return alpha == 255 ? straight : alpha == 0 ? 0 : Argb.premultiply(straight);
    }

    private void blend(int index, int colour) {
        if (colour == 0) return;
        int tinted = tint == Argb.WHITE ? colour : Argb.multiply(colour, tint);
        target[index] = tinted >>> 24 == 255 ? tinted : Argb.over(tinted, target[index]);
    }

    /** Untinted colour never exceeds its alpha, so the sum needs no clamp. */
    private static void put(int[] out, int index, int straight) {
        int alpha = straight >>> 24;
        if (alpha == 255) {
            out[index] = straight;
        } else if (alpha != 0) {
            out[index] = Argb.premultiply(straight) + Argb.scale(out[index], 255 - alpha);
        }
    }
}
