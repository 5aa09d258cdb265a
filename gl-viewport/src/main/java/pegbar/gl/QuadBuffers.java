package pegbar.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_INT;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glBufferSubData;
import static org.lwjgl.opengl.GL33C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribIPointer;

import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import pegbar.model.draw.Batch;
import pegbar.model.draw.ColourTransform;

/**
 * Holds the vertex buffers, which are allocated once. Batches use them in turn, so that filling one never waits for the
 * GPU.
 */
final class QuadBuffers {
    private static final int RING = 8;
    private static final int QUAD_BYTES = Batch.STRIDE * Integer.BYTES;
    private static final int TRANSFORM_BYTES = ColourTransform.INTS * Integer.BYTES;
    private static final int TRANSFORMS_AT = Batch.CAPACITY * QUAD_BYTES;
    private static final int QUAD_ATTRIBUTES = 3;
    private static final int ATTRIBUTES = 5;

    private final int[] arrays = new int[RING];
    private final int[] buffers = new int[RING];
    private final int[] layouts = new int[RING];

    private boolean compact;
    private final IntBuffer staging = BufferUtils.createIntBuffer(Batch.CAPACITY * Batch.STRIDE);
    private int current;
    private long drawCalls;

    QuadBuffers() {
        glGenVertexArrays(arrays);
        glGenBuffers(buffers);
        for (int i = 0; i < RING; i++) {
            glBindVertexArray(arrays[i]);
            glBindBuffer(GL_ARRAY_BUFFER, buffers[i]);
            glBufferData(GL_ARRAY_BUFFER, (long) Batch.CAPACITY * (QUAD_BYTES + TRANSFORM_BYTES), GL_STREAM_DRAW);
            for (int attribute = 0; attribute < ATTRIBUTES; attribute++) {
                glEnableVertexAttribArray(attribute);
                glVertexAttribDivisor(attribute, 1);
            }
            pointAt(0);
        }
    }

    void load(Batch batch) {
        current = (current + 1) % RING;
        glBindVertexArray(arrays[current]);
        glBindBuffer(GL_ARRAY_BUFFER, buffers[current]);
        compact = (batch.features() & Batch.MAPPED) == 0;
        if (compact) {
            upload(0, batch.copies(), batch.count() * Batch.COPY_STRIDE);
        } else {
            upload(0, batch.quads(), batch.count() * Batch.STRIDE);
        }
        if ((batch.features() & Batch.TRANSFORMED) != 0) {
            upload(TRANSFORMS_AT, batch.transforms(), batch.count() * ColourTransform.INTS);
        }
    }

    void draw(int first, int count) {
        int layout = compact ? ~first : first;
        if (layouts[current] != layout) pointAt(first); // GL 3.3 has no base instance
        layouts[current] = layout;
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
        drawCalls++;
    }

    long drawCalls() {
        return drawCalls;
    }

    private void upload(long offset, int[] data, int length) {
        glBufferSubData(
                GL_ARRAY_BUFFER, offset, staging.clear().put(data, 0, length).flip());
    }

    private void pointAt(long quad) {
        int stride = compact ? Batch.COPY_STRIDE * Integer.BYTES : QUAD_BYTES;
        for (int i = 0; i < QUAD_ATTRIBUTES; i++) {
            glVertexAttribIPointer(i, 4, GL_INT, stride, quad * stride + i * 16L);
        }
        for (int i = 0; i < ATTRIBUTES - QUAD_ATTRIBUTES; i++) {
            glVertexAttribIPointer(
                    QUAD_ATTRIBUTES + i, 4, GL_INT, TRANSFORM_BYTES, TRANSFORMS_AT + quad * TRANSFORM_BYTES + i * 16L);
        }
    }
}
