package pegbar.ui.tune;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import pegbar.model.playtest.Key;
import pegbar.model.playtest.Playtest;

/** The game's keys. They work wherever the focus is, unless it is in something that is typed into. */
final class Controls {
    private static final Map<KeyCode, Key> KEYS = Map.ofEntries(
            Map.entry(KeyCode.UP, Key.UP),
            Map.entry(KeyCode.W, Key.UP),
            Map.entry(KeyCode.DOWN, Key.DOWN),
            Map.entry(KeyCode.S, Key.DOWN),
            Map.entry(KeyCode.LEFT, Key.LEFT),
            Map.entry(KeyCode.A, Key.LEFT),
            Map.entry(KeyCode.RIGHT, Key.RIGHT),
            Map.entry(KeyCode.D, Key.RIGHT),
            Map.entry(KeyCode.SHIFT, Key.SHIFT),
            Map.entry(KeyCode.SPACE, Key.SPACE),
            Map.entry(KeyCode.E, Key.ATTACK));

    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
    private final Set<Key> pressed = EnumSet.noneOf(Key.class);
    private int digit = -1;
    private boolean enabled;
    private Subscription listening = Subscription.EMPTY;

    void listenTo(Scene scene) {
        EventHandler<KeyEvent> filter = event -> key(scene.getFocusOwner(), event);
        scene.addEventFilter(KeyEvent.ANY, filter);
        // A key that is let go in another window would stay down for ever.
        listening = scene.getWindow()
                .focusedProperty()
                .subscribe(focused -> down.clear())
                .and(() -> scene.removeEventFilter(KeyEvent.ANY, filter));
    }

    void stop() {
        listening.unsubscribe();
        setEnabled(false);
    }

    void setEnabled(boolean on) {
        enabled = on;
        down.clear();
        pressed.clear();
    }

    /** The input for one tick. A tap that began and ended since the last one still counts. */
    Playtest.Input take() {
        Set<Key> held =
                Stream.concat(down.stream().map(KEYS::get), pressed.stream()).collect(Collectors.toSet());
        Playtest.Input input = new Playtest.Input(held, Set.copyOf(pressed), digit);
        pressed.clear();
        digit = -1;
        return input;
    }

    private void key(@Nullable Node focus, KeyEvent event) {
        KeyCode code = event.getCode();
        if (event.getEventType().equals(KeyEvent.KEY_RELEASED)) down.remove(code);
        boolean taken = focus instanceof TextInputControl
                || focus instanceof TreeView
                || (focus instanceof Control && focus.isFocusVisible());
        if (!enabled
                || taken
                || event.isShortcutDown()
                || event.isAltDown()
                || !event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
            return;
        }
        Key key = KEYS.get(code);
        if (key != null && down.add(code)) pressed.add(key);
        int number = code.isDigitKey() ? code.getName().charAt(code.getName().length() - 1) - '1' : -1;
        if (number >= 0) digit = digit < 0 ? number : Math.min(digit, number);
        if (key != null || number >= 0) event.consume();
    }
}
