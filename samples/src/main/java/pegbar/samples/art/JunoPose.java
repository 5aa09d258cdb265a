package pegbar.samples.art;

import java.util.function.DoubleBinaryOperator;

/**
 * How Juno stands. Her feet never move.
 *
 * @param lean how far her chest is from over her feet, to the right
 * @param crouch how far her body has sunk
 * @param tilt her head's turn, in radians clockwise
 * @param mouth 0 for a smile, up to 1 for wide open
 * @param handX her free hand, from her chest
 * @param tail the tail's turn, in radians
 * @param ears how far her ears droop, in radians
 */
record JunoPose(
        double lean,
        double crouch,
        double tilt,
        double mouth,
        boolean eyesShut,
        double handX,
        double handY,
        double tail,
        double ears) {
    private static final JunoPose REST = new JunoPose(0, 0, 0, 0, false, -112, 62, 0, 0);

    static final JunoPose LEFT = new JunoPose(-44, 10, -0.24, 0.7, false, -186, -22, 0.22, 0.1);
    static final JunoPose DOWN = new JunoPose(6, 50, 0.1, 0.45, true, -142, 52, 0.3, 0.5);
    static final JunoPose UP = new JunoPose(-4, -22, -0.14, 1, true, -188, -108, 0.02, -0.1);
    static final JunoPose RIGHT = new JunoPose(48, 8, 0.25, 0.8, false, -150, -32, 0.42, 0.16);

    /** Returns the idle pose, which is down on the beat at phase 0, and back up by phase 1. */
    static JunoPose idle(double phase) {
        return REST.towards(
                new JunoPose(4, 22, 0.07, 0, false, -118, 48, 0.16, 0.22), (1 + StrictMath.cos(Math.PI * phase)) / 2);
    }

    /** Returns this pose as it is sung. It overshoots at phase 0, and is at rest by phase 1. */
    JunoPose singing(double phase) {
        return REST.towards(this, 1 + 0.2 * (1 - phase) * (1 - phase));
    }

    private JunoPose towards(JunoPose to, double k) {
        DoubleBinaryOperator mix = (a, b) -> a + (b - a) * k;
        return new JunoPose(
                mix.applyAsDouble(lean, to.lean),
                mix.applyAsDouble(crouch, to.crouch),
                mix.applyAsDouble(tilt, to.tilt),
                mix.applyAsDouble(mouth, to.mouth),
                to.eyesShut,
                mix.applyAsDouble(handX, to.handX),
                mix.applyAsDouble(handY, to.handY),
                mix.applyAsDouble(tail, to.tail),
                mix.applyAsDouble(ears, to.ears));
    }
}
