package pegbar.io.image;

import java.nio.ByteBuffer;
import pegbar.model.clip.RoundedFrameDelays;
import pegbar.model.image.Page;
import pegbar.model.work.Progress;

/** Encodes an APNG of whole frames, each of which replaces the previous frame. */
public record ApngEncoder(int width, int height, RoundedFrameDelays delays) implements AnimationEncoder {
    @Override
    public byte[] header() {
        return joined(
                PngEncoder.start(width, height),
                PngEncoder.chunk(
                        "acTL",
                        ByteBuffer.allocate(8)
                                .putInt(delays.steps().size())
                                .putInt(delays.loops() ? 0 : 1)
                                .array()));
    }

    /**
     * Encodes one frame. Control and data chunks share one sequence of numbers, in which the first frame's data has no
     * number.
     */
    @Override
    public byte[] encodeFrame(int step, Page picture) {
        byte[] control = ByteBuffer.allocate(26)
                .putInt(Math.max(0, 2 * step - 1))
                .putInt(width)
                .putInt(height)
                .putLong(0)
                .putShort((short) delays.steps().get(step).units())
                .putShort((short) delays.unitsPerSecond())
                .array();
        byte[] data = PngEncoder.compress(picture, Progress.NONE);
        return joined(
                PngEncoder.chunk("fcTL", control),
                step == 0
                        ? PngEncoder.chunk("IDAT", data)
                        : PngEncoder.chunk(
                                "fdAT",
                                joined(ByteBuffer.allocate(4).putInt(2 * step).array(), data)));
    }

    @Override
    public byte[] trailer() {
        return PngEncoder.chunk("IEND", new byte[0]);
    }

    private static byte[] joined(byte[] a, byte[] b) {
        return ByteBuffer.allocate(a.length + b.length).put(a).put(b).array();
    }
}
