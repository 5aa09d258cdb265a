package pegbar.bench;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** Times rivals in turn, so that the machine's noise falls on all alike. */
final class InterleavedTimer {
    private InterleavedTimer() {}

    /** Each one's median milliseconds a run, over rounds of so many runs, after a third as many rounds to warm up. */
    static double[] medians(int rounds, int runs, Runnable... rivals) {
        double[][] times = new double[rivals.length][rounds];
        for (int round = -rounds / 3; round < rounds; round++) {
            for (int rival = 0; rival < rivals.length; rival++) {
                long start = System.nanoTime();
                for (int run = 0; run < runs; run++) rivals[rival].run();
                if (round >= 0) times[rival][round] = (System.nanoTime() - start) / 1e6 / runs;
            }
        }
        return Stream.of(times).mapToDouble(each -> percentile(each, 50)).toArray();
    }

    static double percentile(double[] values, int percent) {
        return Arrays.stream(values).sorted().toArray()[(int) Math.ceil(values.length * percent / 100.0) - 1];
    }

    /** A soft-edged disc, as most sprites are: an opaque middle, clear corners, and a rim between. */
    static Page disc(int side) {
        int[] pixels = new int[side * side];
        for (int i = 0; i < pixels.length; i++) {
            double edge = side / 2.0 - Math.hypot(i % side + 0.5 - side / 2.0, i / side + 0.5 - side / 2.0);
            pixels[i] = Argb.pack(
                    (int) (255 * Math.max(0, Math.min(1, edge * 8 / side))),
                    255 * (i % side) / side,
                    255 * (i / side) / side,
                    200);
        }
        return Page.of(side, side, pixels);
    }

    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
