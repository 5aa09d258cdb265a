package pegbar.model.raster;

import pegbar.model.image.Page;

/** The texels that a queued batch samples, and their opacity. */
final class TexelSource {
    final int[] array;
    final int stride;
    final PageOpacity opacity;

    TexelSource(Page page, PageOpacity opacity) {
        array = page.pixels();
        stride = page.width();
        this.opacity = opacity;
    }
}
