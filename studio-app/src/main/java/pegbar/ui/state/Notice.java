package pegbar.ui.state;

import pegbar.model.check.Severity;

/** A message across the top of the window. It interrupts nothing. */
public record Notice(Severity severity, String text) {}
