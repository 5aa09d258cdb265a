package pegbar.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import pegbar.model.draw.Mesh;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/**
 * Keeps the textures and buffers of 3D worlds on the GPU. An object that has not been used for many frames is deleted.
 */
final class WorldObjects {
    private static final int KEPT_FRAMES = 600;
    private static final long BUDGET = 512L << 20;

    private static final class GpuObject {
        int name;
        int buffer;
        long bytes;
        long used;
    }

    private final int longestSide;
    private final Map<Object, GpuObject> held = new HashMap<>();
    private long frame;
    private long lastDrawn;
    private long bytes;

    WorldObjects(int longestSide) {
        this.longestSide = longestSide;
    }

    long bytes() {
        return bytes;
    }

    /** Deletes unused objects. After a frame with no world in it, all objects are deleted. */
    void endFrame() {
        boolean tight = bytes > BUDGET || lastDrawn != frame;
        held.values().removeIf(one -> {
            if (frame - one.used < (tight ? 1 : KEPT_FRAMES)) return false;
            if (one.buffer == 0) {
                glDeleteTextures(one.name);
            } else {
                glDeleteVertexArrays(one.name);
                glDeleteBuffers(one.buffer);
            }
            bytes -= one.bytes;
            return true;
        });
        frame++;
    }

    private int use(Object key, Consumer<GpuObject> make) {
        GpuObject one = held.computeIfAbsent(key, same -> {
            GpuObject made = new GpuObject();
            make.accept(made);
            bytes += made.bytes;
            return made;
        });
        one.used = frame;
        lastDrawn = frame;
        return one.name;
    }

    /**
     * Returns a page's texture. It is premultiplied, so that filtering adds no fringe. A page beyond the driver's limit
     * is scaled down by skipping pixels.
     */
    int texture(Page page) {
        return use(page, made -> {
            int step = 1 + (Math.max(page.width(), page.height()) - 1) / longestSide;
            int width = Math.max(1, page.width() / step);
            int[] pixels = new int[width * Math.max(1, page.height() / step)];
            Arrays.setAll(pixels, i -> Argb.premultiply(page.pixel(i % width * step, i / width * step)));
            made.name = glGenTextures();
            glBindTexture(GL_TEXTURE_2D, made.name);

            glTexImage2D(
                    GL_TEXTURE_2D,
                    0,
                    GL_RGBA8,
                    width,
                    pixels.length / width,
                    0,
                    GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV,
                    pixels);
            glGenerateMipmap(GL_TEXTURE_2D);
            made.bytes = 6L * pixels.length;
        });
    }

    /** Returns a mesh's vertex array. */
    int mesh(Mesh mesh) {
        return use(mesh, made -> {
            made.name = glGenVertexArrays();
            made.buffer = glGenBuffers();
            glBindVertexArray(made.name);
            glBindBuffer(GL_ARRAY_BUFFER, made.buffer);
            glBufferData(GL_ARRAY_BUFFER, mesh.corners(), GL_STATIC_DRAW);
            for (int i = 0; i < 3; i++) {
                glEnableVertexAttribArray(i);
                glVertexAttribPointer(i, i < 2 ? 3 : 2, GL_FLOAT, false, 4 * Mesh.STRIDE, 12L * i);
            }
            made.bytes = 4L * mesh.corners().length;
        });
    }
}
