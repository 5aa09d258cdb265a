package pegbar.ui.widgets;

import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/**
 * Holds a label of one line whose text changes with every frame. A new text in an ordinary label makes JavaFX lay out
 * everything around it, up to the whole window. This holder keeps the width of its widest text, so only the label is
 * laid out again, and its neighbours stand still.
 */
public final class SteadyWidthLabel extends Region {
    private final Label label;
    private double widest;

    public SteadyWidthLabel(Label label) {
        this.label = label;
        label.setManaged(false);
        getChildren().add(label);
        label.textProperty().subscribe(text -> {
            if (label.getSkin() == null || label.prefWidth(-1) > widest) requestLayout();
        });
        label.fontProperty().subscribe(font -> requestLayout());
        label.skinProperty().subscribe(skin -> requestLayout());
    }

    @Override
    protected double computePrefWidth(double height) {
        widest = Math.max(widest, snapSizeX(label.prefWidth(-1)));
        return widest;
    }

    @Override
    protected double computeMinWidth(double height) {
        return label.minWidth(-1);
    }

    @Override
    protected double computePrefHeight(double width) {
        return label.prefHeight(-1);
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    public double getBaselineOffset() {
        return label.getBaselineOffset();
    }

    @Override
    protected void layoutChildren() {
        label.resizeRelocate(0, 0, getWidth(), getHeight());
    }
}
