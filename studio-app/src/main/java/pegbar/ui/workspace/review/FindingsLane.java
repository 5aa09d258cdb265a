package pegbar.ui.workspace.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import pegbar.model.character.Clip;
import pegbar.model.compare.CharacterChange;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.SuspectFrame;
import pegbar.ui.notes.NotesLane;
import pegbar.ui.notes.NotesViewModel;
import pegbar.ui.playback.CanvasLane;
import pegbar.ui.widgets.Nodes;

/** The lane that marks changes with a bar, suspect frames with a triangle, and notes with a dot. */
final class FindingsLane extends CanvasLane {
    private static final double HEIGHT = 14;
    private static final double BAR_HEIGHT = 3;

    private final ReviewViewModel model;
    private final ComparisonViewModel comparison;
    private final NotesViewModel notes;

    FindingsLane(ReviewViewModel model, ComparisonViewModel comparison, NotesViewModel notes) {
        super(HEIGHT);
        this.model = model;
        this.comparison = comparison;
        this.notes = notes;
        redrawOn(model.sequence, model.analysis, comparison.entries, notes.located());
    }

    @Override
    protected void paint(GraphicsContext pen, int first, int last) {
        ReviewedClips reviewed = model.sequence.get();
        // A suspect and a note on the same frame are moved apart by this much each.
        double shift = Math.min(8, axis().frameWidth() / 4);
        List<Clip> clips = Stream.of(reviewed.at(0), reviewed.at(-1))
                .flatMap(Optional::stream)
                .map(ReviewedClips.SequenceFrame::clip)
                .distinct()
                .toList();
        for (Clip clip : clips) {
            pen.setFill(Nodes.colour(MarkColours.CHANGE));
            for (CharacterChange change : comparison.of(clip)) {
                int frames = change.location().frames();
                double width = frames == 0 ? 0 : Math.max(2, frames * axis().frameWidth() - 1);
                reviewed.positions(clip, Math.min(change.location().frame(), reviewed.size() - 1))
                        .forEach(i -> pen.fillRect(axis().leftOf(i), HEIGHT - BAR_HEIGHT, width, BAR_HEIGHT));
            }
            pen.setFill(Nodes.colour(MarkColours.SUSPECT));
            for (SuspectFrame suspect : model.analysis.get().in(clip)) {
                reviewed.positions(clip, suspect.frame())
                        .mapToDouble(i -> axis().leftOf(i + 0.5) - shift)
                        .forEach(x -> pen.fillPolygon(new double[] {x - 5, x + 5, x}, new double[] {0, 0, 10}, 3));
            }
            for (ReviewNote.Location note : notes.of(clip).toList()) {
                reviewed.positions(clip, note.firstFrame())
                        .forEach(i -> NotesLane.paintNote(
                                pen,
                                note.note(),
                                axis().leftOf(i + 0.5) + shift,
                                axis().leftOf(i + 0.5 + note.lastFrame() - note.firstFrame()) + shift));
            }
        }
    }
}
