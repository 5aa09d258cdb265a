package pegbar.ui.widgets;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import pegbar.styles.StyleClass;

/** Runs the action of a shortcut. Plain keys are shortcuts too, so a focused control that needs a key gets it first. */
public final class ShortcutDispatcher {
    private static final Set<KeyCode> FOR_CONTROLS = EnumSet.of(
            KeyCode.SPACE,
            KeyCode.ENTER,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.PAGE_UP,
            KeyCode.PAGE_DOWN);

    private static final Set<KeyCode> FOR_TEXT = EnumSet.of(KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X);

    private ShortcutDispatcher() {}

    public static void install(Scene scene, Supplier<List<Action>> actions, Runnable leaveField) {
        // A shortcut may put the focus in a field, which must not then receive the shortcut's own letter.
        AtomicBoolean wasShortcut = new AtomicBoolean();
        scene.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (wasShortcut.getAndSet(false)) event.consume();
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> wasShortcut.set(false));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            wasShortcut.set(false);
            // Menus only display the shortcuts. If their accelerators stayed in the scene, they would also fire on keys
            // that a field has used.
            scene.getAccelerators().clear();
            if (isNeededBy(scene.getFocusOwner(), event)) return;
            actions.get().stream()
                    .filter(action -> action.isEnabled() && action.matchesKey(event))
                    .min(Comparator.comparing(action -> !action.hasKeyPriority()))
                    .ifPresent(action -> {
                        event.consume();
                        wasShortcut.set(true);
                        action.run();
                    });
        });
        // Enter or Escape moves the focus out of a field, after the field has handled the key. In a card the focus
        // stays, so that Escape still closes the card and no plain key reaches the workspace.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Node field = scene.getFocusOwner();
            if (field instanceof TextField
                    && !isInCard(field)
                    && (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE)) {
                Platform.runLater(() -> {
                    if (field.equals(scene.getFocusOwner())) leaveField.run();
                });
            }
        });
    }

    /** While a control has the focus, it gets this key, even if the key is also a shortcut. */
    public static void reserveKey(Node control, KeyCode key) {
        control.getProperties().put(key, true);
    }

    private static boolean isNeededBy(@Nullable Node focus, KeyEvent event) {
        if (focus != null && focus.getProperties().containsKey(event.getCode())) return true;
        if (focus instanceof TextInputControl && FOR_TEXT.contains(event.getCode())) return true;
        if (event.isShortcutDown() || event.isControlDown() || event.getCode().isFunctionKey()) return false;
        if (focus instanceof TextInputControl || focus instanceof TableView) return true;
        if (focus instanceof TreeView) {
            return FOR_CONTROLS.contains(event.getCode()) || event.getCode() == KeyCode.DELETE;
        }
        return isInCard(focus)
                || (focus instanceof Control && focus.isFocusVisible() && FOR_CONTROLS.contains(event.getCode()));
    }

    /** Whether a node is in a card. Plain keys that are pressed in a card do not reach the workspace under it. */
    private static boolean isInCard(@Nullable Node node) {
        return node != null && (node.getStyleClass().contains(StyleClass.CARD) || isInCard(node.getParent()));
    }
}
