package pegbar.model.raster;

import pegbar.model.draw.EffectPass;
import pegbar.model.draw.LinearLight;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;

/** Runs one {@link EffectPass} over a band, by the formulas given there. Rows and columns count from the area's corner. */
final class EffectFiller {
    private final int[] in;
    private final int[] out;
    private final int stride;
    private final int corner;
    private final int width;
    private final int height;

    EffectFiller(int[] in, int[] out, int stride, IntRect area) {
        this.in = in;
        this.out = out;
        this.stride = stride;
        this.corner = area.y() * stride + area.x();
        this.width = area.width();
        this.height = area.height();
    }

    void fill(EffectPass pass, int top, int bottom) {
        for (int y = top; y < bottom; y++) {
            int line = corner + y * stride;
            if (pass instanceof EffectPass.Aberration aberration) {
                aberration(aberration.spread(), y, line);
            } else if (pass instanceof EffectPass.Vignette vignette) {
                vignette(vignette, y, line);
            } else if (pass instanceof EffectPass.Scanlines lines) {
                scanlines(lines, y, line);
            } else if (pass instanceof EffectPass.ColourMatrix matrix) {
                matrix(matrix.terms().stream().mapToInt(Integer::intValue).toArray(), line);
            }
        }
    }

    private void aberration(int spread, int y, int line) {
        int dy = ((2 * y + 1 - height) * spread) >> 12;
        for (int x = 0; x < width; x++) {
            int dx = ((2 * x + 1 - width) * spread) >> 12;
            int red = sample((x << 8) + dx, (y << 8) + dy);
            int green = in[line + x];
            int blue = sample((x << 8) - dx, (y << 8) - dy);
            int alpha = Math.max(green >>> 24, Math.max(red >>> 24, blue >>> 24));
            out[line + x] = alpha << 24 | (red & 0xFF0000) | (green & 0xFF00) | (blue & 0xFF);
        }
    }

    private int sample(int fx, int fy) {
        int left = clamp(fx >> 8, width - 1);
        int right = clamp((fx >> 8) + 1, width - 1);
        int upper = corner + clamp(fy >> 8, height - 1) * stride;
        int lower = corner + clamp((fy >> 8) + 1, height - 1) * stride;
        return Argb.mix(
                Argb.mix(in[upper + left], in[upper + right], fx & 255),
                Argb.mix(in[lower + left], in[lower + right], fx & 255),
                fy & 255);
    }

    private void vignette(EffectPass.Vignette pass, int y, int line) {
        int ny = (Math.abs(2 * y + 1 - height) * pass.perY()) >> 16;
        for (int x = 0; x < width; x++) {
            int nx = (Math.abs(2 * x + 1 - width) * pass.perX()) >> 16;
            int d = (nx * nx + ny * ny) >> 13;
            darken(line + x, (Math.min((d * d) >> 11, EffectPass.ONE) * pass.strength()) >> 12);
        }
    }

    private void scanlines(EffectPass.Scanlines pass, int y, int line) {
        if (y % pass.period() * 2 < pass.period()) return;
        for (int x = 0; x < width; x++) darken(line + x, pass.strength());
    }

    private void darken(int index, int weight) {
        out[index] = Argb.mix(in[index], in[index] & Argb.BLACK, weight);
    }

    private void matrix(int[] m, int line) {
        for (int i = line; i < line + width; i++) {
            if (i > line && in[i] == in[i - 1]) {
                out[i] = out[i - 1];
                continue;
            }
            int straight = Argb.unpremultiply(in[i]);
            int r = LinearLight.level(straight >> 16 & 255);
            int g = LinearLight.level(straight >> 8 & 255);
            int b = LinearLight.level(straight & 255);
            out[i] = Argb.premultiply(Argb.pack(
                    straight >>> 24,
                    encode(m[0] * r + m[1] * g + m[2] * b),
                    encode(m[3] * r + m[4] * g + m[5] * b),
                    encode(m[6] * r + m[7] * g + m[8] * b)));
        }
    }

    private static int encode(int sum) {
        return LinearLight.srgbByte(clamp((sum + EffectPass.ONE / 2) >> 12, LinearLight.MAX));
    }

    private static int clamp(int value, int max) {
        return Math.max(0, Math.min(max, value));
    }
}
