package pegbar.ui.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import javafx.scene.control.Label;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/** A ruler of frame numbers. Where frames are narrow, only some of them are numbered. */
public final class FrameNumberLane extends TimelineLane {
    private final List<Label> labels = new ArrayList<>();
    private final double indent;
    private final IntUnaryOperator numberAt;

    /** {@code numberAt} gives the number to show for a position, and {@code indent} is its distance from the frame's left edge. */
    public FrameNumberLane(double height, double indent, IntUnaryOperator numberAt) {
        super(height);
        this.indent = indent;
        this.numberAt = numberAt;
    }

    @Override
    protected void draw(int first, int last) {
        double labelWidth = axis().count() > 1000 ? 44 : 28;
        int step = (int) FrameAxis.roundStep(Math.max(1, labelWidth / axis().frameWidth()));
        int used = 0;
        for (int index = first / step * step; index <= last; index += step) {
            if (used == labels.size()) addLabel();
            Label label = labels.get(used++);
            label.setText(Integer.toString(numberAt.applyAsInt(index)));
            label.resizeRelocate(
                    snapPositionX(axis().leftOf(index) + indent), 0, step * axis().frameWidth(), getHeight());
        }
        for (int i = 0; i < labels.size(); i++) labels.get(i).setVisible(i < used);
    }

    private void addLabel() {
        Label label = Nodes.label("", StyleClass.FRAME_NUMBER);
        label.setManaged(false);
        labels.add(label);
        content().add(label);
        label.applyCss();
    }
}
