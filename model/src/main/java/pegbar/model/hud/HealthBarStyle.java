package pegbar.model.hud;

import pegbar.model.draw.View;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** How a game places its health bar and the icons on it. Lengths are pixels of the 1280 x 720 view. */
public enum HealthBarStyle {
    PSYCH(0.89, 3),
    V_SLICE(0.9, 4),
    CODENAME(0.9, 4);

    /** The width at which the games show an ordinary icon. */
    public static final int ICON_SIZE = 150;

    /** How far each icon reaches past the point where the colours meet. */
    private static final int OVERLAP = 26;

    private static final double BOP = 0.2;

    private final double top;
    private final int inset;

    HealthBarStyle(double top, int inset) {
        this.top = top;
        this.inset = inset;
    }

    /** Where a frame of this size lies. */
    Rect frame(double width, double height) {
        return new Rect((View.GAME.width() - width) / 2, View.GAME.height() * top, width, height);
    }

    /** The coloured part of a frame. */
    Rect fill(Rect frame) {
        return frame.grown(-inset, -inset);
    }

    /** Whether the frame's image is hollow, and is drawn over the colours. */
    boolean hasFrameInFront() {
        return this == PSYCH;
    }

    /** How much an icon is enlarged, some seconds after a beat. */
    double bop(double seconds) {
        double since = Math.max(0, seconds);
        return 1
                + BOP
                        * switch (this) {
                            case PSYCH -> Math.exp(-9 * since);
                            case V_SLICE -> Math.max(0, 1 - since / 0.175);
                            case CODENAME -> Math.exp(-24 * since);
                        };
    }

    /**
     * The top left corner of an icon, before the icon's own offset.
     *
     * @param meeting where the colours meet
     * @param size the icon's size, with its bop
     */
    Vec2 iconCorner(Rect frame, double meeting, boolean isPlayer, Vec2 size, double bop) {
        if (this != PSYCH) {
            return new Vec2(
                    isPlayer ? meeting - OVERLAP : meeting - size.x() + OVERLAP,
                    fill(frame).y() - size.y() / 2);
        }
        double half = ICON_SIZE / 2.0;
        double x = isPlayer ? meeting + half * (bop - 1) - OVERLAP : meeting - half * bop - 2 * OVERLAP;
        // Psych scales an icon about its middle.
        return new Vec2(x, frame.y() - half).plus(size.times((1 / bop - 1) / 2));
    }
}
