package pegbar.io.review;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import pegbar.model.look.CharacterLook;

/**
 * What a tester last decided about a character.
 *
 * @param by the tester's name
 * @param at null if nobody has decided
 * @param approvedLook the look at the last approval. It stays when the character is later marked as needing work.
 * @param rejectedLook the digest of the look that was marked as needing work; empty if that is not known
 */
public record ReviewRecord(
        ReviewState state,
        String by,
        @Nullable Instant at,
        @Nullable CharacterLook approvedLook,
        String rejectedLook) {
    public static final ReviewRecord NONE = new ReviewRecord(ReviewState.UNCHECKED, "", null, null, "");
}
