package pegbar.ui.notes;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import pegbar.io.review.CharacterNotes;
import pegbar.model.compare.ReviewNote;

/**
 * The user's changes to the notes of one character, for Undo. A step is listed as soon as it is asked for, so that an Undo
 * that comes before it has been saved still finds it. JavaFX thread only; the changes that it returns run in order on the
 * thread that saves notes.
 */
final class NoteHistory {
    /** One note before and after a change; null where it did not exist. Both are null if the change failed. */
    private static final class Step {
        private volatile @Nullable ReviewNote before;
        private volatile @Nullable ReviewNote after;
    }

    private final ObservableList<Step> steps = FXCollections.observableArrayList();
    private final BooleanExpression hasSteps = Bindings.isNotEmpty(steps);

    BooleanExpression hasSteps() {
        return hasSteps;
    }

    void clear() {
        steps.clear();
    }

    /** Lists a step, and returns a change that also records what it does to the note with this id. */
    Consumer<CharacterNotes> recording(String id, Consumer<CharacterNotes> change) {
        Step step = new Step();
        steps.add(step);
        return file -> {
            ReviewNote before = find(file, id).orElse(null);
            change.accept(file);
            step.after = find(file, id).orElse(null);
            step.before = before;
        };
    }

    /** Removes the last step, and returns the change that takes it back. What others have written since then is kept. */
    Consumer<CharacterNotes> takeBack() {
        Step step = steps.remove(steps.size() - 1);
        return file -> {
            ReviewNote before = step.before;
            ReviewNote after = step.after;
            if (before != null) {
                file.update(after == null ? before : after, before);
            } else if (after != null) {
                file.remove(after);
            }
        };
    }

    private static Optional<ReviewNote> find(CharacterNotes file, String id) {
        return file.read().stream().filter(note -> note.id().equals(id)).findFirst();
    }
}
