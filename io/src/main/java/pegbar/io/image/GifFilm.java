package pegbar.io.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import pegbar.model.clip.Cadence;
import pegbar.model.image.Page;
import pegbar.model.image.Palette;

/** A GIF with one palette, of whole frames that are each cleared away before the next. */
public record GifFilm(int width, int height, Cadence cadence, Palette palette) implements Film {
    private static final int WIDEST_CODE = 12;
    private static final int CLEAR_AFTERWARDS = 2 << 2;
    private static final int BLOCK = 255;

    @Override
    public byte[] start() {
        byte[] bytes = new byte[1024];
        ByteBuffer out = buffer(bytes)
                .put("GIF89a".getBytes(US_ASCII))
                .putShort((short) width)
                .putShort((short) height)
                .put((byte) (0xF0 | (bits() - 1)))
                .putShort((short) 0);
        List<Integer> colours = palette.colours();
        for (int i = 0; i < 1 << bits(); i++) {
            int colour = i < colours.size() ? colours.get(i) : 0;
            out.put((byte) (colour >> 16)).put((byte) (colour >> 8)).put((byte) colour);
        }
        if (cadence.loops()) {
            out.put(new byte[] {0x21, -1, 11})
                    .put("NETSCAPE2.0".getBytes(US_ASCII))
                    .put(new byte[] {3, 1, 0, 0, 0});
        }
        return Arrays.copyOf(bytes, out.position());
    }

    @Override
    public byte[] frame(int step, Page picture) {
        byte[] data = new Lzw(bits()).compress(picture.pixels(), palette);
        byte[] bytes = new byte[20 + data.length + (data.length + BLOCK - 1) / BLOCK];
        ByteBuffer out = buffer(bytes)
                .put(new byte[] {0x21, (byte) 0xF9, 4, CLEAR_AFTERWARDS | 1})
                .putShort((short) cadence.steps().get(step).units())
                .put((byte) Palette.CLEAR)
                .put((byte) 0)
                .put((byte) 0x2C)
                .putInt(0)
                .putShort((short) width)
                .putShort((short) height)
                .put((byte) 0)
                .put((byte) bits());
        for (int at = 0; at < data.length; at += BLOCK) {
            out.put((byte) Math.min(BLOCK, data.length - at)).put(data, at, Math.min(BLOCK, data.length - at));
        }
        return bytes;
    }

    @Override
    public byte[] end() {
        return new byte[] {0x3B};
    }

    private int bits() {
        return Math.max(
                2, Integer.SIZE - Integer.numberOfLeadingZeros(palette.colours().size() - 1));
    }

    private static ByteBuffer buffer(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static final class Lzw {
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();
        private final int bits;

        /** For a code and an entry, the code of both together; 0 if there is none yet. */
        private final short[] longer;

        private final int[] slots = new int[1 << WIDEST_CODE];
        private int next;
        private int codeWidth;
        private int pending;
        private int pendingBits;

        Lzw(int bits) {
            this.bits = bits;
            longer = new short[1 << (WIDEST_CODE + bits)];
            codeWidth = bits + 1;
        }

        byte[] compress(int[] pixels, Palette palette) {
            restart();
            int entry = palette.entry(pixels[0]);
            int code = entry;
            for (int i = 1; i < pixels.length; i++) {
                if (pixels[i] != pixels[i - 1]) entry = palette.entry(pixels[i]);
                int slot = code << bits | entry;
                if (longer[slot] != 0) {
                    code = longer[slot];
                    continue;
                }
                put(code);
                if (next == 1 << WIDEST_CODE) {
                    restart();
                } else {
                    slots[next] = slot;
                    longer[slot] = (short) next;
                    if (next++ == 1 << codeWidth) codeWidth++;
                }
                code = entry;
            }
            put(code);
            if (next == 1 << codeWidth && codeWidth < WIDEST_CODE) codeWidth++;
            put((1 << bits) + 1);
            if (pendingBits > 0) out.write(pending);
            return out.toByteArray();
        }

        private void restart() {
            put(1 << bits);
            for (int code = 0; code < next; code++) longer[slots[code]] = 0;
            next = (1 << bits) + 2;
            codeWidth = bits + 1;
        }

        private void put(int code) {
            pending |= code << pendingBits;
            for (pendingBits += codeWidth; pendingBits >= Byte.SIZE; pendingBits -= Byte.SIZE) {
                out.write(pending);
                pending >>>= Byte.SIZE;
            }
        }
    }
}
