package pegbar.serve;

import pegbar.model.work.Parallel;

/**
 * How much the service takes on.
 *
 * @param workers the threads that read and draw
 * @param waiting the requests that may wait for one
 * @param pictureBytes the room for finished pictures
 */
public record Capacity(int workers, int waiting, long pictureBytes) {
    public static final Capacity USUAL = new Capacity(2 * Parallel.cores(), 512, 64L << 20);

    /** The most definitions, and the most pages, that are kept. */
    static final int ENTRIES = 512;

    static final long STILL_PIXELS = 1L << 25;
    static final int FRAMES = 2000;

    /** The pixels of all of an animation's frames. */
    static final long ANIMATION_PIXELS = 1L << 28;

    static final int RESPONSE_BYTES = 64 << 20;

    /** The most effects, variants or zones in one request. */
    static final int REPEATS = 32;
}
