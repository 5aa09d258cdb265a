package pegbar.model.draw;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pegbar.model.image.Page;

/**
 * Up to {@value #CAPACITY} quads that share a page and a filter: one draw call. Its arrays are allocated once and reused,
 * so a renderer must be done with them when {@link Renderer#draw} returns.
 *
 * <p>Hardware interpolation cannot be copied exactly, so each quad arrives as integers that any renderer evaluates alike.
 * For the pixel (i, j) of a quad's box, {@code U = u + i * ux + j * uy} and likewise V, in texels with {@code shift}
 * fraction bits. The pixel is covered when both lie inside the source, and the nearest texel is {@code U >> shift}.
 */
public final class Batch {
    public static final int CAPACITY = 4096;

    /** Integers for each quad, at the offsets below. Pairs are packed as {@code x | y << 16}. */
    public static final int STRIDE = 12;

    public static final int BOX_ORIGIN = 0;
    public static final int BOX_SIZE = 1;
    public static final int SOURCE_ORIGIN = 2;
    public static final int SOURCE_SIZE = 3;
    public static final int U = 4;
    public static final int V = 5;
    public static final int UX = 6;
    public static final int VX = 7;
    public static final int UY = 8;
    public static final int VY = 9;
    public static final int TINT = 10;

    /** The shift in the low five bits, and the features below. */
    public static final int FLAGS = 11;

    public static final int SHIFT_MASK = 31;

    /** Some pixels of the box are not covered. */
    public static final int PARTIAL = 1 << 5;

    /** Some pixel centres miss the texel centres, and the filter is linear. */
    public static final int FILTERED = 1 << 6;

    public static final int TINTED = 1 << 7;
    public static final int TRANSFORMED = 1 << 8;

    /** The quad is neither upright nor mirrored upright: U changes down the box, or V across it. */
    public static final int TURNED = 1 << 9;

    final int[] quads = new int[CAPACITY * STRIDE];
    final int[] transforms = new int[CAPACITY * ColourTransform.INTS];
    final List<Vertex> vertices = new ArrayList<>();

    @Nullable
    Page page;

    Filter filter = Filter.NEAREST;
    int count;
    int features;

    Batch() {}

    public int count() {
        return count;
    }

    public int[] quads() {
        return quads;
    }

    /** The colour transform of each quad that is marked {@link #TRANSFORMED}. */
    public int[] transforms() {
        return transforms;
    }

    /** What the quads sample, or null for solid quads, which are filled with their tint. */
    public @Nullable Page page() {
        return page;
    }

    /** The features that any of the quads has, so that a renderer can choose its cheapest way. */
    public int features() {
        return features & ~SHIFT_MASK;
    }

    /** Four for each quad, if the renderer {@link Renderer#wantsVertices wants} them. */
    public List<Vertex> vertices() {
        return List.copyOf(vertices);
    }

    public static int low(int pair) {
        return pair & 0xFFFF;
    }

    public static int high(int pair) {
        return pair >>> 16;
    }

    void clear() {
        count = 0;
        features = 0;
        vertices.clear();
    }
}
