package pegbar.model.draw;

/** Converts between sRGB bytes and linear light levels of 0 to {@value #MAX}, using tables. */
public final class LinearLight {
    public static final int MAX = 4095;

    private static final int[] LEVELS = new int[256];
    private static final int[] BYTES = new int[MAX + 1];

    static {
        for (int i = 0; i < LEVELS.length; i++) {
            double c = i / 255.0;
            LEVELS[i] = (int) Math.round(MAX * (c <= 0.04045 ? c / 12.92 : StrictMath.pow((c + 0.055) / 1.055, 2.4)));
        }
        for (int i = 0; i < BYTES.length; i++) {
            double l = (double) i / MAX;
            BYTES[i] =
                    (int) Math.round(255 * (l <= 0.0031308 ? l * 12.92 : 1.055 * StrictMath.pow(l, 1 / 2.4) - 0.055));
        }
    }

    private LinearLight() {}

    public static int level(int srgbByte) {
        return LEVELS[srgbByte];
    }

    public static int srgbByte(int level) {
        return BYTES[level];
    }
}
