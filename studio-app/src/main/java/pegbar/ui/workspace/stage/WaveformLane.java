package pegbar.ui.workspace.stage;

import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import pegbar.model.audio.SongMix;
import pegbar.styles.Theme;
import pegbar.ui.playback.CanvasLane;
import pegbar.ui.widgets.Nodes;

/** The loudness of the instrumental, with that of the voices over it. */
final class WaveformLane extends CanvasLane {
    private static final Color VOICES = Color.web("#4C9AF0", 0.9);

    private final ObservableValue<SongMix> mix;
    private final ObservableValue<Theme> theme;

    WaveformLane(ObservableValue<SongMix> mix, ObservableValue<Theme> theme) {
        super(34);
        this.mix = mix;
        this.theme = theme;
        setId("waveform");
        addCaption("Sound", 6, 10);
        mix.subscribe(now -> Nodes.setShown(this, !now.tracks().isEmpty()));
        redrawOn(mix, theme);
    }

    @Override
    protected void paint(GraphicsContext pen, int first, int last) {
        paint(
                pen,
                SongMix.Part.INSTRUMENTAL,
                Nodes.colour(theme.getValue().viewport().label()).deriveColor(0, 1, 1, 0.4),
                first,
                last);
        paint(pen, SongMix.Part.VOICES, VOICES, first, last);
    }

    private void paint(GraphicsContext pen, SongMix.Part part, Color colour, int first, int last) {
        double left = Math.rint(axis().leftOf(first));
        int columns = (int) Math.max(1, axis().leftOf(last + 1) - left);
        float[] peaks = mix.getValue()
                .peaks(part, first * SongPlayback.FRAME_TICKS, (last + 1) * SongPlayback.FRAME_TICKS, columns);
        double middle = getHeight() / 2;
        pen.setFill(colour);
        for (int column = 0; column < peaks.length; column++) {
            double reach = peaks[column] * (middle - 1);
            pen.fillRect(left + column, middle - reach, 1, 2 * reach);
        }
    }
}
