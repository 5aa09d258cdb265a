package pegbar.model.raster;

import static pegbar.model.raster.PixelLoops.CHUNK;

import pegbar.model.draw.Blend;
import pegbar.model.image.Argb;

/** Blends the rows of a finished group onto its backdrop. Each thread reuses one of these. */
final class GroupBlender {
    private final int[] above = new int[CHUNK];
    private final int[] below = new int[CHUNK];

    /** The group's pixels start at {@code start}, and are replaced with the result. The backdrop's start at {@code from}. */
    void blendRow(Blend blend, int[] group, int start, int[] backdrop, int from, int width) {
        for (int x = 0; x < width; x += CHUNK) {
            int count = Math.min(CHUNK, width - x);
            System.arraycopy(group, start + x, above, 0, count);
            System.arraycopy(backdrop, from + x, below, 0, count);
            switch (blend) {
                case NORMAL -> PixelLoops.overClamped(above, below, count);
                case MASK -> PixelLoops.scaleByAlpha(above, 0, below, count);
                case ERASE -> PixelLoops.scaleByAlpha(above, 255, below, count);
                default -> blendEach(blend, count);
            }
            System.arraycopy(below, 0, group, start + x, count);
        }
    }

    /** Drawn art has runs of one colour, so the last result often serves again. */
    private void blendEach(Blend blend, int count) {
        int lastAbove = Argb.CLEAR;
        int lastBelow = Argb.CLEAR;
        int result = Argb.CLEAR;
        for (int i = 0; i < count; i++) {
            if (above[i] == Argb.CLEAR) continue;
            if (above[i] != lastAbove || below[i] != lastBelow) {
                lastAbove = above[i];
                lastBelow = below[i];
                result = blend.of(lastAbove, lastBelow);
            }
            below[i] = result;
        }
    }
}
