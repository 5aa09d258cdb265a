package pegbar.ui.viewport;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Memory for one finished frame. The render thread fills it, and JavaFX reads it later on a thread of its own. */
final class FrameBuffer {
    private ByteBuffer bytes = ByteBuffer.allocateDirect(0);
    private boolean hasArt;
    private int width;
    private int height;
    private @Nullable PixelBuffer<IntBuffer> buffer;
    private @Nullable WritableImage image;

    /** Makes room for a frame. Spare capacity keeps a window that is being resized from allocating at every step. */
    IntBuffer prepare(RenderLoop.Request request) {
        int newWidth = request.width();
        int newHeight = request.height();
        hasArt = request.list() instanceof ViewportPicture picture
                && (!picture.layers().isEmpty() || picture.customDrawing() != null);
        int needed = 4 * newWidth * newHeight;
        if (needed > bytes.capacity()) {
            bytes = ByteBuffer.allocateDirect(needed + needed / 4).order(ByteOrder.LITTLE_ENDIAN);
        }
        if (newWidth != width || newHeight != height) buffer = null;
        width = newWidth;
        height = newHeight;
        return pixels();
    }

    IntBuffer pixels() {
        return bytes.duplicate().clear().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    }

    boolean hasArt() {
        return hasArt;
    }

    /** Returns the frame as an image. Call it on the JavaFX thread. */
    Image image() {
        if (buffer == null || image == null) {
            // Without a graphics card, JavaFX copies integers much faster than bytes.
            buffer = new PixelBuffer<>(width, height, pixels(), PixelFormat.getIntArgbPreInstance());
            image = new WritableImage(buffer);
        } else {
            buffer.updateBuffer(all -> null);
        }
        return image;
    }
}
