package pegbar.ui.notes;

import java.util.ArrayList;
import java.util.List;
import pegbar.model.character.Clip;
import pegbar.model.character.Pose;
import pegbar.model.compare.NoteDrawing;
import pegbar.model.compare.ReviewNote;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.viewport.Overlay;

/** The drawings and labels of the notes on one frame. */
public final class NoteOverlays {
    private static final int LABEL_LENGTH = 48;

    private NoteOverlays() {}

    /** A resolved note is drawn only while it is selected, so that finished work does not cover the art. */
    public static List<Overlay> of(NotesViewModel notes, Clip clip, int index, Pose pose) {
        List<Overlay> drawings = new ArrayList<>();
        List<Overlay> labels = new ArrayList<>();
        notes.of(clip)
                .filter(location -> location.containsFrame(index))
                .map(ReviewNote.Location::note)
                .filter(note ->
                        !note.resolved() || note.id().equals(notes.selectedId().get()))
                .forEach(note -> {
                    List<NoteDrawing> marks = note.marksOn(pose);
                    marks.forEach(mark -> drawings.add(Overlay.of(mark, note.colour())));
                    Rect area = marks.stream().map(NoteDrawing::bounds).reduce(Rect.EMPTY, Rect::union);
                    labels.add(Overlay.at(
                            Overlay.Shape.LABEL,
                            new Vec2(area.right(), area.y()),
                            note.colour(),
                            shortened(note.text())));
                });
        drawings.addAll(labels);
        return drawings;
    }

    /** Returns the start of a text, on one line. */
    public static String shortened(String text) {
        String line = text.replaceAll("\\s+", " ");
        return line.codePointCount(0, line.length()) > LABEL_LENGTH
                ? line.substring(0, line.offsetByCodePoints(0, LABEL_LENGTH)) + "…"
                : line;
    }
}
