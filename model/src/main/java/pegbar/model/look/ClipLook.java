package pegbar.model.look;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import pegbar.model.clip.Ticks;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Rect;

/**
 * The fingerprint of one clip. These texts are saved in users' files, so the way to compute them must never change.
 *
 * @param look decides whether two clips look the same. A picture that is held for two short frames has the same look as
 *     one that is held for one long frame.
 * @param pixels with {@code placement} and {@code timing}, tells in which way two different clips differ
 */
public record ClipLook(String look, String pixels, String placement, String timing) {
    /** Places are compared in these steps, in pixels of the stage. */
    private static final double PLACE_STEP = 1.0 / 64;

    /** Durations are compared in steps of ten microseconds. */
    private static final double TIME_STEP = Ticks.PER_SECOND / 100_000.0;

    /** Values are rounded up from this odd fraction, so that no ordinary value lies where an error of arithmetic tips it. */
    private static final double ROUNDING = 0.4871293;

    public static ClipLook of(RecordedClip clip) {
        StringBuilder pixels = new StringBuilder(clip.filter() == Filter.NEAREST ? "sharp" : "smooth");
        StringBuilder placement = new StringBuilder();
        StringBuilder timing = new StringBuilder(clip.loops() ? "loop" : "once");
        StringBuilder look = new StringBuilder(pixels).append(' ').append(timing);
        String held = "";
        long heldTicks = 0;
        for (RecordedClip.RecordedFrame frame : clip.frames()) {
            String place = placeOf(frame.bounds());
            pixels.append(' ').append(frame.picture());
            placement.append(' ').append(place);
            timing.append(' ').append(steps((double) frame.ticks(), TIME_STEP));
            String shown = frame.picture() + "@" + place;
            if (!shown.equals(held)) {
                look.append(' ')
                        .append(steps((double) heldTicks, TIME_STEP))
                        .append(' ')
                        .append(shown);
                held = shown;
                heldTicks = 0;
            }
            heldTicks += frame.ticks();
        }
        look.append(' ').append(steps((double) heldTicks, TIME_STEP));
        return new ClipLook(digest(look), digest(pixels), digest(placement), digest(timing));
    }

    private static String placeOf(Rect bounds) {
        return DoubleStream.of(bounds.x(), bounds.y(), bounds.right(), bounds.bottom())
                .mapToObj(edge -> Long.toString(steps(edge, PLACE_STEP)))
                .collect(Collectors.joining(","));
    }

    private static long steps(double value, double step) {
        return (long) Math.floor(value / step + ROUNDING);
    }

    static String digest(CharSequence text) {
        UUID hash = UUID.nameUUIDFromBytes(text.toString().getBytes(UTF_8));
        return HexFormat.of().toHexDigits(hash.getMostSignificantBits() ^ hash.getLeastSignificantBits());
    }
}
