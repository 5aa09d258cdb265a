package pegbar.io.review;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.json.JsonText;
import pegbar.model.check.Problem;
import pegbar.model.clip.Facing;
import pegbar.model.compare.CharacterChange;
import pegbar.model.look.ClipChange;

/**
 * Formats the states of a game's characters as text or as JSON.
 *
 * @param openNotes gives the number of a character's notes that are not resolved
 */
public record ReviewText(GameCatalogue game, List<CharacterReview> reviews, ToIntFunction<CharacterReview> openNotes) {
    public String text() {
        StringBuilder out = new StringBuilder();
        for (CharacterReview review : reviews) {
            boolean shared = !review.isAloneIn(reviews);
            int notes = openNotes.applyAsInt(review);
            String details = Stream.of(
                            review.decisionText(),
                            review.isReworked() ? "changed since" : "",
                            notes == 0 ? "" : notes + (notes == 1 ? " open note" : " open notes"))
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", "));
            out.append(String.format(Locale.ROOT, "%-10s  %s", review.state().id(), game.nameOf(review.file())))
                    .append(shared ? ": " + review.character() : "")
                    .append(details.isEmpty() ? "" : "  (" + details + ")")
                    .append('\n');
            review.changes()
                    .forEach(change ->
                            out.append("              " + change.key().title() + ": " + change.message() + "\n"));
        }
        return out.toString();
    }

    /** Returns a text such as "3 of 12 left to review: 8 approved, 1 needs work, 1 changed, 2 unchecked". */
    public static String summary(List<CharacterReview> reviews) {
        if (reviews.isEmpty()) return "There are no characters to review";
        long reworked = reviews.stream().filter(CharacterReview::isReworked).count();
        String counts = Stream.of(
                        ReviewState.APPROVED, ReviewState.NEEDS_WORK, ReviewState.CHANGED, ReviewState.UNCHECKED)
                .map(state -> reviews.stream()
                                .filter(review -> review.state() == state)
                                .count() + " " + state.title().toLowerCase(Locale.ROOT)
                        + (state == ReviewState.NEEDS_WORK && reworked > 0 ? " (" + reworked + " reworked)" : ""))
                .filter(count -> !count.startsWith("0 "))
                .collect(Collectors.joining(", "));
        return reviews.stream().filter(CharacterReview::isLeft).count() + " of " + reviews.size() + " left to review: "
                + counts;
    }

    public String json() {
        return JsonText.of(json -> {
            for (boolean gone : List.of(false, true)) {
                json.writeArrayFieldStart(gone ? "removed" : "characters");
                for (CharacterReview review : reviews) {
                    if (review.isGone() == gone) write(review, json);
                }
                json.writeEndArray();
            }
            json.writeNumberField(
                    "left", reviews.stream().filter(CharacterReview::isLeft).count());
        });
    }

    private void write(CharacterReview review, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("file", game.nameOf(review.file()));
        json.writeStringField("character", review.character());
        json.writeStringField("state", review.state().id());
        json.writeNumberField("open_notes", openNotes.applyAsInt(review));
        if (review.state() != ReviewState.UNCHECKED) {
            json.writeStringField("by", review.record().by());
        }
        Instant at = review.record().at();
        if (at != null) json.writeStringField("at", at.toString());
        if (review.isReworked()) json.writeBooleanField("reworked", true);
        Problem problem = review.problem();
        if (problem != null) json.writeStringField("problem", problem.message());
        json.writeArrayFieldStart("changed_clips");
        for (ClipChange change : review.changes()) {
            json.writeStartObject();
            json.writeStringField("clip", change.key().clip());
            Facing facing = change.key().facing();
            if (facing != null) json.writeStringField("facing", facing.id());
            JsonText.strings(
                    json,
                    "kinds",
                    change.kinds().stream().map(CharacterChange.Kind::id).toList());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
