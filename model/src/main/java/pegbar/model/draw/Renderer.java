package pegbar.model.draw;

import java.nio.IntBuffer;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/**
 * Fills quads, and knows nothing of trim, flips or clips. A {@link Painter} drives it. All calls come from one thread.
 * Colours are premultiplied {@code 0xAARRGGBB}.
 */
public interface Renderer extends AutoCloseable {
    void begin(int width, int height, int background);

    void draw(Batch batch);

    /** Runs one post-process pass over what has been drawn so far. */
    void apply(EffectPass pass);

    /** Saves an area of the picture, and clears it. Groups can be nested. */
    void openGroup(IntRect area);

    /** Blends what was drawn in the area since {@link #openGroup} onto the saved picture. */
    void closeGroup(IntRect area, Blend blend);

    void end();

    /**
     * Draws a 3D world over the whole target, with depth. Returns false if this renderer cannot. Only the OpenGL
     * renderer can.
     */
    default boolean draw(WorldPicture world) {
        return false;
    }

    /** Runs an effect over the whole target, if this renderer supports shaders. */
    default void apply(ShaderEffect effect) {}

    /** Starts to fetch the frame that has just ended. */
    Readback readBack();

    /** Frees whatever is kept for a page. Drawing it again is allowed, and costs another upload. */
    default void release(Page page) {}

    default boolean wantsVertices() {
        return false;
    }

    @Override
    default void close() {}

    /** A finished frame that is being copied to memory. */
    interface Readback {
        /** Waits for the pixels and stores them from index 0, in rows from the top. */
        void into(IntBuffer target);
    }
}
