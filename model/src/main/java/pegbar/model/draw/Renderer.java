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

    /** Sets an area of the picture aside, and clears it. Groups nest. */
    void openGroup(IntRect area);

    /** Blends what has since been drawn in the area onto what was set aside. */
    void closeGroup(IntRect area, Blend blend);

    void end();

    /** Draws a world over the whole target, with depth. Gives false if it cannot; only OpenGL can. */
    default boolean draw(WorldPicture world) {
        return false;
    }

    /** Runs an effect over the whole target, if it runs shaders. */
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

    /** A finished frame on its way to memory. */
    interface Readback {
        /** Waits for the pixels and stores them from index 0, in rows from the top. */
        void into(IntBuffer target);
    }
}
