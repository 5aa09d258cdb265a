package pegbar.gl;

import static org.lwjgl.opengl.ARBBufferStorage.GL_DYNAMIC_STORAGE_BIT;
import static org.lwjgl.opengl.ARBBufferStorage.GL_MAP_COHERENT_BIT;
import static org.lwjgl.opengl.ARBBufferStorage.GL_MAP_PERSISTENT_BIT;
import static org.lwjgl.opengl.ARBBufferStorage.glBufferStorage;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_INT;
import static org.lwjgl.opengl.GL33C.GL_MAP_WRITE_BIT;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_SYNC_FLUSH_COMMANDS_BIT;
import static org.lwjgl.opengl.GL33C.GL_SYNC_GPU_COMMANDS_COMPLETE;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glBufferSubData;
import static org.lwjgl.opengl.GL33C.glClientWaitSync;
import static org.lwjgl.opengl.GL33C.glDeleteSync;
import static org.lwjgl.opengl.GL33C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glFenceSync;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glMapBufferRange;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribIPointer;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import pegbar.model.draw.Batch;
import pegbar.model.draw.ColourTransform;

/**
 * Holds the vertex buffers, which are allocated once. Batches use them in turn, so that filling one seldom waits for the
 * GPU. Where the driver allows it, they stay mapped, which saves one copy of every batch.
 */
final class QuadBuffers {
    private static final int RING = 32;

    /** So many mapped buffers share a fence, which tells when the GPU has read them. */
    private static final int GROUP = 8;

    private static final int MAPPING = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    private static final int QUAD_BYTES = Batch.STRIDE * Integer.BYTES;
    private static final int TRANSFORM_BYTES = ColourTransform.INTS * Integer.BYTES;
    private static final int TRANSFORMS_AT = Batch.CAPACITY * QUAD_BYTES;
    private static final int QUAD_ATTRIBUTES = 3;
    private static final int ATTRIBUTES = 5;

    private final int[] arrays = new int[RING];
    private final int[] buffers = new int[RING];
    private final int[] layouts = new int[RING];
    private final @Nullable IntBuffer[] mappings = new IntBuffer[RING];
    private final long[] fences = new long[RING / GROUP];

    private QuadForm form = QuadForm.FULL;
    private final IntBuffer staging = BufferUtils.createIntBuffer(Batch.CAPACITY * Batch.STRIDE);
    private final boolean mapped;
    private int current;
    private long drawCalls;

    QuadBuffers(boolean mapped) {
        this.mapped = mapped;
        glGenVertexArrays(arrays);
        glGenBuffers(buffers);
        for (int i = 0; i < RING; i++) {
            glBindVertexArray(arrays[i]);
            glBindBuffer(GL_ARRAY_BUFFER, buffers[i]);
            long size = (long) Batch.CAPACITY * (QUAD_BYTES + TRANSFORM_BYTES);
            if (mapped) {
                glBufferStorage(GL_ARRAY_BUFFER, size, MAPPING | GL_DYNAMIC_STORAGE_BIT);
                ByteBuffer memory = glMapBufferRange(GL_ARRAY_BUFFER, 0, size, MAPPING);
                mappings[i] = memory == null ? null : memory.asIntBuffer();
            } else {
                glBufferData(GL_ARRAY_BUFFER, size, GL_STREAM_DRAW);
            }
            for (int attribute = 0; attribute < ATTRIBUTES; attribute++) {
                glEnableVertexAttribArray(attribute);
                glVertexAttribDivisor(attribute, 1);
            }
            pointAt(0);
        }
    }

    void load(Batch batch, QuadForm batchForm) {
        int previous = current;
        current = (current + 1) % RING;
        if (mapped && current % GROUP == 0) {
            fences[previous / GROUP] = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
            await(fences[current / GROUP]);
        }
        glBindVertexArray(arrays[current]);
        glBindBuffer(GL_ARRAY_BUFFER, buffers[current]);
        form = batchForm;
        upload(0, form.of(batch), batch.count() * form.stride);
        if ((batch.features() & Batch.TRANSFORMED) != 0) {
            upload(TRANSFORMS_AT, batch.transforms(), batch.count() * ColourTransform.INTS);
        }
    }

    void draw(int first, int count) {
        int layout = form == QuadForm.FULL ? first : -first * Batch.STRIDE - form.stride;
        if (layouts[current] != layout) pointAt(first); // GL 3.3 has no base instance
        layouts[current] = layout;
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
        drawCalls++;
    }

    long drawCalls() {
        return drawCalls;
    }

    private static void await(long fence) {
        if (fence == 0) return;
        glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, Long.MAX_VALUE);
        glDeleteSync(fence);
    }

    private void upload(int offset, int[] data, int length) {
        IntBuffer mapping = mappings[current];
        if (mapping != null) {
            mapping.put(offset / Integer.BYTES, data, 0, length);
        } else {
            glBufferSubData(
                    GL_ARRAY_BUFFER,
                    offset,
                    staging.clear().put(data, 0, length).flip());
        }
    }

    private void pointAt(long quad) {
        int stride = form.stride * Integer.BYTES;
        for (int i = 0; i < QUAD_ATTRIBUTES; i++) {
            glVertexAttribIPointer(i, 4, GL_INT, stride, quad * stride + i * 16L);
        }
        for (int i = 0; i < ATTRIBUTES - QUAD_ATTRIBUTES; i++) {
            glVertexAttribIPointer(
                    QUAD_ATTRIBUTES + i, 4, GL_INT, TRANSFORM_BYTES, TRANSFORMS_AT + quad * TRANSFORM_BYTES + i * 16L);
        }
    }
}
