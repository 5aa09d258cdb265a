package pegbar.io.image;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.model.check.ProblemCode;
import pegbar.model.image.Page;

/** Decodes a PNG into a page that other threads may read while it fills. */
public final class PngDecoder {
    /** No deflate stream expands by more than this factor, so a header that needs more data is wrong. */
    private static final int MAX_EXPANSION = 1032;

    private static final int PUBLISH_EVERY = 64;

    /** A page with more pixels than this gets memory for only its first quarter, until that quarter is full. */
    private static final long STAGED_PIXELS = 1 << 25;

    /** Adam7: each pass's first column, first row, column step and row step. */
    private static final int[][] INTERLACED = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private static final int[][] PLAIN = {{0, 0, 1, 1}};

    private final Path file;
    private final PngHeader header;
    private final PngChunks chunks;
    private final long rawBytes;
    private final int firstRows;
    private final Page page;

    /** Checks the file's structure and allocates the page. */
    public PngDecoder(Path file, byte[] bytes) {
        this.file = file;
        header = PngHeader.parse(file, bytes);
        chunks = new PngChunks(file, bytes);
        rawBytes = (long) header.rowBytes(header.width()) * header.height();
        if (rawBytes > chunks.compressedBytes() * MAX_EXPANSION) {
            throw PngHeader.damagedFileError(
                    file,
                    "it holds too little data for " + header.width() + " x " + header.height()
                            + " pixels, and may be cut short");
        }
        if (header.colourType() == PngHeader.PALETTE && chunks.palette.length == 0) {
            throw PngHeader.damagedFileError(file, "it has no palette");
        }
        boolean staged = !header.interlaced() && (long) header.width() * header.height() > STAGED_PIXELS;
        firstRows = staged ? header.height() / 4 : header.height();
        try {
            page = Page.loading(header.width(), header.height(), firstRows);
        } catch (OutOfMemoryError e) {
            throw outOfMemory();
        }
    }

    /** Reads and decodes a whole file. */
    public static Page read(Path file) {
        return new PngDecoder(file, Limits.read(file, Limits.IMAGE_BYTES)).decode();
    }

    public Page page() {
        return page;
    }

    /** Fills the page. If decoding fails part of the way, the page is finished with the rows decoded so far. */
    public Page decode() {
        return decode(() -> {});
    }

    /**
     * Like {@link #decode()}, but calls {@code beforeGrowing} before the rest of a huge page is allocated, because that
     * allocation stalls every thread.
     */
    public Page decode(Runnable beforeGrowing) {
        try (InflatedRows rows = new InflatedRows(chunks.data, rawBytes)) {
            PngColours colours = new PngColours(header, chunks);
            for (int[] pass : header.interlaced() ? INTERLACED : PLAIN) {
                decodePass(rows, colours, pass, beforeGrowing);
            }
            return page;
        } finally {
            finish();
        }
    }

    /**
     * Finishes the page. If there is no memory for the remaining rows, the page keeps the rows that it has, and no
     * thread waits for more.
     */
    private void finish() {
        try {
            page.makeRoom();
            page.publishRows(header.height());
        } catch (OutOfMemoryError e) {
            page.abandon();
            throw outOfMemory();
        }
    }

    private InputException outOfMemory() {
        return new InputException(
                ProblemCode.TOO_LARGE,
                file,
                "there is not enough memory for its " + header.width() + " x " + header.height()
                        + " pixels; close other files (or raise -Xmx in PEGBAR_JAVA_OPTS on the command line)");
    }

    private void decodePass(InflatedRows rows, PngColours colours, int[] pass, Runnable beforeGrowing) {
        int firstX = pass[0];
        int firstY = pass[1];
        int stepX = pass[2];
        int stepY = pass[3];
        int width = header.width();
        int count = (width - firstX + stepX - 1) / stepX;
        if (count <= 0) return;
        int length = 1 + header.rowBytes(count);
        byte[] row = new byte[length];
        byte[] above = new byte[length];
        boolean wholePixels = header.colourType() == PngHeader.RGBA && header.depth() == 8 && !header.interlaced();
        IntBuffer packed = ByteBuffer.wrap(row).position(1).asIntBuffer();
        int[] differences = new int[packed.capacity()];
        for (int y = firstY; y < header.height(); y += stepY) {
            if (y == firstRows) {
                page.publishRows(y);
                beforeGrowing.run();
                page.makeRoom();
            }
            boolean read = rows.read(row, length);
            if (!read || row[0] < 0 || row[0] > PngFilters.PAETH) {
                throw PngHeader.damagedFileError(
                        file,
                        (read || rows.isCorrupt() ? "its data is not valid" : "it is cut short") + " at row " + y
                                + " of " + header.height());
            }
            if (wholePixels) {
                packed.get(0, differences);
                PngFilters.unfilterRgba(row[0], differences, page.pixels(), y * width, width);
            } else {
                PngFilters.unfilter(row, above, length, Math.max(1, header.channels() * header.depth() / 8));
                colours.convert(row, count, page.pixels(), y * width + firstX, stepX);
                System.arraycopy(row, 0, above, 0, length);
            }
            if (!header.interlaced() && (y + 1) % PUBLISH_EVERY == 0) page.publishRows(y + 1);
        }
    }
}
