package pegbar.model.image;

import java.util.concurrent.CancellationException;
import pegbar.model.geom.IntRect;

/**
 * An image with straight alpha, packed as {@code 0xAARRGGBB} in rows from the top.
 *
 * <p>A decoder fills a page from the top while others already read it, so the first frame of a large sheet shows long
 * before its last row arrives. Readers call {@link #awaitRows} first. Pages are equal only to themselves.
 */
public final class Page {
    /** Renderers pack texel and pixel coordinates into 15 bits. */
    public static final int MAX_SIDE = 32767;

    private final int width;
    private final int height;
    private final int[] pixels;
    private volatile int rowsReady;
    private int revision;

    private Page(int width, int height, int[] pixels, int rowsReady) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE || pixels.length != width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels make no page of " + width + " x " + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        this.rowsReady = rowsReady;
    }

    /** A finished page that takes over the array. */
    public static Page of(int width, int height, int[] pixels) {
        return new Page(width, height, pixels, height);
    }

    /** A clear page whose rows a decoder will write and announce with {@link #publishRows}. */
    public static Page loading(int width, int height) {
        return new Page(width, height, new int[width * height], 0);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public IntRect bounds() {
        return new IntRect(0, 0, width, height);
    }

    public long bytes() {
        return 4L * pixels.length;
    }

    /** The page's own array, not a copy. */
    public int[] pixels() {
        return pixels;
    }

    public int pixel(int x, int y) {
        awaitRows(y + 1);
        return pixels[y * width + x];
    }

    public int rowsReady() {
        return rowsReady;
    }

    /** Announces that the first {@code rows} rows are final. A decoder that fails publishes them all. */
    public synchronized void publishRows(int rows) {
        rowsReady = rows;
        notifyAll();
    }

    /** Blocks until the first {@code rows} rows are final. */
    public void awaitRows(int rows) {
        int wanted = Math.min(rows, height);
        if (rowsReady >= wanted) return;
        synchronized (this) {
            try {
                while (rowsReady < wanted) wait();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted while an image was loading");
            }
        }
    }

    /** Tells renderers that finished rows were written again. Call it on the thread that draws, between frames. */
    public void markChanged() {
        revision++;
    }

    public int revision() {
        return revision;
    }
}
