package pegbar.model.layer;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Recolouring;

/** Finds and changes colour ramps. A ramp is a list of opaque colours from dark to light. */
public final class ColourRamps {
    private static final int LONGEST = 8;
    private static final double SAME_HUE = Math.toRadians(22);
    private static final double GREY = 14;

    private ColourRamps() {}

    public static String toHex(int colour) {
        return Argb.toHex(colour).substring(0, 7);
    }

    /** Tints a ramp. Its lightest colour becomes the tint, and the others keep their relative brightness. */
    static List<Integer> tinted(List<Integer> ramp, int tint) {
        double lightest =
                Math.max(1, ramp.stream().mapToDouble(ColourRamps::luma).max().orElse(1));
        return ramp.stream()
                .map(colour -> Argb.scale(tint, (int) Math.round(255 * luma(colour) / lightest)) | Argb.BLACK)
                .toList();
    }

    /**
     * Returns {@code other} with the length of {@code ramp}. If the lengths differ, colours are picked evenly from dark
     * to light.
     */
    static List<Integer> resampledTo(List<Integer> ramp, List<Integer> other) {
        if (other.isEmpty() || other.size() == ramp.size()) return other.isEmpty() ? ramp : other;
        List<Integer> sorted = byLight(other.stream());
        return IntStream.range(0, ramp.size())
                .mapToObj(i -> sorted.get(Math.round((sorted.size() - 1f) * (i + 0.5f) / ramp.size())))
                .toList();
    }

    /**
     * Returns the ramp for a colour picked from some art. This is a known ramp that contains the colour, or else the
     * art's most common colours of that hue.
     */
    public static List<Integer> findRampFor(int picked, Page art, Collection<List<Integer>> known) {
        Map<Integer, Integer> counts = new TreeMap<>();
        Arrays.stream(art.pixels())
                .filter(pixel -> pixel >>> 24 == 255)
                .forEach(pixel -> counts.merge(pixel, 1, Integer::sum));
        Predicate<Integer> inArt = colour -> counts.keySet().stream().anyMatch(own -> Recolouring.isNear(own, colour));
        return known.stream()
                .filter(ramp -> ramp.stream().anyMatch(colour -> Recolouring.isNear(colour, picked)))
                .max(Comparator.comparingLong(
                        ramp -> ramp.stream().filter(inArt).count()))
                .orElseGet(() -> byLight(Stream.concat(
                                Stream.of(picked | Argb.BLACK),
                                counts.keySet().stream()
                                        .filter(colour -> sameHue(colour, picked))
                                        .sorted(Comparator.comparing(colour -> -counts.getOrDefault(colour, 0))))
                        .distinct()
                        .limit(LONGEST)));
    }

    /** Returns a ramp with a colour added, or removed if the ramp already has it. */
    public static List<Integer> withColourToggled(List<Integer> ramp, int colour) {
        List<Integer> rest =
                ramp.stream().filter(own -> !Recolouring.isNear(own, colour)).toList();
        return rest.size() < ramp.size() ? rest : byLight(Stream.concat(ramp.stream(), Stream.of(colour | Argb.BLACK)));
    }

    private static List<Integer> byLight(Stream<Integer> colours) {
        return colours.sorted(Comparator.comparingDouble(ColourRamps::luma)).toList();
    }

    private static boolean sameHue(int a, int b) {
        Vec2 x = chroma(a);
        Vec2 y = chroma(b);
        if (x.length() < GREY || y.length() < GREY) return x.length() < GREY && y.length() < GREY;
        return (x.x() * y.x() + x.y() * y.y()) / (x.length() * y.length()) >= Math.cos(SAME_HUE);
    }

    private static Vec2 chroma(int colour) {
        return new Vec2(
                (colour >> 16 & 255) - ((colour >> 8 & 255) + (colour & 255)) / 2.0,
                Math.sqrt(0.75) * ((colour >> 8 & 255) - (colour & 255)));
    }

    private static double luma(int colour) {
        return 0.3 * (colour >> 16 & 255) + 0.59 * (colour >> 8 & 255) + 0.11 * (colour & 255);
    }
}
