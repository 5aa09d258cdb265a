package pegbar.ui.app.services;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import pegbar.model.check.Severity;

/**
 * The one message that the window shows. A new message replaces the one before. A message belongs to its subject, which is
 * the tab or the scene that was in front when it came, and is never shown over another. JavaFX thread only.
 */
public final class Notices {
    private final ObjectProperty<Notice> current = new SimpleObjectProperty<>();
    private final Map<Object, Notice> waiting = new HashMap<>();
    private @Nullable Object front;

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

    /** Shows a message when its subject is in front, which may be now. */
    public void sayAbout(Object subject, Notice notice) {
        if (subject.equals(front)) {
            current.set(notice);
        } else {
            waiting.put(subject, notice);
        }
    }

    /** Takes back a message that is no longer true, whether it is shown or waits. */
    public void withdraw(Notice notice) {
        waiting.values().removeIf(notice::equals);
        if (notice.equals(current.get())) current.set(null);
    }

    /**
     * Follows the subject that is in front; null for none. A warning, an error or an offer comes back with its subject. A
     * plain note does not.
     */
    public void bringToFront(@Nullable Object subject) {
        if (subject == null ? front == null : subject.equals(front)) return;
        Notice left = current.get();
        if (front != null && left != null && (left.severity() != Severity.NOTE || left.offer() != null)) {
            waiting.put(front, left);
        }
        front = subject;
        current.set(waiting.remove(subject));
    }

    /** Drops the message of a subject that has been closed. */
    public void forget(Object subject) {
        waiting.remove(subject);
    }

    /** Runs something that brings another subject to the front, and takes an error that is shown along. */
    public void keepErrorDuring(Runnable change) {
        Notice shown = current.get();
        boolean keeps = shown != null && shown.severity() == Severity.ERROR;
        if (keeps) current.set(null);
        change.run();
        if (keeps) current.set(shown);
    }
}
