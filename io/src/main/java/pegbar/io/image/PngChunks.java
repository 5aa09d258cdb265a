package pegbar.io.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** Finds the chunks of a PNG that hold pixels. For an incomplete file, it keeps the data that is there. */
final class PngChunks {
    private static final int OVERHEAD = 12;

    /** One frame of an animated PNG: the content of its fcTL chunk, and its compressed pixels. */
    record Frame(ByteBuffer control, List<ByteBuffer> data) {}

    final List<Frame> frames = new ArrayList<>();
    /** The number of frames that an animated PNG declares, or 0 for a still PNG. */
    int statedFrames;

    final List<ByteBuffer> data = new ArrayList<>();
    byte[] palette = new byte[0];
    byte[] transparency = new byte[0];

    PngChunks(Path file, byte[] bytes) {
        ByteBuffer all = ByteBuffer.wrap(bytes);
        int at = Long.BYTES;
        while (at <= bytes.length - 8) {
            long length = Integer.toUnsignedLong(all.getInt(at));
            String type = new String(bytes, at + 4, 4, US_ASCII);
            boolean whole = length <= bytes.length - at - OVERHEAD;
            int held = (int) Math.min(length, bytes.length - at - 8);
            if (whole && Character.isUpperCase(type.charAt(0))) {
                CRC32 crc = new CRC32();
                crc.update(bytes, at + 4, held + 4);
                if ((int) crc.getValue() != all.getInt(at + 8 + held)) {
                    throw PngHeader.damagedFileError(file, "the checksum of the chunk at byte " + at + " is wrong");
                }
            }
            switch (type) {
                case "IDAT" -> {
                    data.add(ByteBuffer.wrap(bytes, at + 8, held));
                    addToFrame(ByteBuffer.wrap(bytes, at + 8, held));
                }
                case "acTL" -> statedFrames = held >= 4 && data.isEmpty() ? all.getInt(at + 8) : 0;
                case "fcTL" -> frames.add(new Frame(all.slice(at + 8, held), new ArrayList<>()));
                case "fdAT" -> addToFrame(ByteBuffer.wrap(bytes, at + 8 + Math.min(4, held), Math.max(0, held - 4)));
                case "PLTE" -> palette = Arrays.copyOfRange(bytes, at + 8, at + 8 + held);
                case "tRNS" -> transparency = Arrays.copyOfRange(bytes, at + 8, at + 8 + held);
                default -> {}
            }
            if (!whole || type.equals("IEND")) break;
            at += OVERHEAD + held;
        }
    }

    /**
     * Adds data to the current frame. Data before the first frame is a picture for programs that cannot animate, and is
     * not part of the animation.
     */
    private void addToFrame(ByteBuffer part) {
        if (!frames.isEmpty()) frames.get(frames.size() - 1).data.add(part);
    }

    long compressedBytes() {
        return data.stream().mapToLong(ByteBuffer::remaining).sum();
    }
}
