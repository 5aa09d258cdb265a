package pegbar.io.image;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNullElseGet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.function.IntUnaryOperator;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import pegbar.model.image.Page;
import pegbar.model.image.Palette;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** Writes 8-bit RGBA PNGs with straight alpha. The same pixels always give the same bytes, on any number of cores. */
public final class PngEncoder {

    /** Bands of about this many bytes are compressed in parallel, and joined into one stream. */
    private static final int BAND = 1 << 20;

    private static final int WINDOW = 1 << 15;
    private static final int ADLER_MODULUS = 65521;
    private static final int LEVEL = 6;
    private static final int QUICK_LEVEL = 3;
    private static final int INDEXED = 3;

    /** A band's filter is chosen on about this many bytes from its middle. */
    private static final int SAMPLE = 3 << 14;

    /** Making a compressor takes longer than the quick compression of a small picture, so a few are kept. */
    private static final Queue<Deflater> IDLE = new ArrayBlockingQueue<>(8);

    private record Band(ByteBuffer deflated, long adler, int length) {}

    private PngEncoder() {}

    public static byte[] encode(Page page) {
        return encode(page, Progress.NONE);
    }

    /**
     * Writes a picture that is to be looked at, and not shipped in a game. A small one is compressed in a quarter of the time, and
     * its few hundred or thousand bytes grow by about a fifth.
     */
    public static byte[] encodePicture(Page page) {
        return encode(page, isSmall(page) ? QUICK_LEVEL : LEVEL, Progress.NONE);
    }

    private static boolean isSmall(Page page) {
        return 4L * page.width() * page.height() <= SAMPLE;
    }

    public static byte[] encode(Page page, Progress progress) {
        return encode(page, LEVEL, progress);
    }

    private static byte[] encode(Page page, int level, Progress progress) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(start(page.width(), page.height()));
        out.writeBytes(chunk("IDAT", compress(page, level, progress)));
        out.writeBytes(chunk("IEND", new byte[0]));
        return out.toByteArray();
    }

    /** Writes a small picture with one byte for each pixel. The palette must have counted the picture's colours. */
    public static byte[] encode(Page page, Palette palette) {
        ByteBuffer colours = ByteBuffer.allocate(3 * palette.colours().size());
        for (int colour : palette.colours()) {
            colours.putShort((short) (colour >> 8)).put((byte) colour);
        }
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(rows)) {
            // The first byte of a row stays 0, which means that the row is not filtered.
            byte[] row = new byte[1 + page.width()];
            for (int y = 0; y < page.height(); y++) {
                for (int x = 0; x < page.width(); x++) row[1 + x] = (byte) palette.entry(page.pixel(x, y));
                deflating.write(row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(start(page.width(), page.height(), INDEXED));
        out.writeBytes(chunk("PLTE", colours.array()));
        out.writeBytes(chunk("tRNS", new byte[Palette.CLEAR + 1]));
        out.writeBytes(chunk("IDAT", rows.toByteArray()));
        out.writeBytes(chunk("IEND", new byte[0]));
        return out.toByteArray();
    }

    /** Returns the signature and the header chunk. */
    static byte[] start(int width, int height) {
        return start(width, height, PngHeader.RGBA);
    }

    private static byte[] start(int width, int height, int colourType) {
        return ByteBuffer.allocate(PngHeader.BYTES)
                .putLong(PngHeader.SIGNATURE)
                .put(chunk(
                        "IHDR",
                        ByteBuffer.allocate(13)
                                .putInt(width)
                                .putInt(height)
                                .put((byte) 8)
                                .put((byte) colourType)
                                .array()))
                .array();
    }

    static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12)
                .putInt(data.length)
                .put(type.getBytes(US_ASCII))
                .put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, data.length + 4);
        return chunk.putInt((int) crc.getValue()).array();
    }

    /** Compresses a page's rows into one zlib stream. */
    static byte[] compress(Page page, Progress progress) {
        return compress(page, LEVEL, progress);
    }

    private static byte[] compress(Page page, int level, Progress progress) {
        page.awaitRows(page.height());
        int rows = Math.max(1, BAND / (4 * page.width()));
        int count = (page.height() + rows - 1) / rows;
        IntUnaryOperator top = band -> Math.min(page.height(), band * rows);
        List<Integer> filters =
                Parallel.map(count, Progress.NONE, i -> filter(page, top.applyAsInt(i), top.applyAsInt(i + 1)));
        List<Band> bands = Parallel.map(
                count,
                progress,
                i -> band(
                        page,
                        top.applyAsInt(i),
                        top.applyAsInt(i + 1),
                        filters.get(i),
                        filters.get(Math.max(0, i - 1)),
                        level));
        ByteBuffer out = ByteBuffer.allocate(6
                        + bands.stream()
                                .mapToInt(band -> band.deflated.remaining())
                                .sum())
                .putShort((short) 0x789C);
        long low = 1;
        long high = 0;
        for (Band band : bands) {
            out.put(band.deflated);
            high = Math.floorMod(high + (band.adler >> 16) + (low - 1) * band.length, ADLER_MODULUS);
            low = Math.floorMod(low + (band.adler & 0xFFFF) - 1, ADLER_MODULUS);
        }
        return out.putInt((int) (high << 16 | low)).array();
    }

    /**
     * Compresses one band. The rows just above it are its dictionary, so splitting the image costs little compression.
     */
    private static Band band(Page page, int from, int to, int filter, int filterAbove, int level) {
        int stride = 1 + 4 * page.width();
        int first = Math.max(0, from - (WINDOW + stride - 1) / stride);
        Adler32 adler = new Adler32();
        byte[] raw = filtered(page, from, to, filter);
        adler.update(raw);
        return new Band(
                deflated(raw, filtered(page, first, from, filterAbove), level, to == page.height()),
                adler.getValue(),
                raw.length);
    }

    /**
     * Chooses a band's filter by compressing a sample. Flat art is smallest with no filter, and shaded art with the
     * Paeth filter.
     */
    private static int filter(Page page, int from, int to) {
        // For a picture no larger than the sample, trying both filters would cost more than it could save.
        if (isSmall(page)) return PngFilters.NONE;
        int rows = Math.min(to - from, Math.max(2, SAMPLE / (4 * page.width())));
        int start = (from + to - rows) / 2;
        IntUnaryOperator size =
                filter -> deflated(filtered(page, start, start + rows, filter), new byte[0], Deflater.BEST_SPEED, true)
                        .remaining();
        return 10L * size.applyAsInt(PngFilters.PAETH) < 9L * size.applyAsInt(PngFilters.NONE)
                ? PngFilters.PAETH
                : PngFilters.NONE;
    }

    private static ByteBuffer deflated(byte[] raw, byte[] dictionary, int level, boolean last) {
        Deflater deflater =
                requireNonNullElseGet(level == QUICK_LEVEL ? IDLE.poll() : null, () -> new Deflater(level, true));
        try {
            if (dictionary.length > 0) deflater.setDictionary(dictionary);
            deflater.setInput(raw);
            if (last) deflater.finish();
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            byte[] block = new byte[last ? Math.min(WINDOW, raw.length / 4 + 256) : WINDOW];
            int length;
            do {
                length = deflater.deflate(block, 0, block.length, last ? Deflater.NO_FLUSH : Deflater.SYNC_FLUSH);
                out.write(block, 0, length);
            } while (last ? !deflater.finished() : length == block.length);
            return ByteBuffer.wrap(out.toByteArray());
        } finally {
            deflater.reset();
            if (level != QUICK_LEVEL || !IDLE.offer(deflater)) deflater.end();
        }
    }

    private static byte[] filtered(Page page, int from, int to, int filter) {
        int stride = 1 + 4 * page.width();
        ByteBuffer raw = ByteBuffer.allocate((to - from) * stride);
        int[] row = new int[page.width()];
        for (int y = from; y < to; y++) {
            if (filter == PngFilters.NONE) {
                plain(page.pixels(), y * row.length, row);
            } else {
                paeth(page.pixels(), y * row.length, row);
            }
            raw.position((y - from) * stride).put((byte) filter).asIntBuffer().put(row);
        }
        return raw.array();
    }

    private static void plain(int[] pixels, int start, int[] row) {
        for (int x = 0; x < row.length; x++) row[x] = Integer.rotateLeft(pixels[start + x], 8);
    }

    private static void paeth(int[] pixels, int start, int[] row) {
        int left = 0;
        int corner = 0;
        for (int x = 0; x < row.length; x++) {
            int pixel = pixels[start + x];
            int up = start == 0 ? 0 : pixels[start + x - row.length];
            int guess = PngFilters.paethPixel(left, up, corner);
            row[x] = Integer.rotateLeft(
                    ((pixel | 0x80808080) - (guess & 0x7F7F7F7F)) ^ (~(pixel ^ guess) & 0x80808080), 8);
            left = pixel;
            corner = up;
        }
    }
}
