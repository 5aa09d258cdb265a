package pegbar.model.compare;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins two people's changes to one note, so that no words and no drawing of either are lost. */
public final class NoteMerge {
    private NoteMerge() {}

    /**
     * Returns the note with both changes. If both people reworded it, the saved words stay and the others become a reply.
     *
     * @param base the version that both started from, or null if it is not known. The note then stays open unless both
     *     resolved it, and takes the higher severity and the wider range.
     */
    public static ReviewNote of(@Nullable ReviewNote base, ReviewNote edited, ReviewNote saved) {
        ReviewNote merged = base == null ? cautious(edited, saved) : withEdits(base, edited, saved);
        merged = merged.withDrawings(joined(base, edited, saved, ReviewNote::drawings));
        List<NoteReply> replies = joined(base, edited, saved, ReviewNote::replies);
        String words = edited.text();
        boolean isReworded = !words.equals(base == null ? "" : base.text()) && !words.equals(saved.text());
        if (isReworded && saved.text().equals(base == null ? "" : base.text())) {
            merged = merged.withText(words);
        } else if (isReworded) {
            String id = "wording-" + Integer.toHexString(words.hashCode());
            if (replies.stream().noneMatch(reply -> reply.id().equals(id))) {
                replies.add(new NoteReply(id, Signature.NONE, "Also worded as: " + words));
            }
        }
        replies.sort(Comparator.comparing(
                reply -> Objects.requireNonNullElse(reply.written().time(), Instant.MIN)));
        return merged.withReplies(replies);
    }

    private static ReviewNote withEdits(ReviewNote base, ReviewNote edited, ReviewNote saved) {
        return saved.withPoint((edited.point().equals(base.point()) ? saved : edited).point())
                .withSeverity((edited.severity() == base.severity() ? saved : edited).severity())
                .withReach((edited.reach().equals(base.reach()) ? saved : edited).reach())
                .withResolution((edited.resolved() == base.resolved() ? saved : edited).resolution());
    }

    private static ReviewNote cautious(ReviewNote one, ReviewNote other) {
        ReviewNote signed = Signature.NONE.equals(other.resolution()) ? one : other;
        return other.withSeverity((one.severity().compareTo(other.severity()) > 0 ? one : other).severity())
                .withReach(new ReviewNote.Reach(
                        Math.max(one.reach().before(), other.reach().before()),
                        Math.max(one.reach().after(), other.reach().after())))
                .withResolution(one.resolved() && other.resolved() ? signed.resolution() : null);
    }

    /** Returns the saved items, without those that the edit removed, and with those that it added. */
    private static <T> List<T> joined(
            @Nullable ReviewNote base, ReviewNote edited, ReviewNote saved, Function<ReviewNote, List<T>> items) {
        List<T> before = base == null ? List.of() : items.apply(base);
        List<T> after = items.apply(edited);
        return new ArrayList<>(Stream.concat(
                        items.apply(saved).stream().filter(item -> after.contains(item) || !before.contains(item)),
                        after.stream().filter(item -> !before.contains(item)))
                .distinct()
                .toList());
    }
}
