package pegbar.io.aseprite;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import pegbar.io.Limits;

/** What one layer draws in one frame. Equal cels draw equal pixels. */
record AsepriteCel(int layer, int x, int y, int opacity, int z, Grid grid) {
    /**
     * Rows of pixels, or of tiles, as the file stores them.
     *
     * @param masks for tiles, those of the number and of the x, y and diagonal flips; empty for pixels
     */
    record Grid(int width, int height, ByteBuffer data, boolean compressed, List<Integer> masks) {
        /** No deflate stream expands more than this. */
        private static final int MAX_EXPANSION = 1032;

        ByteBuffer bytes(int each) throws DataFormatException {
            long size = (long) width * height * each;
            if (size > Math.min(Limits.IMAGE_BYTES, (long) data.remaining() * (compressed ? MAX_EXPANSION : 1))) {
                throw new DataFormatException("too little data");
            }
            if (!compressed) return data.slice().order(ByteOrder.LITTLE_ENDIAN);
            ByteBuffer out = ByteBuffer.allocate((int) size).order(ByteOrder.LITTLE_ENDIAN);
            Inflater inflater = new Inflater();
            try {
                inflater.setInput(data.slice());
                while (out.hasRemaining()) {
                    if (inflater.inflate(out) == 0) throw new DataFormatException("cut short");
                }
                return out.flip();
            } finally {
                inflater.end();
            }
        }
    }
}
