package pegbar.model.clip;

/** Time as a whole number, so that playing, scrubbing and exporting land on the same frame. */
public final class Ticks {
    /** 24, 25, 30, 60, 120 and 1,000 all divide it. */
    public static final long PER_SECOND = 705_600_000L;

    private Ticks() {}

    public static long ofSeconds(double seconds) {
        return Math.round(seconds * PER_SECOND);
    }

    public static double toSeconds(long ticks) {
        return (double) ticks / PER_SECOND;
    }
}
