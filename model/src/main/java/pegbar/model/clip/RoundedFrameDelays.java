package pegbar.model.clip;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * A timeline in the whole units that a file format counts in. The running time is rounded, never a single frame's, so
 * the total is right. A frame too short for the format is left out, and its time goes to a neighbour.
 *
 * @param unitsPerSecond the units in a second
 * @param droppedFrames how many frames were left out
 */
public record RoundedFrameDelays(List<Step> steps, int unitsPerSecond, boolean loops, int droppedFrames) {
    private static final int LONGEST = 65535;

    /** One frame of the timeline, and the number of units for which it is shown. */
    public record Step(int index, int units) {}

    /** The delays for a GIF, in hundredths of a second. Each is at least 2, because browsers show shorter frames for a tenth of a second. */
    public static RoundedFrameDelays ofGif(Timeline timeline) {
        return of(timeline, 100, 2);
    }

    /** The delays for an animated PNG. They are exact fractions if those fit in 16 bits, and above 10 ms, because browsers slow shorter frames down. */
    public static RoundedFrameDelays ofApng(Timeline timeline) {
        BigInteger unit = BigInteger.valueOf(Ticks.PER_SECOND);
        for (int i = 1; i <= timeline.size(); i++) unit = unit.gcd(BigInteger.valueOf(timeline.startOf(i)));
        long exact = Ticks.PER_SECOND / unit.longValue();
        int perSecond = exact <= 3000 && timeline.duration() > 0 ? (int) exact : 1000;
        return of(timeline, perSecond, perSecond / 100 + 1);
    }

    private static RoundedFrameDelays of(Timeline timeline, int perSecond, int shortest) {
        IntToLongFunction start = index -> Math.round(Ticks.toSeconds(timeline.startOf(index)) * perSecond);
        long total = Math.max(shortest, start.applyAsLong(timeline.size()));
        List<Step> steps = new ArrayList<>();
        int shown = 0;
        for (int index = 0; index < timeline.size(); ) {
            int next = index + 1;
            while (next < timeline.size()
                    && (start.applyAsLong(next) - start.applyAsLong(index) < shortest
                            || total - start.applyAsLong(next) < shortest)) {
                next++;
            }
            long units = (next == timeline.size() ? total : start.applyAsLong(next)) - start.applyAsLong(index);
            // Of the frames that share this time, the longest is the one to show.
            int longest = IntStream.range(index, next)
                    .boxed()
                    .max(Comparator.comparingDouble(timeline::secondsOf))
                    .orElseThrow();
            for (long parts = (units + LONGEST - 1) / LONGEST; parts > 0; parts--) {
                steps.add(new Step(longest, (int) (units / parts)));
                units -= units / parts;
            }
            shown++;
            index = next;
        }
        return new RoundedFrameDelays(
                steps, perSecond, timeline.loops(), timeline.duration() == 0 ? 0 : timeline.size() - shown);
    }
}
