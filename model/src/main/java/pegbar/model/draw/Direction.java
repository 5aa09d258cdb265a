package pegbar.model.draw;

/**
 * The cosine and sine of an angle. They are the same on every computer, and exact at quarter turns. A table and a short
 * series give them to about 15 digits, many times faster than {@link StrictMath}.
 */
final class Direction {
    private static final int STEPS = 512;
    private static final double STEP_DEGREES = 360.0 / STEPS;

    /** Adding this rounds a double to a whole number, and leaves that number in the low bits. */
    private static final double WHOLE = 0x1.8p52;

    private static final double LARGE_ANGLE = 1e9;
    private static final double[] SINES = sines();

    double cos;
    double sin;

    /** Overwrites this direction with an angle, so that drawing allocates nothing. */
    void set(double degrees) {
        double angle = Math.abs(degrees) < LARGE_ANGLE ? degrees : degrees % 360;
        double rounded = angle * (1 / STEP_DEGREES) + WHOLE;
        int step = (int) Double.doubleToRawLongBits(rounded);
        double rest = (angle - (rounded - WHOLE) * STEP_DEGREES) * (Math.PI / 180);
        double square = rest * rest;
        double restCos = 1 + square * (square * (1.0 / 24) - 0.5);
        double restSin = rest + rest * square * (square * (1.0 / 120) - 1.0 / 6);
        double stepSin = SINES[step & (STEPS - 1)];
        double stepCos = SINES[(step + STEPS / 4) & (STEPS - 1)];
        cos = stepCos * restCos - stepSin * restSin;
        sin = stepSin * restCos + stepCos * restSin;
    }

    private static double[] sines() {
        double[] sines = new double[STEPS];
        for (int i = 1; i <= STEPS / 4; i++) {
            sines[i] = StrictMath.sin(2 * Math.PI * i / STEPS);
            sines[STEPS / 2 - i] = sines[i];
            sines[STEPS / 2 + i] = -sines[i];
            sines[STEPS - i] = -sines[i];
        }
        return sines;
    }
}
