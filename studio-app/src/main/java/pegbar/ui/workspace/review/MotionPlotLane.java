package pegbar.ui.workspace.review;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import pegbar.model.compare.DisplayedFrame;
import pegbar.model.geom.Vec2;
import pegbar.styles.Theme;
import pegbar.ui.playback.CanvasLane;
import pegbar.ui.widgets.Nodes;

/** The lane that plots how the feet and the centre of the art move from frame to frame: x above, and y below. */
final class MotionPlotLane extends CanvasLane {
    private static final double PLOT_HEIGHT = 26;

    private final ReviewViewModel model;
    private final ObservableValue<Theme> theme;

    MotionPlotLane(ReviewViewModel model, ObservableValue<Theme> theme) {
        super(2 * PLOT_HEIGHT);
        this.model = model;
        this.theme = theme;
        redrawOn(model.sequence, model.analysis, theme);
        addCaption("x", 52, 5);
        addCaption("y", 52, PLOT_HEIGHT + 5);
        addLegend("feet", 11, MarkColours.FEET);
        addLegend("centre", 25, MarkColours.CENTRE);
    }

    private void addLegend(String text, double y, int colour) {
        // A binding keeps the style sheet from replacing the colour.
        addCaption(text, 8, y).textFillProperty().bind(new SimpleObjectProperty<>(Nodes.colour(colour)));
    }

    @Override
    protected void paint(GraphicsContext pen, int first, int last) {
        plot(pen, first, last, 0, Vec2::x);
        plot(pen, first, last, PLOT_HEIGHT, Vec2::y);
    }

    /** Both lines have the same scale, and each is centred on its own middle value. */
    private void plot(GraphicsContext pen, int first, int last, double top, ToDoubleFunction<Vec2> coordinate) {
        pen.setFill(Nodes.colour(theme.getValue().viewport().background()));
        pen.fillRect(0, top, axis().leftOf(last + 1), PLOT_HEIGHT - 2);
        double[] centres = values(first, last, frame -> coordinate.applyAsDouble(frame.centre()));
        double[] feet = values(first, last, frame -> coordinate.applyAsDouble(frame.feet()));
        double scale = (PLOT_HEIGHT - 8) / Math.max(2, Math.max(spread(centres), spread(feet)));
        pen.setLineWidth(1.2);
        pen.setStroke(Nodes.colour(MarkColours.CENTRE));
        strokeLine(pen, centres, first, top, scale);
        pen.setStroke(Nodes.colour(MarkColours.FEET));
        strokeLine(pen, feet, first, top, scale);
    }

    /** A frame that is blank or not measured gives NaN. */
    private double[] values(int first, int last, ToDoubleFunction<DisplayedFrame> value) {
        return model.sequence.get().frames().subList(first, last + 1).stream()
                .mapToDouble(frame ->
                        model.analysis.get().of(frame).map(value::applyAsDouble).orElse(Double.NaN))
                .toArray();
    }

    /** Where several frames share a column of pixels, the line goes through their lowest and highest values. */
    private void strokeLine(GraphicsContext pen, double[] values, int first, double top, double scale) {
        DoubleSummaryStatistics all = statistics(values, 0, values.length);
        double middle = (all.getMax() + all.getMin()) / 2;
        int framesInColumn = (int) Math.ceil(1 / axis().frameWidth());
        pen.beginPath();
        for (int i = 0; i < values.length; i += framesInColumn) {
            DoubleSummaryStatistics column = statistics(values, i, Math.min(values.length, i + framesInColumn));
            if (column.getCount() == 0) continue;
            for (double value : new double[] {column.getMin(), column.getMax()}) {
                pen.lineTo(axis().leftOf(first + i + 0.5), top + (PLOT_HEIGHT - 2) / 2 + (value - middle) * scale);
            }
        }
        pen.stroke();
    }

    private static double spread(double[] values) {
        DoubleSummaryStatistics all = statistics(values, 0, values.length);
        return all.getMax() - all.getMin();
    }

    private static DoubleSummaryStatistics statistics(double[] values, int from, int to) {
        return Arrays.stream(values, from, to).filter(Double::isFinite).summaryStatistics();
    }
}
