package pegbar.model.check;

import org.jspecify.annotations.Nullable;
import pegbar.model.character.CharacterDef;
import pegbar.model.edit.Edit;

/**
 * Something wrong.
 *
 * @param code a stable name for its kind
 * @param message what is wrong, a semicolon, and what to do
 * @param subject the field that it is about, if any
 * @param fix an edit of the subject's character that cures it, if one is safe
 */
public record Problem(
        String code,
        Severity severity,
        Place place,
        String message,
        @Nullable Subject subject,
        @Nullable Edit<CharacterDef> fix) {
    /** A file that the game would load is in none of the asset roots. */
    public static final String MISSING_FILE = "missing-file";

    public static Problem error(String code, Place place, String message) {
        return new Problem(code, Severity.ERROR, place, message, null, null);
    }

    public static Problem warning(String code, Place place, String message) {
        return new Problem(code, Severity.WARNING, place, message, null, null);
    }

    public Problem about(Subject field) {
        return new Problem(code, severity, place, message, field, fix);
    }

    @Override
    public String toString() {
        return place + ": " + message;
    }
}
