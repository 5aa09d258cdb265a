package pegbar.model.raster;

import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/** The texels that a batch samples: its page, or a premultiplied copy of the part that it uses. */
final class TexelSource {
    static final TexelSource NONE = new TexelSource(new int[0], 0, 0, true);

    final int[] array;

    /** The index that the page's texel (0, 0) would have. */
    final int origin;

    final int stride;
    final boolean premultiplied;

    private TexelSource(int[] array, int origin, int stride, boolean premultiplied) {
        this.array = array;
        this.origin = origin;
        this.stride = stride;
        this.premultiplied = premultiplied;
    }

    static TexelSource of(Page page) {
        return new TexelSource(page.pixels(), 0, page.width(), false);
    }

    /** Copies part of a page into {@code buffer}, premultiplied. */
    static TexelSource prepare(Page page, IntRect part, int[] buffer) {
        for (int y = 0; y < part.height(); y++) {
            int from = (part.y() + y) * page.width() + part.x();
            for (int x = 0; x < part.width(); x++) {
                buffer[y * part.width() + x] = PackedChannelMath.premultiply(page.pixels()[from + x]);
            }
        }
        return new TexelSource(buffer, -part.y() * part.width() - part.x(), part.width(), true);
    }
}
