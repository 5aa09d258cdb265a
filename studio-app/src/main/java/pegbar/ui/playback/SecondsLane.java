package pegbar.ui.playback;

import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.field.DecimalText;
import pegbar.styles.Theme;
import pegbar.ui.widgets.Nodes;

/** A ruler of seconds. Frames of different durations have the same width, so its marks may be unevenly spaced. */
public final class SecondsLane extends CanvasLane {
    private static final double USUAL_SPACING = 64;
    private static final double LEAST_SPACING = 40;

    private final ObservableValue<Timeline> shownTimeline;
    private final ObservableValue<Theme> theme;

    public SecondsLane(ObservableValue<Timeline> timeline, ObservableValue<Theme> theme) {
        super(18);
        this.shownTimeline = timeline;
        this.theme = theme;
        redrawOn(theme);
    }

    @Override
    protected void paint(GraphicsContext pen, int first, int last) {
        Timeline timeline = shownTimeline.getValue();
        if (timeline.duration() == 0) return;
        pen.setFont(Font.font("Inter", 10));
        pen.setFill(Nodes.colour(theme.getValue().viewport().label()));
        double step = FrameAxis.roundStep(
                USUAL_SPACING * Ticks.toSeconds(timeline.duration()) / (timeline.size() * axis().frameWidth()));
        double nextFreeX = 0;
        for (long n = (long) (Ticks.toSeconds(timeline.startOf(first)) / step);
                Ticks.ofSeconds(n * step) < timeline.duration();
                n++) {
            long ticks = Ticks.ofSeconds(n * step);
            int index = timeline.indexAt(ticks);
            if (index > last) break;
            double x =
                    axis().leftOf(index + Ticks.toSeconds(ticks - timeline.startOf(index)) / timeline.secondsOf(index));
            if (x < nextFreeX) continue;
            pen.fillRect(Math.rint(x), 2, 1, 12);
            pen.fillText(DecimalText.formatRounded(n * step, 4), x + 4, 12);
            nextFreeX = x + LEAST_SPACING;
        }
    }
}
