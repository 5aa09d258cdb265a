package pegbar.ui.board;

import static java.util.Objects.requireNonNullElse;

import pegbar.io.review.BoardRow;
import pegbar.io.review.ReviewState;

/** The rows that the board can be limited to. */
public enum BoardFilter {
    ALL("All"),
    LEFT("Left to Review"),
    CHANGED("Changed"),
    UNCHECKED("Unchecked"),
    NEEDS_WORK("Needs Work"),
    APPROVED("Approved"),
    NOTES("With Open Notes"),
    SUSPECTS("With Suspects");

    private final String title;

    BoardFilter(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public boolean accepts(BoardRow row) {
        ReviewState state = row.isMeasured() ? row.review().state() : null;
        return switch (this) {
            case ALL -> true;
            case LEFT -> row.isLeft();
            case CHANGED -> state == ReviewState.CHANGED;
            case UNCHECKED -> state == ReviewState.UNCHECKED;
            case NEEDS_WORK -> state == ReviewState.NEEDS_WORK;
            case APPROVED -> state == ReviewState.APPROVED;
            case NOTES -> row.openNotes() > 0;
            case SUSPECTS -> requireNonNullElse(row.suspects(), 0) > 0;
        };
    }
}
