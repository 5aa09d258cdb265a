package pegbar.model.pack;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.image.Turn;

/** A rectangle of upright pixels with straight alpha. Two blocks with the same pixels are equal. Immutable. */
public final class PixelBlock {
    /** The pixels of a blank frame. */
    public static final PixelBlock EMPTY = new PixelBlock(0, 0, new int[0]);

    static final PixelBlock CLEAR = new PixelBlock(1, 1, new int[1]);

    final int[] pixels;

    private final int width;
    private final int height;
    private int hash;

    PixelBlock(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** Waits until a page is decoded, and wraps its pixels without copying them. */
    public static PixelBlock of(Page page) {
        page.awaitRows(page.height());
        return new PixelBlock(page.width(), page.height(), page.pixels());
    }

    static PixelBlock of(Sprite sprite) {
        IntRect source = sprite.source();
        if (source.isEmpty()) return EMPTY;
        PixelBlock stored = of(sprite.page()).crop(source);
        return stored.rotated(
                sprite.turn() == Turn.NONE
                        ? Turn.NONE
                        : sprite.turn() == Turn.CLOCKWISE ? Turn.ANTICLOCKWISE : Turn.CLOCKWISE);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isEmpty() {
        return pixels.length == 0;
    }

    IntRect bounds() {
        return new IntRect(0, 0, width, height);
    }

    /** Returns the smallest rectangle that holds every pixel that is not transparent. */
    IntRect visibleBounds() {
        int left = width;
        int right = 0;
        int top = -1;
        int bottom = 0;
        for (int y = 0; y < height; y++) {
            int first = firstVisible(y * width);
            if (first == width) continue;
            int end = width;
            while (end > right && pixels[y * width + end - 1] >>> 24 == 0) end--;
            left = Math.min(left, first);
            right = end;
            top = top < 0 ? y : top;
            bottom = y + 1;
        }
        return top < 0 ? IntRect.EMPTY : new IntRect(left, top, right - left, bottom - top);
    }

    private int firstVisible(int row) {
        int x = 0;
        while (x < width && pixels[row + x] >>> 24 == 0) x++;
        return x;
    }

    /** Returns a rectangle of this block. Any part outside the block is transparent. */
    PixelBlock crop(IntRect area) {
        if (area.equals(bounds())) return this;
        int[] out = new int[area.width() * area.height()];
        IntRect inside = area.intersection(bounds());
        for (int y = inside.y(); y < inside.bottom(); y++) {
            System.arraycopy(
                    pixels,
                    y * width + inside.x(),
                    out,
                    (y - area.y()) * area.width() + inside.x() - area.x(),
                    inside.width());
        }
        return new PixelBlock(area.width(), area.height(), out);
    }

    PixelBlock rotated(Turn turn) {
        if (turn == Turn.NONE) return this;
        int[] out = new int[pixels.length];
        int step = turn == Turn.CLOCKWISE ? height : -height;
        for (int y = 0; y < height; y++) {
            int at = turn == Turn.CLOCKWISE ? height - 1 - y : (width - 1) * height + y;
            for (int x = 0; x < width; x++) out[at + x * step] = pixels[y * width + x];
        }
        return new PixelBlock(/* width= */ height, /* height= */ width, out);
    }

    PixelBlock flipped(boolean across, boolean down) {
        if (!across && !down) return this;
        int[] out = new int[pixels.length];
        Arrays.setAll(
                out,
                i -> pixels[
                        (down ? height - 1 - i / width : i / width) * width
                                + (across ? width - 1 - i % width : i % width)]);
        return new PixelBlock(width, height, out);
    }

    /** Copies this block into a page's pixels. */
    void copyInto(int[] page, int stride, int x, int y) {
        for (int row = 0; row < height; row++) {
            System.arraycopy(pixels, row * width, page, (y + row) * stride + x, width);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PixelBlock that && width == that.width && Arrays.equals(pixels, that.pixels);
    }

    @Override
    public int hashCode() {
        if (hash == 0) hash = (31 * Arrays.hashCode(pixels) + width) | 1;
        return hash;
    }
}
