package pegbar.model.compare;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Who did something in a review, and when.
 *
 * @param author empty if it was not recorded
 * @param time null if it was not recorded
 */
public record Signature(String author, @Nullable Instant time) {
    public static final Signature NONE = new Signature("", null);

    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

    /** Signs at a time, in whole seconds. */
    public static Signature at(String author, Instant time) {
        return new Signature(author, time.truncatedTo(ChronoUnit.SECONDS));
    }

    /** Returns the time as "2025-03-09 14:05", or an empty text. */
    public String date(ZoneId zone) {
        return time == null ? "" : DATE.format(time.atZone(zone));
    }

    /** Returns a text such as "Ana, 2025-03-09 14:05", without the parts that were not recorded. */
    public String describe(ZoneId zone) {
        return author + (author.isEmpty() || time == null ? "" : ", ") + date(zone);
    }
}
