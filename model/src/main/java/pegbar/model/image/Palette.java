package pegbar.model.image;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A palette of at most 255 colours and one transparent entry, shared by many pictures. A colour maps to the same entry
 * in all of them.
 */
public final class Palette {
    /** The entry for transparent pixels. */
    public static final int CLEAR = 0;

    private static final int MOST = 255;
    private static final int BINS = 1 << 18;

    private final List<Integer> colours;
    private final Map<Integer, Integer> exact = new HashMap<>();
    private final byte[] ofBin = new byte[BINS];
    private final int matte;

    /** Counts the colours of pictures. One thread at a time. */
    public static final class Census {
        private final int matte;
        private final Set<Integer> seen = new TreeSet<>();

        /** For each bin of six bits a channel: its pixels, and the sums of their red, green and blue. */
        private final long[] sums = new long[4 * BINS];

        /**
         * Starts a count. Soft edges are blended with {@code matte}; if that is transparent, they are cut at half
         * alpha.
         */
        public Census(int matte) {
            this.matte = matte;
        }

        public void add(Page picture) {
            int[] pixels = picture.pixels();
            for (int from = 0, to = 0; from < pixels.length; from = to) {
                while (to < pixels.length && pixels[to] == pixels[from]) to++;
                int colour = solid(pixels[from], matte);
                if (colour == Argb.CLEAR) continue;
                if (seen.size() <= MOST) seen.add(colour);
                sums[4 * bin(colour)] += to - from;
                for (int c = 1; c <= 3; c++) {
                    sums[4 * bin(colour) + c] += (long) (to - from) * (colour >> (24 - 8 * c) & 255);
                }
            }
        }

        public Palette palette() {
            return new Palette(this);
        }

        private double mean(int bin, int channel) {
            return (double) sums[4 * bin + channel] / sums[4 * bin];
        }

        /** Large flat areas count for less than their pixels, so that small details get colours too. */
        private double weight(int bin) {
            return Math.sqrt((double) sums[4 * bin]);
        }
    }

    /** Some bins, and the channel and value at which they are best split. */
    private record Box(List<Integer> bins, int channel, double middle, double error) {
        static Box of(List<Integer> bins, Census census) {
            double weight = bins.stream().mapToDouble(census::weight).sum();
            return IntStream.rangeClosed(1, 3)
                    .mapToObj(c -> {
                        double mean = bins.stream()
                                        .mapToDouble(bin -> census.weight(bin) * census.mean(bin, c))
                                        .sum()
                                / weight;
                        return new Box(
                                bins,
                                c,
                                mean,
                                bins.size() < 2
                                        ? 0
                                        : bins.stream()
                                                .mapToDouble(bin ->
                                                        census.weight(bin) * Math.pow(census.mean(bin, c) - mean, 2))
                                                .sum());
                    })
                    .max(Comparator.comparingDouble(Box::error))
                    .orElseThrow();
        }

        int colour(Census census) {
            long[] total = new long[4];
            bins.forEach(bin -> Arrays.setAll(total, c -> total[c] + census.sums[4 * bin + c]));
            IntUnaryOperator channel = c -> (int) Math.round((double) total[c] / total[0]);
            return Argb.pack(255, channel.applyAsInt(1), channel.applyAsInt(2), channel.applyAsInt(3));
        }
    }

    private Palette(Census census) {
        matte = census.matte;
        colours = new ArrayList<>(List.of(Argb.CLEAR));
        if (census.seen.size() <= MOST) {
            colours.addAll(census.seen);
            for (int i = 0; i < colours.size(); i++) exact.put(colours.get(i), i);
            return;
        }
        List<Integer> used = IntStream.range(0, BINS)
                .filter(bin -> census.sums[4 * bin] > 0)
                .boxed()
                .toList();
        List<Box> boxes = new ArrayList<>(List.of(Box.of(used, census)));
        while (boxes.size() < MOST) {
            Box worst = Collections.max(boxes, Comparator.comparingDouble(Box::error));
            if (worst.error < 1) break;
            boxes.remove(worst);
            worst.bins.stream()
                    .collect(Collectors.partitioningBy(bin -> census.mean(bin, worst.channel) < worst.middle))
                    .values()
                    .forEach(half -> boxes.add(Box.of(half, census)));
        }
        boxes.forEach(box -> colours.add(box.colour(census)));
        int[] entries = colours.stream().mapToInt(Integer::intValue).toArray();
        used.forEach(bin ->
                ofBin[bin] = (byte) nearest(entries, census.mean(bin, 1), census.mean(bin, 2), census.mean(bin, 3)));
    }

    public List<Integer> colours() {
        return List.copyOf(colours);
    }

    /** Returns true if the palette holds every colour that was counted. */
    public boolean isExact() {
        return !exact.isEmpty();
    }

    /** Returns the entry for a straight colour that was counted. */
    public int entry(int straight) {
        int colour = solid(straight, matte);
        return colour == Argb.CLEAR ? CLEAR : isExact() ? exact.getOrDefault(colour, CLEAR) : ofBin[bin(colour)] & 255;
    }

    private static int nearest(int[] entries, double r, double g, double b) {
        int best = 1;
        double least = Double.MAX_VALUE;
        for (int i = 1; i < entries.length; i++) {
            double dr = r - (entries[i] >> 16 & 255);
            double dg = g - (entries[i] >> 8 & 255);
            double db = b - (entries[i] & 255);
            if (dr * dr + dg * dg + db * db < least) {
                least = dr * dr + dg * dg + db * db;
                best = i;
            }
        }
        return best;
    }

    private static int solid(int straight, int matte) {
        if (straight >>> 24 < (matte == Argb.CLEAR ? 128 : 1)) return Argb.CLEAR;
        return matte == Argb.CLEAR ? straight | Argb.BLACK : Argb.over(Argb.premultiply(straight), matte | Argb.BLACK);
    }

    private static int bin(int colour) {
        return (colour >> 6 & 0x3F000) | (colour >> 4 & 0xFC0) | (colour >> 2 & 0x3F);
    }
}
