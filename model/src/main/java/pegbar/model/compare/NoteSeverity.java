package pegbar.model.compare;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How much a note matters, from the least to the most. */
public enum NoteSeverity {
    MINOR(0xFF7DF0C8),
    NORMAL(0xFF7CC4FF),
    MAJOR(0xFFFFDD33),
    BLOCKER(0xFFFF8F80);

    private final int colour;

    NoteSeverity(int colour) {
        this.colour = colour;
    }

    /** The colour of the note's marks. It is bright, so that it stands out from the black edge of a drawing. */
    public int colour() {
        return colour;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<NoteSeverity> named(String id) {
        return Stream.of(values())
                .filter(severity -> severity.id().equalsIgnoreCase(id.strip()))
                .findFirst();
    }
}
