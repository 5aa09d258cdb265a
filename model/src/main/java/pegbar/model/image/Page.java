package pegbar.model.image;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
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
    private volatile int[] pixels;
    private volatile int rowsReady;
    private int revision;
    private boolean abandoned;
    private @Nullable PolygonCutouts cutouts;

    private Page(int width, int height, int[] pixels, int rowsReady) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE || pixels.length < width * rowsReady) {
            throw new IllegalArgumentException(pixels.length + " pixels make no page of " + width + " x " + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        this.rowsReady = rowsReady;
    }

    /** Creates a finished page that uses the array without copying it. */
    public static Page of(int width, int height, int[] pixels) {
        return new Page(width, height, pixels, height);
    }

    /**
     * Creates a transparent page whose rows a decoder will write and announce with {@link #publishRows}. It has room
     * for only {@code rows} rows until {@link #makeRoom} is called, because clearing a huge array takes longer than
     * decoding its first frames.
     */
    public static Page loading(int width, int height, int rows) {
        return new Page(width, height, new int[width * rows], 0);
    }

    /** Makes room for every row. Only the decoder calls it. */
    public void makeRoom() {
        if (pixels.length < width * height) pixels = Arrays.copyOf(pixels, width * height);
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
        return 4L * width * height;
    }

    /** Returns the page's own array, not a copy. It holds at least the rows that were ready at the time of the call. */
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

    /** Announces that no more rows will come. Waiting for them then fails. */
    public synchronized void abandon() {
        abandoned = true;
        notifyAll();
    }

    /** Blocks until the first {@code rows} rows are final. */
    public void awaitRows(int rows) {
        int wanted = Math.min(rows, height);
        if (rowsReady >= wanted) return;
        synchronized (this) {
            try {
                while (rowsReady < wanted) {
                    if (abandoned) throw new CancellationException("the image could not be loaded");
                    wait();
                }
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

    synchronized PolygonCutouts cutouts() {
        if (cutouts == null) cutouts = new PolygonCutouts(this);
        return cutouts;
    }
}
