package pegbar.model.raster;

import pegbar.model.draw.Batch;
import pegbar.model.draw.ColourTransform;
import pegbar.model.image.Argb;

/** Samples one span of one quad, and blends it into the target. These are the renderer's inner loops. */
final class SpanSampler {
    private final Batch batch;
    private final TexelSource texels;
    private final int[] in;
    private final int[] out;
    private final int stride;

    private int flags;
    private int base;
    private int lastX;
    private int lastY;
    private int shift;
    private int stepU;
    private int stepV;
    private int tint;
    private int transformAt;

    SpanSampler(Batch batch, TexelSource texels, int[] target) {
        this.batch = batch;
        this.texels = texels;
        this.in = texels.array;
        this.out = target;
        this.stride = texels.stride;
    }

    void selectTexels(int quad) {
        int[] quads = batch.quads();
        int at = quad * Batch.STRIDE;
        flags = quads[at + Batch.FLAGS];
        base = texels.origin
                + Batch.high(quads[at + Batch.SOURCE_ORIGIN]) * stride
                + Batch.low(quads[at + Batch.SOURCE_ORIGIN]);
        lastX = Batch.low(quads[at + Batch.SOURCE_SIZE]) - 1;
        lastY = Batch.high(quads[at + Batch.SOURCE_SIZE]) - 1;
        shift = flags & Batch.SHIFT_MASK;
        stepU = quads[at + Batch.UX];
        stepV = quads[at + Batch.VX];
        tint = quads[at + Batch.TINT];
        transformAt = (flags & Batch.TRANSFORMED) == 0 ? -1 : quad * ColourTransform.INTS;
    }

    /**
     * Blends the target's pixels from {@code from} up to {@code to}. The first pixel has the texture coordinates (u,
     * v).
     */
    void fill(int from, int to, int u, int v) {
        boolean plain = (flags & (Batch.TINTED | Batch.TRANSFORMED)) == 0;
        if ((flags & Batch.FILTERED) != 0) {
            linear(from, to, u, v);
        } else if (plain && stepV == 0 && stepU == 1 << shift) {
            unscaled(from, to, base + (v >> shift) * stride + (u >> shift) - from);
        } else if (plain && texels.premultiplied) {
            prepared(from, to, u, v);
        } else {
            nearest(from, to, u, v);
        }
    }

    /** Samples one row of the source across a span, without filtering and without the tint. */
    void resample(int row, int startU, int[] into, int count) {
        int line = base + Math.max(0, Math.min(lastY, row)) * stride;
        for (int i = 0; i < count; i++) into[i] = colour(in[line + ((startU + i * stepU) >> shift)]);
    }

    /**
     * Unpacks some premultiplied texels of one row. Those outside the source repeat its edge.
     *
     * @param first the column of the source that belongs at position 0 of {@code into}
     * @return 0 if the texels are all clear, and then they may not be stored; 255 if they are all opaque; and otherwise 1
     */
    int unpackTexels(int row, int first, int from, int to, long[] into) {
        int[] source = in;
        int line = base + Math.max(0, Math.min(lastY, row)) * stride;
        if (transformAt >= 0 || first + from < 0 || first + to - 1 > lastX) {
            for (int i = from; i < to; i++) {
                into[i] = PackedChannelMath.unpack(colour(source[line + Math.max(0, Math.min(lastX, first + i))]));
            }
            return 1;
        }
        int start = line + first;
        int any = 0;
        int all = -1;
        for (int i = start + from; i < start + to; i++) {
            any |= source[i];
            all &= source[i];
        }
        if (any >>> 24 == 0) return 0;
        if (all >>> 24 == 255 || texels.premultiplied) {
            for (int i = from; i < to; i++) into[i] = PackedChannelMath.unpack(source[start + i]);
        } else {
            for (int i = from; i < to; i++) {
                int texel = source[start + i];
                into[i] = PackedChannelMath.scale(PackedChannelMath.unpack(texel | Argb.BLACK), texel >>> 24);
            }
        }
        return all >>> 24 == 255 ? 255 : 1;
    }

    /** Converts a coordinate for the filter: to 256ths of a texel from the first texel's centre, rounded. */
    int toFilterCoordinate(int coordinate) {
        return (coordinate + centring()) >> (shift - 8);
    }

    private int centring() {
        return (1 << (shift - 9)) - (1 << (shift - 1));
    }

    /** Draws one texel for each pixel. Transparent runs are skipped, and opaque runs are copied. */
    private void unscaled(int from, int to, int delta) {
        int i = from;
        while (i < to) {
            while (i < to && in[i + delta] >>> 24 == 0) i++;
            int run = i;
            while (i < to && in[i + delta] >>> 24 == 255) i++;
            if (i > run) {
                System.arraycopy(in, run + delta, out, run, i - run);
            } else if (i < to) {
                PackedChannelMath.over(out, i, colour(in[i + delta]));
                i++;
            }
        }
    }

    /**
     * Draws premultiplied texels without branches, with both coordinates in one long. This suits small sprites, whose
     * short runs would defeat branch prediction.
     */
    private void prepared(int from, int to, int startU, int startV) {
        int[] source = in;
        int[] target = out;
        int bits = shift;
        int width = stride;
        int first = base;
        long step = ((long) stepV << 32) + stepU;
        long both = ((long) startV << 32) + startU;
        for (int i = from; i < to; i++) {
            int colour = source[first + ((int) (both >> 32) >> bits) * width + ((int) both >> bits)];
            target[i] = colour
                    + PackedChannelMath.pack(
                            PackedChannelMath.scale(PackedChannelMath.unpack(target[i]), ~colour >>> 24));
            both += step;
        }
    }

    private void nearest(int from, int to, int startU, int startV) {
        int u = startU;
        int v = startV;
        for (int i = from; i < to; i++) {
            blend(i, colour(in[base + (v >> shift) * stride + (u >> shift)]));
            u += stepU;
            v += stepV;
        }
    }

    /** Filters linearly: four texels, clamped to the source, are mixed across and then down. */
    private void linear(int from, int to, int startU, int startV) {
        int bits = shift - 8;
        int u = startU + centring();
        int v = startV + centring();
        for (int i = from; i < to; i++) {
            int fu = u >> bits;
            int fv = v >> bits;
            u += stepU;
            v += stepV;
            int x = fu >> 8;
            int y = fv >> 8;
            int at = base + y * stride + x;
            int across = 1;
            int down = stride;
            if ((x | y | (lastX - 1 - x) | (lastY - 1 - y)) < 0) {
                at = base + Math.max(y, 0) * stride + Math.max(x, 0);
                across = x < 0 || x == lastX ? 0 : 1;
                down = y < 0 || y == lastY ? 0 : stride;
            }
            int a = colour(in[at]);
            int b = colour(in[at + across]);
            int c = colour(in[at + down]);
            int d = colour(in[at + down + across]);
            if (((a ^ b) | (c ^ d) | (a ^ c)) == 0) {
                blend(i, a);
            } else {
                long above = PackedChannelMath.mix(PackedChannelMath.unpack(a), PackedChannelMath.unpack(b), fu & 255);
                long below = PackedChannelMath.mix(PackedChannelMath.unpack(c), PackedChannelMath.unpack(d), fu & 255);
                blend(i, PackedChannelMath.pack(PackedChannelMath.mix(above, below, fv & 255)));
            }
        }
    }

    /** Returns a texel after its colour transform, premultiplied. */
    private int colour(int texel) {
        if (texels.premultiplied) return texel;
        int straight = transformAt < 0 ? texel : ColourTransform.apply(texel, batch.transforms(), transformAt);
        return straight >>> 24 == 0 ? 0 : PackedChannelMath.premultiply(straight);
    }

    void blend(int index, int colour) {
        if (tint == Argb.WHITE) {
            PackedChannelMath.over(out, index, colour);
        } else if (colour != 0) {
            out[index] = Argb.over(Argb.multiply(colour, tint), out[index]);
        }
    }
}
