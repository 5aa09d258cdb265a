package pegbar.serve;

import pegbar.model.work.Parallel;

/**
 * How much the service takes on.
 *
 * @param workers the threads that read and draw
 * @param queueLength the requests that may wait for one
 * @param pictureBytes the room for finished pictures
 */
public record ServiceLimits(int workers, int queueLength, long pictureBytes) {
    public static final ServiceLimits DEFAULT = new ServiceLimits(2 * Parallel.cores(), 512, 64L << 20);

    /** The most definitions, and the most pages, that are kept. */
    static final int MAX_CACHE_ENTRIES = 512;

    static final long MAX_STILL_PIXELS = 1L << 25;
    static final int MAX_FRAMES = 2000;

    /** The pixels of all of an animation's frames. */
    static final long MAX_ANIMATION_PIXELS = 1L << 28;

    static final int MAX_RESPONSE_BYTES = 64 << 20;

    /** The most effects, variants or zones in one request. */
    static final int MAX_REPEATED_OPTIONS = 32;
}
