package pegbar.io.image;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import pegbar.model.image.Page;

/** Reads the frames of an animated PNG. Each frame's data is decoded as a PNG of its own. */
final class ApngFrames {
    private static final int CONTROL_BYTES = 26;
    /** How long browsers show a frame that states no delay. */
    private static final int USUAL_MILLIS = 100;

    private ApngFrames() {}

    /**
     * Passes each frame to {@code each}, with its duration in milliseconds. An ordinary PNG has one frame, with a
     * duration of 0.
     */
    static void read(Path file, byte[] bytes, ObjIntConsumer<Page> each) {
        PngHeader header = PngHeader.parse(file, bytes);
        PngChunks chunks = new PngChunks(file, bytes);
        if (chunks.statedFrames == 0) {
            each.accept(new PngDecoder(file, bytes).decode(), 0);
            return;
        }
        if (chunks.statedFrames != chunks.frames.size()) {
            throw PngHeader.damagedFileError(
                    file, "it should have " + chunks.statedFrames + " frames, and has " + chunks.frames.size());
        }
        AnimationCanvas canvas = new AnimationCanvas(file, header.width(), header.height());
        for (PngChunks.Frame frame : chunks.frames) {
            ByteBuffer control = frame.control();
            if (control.limit() != CONTROL_BYTES || control.get(24) < 0 || control.get(24) > 2) {
                throw PngHeader.damagedFileError(file, "the description of a frame is not valid");
            }
            Page shown = canvas.show(
                    new PngDecoder(file, still(bytes, chunks, frame)).decode(),
                    control.getInt(12),
                    control.getInt(16),
                    control.get(25) == 1,
                    switch (control.get(24)) {
                        case 1 -> AnimationCanvas.Disposal.CLEAR;
                        case 2 -> AnimationCanvas.Disposal.RESTORE;
                        default -> AnimationCanvas.Disposal.KEEP;
                    });
            int units = control.getChar(20);
            int perSecond = control.getChar(22) == 0 ? 100 : control.getChar(22);
            int millis = units == 0 ? USUAL_MILLIS : (int) Math.max(1, Math.round(1000.0 * units / perSecond));
            each.accept(shown, chunks.frames.size() == 1 ? 0 : millis);
        }
    }

    /** Builds a PNG with the file's pixel format, and one frame's size and data. */
    private static byte[] still(byte[] bytes, PngChunks chunks, PngChunks.Frame frame) {
        byte[] header = Arrays.copyOfRange(bytes, 16, 29);
        frame.control().get(4, header, 0, 8);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.write(bytes, 0, Long.BYTES);
        png.writeBytes(PngEncoder.chunk("IHDR", header));
        png.writeBytes(PngEncoder.chunk("PLTE", chunks.palette));
        png.writeBytes(PngEncoder.chunk("tRNS", chunks.transparency));
        for (ByteBuffer data : frame.data()) {
            png.writeBytes(PngEncoder.chunk("IDAT", Arrays.copyOfRange(bytes, data.position(), data.limit())));
        }
        return png.toByteArray();
    }
}
