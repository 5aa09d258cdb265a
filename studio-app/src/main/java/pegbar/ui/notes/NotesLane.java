package pegbar.ui.notes;

import javafx.scene.canvas.GraphicsContext;
import pegbar.model.compare.ReviewNote;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.playback.CanvasLane;
import pegbar.ui.widgets.Nodes;

/** The lane that marks the frames of the selected clip's notes. It has no height while the character has no notes. */
public final class NotesLane extends CanvasLane {
    private static final double HEIGHT = 12;
    private static final double DOT = 9;

    private final OpenTabs tabs;
    private final NotesViewModel notes;

    public NotesLane(OpenTabs tabs, NotesViewModel notes) {
        super(0);
        this.tabs = tabs;
        this.notes = notes;
        notes.located().subscribe(all -> setPrefHeight(all.isEmpty() ? 0 : HEIGHT));
        redrawOn(tabs.snapshot(), notes.located());
    }

    /** Paints a note as a dot that is stretched from the middle of its first frame to the middle of its last. */
    public static void paintNote(GraphicsContext pen, ReviewNote note, double fromX, double toX) {
        pen.setFill(Nodes.colour(note.colour()));
        pen.setStroke(Nodes.colour(0xFF101218));
        pen.setLineWidth(1);
        pen.fillRoundRect(fromX - DOT / 2, 1, toX - fromX + DOT, DOT, DOT, DOT);
        pen.strokeRoundRect(fromX - DOT / 2, 1, toX - fromX + DOT, DOT, DOT, DOT);
    }

    @Override
    protected void paint(GraphicsContext pen, int first, int last) {
        tabs.current().flatMap(TabSnapshot::clip).stream()
                .flatMap(notes::of)
                .forEach(location -> paintNote(
                        pen,
                        location.note(),
                        axis().leftOf(location.firstFrame() + 0.5),
                        axis().leftOf(location.lastFrame() + 0.5)));
    }
}
