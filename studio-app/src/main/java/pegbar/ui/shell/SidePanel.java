package pegbar.ui.shell;

import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The place of one panel beside the viewport. It can stay empty for a moment, while it keeps its size. */
final class SidePanel extends StackPane {
    private @Nullable Node content;
    private boolean held;

    void setContent(Node next) {
        content = next;
        setHeld(held);
    }

    /** A panel that is held back is not in the scene, so JavaFX neither styles it nor lays it out. */
    void setHeld(boolean next) {
        held = next;
        if (held || content == null) {
            getChildren().clear();
        } else {
            getChildren().setAll(content);
        }
    }
}
