package pegbar.model.draw;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;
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

    /** The number of integers for each quad, at the offsets below. Pairs are packed as {@code x | y << 16}. */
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

    /** The offset of the flags. They hold the shift in the low five bits, and the feature bits below. */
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

    /**
     * Without this flag, every quad copies one texel to each pixel, and {@link #copies} describes the batch completely.
     */
    public static final int MAPPED = 1 << 10;

    /**
     * The quad is turned, and its box cuts nothing off. So a renderer may test only the pixels near the quad's own
     * outline, and ignore the box.
     */
    public static final int UNCUT = 1 << 11;

    /** The number of integers for each quad in {@link #copies}: the first four of the full form. */
    public static final int COPY_STRIDE = 4;

    private static final int COPY_SHIFT = 9;
    private static final int[] COPY_TERMS = {
        1 << (COPY_SHIFT - 1), 1 << (COPY_SHIFT - 1), 1 << COPY_SHIFT, 0, 0, 1 << COPY_SHIFT, Argb.WHITE, COPY_SHIFT
    };

    final int[] quads = new int[CAPACITY * STRIDE];
    final int[] copies = new int[CAPACITY * COPY_STRIDE];

    final int[] placements = new int[CAPACITY * Placements.STRIDE];

    /** So many quads at the start are in {@link #placements}. They all have the same clip. */
    int placed;

    IntRect clip = IntRect.EMPTY;

    /** The number of quads that are in the full form. Any later quads are so far only in a short form. */
    int written;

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

    /** Returns every quad in the full form. Call it once before sharing the batch among threads. */
    public int[] quads() {
        for (; written < placed; written++) {
            Placements.expand(placements, written * Placements.STRIDE, clip, filter, quads, written * STRIDE);
        }
        for (; written < count; written++) {
            System.arraycopy(copies, written * COPY_STRIDE, quads, written * STRIDE, COPY_STRIDE);
            System.arraycopy(COPY_TERMS, 0, quads, written * STRIDE + COPY_STRIDE, COPY_TERMS.length);
        }
        return quads;
    }

    /**
     * Returns every quad in the short form, which is a third of the size. It is valid only if the batch is not
     * {@link #MAPPED}.
     */
    public int[] copies() {
        return copies;
    }

    /** Returns true if {@link #placements} and {@link #clip} describe the batch completely. */
    public boolean isPlaced() {
        return placed == count;
    }

    /** Returns every quad in the form of {@link Placements}. It is valid only if the batch {@link #isPlaced}. */
    public int[] placements() {
        return placements;
    }

    /** Returns the pixels outside which {@link #placements} must not be drawn. */
    public IntRect clip() {
        return clip;
    }

    /** Returns the colour transform of each quad that is marked {@link #TRANSFORMED}. */
    public int[] transforms() {
        return transforms;
    }

    /** Returns the page that the quads sample, or null for solid quads, which are filled with their tint. */
    public @Nullable Page page() {
        return page;
    }

    /** Returns the features that any of the quads has, so that a renderer can choose its cheapest method. */
    public int features() {
        return features & ~SHIFT_MASK;
    }

    /** Returns the part of the page that holds every quad's source. */
    public IntRect sourceBounds() {
        int[] all = quads();
        int left = Page.MAX_SIDE;
        int top = Page.MAX_SIDE;
        int right = 0;
        int bottom = 0;
        for (int at = 0; at < count * STRIDE; at += STRIDE) {
            int origin = all[at + SOURCE_ORIGIN];
            int end = origin + all[at + SOURCE_SIZE];
            left = Math.min(left, low(origin));
            top = Math.min(top, high(origin));
            right = Math.max(right, low(end));
            bottom = Math.max(bottom, high(end));
        }
        return new IntRect(left, top, right - left, bottom - top);
    }

    /** Returns four vertices for each quad, if the renderer {@link Renderer#wantsVertices wants} them. */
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
        written = 0;
        placed = 0;
        features = 0;
        vertices.clear();
    }
}
