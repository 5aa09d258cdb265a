package pegbar.serve;

import pegbar.model.work.Parallel;

/**
 * The limits of the service.
 *
 * @param workers the number of threads that read and draw
 * @param queueLength the number of requests that may wait for a worker
 * @param pictureBytes the size of the cache of finished pictures
 */
public record ServiceLimits(int workers, int queueLength, long pictureBytes) {
    public static final ServiceLimits DEFAULT = new ServiceLimits(2 * Parallel.cores(), 512, 64L << 20);

    /** The maximum number of cached definitions, and also of cached pages. */
    static final int MAX_CACHE_ENTRIES = 512;

    static final long MAX_STILL_PIXELS = 1L << 25;
    static final int MAX_FRAMES = 2000;

    /** The maximum number of pixels in all the frames of an animation. */
    static final long MAX_ANIMATION_PIXELS = 1L << 28;

    static final int MAX_RESPONSE_BYTES = 64 << 20;

    /** The most effects, variants or zones in one request. */
    static final int MAX_REPEATED_OPTIONS = 32;
}
