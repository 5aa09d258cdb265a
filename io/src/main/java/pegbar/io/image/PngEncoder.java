package pegbar.io.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import pegbar.model.image.Page;

/** Writes 8-bit RGBA PNGs with straight alpha. The same pixels always give the same bytes. */
public final class PngEncoder {
    private static final int[] FILTERS = {PngFilters.NONE, PngFilters.SUB, PngFilters.UP, PngFilters.PAETH};

    private PngEncoder() {}

    public static byte[] encode(Page page) {
        page.awaitRows(page.height());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(
                ByteBuffer.allocate(Long.BYTES).putLong(PngHeader.SIGNATURE).array());
        chunk(
                out,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(page.width())
                        .putInt(page.height())
                        .put((byte) 8)
                        .put((byte) PngHeader.RGBA)
                        .array());
        chunk(out, "IDAT", compress(page));
        chunk(out, "IEND", new byte[0]);
        return out.toByteArray();
    }

    /** Each row takes the filter under which it changes least often, which suits drawn art. */
    private static byte[] compress(Page page) {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        ByteBuffer row = ByteBuffer.allocate(1 + 4 * page.width());
        int[] differences = new int[page.width()];
        try (DeflaterOutputStream out = new DeflaterOutputStream(compressed)) {
            for (int y = 0; y < page.height(); y++) {
                int fewest = Integer.MAX_VALUE;
                for (int filter : FILTERS) {
                    int changes = filter(filter, page, y, differences);
                    if (changes < fewest) {
                        fewest = changes;
                        row.clear().put((byte) filter).asIntBuffer().put(differences);
                    }
                }
                out.write(row.array());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return compressed.toByteArray();
    }

    private static int filter(int filter, Page page, int y, int[] differences) {
        int[] pixels = page.pixels();
        int width = page.width();
        int left = 0;
        int corner = 0;
        int changes = 0;
        for (int x = 0; x < width; x++) {
            int pixel = pixels[y * width + x];
            int up = y == 0 ? 0 : pixels[(y - 1) * width + x];
            int guess = filter == PngFilters.NONE
                    ? 0
                    : filter == PngFilters.SUB
                            ? left
                            : filter == PngFilters.UP ? up : PngFilters.paethPixel(left, up, corner);
            differences[x] = Integer.rotateLeft(
                    ((pixel | 0x80808080) - (guess & 0x7F7F7F7F)) ^ (~(pixel ^ guess) & 0x80808080), 8);
            if (x > 0 && differences[x] != differences[x - 1]) changes++;
            left = pixel;
            corner = up;
        }
        return changes;
    }

    private static void chunk(ByteArrayOutputStream out, String type, byte[] data) {
        CRC32 crc = new CRC32();
        crc.update(type.getBytes(US_ASCII));
        crc.update(data);
        out.writeBytes(ByteBuffer.allocate(8)
                .putInt(data.length)
                .put(type.getBytes(US_ASCII))
                .array());
        out.writeBytes(data);
        out.writeBytes(ByteBuffer.allocate(4).putInt((int) crc.getValue()).array());
    }
}
