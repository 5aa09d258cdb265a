package pegbar.model.raster;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import pegbar.model.draw.Batch;
import pegbar.model.draw.Blend;
import pegbar.model.draw.ColourTransform;
import pegbar.model.draw.EffectPass;
import pegbar.model.draw.Renderer;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;

/**
 * Follows the rules in {@code docs/drawing.md} for one pixel at a time, with no short cut. It also tests the pixels
 * around the box of an {@link Batch#UNCUT} quad, because that flag promises that none of them is covered.
 */
final class PlainRenderer implements Renderer {
    private int[] pixels = new int[0];
    private int width;
    private int height;

    @Override
    public void begin(int frameWidth, int frameHeight, int background) {
        width = frameWidth;
        height = frameHeight;
        pixels = new int[width * height];
        Arrays.fill(pixels, background);
    }

    @Override
    public void draw(Batch batch) {
        for (int index = 0; index < batch.count(); index++) {
            int[] quad = Arrays.copyOfRange(batch.quads(), index * Batch.STRIDE, (index + 1) * Batch.STRIDE);
            int margin = (quad[Batch.FLAGS] & Batch.UNCUT) != 0 ? 2 : 0;
            for (int j = -margin; j < Batch.high(quad[Batch.BOX_SIZE]) + margin; j++) {
                for (int i = -margin; i < Batch.low(quad[Batch.BOX_SIZE]) + margin; i++) {
                    pixel(batch, index, quad, i, j);
                }
            }
        }
    }

    private void pixel(Batch batch, int index, int[] quad, int i, int j) {
        int shift = quad[Batch.FLAGS] & Batch.SHIFT_MASK;
        long u = quad[Batch.U] + (long) i * quad[Batch.UX] + (long) j * quad[Batch.UY];
        long v = quad[Batch.V] + (long) i * quad[Batch.VX] + (long) j * quad[Batch.VY];
        int size = quad[Batch.SOURCE_SIZE];
        if (u < 0 || v < 0 || u >> shift >= Batch.low(size) || v >> shift >= Batch.high(size)) return;
        int colour = Argb.WHITE;
        if ((quad[Batch.FLAGS] & Batch.FILTERED) != 0) {
            int x = (int) Math.round(256.0 * u / (1 << shift)) - 128;
            int y = (int) Math.round(256.0 * v / (1 << shift)) - 128;
            int[] rows = new int[2];
            Arrays.setAll(
                    rows,
                    row -> Argb.mix(
                            texel(batch, index, quad, x >> 8, (y >> 8) + row),
                            texel(batch, index, quad, (x >> 8) + 1, (y >> 8) + row),
                            x & 255));
            colour = Argb.mix(rows[0], rows[1], y & 255);
        } else if (batch.page() != null) {
            colour = texel(batch, index, quad, (int) (u >> shift), (int) (v >> shift));
        }
        int at = (Batch.high(quad[Batch.BOX_ORIGIN]) + j) * width + Batch.low(quad[Batch.BOX_ORIGIN]) + i;
        pixels[at] = Argb.over(Argb.multiply(colour, quad[Batch.TINT]), pixels[at]);
    }

    private static int texel(Batch batch, int index, int[] quad, int x, int y) {
        int origin = quad[Batch.SOURCE_ORIGIN];
        int size = quad[Batch.SOURCE_SIZE];
        int straight = requireNonNull(batch.page())
                .pixel(
                        Batch.low(origin) + Math.max(0, Math.min(Batch.low(size) - 1, x)),
                        Batch.high(origin) + Math.max(0, Math.min(Batch.high(size) - 1, y)));
        if ((quad[Batch.FLAGS] & Batch.TRANSFORMED) == 0) return Argb.premultiply(straight);
        return Argb.premultiply(ColourTransform.apply(straight, batch.transforms(), index * ColourTransform.INTS));
    }

    @Override
    public void apply(EffectPass pass) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void openGroup(IntRect area) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void closeGroup(IntRect area, Blend blend) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void end() {}

    @Override
    public Readback readBack() {
        return target -> target.put(0, pixels, 0, width * height);
    }
}
