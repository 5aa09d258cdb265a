package pegbar.model.raster;

import pegbar.model.draw.Batch;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/** The texels that a queued batch samples: its page, or a premultiplied copy of the part that it uses. */
final class TexelSource {
    /** A copy is made only for a crowd: a batch with so many quads, which draws so many pixels for each of its texels. */
    private static final int MIN_REUSE = 16;

    private static final int MAX_COPIED_TEXELS = 512 * 512;

    final int[] array;
    final int stride;
    final boolean premultiplied;

    /** The index that the page's texel (0, 0) would have. */
    final int origin;

    private final int[] pageTexels;
    private final PageOpacity opacity;

    TexelSource(Batch batch, Page page, PageOpacity opacity) {
        this.opacity = opacity;
        pageTexels = page.pixels();
        IntRect part = partToCopy(batch);
        premultiplied = !part.isEmpty();
        array = premultiplied ? new int[part.width() * part.height()] : pageTexels;
        stride = premultiplied ? part.width() : page.width();
        origin = -part.y() * stride - part.x();
        for (int y = 0; y < part.height(); y++) {
            System.arraycopy(pageTexels, (part.y() + y) * page.width() + part.x(), array, y * stride, stride);
        }
        if (premultiplied) PixelLoops.premultiply(array, array.length);
    }

    /** See {@link PageOpacity#of}. */
    int opacity(int left, int top, int right, int bottom) {
        return opacity.of(pageTexels, left, top, right, bottom);
    }

    private static IntRect partToCopy(Batch batch) {
        if (batch.count() < MIN_REUSE || (batch.features() & Batch.TRANSFORMED) != 0) return IntRect.EMPTY;
        int[] quads = batch.quads();
        long pixels = 0;
        for (int at = Batch.BOX_SIZE; at < batch.count() * Batch.STRIDE; at += Batch.STRIDE) {
            pixels += (long) Batch.low(quads[at]) * Batch.high(quads[at]);
        }
        IntRect used = batch.sourceBounds();
        long texels = (long) used.width() * used.height();
        return texels <= MAX_COPIED_TEXELS && texels * MIN_REUSE <= pixels ? used : IntRect.EMPTY;
    }
}
