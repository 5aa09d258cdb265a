package pegbar.ui.workspace.stage;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import pegbar.io.song.ChartFile;
import pegbar.model.character.StageSide;
import pegbar.model.song.Chart;
import pegbar.model.song.Note;
import pegbar.styles.Theme;
import pegbar.ui.playback.CanvasLane;
import pegbar.ui.widgets.Nodes;

/** The notes of one side, in a row for each direction, over a line for each measure. */
final class NoteLane extends CanvasLane {
    private static final double ROW = 6;
    private static final double MARGIN = 2;
    private static final double LEAST_MEASURE_WIDTH = 12;

    /** The games' colours for left, down, up and right. */
    private static final List<Color> COLOURS =
            List.of(Color.web("#C85CA8"), Color.web("#1FB6D9"), Color.web("#3DBE4B"), Color.web("#EE5056"));

    private final SongPlayback song;
    private final StageSide side;
    private final ObservableValue<Theme> theme;
    private List<Note> notes = List.of();

    NoteLane(SongPlayback song, StageSide side, ObservableValue<Theme> theme) {
        super(COLOURS.size() * ROW + 2 * MARGIN);
        this.song = song;
        this.side = side;
        this.theme = theme;
        setId("notes-" + side.id());
        addCaption(Nodes.title(side), 6, 7);
        song.chart.subscribe(file -> {
            notes = file == null ? List.of() : notesOf(file.chart());
            Nodes.setShown(this, side != StageSide.GIRLFRIEND || !notes.isEmpty());
        });
        redrawOn(song.chart, theme);
    }

    private List<Note> notesOf(Chart chart) {
        return chart.notes().stream()
                .filter(note -> note.singer() < chart.lines().size()
                        && chart.lines().get(note.singer()).side() == side)
                .toList();
    }

    @Override
    protected void paint(GraphicsContext pen, int first, int last) {
        ChartFile file = song.chart.get();
        if (file == null) return;
        long from = first * SongPlayback.FRAME_TICKS;
        long to = (last + 1) * SongPlayback.FRAME_TICKS;
        pen.setFill(Nodes.colour(theme.getValue().viewport().label()).deriveColor(0, 1, 1, 0.18));
        pen.fillRect(0, 0, getWidth(), 1);
        double nextFreeX = Double.NEGATIVE_INFINITY;
        for (long measure : file.chart().tempo().measureStarts(to)) {
            if (xOf(measure) < nextFreeX) continue;
            pen.fillRect(Math.rint(xOf(measure)), 0, 1, getHeight());
            nextFreeX = xOf(measure) + LEAST_MEASURE_WIDTH;
        }
        for (Note note : notes) {
            if (note.time() > to || note.time() + note.length() < from) continue;
            double x = Math.rint(xOf(note.time()));
            double y = MARGIN + note.direction() * ROW;
            pen.setFill(COLOURS.get(note.direction()).deriveColor(0, 1, 1, note.kind() == Note.Kind.SILENT ? 0.35 : 1));
            pen.fillRect(x, y + ROW / 2 - 1, xOf(note.time() + note.length()) - x, 2);
            pen.fillRect(x, y + 0.5, 4, ROW - 1);
        }
    }

    private double xOf(long time) {
        return axis().leftOf((double) time / SongPlayback.FRAME_TICKS);
    }
}
