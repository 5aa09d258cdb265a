package pegbar.model.image;

import java.util.List;
import java.util.stream.Stream;

/** Replaces colours by others, in one pass, so that none is replaced twice. Alpha is kept. */
public record Recolouring(List<Integer> from, List<Integer> to) {
    public static final Recolouring NONE = new Recolouring(List.of(), List.of());

    /**
     * Returns true if two colours are within 1 of each other in red, green and blue, as the colours of exported art
     * often are.
     */
    public static boolean isNear(int a, int b) {
        return Argb.difference(a | Argb.BLACK, b | Argb.BLACK) <= 1;
    }

    /** Combines two recolourings. If both replace the same colour, this one wins. */
    public Recolouring and(Recolouring other) {
        return new Recolouring(
                Stream.concat(from.stream(), other.from.stream()).toList(),
                Stream.concat(to.stream(), other.to.stream()).toList());
    }

    /** Recolours straight pixels in place. */
    public void apply(int[] pixels) {
        int last = 0;
        int result = 0;
        for (int i = 0; i < pixels.length && !from.isEmpty(); i++) {
            if (pixels[i] >>> 24 == 0) continue;
            if (pixels[i] != last) {
                last = pixels[i];
                result = of(last);
            }
            pixels[i] = result;
        }
    }

    private int of(int pixel) {
        for (int i = 0; i < from.size(); i++) {
            if (isNear(pixel, from.get(i))) return (pixel & Argb.BLACK) | (to.get(i) & ~Argb.BLACK);
        }
        return pixel;
    }
}
