package pegbar.gl;

import pegbar.model.image.Page;

/**
 * Settings for a {@link GlRenderer}.
 *
 * @param exact whether to produce the CPU renderer's bytes even on a driver where that is slow
 * @param textureBudget bytes of page textures, beyond which the least recently used are freed
 * @param maxTextureSide pages are split into tiles beyond this, or beyond the driver's own limit
 */
public record GlOptions(boolean exact, long textureBudget, int maxTextureSide) {
    /** The options for exports and comparisons. */
    public static final GlOptions EXACT = new GlOptions(true, 768L << 20, Page.MAX_SIDE);

    /** The options for live views. Blending is exact, unless the driver needs the slow copying method for that. */
    public static final GlOptions LIVE = new GlOptions(false, EXACT.textureBudget, EXACT.maxTextureSide);
}
