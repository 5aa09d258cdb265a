package pegbar.ui.widgets;

import java.util.List;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Keeps Tab and the arrow keys from moving the keyboard focus out of an open card to the controls behind it. */
public final class FocusTrap {
    private FocusTrap() {}

    /** At the edge of the card, Tab goes round to the other end and an arrow key leaves the focus where it is. */
    public static void install(Parent card) {
        // A control consumes the key that moves the focus, so an event handler on the card would not see that key.
        EventDispatcher usual = card.getEventDispatcher();
        card.setEventDispatcher((event, tail) -> {
            if (!(event instanceof KeyEvent key && movesFocus(key))) return usual.dispatchEvent(event, tail);
            Node before = card.getScene().getFocusOwner();
            Event result = usual.dispatchEvent(event, tail);
            if (card.isVisible() && !card.isFocusWithin()) {
                focusTarget(card, key, before).requestFocus();
            }
            return result;
        });
        // The scene would move the focus for a key that no control has used. A choice box does not use Tab.
        card.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (!movesFocus(key)) return;
            Node before = card.getScene().getFocusOwner();
            if (before != null) focusTarget(card, key, before).requestFocus();
            key.consume();
        });
    }

    private static boolean movesFocus(KeyEvent key) {
        return key.getEventType() == KeyEvent.KEY_PRESSED
                && (key.getCode().isArrowKey() || key.getCode() == KeyCode.TAB);
    }

    private static Node focusTarget(Parent card, KeyEvent key, Node before) {
        List<Node> controls = focusableIn(card).toList();
        if (key.getCode() != KeyCode.TAB || controls.isEmpty()) return before;
        int at = controls.indexOf(before);
        int next = key.isShiftDown() ? Math.max(at, 0) - 1 : at + 1;
        return controls.get(Math.floorMod(next, controls.size()));
    }

    private static Stream<Node> focusableIn(Node node) {
        if (!node.isVisible() || node.isDisabled()) return Stream.empty();
        if (node.isFocusTraversable()) return Stream.of(node);
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(FocusTrap::focusableIn)
                : Stream.empty();
    }
}
