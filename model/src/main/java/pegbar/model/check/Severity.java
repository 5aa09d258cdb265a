package pegbar.model.check;

import java.util.Locale;

/** How much a problem matters. */
public enum Severity {
    /** The game will not show what was meant. */
    ERROR,
    WARNING,
    /** Often done on purpose. */
    NOTE;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
