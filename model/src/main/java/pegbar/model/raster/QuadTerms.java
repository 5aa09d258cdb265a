package pegbar.model.raster;

import org.jspecify.annotations.Nullable;
import pegbar.model.draw.Batch;
import pegbar.model.draw.ColourTransform;
import pegbar.model.image.Argb;

/** One queued quad with its integers unpacked. {@link Batch} says what they mean. Each thread reuses one of these. */
final class QuadTerms {
    private static final int[] NO_TEXELS = new int[0];

    int left;
    int top;
    int right;
    int bottom;
    int sourceWidth;
    int sourceHeight;
    int ux;
    int uy;
    int vx;
    int vy;
    int shift;
    int tint;

    /** The page's texels, the length of its rows, and the index of the source's first texel. */
    int[] texels = NO_TEXELS;

    int stride;
    int base;
    boolean premultiplied;

    private final QuadQueue queue;
    private @Nullable TexelSource source;
    private int origin;
    private int sourceX;
    private int sourceY;
    private int startU;
    private int startV;
    private int flags;
    private int transformAt;

    QuadTerms(QuadQueue queue) {
        this.queue = queue;
    }

    void select(int quad) {
        int[] quads = queue.quads;
        int at = quad * Batch.STRIDE;
        left = Batch.low(quads[at + Batch.BOX_ORIGIN]);
        top = Batch.high(quads[at + Batch.BOX_ORIGIN]);
        right = left + Batch.low(quads[at + Batch.BOX_SIZE]);
        bottom = top + Batch.high(quads[at + Batch.BOX_SIZE]);
        sourceX = Batch.low(quads[at + Batch.SOURCE_ORIGIN]);
        sourceY = Batch.high(quads[at + Batch.SOURCE_ORIGIN]);
        sourceWidth = Batch.low(quads[at + Batch.SOURCE_SIZE]);
        sourceHeight = Batch.high(quads[at + Batch.SOURCE_SIZE]);
        startU = quads[at + Batch.U];
        startV = quads[at + Batch.V];
        ux = quads[at + Batch.UX];
        uy = quads[at + Batch.UY];
        vx = quads[at + Batch.VX];
        vy = quads[at + Batch.VY];
        tint = quads[at + Batch.TINT];
        flags = quads[at + Batch.FLAGS];
        shift = flags & Batch.SHIFT_MASK;
        transformAt = quad * ColourTransform.INTS;
        if (source != queue.sources[quad]) use(queue.sources[quad]);
        base = origin + sourceY * stride + sourceX;
    }

    /** Drops the reference to the page's texels, so that their memory can be freed. */
    void forget() {
        use(null);
    }

    private void use(@Nullable TexelSource next) {
        source = next;
        texels = next == null ? NO_TEXELS : next.array;
        stride = next == null ? 0 : next.stride;
        origin = next == null ? 0 : next.origin;
        premultiplied = next != null && next.premultiplied;
    }

    /** Returns true if the quad has any of these features of a batch. */
    boolean has(int features) {
        return (flags & features) != 0;
    }

    boolean isSolid() {
        return source == null;
    }

    /** Returns U at a pixel of the target. */
    int u(int x, int y) {
        return startU + (x - left) * ux + (y - top) * uy;
    }

    /** Returns V at a pixel of the target. */
    int v(int x, int y) {
        return startV + (x - left) * vx + (y - top) * vy;
    }

    /** Returns what the filter adds to a coordinate, so that it counts from the first texel's centre and is rounded. */
    int centring() {
        return (1 << (shift - 9)) - (1 << (shift - 1));
    }

    /** Gives texels their colour transform, and premultiplies them unless that would change nothing. */
    void prepare(int[] colours, int count, boolean opaque) {
        if (has(Batch.TRANSFORMED)) PixelLoops.transform(colours, count, queue.transforms, transformAt);
        if (!opaque && !premultiplied) PixelLoops.premultiply(colours, count);
    }

    /** Returns the opacity, as {@link PageOpacity#of} does, of what the quad draws in a part of its box. */
    int opacity(int x, int y, int columns, int rows) {
        int firstU = (u(x, y) + Math.min(0, ux * (columns - 1)) + Math.min(0, uy * (rows - 1))) >> shift;
        int lastU = (u(x, y) + Math.max(0, ux * (columns - 1)) + Math.max(0, uy * (rows - 1))) >> shift;
        int firstV = (v(x, y) + Math.min(0, vx * (columns - 1)) + Math.min(0, vy * (rows - 1))) >> shift;
        int lastV = (v(x, y) + Math.max(0, vx * (columns - 1)) + Math.max(0, vy * (rows - 1))) >> shift;
        if (lastU < 0 || lastV < 0 || firstU >= sourceWidth || firstV >= sourceHeight) return PageOpacity.LETS_THROUGH;
        int found = PageOpacity.SHOWS;
        if (source != null) {
            // The filter reaches one texel further.
            found = source.opacity(
                    sourceX + Math.max(0, firstU - 1),
                    sourceY + Math.max(0, firstV - 1),
                    sourceX + Math.min(sourceWidth - 1, lastU + 1),
                    sourceY + Math.min(sourceHeight - 1, lastV + 1));
        }
        if (has(Batch.TRANSFORMED)) {
            int alpha = found == PageOpacity.SHOWS ? 255 : 0;
            int after = ColourTransform.apply(Argb.pack(alpha, 0, 0, 0), queue.transforms, transformAt) >>> 24;
            if (after != alpha) return PageOpacity.MIXED;
        }
        boolean covered = firstU >= 0 && firstV >= 0 && lastU < sourceWidth && lastV < sourceHeight;
        return covered && tint >>> 24 == 255 ? found : found | PageOpacity.LETS_THROUGH;
    }
}
