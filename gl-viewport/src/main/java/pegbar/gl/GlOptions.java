package pegbar.gl;

import pegbar.model.image.Page;

/**
 * Settings for a {@link GlRenderer}.
 *
 * @param exact whether to give the CPU renderer's bytes even on a driver where that is slow
 * @param textureBudget bytes of page textures, beyond which the least recently used are freed
 * @param maxTextureSide pages are split into tiles beyond this, or beyond the driver's own limit
 */
public record GlOptions(boolean exact, long textureBudget, int maxTextureSide) {
    /** For exports and comparisons. */
    public static final GlOptions EXACT = new GlOptions(true, 768L << 20, Page.MAX_SIDE);

    /** For live views: exact unless the driver can only be made so by copying. */
    public static final GlOptions LIVE = new GlOptions(false, EXACT.textureBudget, EXACT.maxTextureSide);
}
