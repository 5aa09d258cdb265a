package pegbar.ui.workspace.review;

import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import pegbar.io.review.NotesFile;
import pegbar.model.clip.Playhead;
import pegbar.model.compare.NoteDrawing;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.Signature;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;
import pegbar.ui.notes.NotesViewModel;

/** Turns what a tester types and draws on the frame at the playhead into notes. */
final class NoteWriter {
    /** The point of the next note, in world coordinates; null for the middle of the art. */
    final ObjectProperty<Vec2> nextPoint = new SimpleObjectProperty<>();

    private final ReviewViewModel model;
    private final NotesViewModel notes;

    /** The note that was added last. The list does not hold it until it has been saved. */
    private @Nullable NewNote saving;

    private record NewNote(String id, ReviewedClips.SequenceFrame frame, String text) {}

    NoteWriter(ReviewViewModel model, NotesViewModel notes) {
        this.model = model;
        this.notes = notes;
        Stream.<ObservableValue<?>>of(model.sequence, model.playback.frame())
                .forEach(value -> value.subscribe(any -> nextPoint.set(null)));
    }

    /** Returns the words of the note that a drawing would now join: the selected note, if it is open and on this frame. */
    Optional<String> wordsOfNoteInHand() {
        String id = notes.selectedId().get();
        return model.currentFrame()
                .flatMap(frame -> Optional.ofNullable(saving)
                        .filter(added -> added.id.equals(id) && added.frame.equals(frame))
                        .map(NewNote::text)
                        .or(() -> notes.of(frame.clip())
                                .filter(location -> location.containsFrame(frame.index()))
                                .map(ReviewNote.Location::note)
                                .filter(note -> note.id().equals(id) && !note.resolved())
                                .findFirst()
                                .map(ReviewNote::text)));
    }

    boolean hasDrawingInHand() {
        ReviewNote.Location selected = notes.selected().getValue();
        return selected != null
                && !selected.note().drawings().isEmpty()
                && wordsOfNoteInHand().isPresent();
    }

    /** Saves typed words: in the selected note if that is a drawing without words, and otherwise in a new note. */
    void write(String text, Runnable saved) {
        ReviewNote.Location selected = notes.selected().getValue();
        if (wordsOfNoteInHand().filter(String::isEmpty).isEmpty()) {
            model.currentFrame().ifPresent(frame -> add(frame, text, note -> note, saved));
        } else if (selected != null) {
            notes.reword(selected.note(), text, saved);
        } else {
            notes.edit(notes.selectedId().get(), note -> note.withText(text), saved);
        }
    }

    /** Saves a drawing that was made on a frame, in world coordinates. A pin moves the note's point. */
    void draw(NoteDrawing inWorld) {
        model.currentFrame().ifPresent(frame -> {
            NoteDrawing drawing = inWorld.mapped(point -> inBox(frame, point));
            boolean isPin = drawing.kind() == NoteDrawing.Kind.PIN;
            if (wordsOfNoteInHand().isPresent()) {
                notes.editSelected(note -> isPin ? note.withPoint(drawing.lastPoint()) : note.plus(drawing));
            } else if (isPin) {
                nextPoint.set(inWorld.lastPoint());
            } else {
                add(frame, "", note -> note.withPoint(drawing.lastPoint()).plus(drawing), () -> {});
            }
        });
    }

    /** Removes the selected note's last drawing. It waits for a drawing that is still being saved. */
    void removeLastDrawing() {
        notes.afterSaving(() -> Optional.ofNullable(notes.selected().getValue())
                .ifPresent(location -> notes.removeLastDrawing(location.note())));
    }

    /** Whether the selected note is on the clip at the playhead. */
    boolean canExtend() {
        return model.currentFrame().stream()
                .flatMap(frame -> notes.of(frame.clip()))
                .anyMatch(location ->
                        location.note().id().equals(notes.selectedId().get()));
    }

    /** Makes the selected note start or end at the playhead. On the note's own frame, the range becomes that frame. */
    void extendToPlayhead() {
        int distance = model.currentFrame().orElseThrow().index()
                - notes.selected().getValue().frame();
        notes.editSelected(note -> note.withReach(new ReviewNote.Reach(
                distance > 0 ? note.reach().before() : -distance,
                distance < 0 ? note.reach().after() : distance)));
    }

    private void add(ReviewedClips.SequenceFrame frame, String text, UnaryOperator<ReviewNote> finish, Runnable saved) {
        NewNote added = new NewNote(NotesFile.newId(), frame, text);
        Vec2 point = inBox(
                frame,
                Optional.ofNullable(nextPoint.get())
                        .orElse(frame.pose().drawnBounds().centre()));
        ReviewNote.Reach reach = loopedReach(frame);
        Signature signature = notes.signature();
        saving = added;
        notes.add(
                added.id,
                pixels -> finish.apply(new ReviewNote(
                                added.id,
                                pixels.playable().character().name(),
                                frame.clip().name(),
                                pixels.playable().facing(),
                                frame.index(),
                                pixels.pixelHash(frame.pose().frame()),
                                signature,
                                point,
                                text)
                        .withReach(reach)),
                () -> {
                    nextPoint.set(null);
                    saved.run();
                });
        notes.afterSaving(() -> {
            if (added.equals(saving)) saving = null;
        });
    }

    /** A note that is written inside the looped range is about all the frames of its clip in that range. */
    private ReviewNote.Reach loopedReach(ReviewedClips.SequenceFrame frame) {
        Playhead.Range range = model.playback.range().get();
        int at = model.playback.frame().get();
        if (range == null || at < range.from() || at > range.to()) return ReviewNote.Reach.ONE_FRAME;
        int left = model.shown.get().playable().timeline(frame.clip()).size() - 1 - frame.index();
        return new ReviewNote.Reach(Math.min(frame.index(), at - range.from()), Math.min(left, range.to() - at));
    }

    private static Vec2 inBox(ReviewedClips.SequenceFrame frame, Vec2 inWorld) {
        Vec2 point = frame.pose().toBoxPoint(inWorld);
        // A character whose scale is zero has no way back from the world to its box.
        if (!Double.isFinite(point.length())) return Vec2.ZERO;
        return new Vec2(DecimalText.round(point.x(), 1), DecimalText.round(point.y(), 1));
    }
}
