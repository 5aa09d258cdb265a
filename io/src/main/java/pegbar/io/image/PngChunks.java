package pegbar.io.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** The chunks of a PNG that hold pixels. A file that is cut short yields what it has. */
final class PngChunks {
    private static final int OVERHEAD = 12;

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
                    throw PngHeader.damaged(file, "the checksum of the chunk at byte " + at + " is wrong");
                }
            }
            switch (type) {
                case "IDAT" -> data.add(ByteBuffer.wrap(bytes, at + 8, held));
                case "PLTE" -> palette = Arrays.copyOfRange(bytes, at + 8, at + 8 + held);
                case "tRNS" -> transparency = Arrays.copyOfRange(bytes, at + 8, at + 8 + held);
                default -> {}
            }
            if (!whole || type.equals("IEND")) break;
            at += OVERHEAD + held;
        }
    }

    long compressedBytes() {
        return data.stream().mapToLong(ByteBuffer::remaining).sum();
    }
}
