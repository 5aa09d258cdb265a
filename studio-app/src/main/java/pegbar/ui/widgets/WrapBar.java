package pegbar.ui.widgets;

import javafx.geometry.Orientation;
import javafx.scene.layout.Region;

/** Two groups of tools, at the left and the right of one row, or one above the other when that row is too narrow. */
public final class WrapBar extends Region {
    private final Region left;
    private final Region right;

    public WrapBar(Region left, Region right) {
        this.left = left;
        this.right = right;
        getChildren().addAll(left, right);
        setMinSize(0, USE_PREF_SIZE);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return (wraps(width) ? 2 : 1) * Math.max(left.minHeight(-1), left.prefHeight(-1));
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        boolean wraps = wraps(getWidth());
        left.autosize();
        right.autosize();
        left.relocate(0, 0);
        right.relocate(wraps ? 0 : getWidth() - right.getWidth(), wraps ? left.getHeight() : 0);
    }

    private boolean wraps(double width) {
        return width > 0 && left.prefWidth(-1) + right.prefWidth(-1) > width;
    }
}
