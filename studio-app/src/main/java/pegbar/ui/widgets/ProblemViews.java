package pegbar.ui.widgets;

import javafx.scene.Node;
import pegbar.model.check.Severity;
import pegbar.styles.Icon;

/** The icons for the severities of problems. */
public final class ProblemViews {
    private ProblemViews() {}

    public static Node icon(Severity severity) {
        return (switch (severity) {
                    case ERROR -> Icon.ERROR;
                    case WARNING -> Icon.WARNING;
                    case NOTE -> Icon.NOTE;
                })
                .node();
    }
}
