package pegbar.ui.widgets;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Listens to a node's window. A workspace may be entered before the window is first shown, when its nodes have none yet. */
public final class WindowListener {
    private Subscription listening = Subscription.EMPTY;

    private WindowListener() {}

    /** Calls {@code listen} as soon as the node is in a window. Its subscription ends with the one that is returned. */
    public static Subscription of(Node node, Function<Window, Subscription> listen) {
        WindowListener listener = new WindowListener();
        return node.sceneProperty()
                .flatMap(Scene::windowProperty)
                .subscribe(window -> listener.moveTo(window, listen))
                .and(() -> listener.moveTo(null, listen));
    }

    private void moveTo(@Nullable Window window, Function<Window, Subscription> listen) {
        listening.unsubscribe();
        listening = window == null ? Subscription.EMPTY : listen.apply(window);
    }
}
