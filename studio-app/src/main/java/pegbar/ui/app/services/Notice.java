package pegbar.ui.app.services;

import org.jspecify.annotations.Nullable;
import pegbar.model.check.Severity;
import pegbar.model.check.WindowText;

/** A message in the status bar. It interrupts nothing. */
public record Notice(
        Severity severity, String text, @Nullable Offer offer) {
    /** A button in the message. */
    public record Offer(String label, Runnable work) {}

    public Notice {
        text = WindowText.of(text);
    }

    public Notice(Severity severity, String text) {
        this(severity, text, null);
    }
}
