package pegbar.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_MAP_READ_BIT;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_STREAM_READ;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glFlush;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glUnmapBuffer;
import static org.lwjgl.opengl.GL33C.nglMapBufferRange;

import java.nio.IntBuffer;
import org.lwjgl.system.MemoryUtil;
import pegbar.gl.context.GlException;
import pegbar.model.draw.Renderer;

/**
 * Reads pixels back through two pixel buffers in turn. One is mapped while the GPU draws into the framebuffer and fills
 * the other.
 */
final class ReadbackBuffers {
    private final int[] buffers = new int[2];
    private final long[] sizes = new long[2];
    private int next;

    ReadbackBuffers() {
        glGenBuffers(buffers);
    }

    Renderer.Readback start(int width, int height) {
        int buffer = buffers[next];
        long size = 4L * width * height;
        glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
        if (sizes[next] != size) glBufferData(GL_PIXEL_PACK_BUFFER, size, GL_STREAM_READ);
        sizes[next] = size;
        next ^= 1;
        glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, 0L);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        glFlush();
        return target -> collect(buffer, width * height, target);
    }

    private static void collect(int buffer, int pixels, IntBuffer target) {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
        long mapped = nglMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, 4L * pixels, GL_MAP_READ_BIT);
        if (mapped == 0) throw new GlException("the driver gave no pixels back");
        try {
            target.put(0, MemoryUtil.memIntBuffer(mapped, pixels), 0, pixels);
        } finally {
            glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
            glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        }
    }
}
