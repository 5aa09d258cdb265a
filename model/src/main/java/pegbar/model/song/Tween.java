package pegbar.model.song;

/**
 * A change that takes a fixed time.
 *
 * @param duration in ticks; 0 for a jump
 * @param ease the name of one of Flixel's curves, such as {@code quadInOut}. An unknown name is linear.
 */
public record Tween(long duration, String ease) {
    public static final Tween INSTANT = new Tween(0, "linear");

    /** The share of the change that is done after some ticks. */
    double progress(long elapsed) {
        if (elapsed >= duration) return 1;
        double t = Math.max(0, (double) elapsed / duration);
        if (ease.endsWith("InOut")) return t < 0.5 ? easeIn(2 * t) / 2 : 1 - easeIn(2 - 2 * t) / 2;
        return ease.endsWith("Out") ? 1 - easeIn(1 - t) : easeIn(t);
    }

    private double easeIn(double t) {
        double half = t / 2;
        return switch (ease.replaceFirst("(InOut|In|Out)$", "")) {
            case "quad" -> t * t;
            case "cube" -> Math.pow(t, 3);
            case "quart" -> Math.pow(t, 4);
            case "quint" -> Math.pow(t, 5);
            case "sine" -> 1 - Math.cos(t * Math.PI / 2);
            case "circ" -> 1 - Math.sqrt(1 - t * t);
            case "expo" -> t == 0 ? 0 : Math.pow(2, 10 * (t - 1));
            case "back" -> t * t * (2.70158 * t - 1.70158);
            case "elastic" -> -Math.pow(2, 10 * (t - 1)) * Math.sin((t - 1.1) * 2 * Math.PI / 0.4);
            case "smoothStep" -> 2 * half * half * (3 - 2 * half);
            case "smootherStep" -> 2 * Math.pow(half, 3) * (half * (half * 6 - 15) + 10);
            default -> t;
        };
    }
}
