package pegbar.io.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import pegbar.model.image.Page;

/**
 * Splits a WebP file into still pictures for ImageIO to decode. ImageIO's reader does not report where an animation's
 * frames lie or how long they last, and it misreads alpha that is stored without compression.
 */
final class WebpFrames {
    private static final int FILE_HEADER = 12;
    private static final int FRAME_HEADER = 16;
    private static final int USUAL_MILLIS = 100;

    /** A chunk's type, and where its content starts and ends. */
    private record Chunk(String type, int start, int end) {}

    private final Path file;
    private final byte[] bytes;

    WebpFrames(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    static boolean isOne(byte[] bytes) {
        return bytes.length >= FILE_HEADER
                && type(bytes, 0).equals("RIFF")
                && type(bytes, 8).equals("WEBP");
    }

    /** Passes each frame to {@code each}, with its duration in milliseconds. A still image has a duration of 0. */
    void read(ObjIntConsumer<Page> each) {
        List<Chunk> all = chunks(FILE_HEADER, (int) Math.min(bytes.length, 8 + number(4, 4)));
        List<Chunk> frames =
                all.stream().filter(chunk -> chunk.type.equals("ANMF")).toList();
        if (frames.isEmpty()) {
            each.accept(picture(all), 0);
            return;
        }
        int header = all.get(0).start;
        if (!all.get(0).type.equals("VP8X")) throw ForeignImages.damaged(file);
        AnimationCanvas canvas =
                new AnimationCanvas(file, 1 + (int) number(header + 4, 3), 1 + (int) number(header + 7, 3));
        for (Chunk frame : frames) {
            Page part = picture(chunks(frame.start + FRAME_HEADER, frame.end));
            long flags = number(frame.start + 15, 1);
            int millis = (int) number(frame.start + 12, 3);
            each.accept(
                    canvas.show(
                            part,
                            2 * (int) number(frame.start, 3),
                            2 * (int) number(frame.start + 3, 3),
                            (flags & 2) == 0,
                            (flags & 1) == 0 ? AnimationCanvas.Disposal.KEEP : AnimationCanvas.Disposal.CLEAR),
                    frames.size() == 1 ? 0 : millis == 0 ? USUAL_MILLIS : millis);
        }
    }

    private Page picture(List<Chunk> chunks) {
        byte[] colours = chunks.stream()
                .filter(chunk -> chunk.type.equals("VP8 ") || chunk.type.equals("VP8L"))
                .findFirst()
                .map(this::whole)
                .orElseThrow(() -> ForeignImages.damaged(file));
        Page page = ForeignImages.still(file, webp(colours));
        for (Chunk chunk : chunks) {
            if (!chunk.type.equals("ALPH")) continue;
            int[] alpha = alpha(chunk, page.width(), page.height());
            int[] pixels = page.pixels();
            Arrays.setAll(pixels, i -> alpha[i] << 24 | (pixels[i] & 0xFFFFFF));
        }
        return page;
    }

    /**
     * Returns the alpha of a lossy picture. It is stored uncompressed, or as the green channel of a lossless picture
     * with no header.
     */
    private int[] alpha(Chunk chunk, int width, int height) {
        int flags = (int) number(chunk.start, 1);
        int[] alpha = new int[width * height];
        int length = chunk.end - chunk.start - 1;
        if (length < ((flags & 3) == 0 ? alpha.length : 1)) throw ForeignImages.damaged(file);
        if ((flags & 3) == 0) {
            Arrays.setAll(alpha, i -> bytes[chunk.start + 1 + i] & 255);
        } else {
            byte[] lossless = buffer(13 + length)
                    .put("VP8L".getBytes(US_ASCII))
                    .putInt(5 + length)
                    .put((byte) 0x2F)
                    .putInt((width - 1) | (height - 1) << 14 | 1 << 28)
                    .put(bytes, chunk.start + 1, length)
                    .array();
            int[] green = ForeignImages.still(file, webp(lossless)).pixels();
            Arrays.setAll(alpha, i -> green[i] >> 8 & 255);
        }
        int filter = flags >> 2 & 3;
        for (int i = 1; filter != 0 && i < alpha.length; i++) {
            int predicted = i < width || (filter == 1 && i % width != 0)
                    ? alpha[i - 1]
                    : filter == 2 || i % width == 0
                            ? alpha[i - width]
                            : Math.max(0, Math.min(255, alpha[i - 1] + alpha[i - width] - alpha[i - width - 1]));
            alpha[i] = (alpha[i] + predicted) & 255;
        }
        return alpha;
    }

    /** Wraps one chunk in a WebP file. The decoder reads a few bytes ahead, so padding follows the chunk. */
    private static byte[] webp(byte[] chunk) {
        return buffer(FILE_HEADER + chunk.length + 2 * Long.BYTES)
                .put("RIFF".getBytes(US_ASCII))
                .putInt(4 + chunk.length)
                .put("WEBP".getBytes(US_ASCII))
                .put(chunk)
                .array();
    }

    private byte[] whole(Chunk chunk) {
        return Arrays.copyOfRange(bytes, chunk.start - 8, chunk.end);
    }

    private List<Chunk> chunks(int from, int to) {
        List<Chunk> chunks = new ArrayList<>();
        int at = from;
        while (at + 8 <= to) {
            long length = number(at + 4, 4);
            if (length > to - at - 8) throw ForeignImages.damaged(file);
            chunks.add(new Chunk(type(bytes, at), at + 8, at + 8 + (int) length));
            at += 8 + (int) (length + length % 2);
        }
        return chunks;
    }

    /** Reads a little-endian number of {@code size} bytes. */
    private long number(int at, int size) {
        if (at + size > bytes.length) throw ForeignImages.damaged(file);
        long value = 0;
        for (int i = size - 1; i >= 0; i--) value = value << 8 | (bytes[at + i] & 255);
        return value;
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static String type(byte[] bytes, int at) {
        return new String(bytes, at, 4, US_ASCII);
    }
}
