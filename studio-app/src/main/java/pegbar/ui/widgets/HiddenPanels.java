package pegbar.ui.widgets;

import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/**
 * Keeps hidden cards and screens out of the scene until they are first shown. JavaFX styles and lays out hidden nodes too, and
 * for some thirty cards that takes longer than for everything in view. Until then, such a node has no parent and no scene.
 */
public final class HiddenPanels {
    private HiddenPanels() {}

    /** Takes out the hidden nodes under a root that take no room. Each returns to its place when it becomes visible. */
    public static void leaveOutUntilShown(Node root) {
        for (Node child : childrenOf(root)) {
            if (child instanceof Placeholder) continue;
            leaveOutUntilShown(child);
            if (root instanceof Pane pane
                    && child instanceof Parent
                    && !child.isVisible()
                    && (pane instanceof StackPane || !child.isManaged())) {
                pane.getChildren().set(pane.getChildren().indexOf(child), new Placeholder(child));
            }
        }
    }

    /** Puts back one node if it was left out, so that it is ready before it is shown. */
    public static void restore(Node hidden) {
        if (hidden.getProperties().get(Placeholder.class) instanceof Placeholder placeholder) placeholder.restore();
    }

    /** Puts back every node that was left out, so that it can be found by its id. */
    public static void restoreAll(Node root) {
        for (Node child : childrenOf(root)) {
            restoreAll(child instanceof Placeholder placeholder ? placeholder.restore() : child);
        }
    }

    private static List<Node> childrenOf(Node node) {
        if (node instanceof Pane pane) return List.copyOf(pane.getChildren());
        if (node instanceof SplitPane split) return List.copyOf(split.getItems());
        if (node instanceof ScrollPane scroll && scroll.getContent() != null) return List.of(scroll.getContent());
        return List.of();
    }

    private static final class Placeholder extends Region implements InvalidationListener {
        private final Node hidden;

        Placeholder(Node hidden) {
            this.hidden = hidden;
            setVisible(false);
            setManaged(false);
            hidden.visibleProperty().addListener(this);
            hidden.getProperties().put(Placeholder.class, this);
        }

        @Override
        public void invalidated(Observable visible) {
            if (hidden.isVisible()) restore();
        }

        Node restore() {
            hidden.visibleProperty().removeListener(this);
            hidden.getProperties().remove(Placeholder.class);
            if (getParent() instanceof Pane pane) {
                int place = pane.getChildren().indexOf(this);
                if (hidden.getParent() == null) {
                    pane.getChildren().set(place, hidden);
                } else {
                    pane.getChildren().remove(place);
                }
            }
            return hidden;
        }
    }
}
