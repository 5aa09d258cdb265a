package pegbar.io.review;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import pegbar.model.check.Problem;
import pegbar.model.look.CharacterLook;
import pegbar.model.look.ClipChange;

/**
 * Where one character stands in the review.
 *
 * @param file the character's file, as an absolute path
 * @param characterId the character's place in its file
 * @param look how the character looks now; null if that was not measured, or cannot be
 * @param problem why the character cannot be approved; null if it can
 */
public record CharacterReview(
        Path file,
        String character,
        int characterId,
        ReviewRecordFile stateFile,
        ReviewRecord record,
        @Nullable CharacterLook look,
        @Nullable Problem problem) {
    /** The {@link #characterId} of a character that has a state, but is no longer in the game. */
    public static final int GONE = Integer.MIN_VALUE;

    /** An approved character whose look cannot be measured counts as changed. */
    public ReviewState state() {
        return record.state() == ReviewState.APPROVED
                        && (look == null || !changes().isEmpty())
                ? ReviewState.CHANGED
                : record.state();
    }

    /** Returns the clips that differ from the last approved look. */
    public List<ClipChange> changes() {
        CharacterLook approved = record.approvedLook();
        return look == null || approved == null ? List.of() : look.changesSince(approved);
    }

    /** Returns true if the character was marked as needing work, and has changed since. */
    public boolean isReworked() {
        return record.state() == ReviewState.NEEDS_WORK
                && look != null
                && !look.digest().equals(record.rejectedLook());
    }

    /** Returns true if a tester still has to look at this character. */
    public boolean isLeft() {
        return state() == ReviewState.UNCHECKED || state() == ReviewState.CHANGED || isReworked();
    }

    CharacterReview withProblem(Problem other) {
        return new CharacterReview(file, character, characterId, stateFile, record, look, other);
    }

    /** Returns true if no other of these characters is in the same file. */
    public boolean isAloneIn(List<CharacterReview> all) {
        return all.stream().filter(other -> other.file.equals(file)).count() == 1;
    }

    public boolean isGone() {
        return characterId == GONE;
    }

    /** Returns a text such as "Approved by Ada on 2026-03-01 09:30". It is empty if nobody has decided. */
    public String decisionText() {
        if (record.state() == ReviewState.UNCHECKED) return "";
        Instant at = record.at();
        return (record.state() == ReviewState.APPROVED ? "Approved" : "Sent back")
                + (record.by().isBlank() ? "" : " by " + record.by())
                + (at == null
                        ? ""
                        : " on "
                                + DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT)
                                        .format(at.atZone(ZoneId.systemDefault())));
    }
}
