package pegbar.ui.app.services;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import pegbar.model.check.Severity;

/** The one message that the window shows in its notice bar. A new message replaces the one before. JavaFX thread only. */
public final class Notices {
    private final ObjectProperty<Notice> current = new SimpleObjectProperty<>();

    /** The message that is shown; null if there is none. */
    public ObjectProperty<Notice> current() {
        return current;
    }

    public void say(Severity severity, String text) {
        current.set(new Notice(severity, text));
    }

    /** Shows the notes that a write returned about other files. An empty list leaves the current message. */
    public void sayNotes(List<String> notes) {
        if (!notes.isEmpty()) say(Severity.NOTE, String.join(" ", notes));
    }
}
