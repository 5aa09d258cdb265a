package pegbar.io.image;

import java.nio.ByteBuffer;
import java.util.Arrays;
import pegbar.model.image.Argb;

/** Turns unfiltered rows of any colour type and depth into straight ARGB. No gamma is applied, as in games. */
final class PngColours {
    private final int type;
    private final int depth;
    private final int channels;
    private final int[] palette = new int[256];
    private final int[] clearKey = {-1, -1, -1};

    PngColours(PngHeader header, PngChunks chunks) {
        type = header.colourType();
        depth = header.depth();
        channels = header.channels();
        byte[] rgb = chunks.palette;
        byte[] alpha = chunks.transparency;
        Arrays.fill(palette, Argb.BLACK);
        for (int i = 0; i < Math.min(palette.length, rgb.length / 3); i++) {
            palette[i] = Argb.pack(
                    i < alpha.length ? alpha[i] & 255 : 255,
                    rgb[3 * i] & 255,
                    rgb[3 * i + 1] & 255,
                    rgb[3 * i + 2] & 255);
        }
        if ((type == PngHeader.GREY || type == PngHeader.RGB) && alpha.length >= 2 * channels) {
            Arrays.setAll(clearKey, i -> ByteBuffer.wrap(alpha).getChar(2 * (i % channels)));
        }
    }

    /** Converts {@code count} pixels, and writes them {@code step} apart, beginning at {@code start}. */
    void convert(byte[] row, int count, int[] pixels, int start, int step) {
        for (int x = 0; x < count; x++) {
            pixels[start + x * step] = type == PngHeader.PALETTE ? palette[sample(row, x)] : direct(row, x * channels);
        }
    }

    private int direct(byte[] row, int first) {
        boolean colour = channels >= 3;
        int r = sample(row, first);
        int g = colour ? sample(row, first + 1) : r;
        int b = colour ? sample(row, first + 2) : r;
        boolean keyed = r == clearKey[0] && g == clearKey[1] && b == clearKey[2];
        int alpha = channels % 2 == 0 ? toByte(sample(row, first + channels - 1)) : keyed ? 0 : 255;
        return Argb.pack(alpha, toByte(r), toByte(g), toByte(b));
    }

    private int sample(byte[] row, int index) {
        if (depth == 8) return row[1 + index] & 255;
        if (depth == 16) return (row[1 + 2 * index] & 255) << 8 | (row[2 + 2 * index] & 255);
        int bit = index * depth;
        return (row[1 + bit / 8] >> (8 - depth - bit % 8)) & ((1 << depth) - 1);
    }

    private int toByte(int sample) {
        return depth == 8 ? sample : depth == 16 ? sample >> 8 : sample * 255 / ((1 << depth) - 1);
    }
}
