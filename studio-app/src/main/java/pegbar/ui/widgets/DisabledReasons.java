package pegbar.ui.widgets;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableMap;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Disables controls and menu items, always with a reason. JavaFX gives a disabled control no mouse events, so its own
 * tooltip never opens. This class watches the whole scene instead, and shows the reason in a tooltip of its own.
 */
public final class DisabledReasons {
    private static final Duration DELAY = Duration.millis(400);
    private static final double TOOLTIP_WIDTH = 360;
    private static final double POINTER_SIZE = 16;
    private static final Object REASON = new Object();

    private final Scene scene;
    private final PauseTransition delay = new PauseTransition(DELAY);
    private @Nullable Tooltip tooltip;

    private DisabledReasons(Scene scene) {
        this.scene = scene;
    }

    /** Disables a control, or a pane with all that it holds. An empty reason enables it. */
    public static void set(Node control, String whyDisabled) {
        control.getProperties().put(REASON, whyDisabled);
        control.setAccessibleHelp(whyDisabled.isEmpty() ? null : whyDisabled);
        control.setDisable(!whyDisabled.isEmpty());
    }

    public static void set(Node control, boolean disabled, String why) {
        set(control, disabled ? why : "");
    }

    /** Disables a control while a condition is true or has no value. */
    public static void disableWhile(Node control, ObservableValue<Boolean> condition, String why) {
        follow(control, condition.map(disabled -> disabled ? why : "").orElse(why));
    }

    /** Disables a control while a reason is not empty. The reason does not keep a discarded control in memory. */
    public static void follow(Node control, ObservableValue<String> whyDisabled) {
        control.getProperties().put(REASON, whyDisabled);
        control.accessibleHelpProperty().bind(whyDisabled);
        control.disableProperty().bind(whyDisabled.map(why -> !why.isEmpty()));
    }

    /** The same for an item of a menu. */
    public static void follow(MenuItem item, ObservableValue<String> whyDisabled) {
        item.getProperties().put(REASON, whyDisabled);
        item.disableProperty().bind(whyDisabled.map(why -> !why.isEmpty()));
        item.parentPopupProperty().subscribe(popup -> {
            if (popup != null) install(popup.getScene());
        });
    }

    /** Why a control, or a pane that holds it, is disabled; empty if it is enabled. */
    public static Optional<String> of(Node control) {
        for (Node node = control; node != null; node = node.getParent()) {
            // The row of a menu is never disabled itself. JavaFX keeps the row's item among its properties.
            Optional<String> why = !node.hasProperties()
                    ? Optional.empty()
                    : node.getProperties().get(MenuItem.class) instanceof MenuItem item
                            ? of(item)
                            : read(node.getProperties());
            if (why.isPresent()) return why;
        }
        return Optional.empty();
    }

    public static Optional<String> of(MenuItem item) {
        return read(item.getProperties());
    }

    private static Optional<String> read(ObservableMap<Object, Object> properties) {
        Object kept = properties.get(REASON);
        return Optional.ofNullable(kept instanceof ObservableValue<?> changing ? changing.getValue() : kept)
                .map(Object::toString)
                .filter(why -> !why.isEmpty());
    }

    /** Shows the reasons of a scene's controls. A second call for the same scene does nothing. */
    public static void install(Scene scene) {
        if (scene.getProperties().put(DisabledReasons.class, true) != null) return;
        DisabledReasons reasons = new DisabledReasons(scene);
        scene.addEventFilter(MouseEvent.MOUSE_MOVED, reasons::pointerMoved);
        scene.addEventFilter(MouseEvent.MOUSE_EXITED, event -> reasons.hide());
        // A click often disables the button that it presses, and the user has not asked why.
        scene.addEventFilter(MouseEvent.MOUSE_RELEASED, reasons::pointerReleased);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> reasons.hide());
        scene.windowProperty().flatMap(window -> window.showingProperty()).subscribe(showing -> reasons.hide());
    }

    private void pointerMoved(MouseEvent event) {
        hide();
        if (!(event.getTarget() instanceof Node target)) return;
        Point2D point = new Point2D(event.getSceneX(), event.getSceneY());
        delay.setOnFinished(done -> {
            Node control = innermostAt(target, point);
            reasonOnShow(control).ifPresent(why -> show(control, why, event));
        });
        delay.playFromStart();
    }

    private void pointerReleased(MouseEvent event) {
        if (event.getTarget() instanceof Node target
                && of(innermostAt(target, new Point2D(event.getSceneX(), event.getSceneY())))
                        .isEmpty()) {
            hide();
        }
    }

    /** Why a control is disabled; empty if it is enabled, or can no longer be seen. */
    private static Optional<String> reasonOnShow(Node control) {
        boolean visible = control.getScene() != null
                && Stream.iterate(control, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
        return visible ? of(control) : Optional.empty();
    }

    /** The mouse event goes to the nearest enabled pane, so the disabled control is looked for inside that. */
    private static Node innermostAt(Node node, Point2D inScene) {
        Node found = node;
        if (node instanceof Parent parent) {
            for (Node child : parent.getChildrenUnmodifiable()) {
                Point2D local = child.isVisible() ? child.sceneToLocal(inScene) : null;
                if (local == null || !child.getLayoutBounds().contains(local)) continue;
                Node inner = innermostAt(child, inScene);
                if (inner.isDisabled()) found = inner;
            }
        }
        return found;
    }

    private void show(Node control, String why, MouseEvent at) {
        if (scene.getWindow() == null || !scene.getWindow().isShowing()) return;
        tooltip = new Tooltip(why);
        tooltip.setId("disabled-reason");
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(TOOLTIP_WIDTH);
        tooltip.setHideOnEscape(false);
        tooltip.show(scene.getWindow(), at.getScreenX() + POINTER_SIZE, at.getScreenY() + POINTER_SIZE);
        // The reason can end while the pointer rests, and no event would tell of that.
        delay.setOnFinished(done -> {
            if (reasonOnShow(control).equals(Optional.of(why))) {
                delay.playFromStart();
            } else {
                hide();
            }
        });
        delay.playFromStart();
    }

    private void hide() {
        delay.stop();
        if (tooltip != null) tooltip.hide();
        tooltip = null;
    }
}
