package pegbar.io.review;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pegbar.model.check.Problem;
import pegbar.model.check.WindowText;

/**
 * One character on the review board.
 *
 * @param isMeasured false while the character has a state, but has not yet been compared with it
 * @param suspects the number of suspect frames; null if they have not been looked for, or cannot be
 * @param canOpen false if the character's file is gone or damaged
 */
public record BoardRow(
        CharacterReview review,
        boolean isMeasured,
        @Nullable Integer suspects,
        int openNotes,
        boolean canOpen) {
    /** Names a character, and stays the same when its state changes. */
    public record Key(Path file, int characterId, String character) {}

    public Key key() {
        return new Key(review.file(), review.characterId(), review.character());
    }

    /** Returns true if a tester still has to look at the character. This is not known until it has been measured. */
    public boolean isLeft() {
        return isMeasured && review.isLeft();
    }

    public BoardRow withNotes(int count) {
        return new BoardRow(review, isMeasured, suspects, count, canOpen);
    }

    /** Returns the state in a word or two. */
    public String stateText() {
        if (!isMeasured) return "Comparing…";
        if (review.isGone()) return "Removed";
        return review.isReworked() ? "Reworked" : review.state().title();
    }

    /** Says what has changed, or why the character cannot be approved. It is empty if there is nothing to say. */
    public String changeText() {
        Problem problem = review.problem();
        if (problem != null) return WindowText.of(problem.message());
        List<String> clips = review.changes().stream()
                .map(change -> change.key().clip())
                .distinct()
                .toList();
        if (clips.isEmpty()) return review.isReworked() ? "Changed since it was sent back" : "";
        return clips.size() + (clips.size() == 1 ? " animation: " : " animations: ") + String.join(", ", clips);
    }
}
