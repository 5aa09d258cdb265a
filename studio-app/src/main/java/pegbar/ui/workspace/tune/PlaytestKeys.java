package pegbar.ui.workspace.tune;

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
import pegbar.model.playtest.GameKey;
import pegbar.model.playtest.Playtest;
import pegbar.ui.widgets.WindowListener;

/** Reads the game's keys. They work wherever the focus is, except in a control that uses keys itself. */
final class PlaytestKeys {
    private static final Map<KeyCode, GameKey> KEYS = Map.ofEntries(
            Map.entry(KeyCode.UP, GameKey.UP),
            Map.entry(KeyCode.W, GameKey.UP),
            Map.entry(KeyCode.DOWN, GameKey.DOWN),
            Map.entry(KeyCode.S, GameKey.DOWN),
            Map.entry(KeyCode.LEFT, GameKey.LEFT),
            Map.entry(KeyCode.A, GameKey.LEFT),
            Map.entry(KeyCode.RIGHT, GameKey.RIGHT),
            Map.entry(KeyCode.D, GameKey.RIGHT),
            Map.entry(KeyCode.SHIFT, GameKey.SHIFT),
            Map.entry(KeyCode.SPACE, GameKey.SPACE),
            Map.entry(KeyCode.E, GameKey.ATTACK));

    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
    private final Set<GameKey> pressed = EnumSet.noneOf(GameKey.class);
    private int digit = -1;
    private boolean enabled;
    private Subscription listening = Subscription.EMPTY;

    void listenTo(Node view) {
        listening = WindowListener.of(view, window -> {
            Scene scene = window.getScene();
            EventHandler<KeyEvent> filter = event -> handleKey(scene.getFocusOwner(), event);
            scene.addEventFilter(KeyEvent.ANY, filter);
            // A key that is released in another window would otherwise stay down for ever.
            return window.focusedProperty()
                    .subscribe(focused -> down.clear())
                    .and(() -> scene.removeEventFilter(KeyEvent.ANY, filter));
        });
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
    Playtest.Input pollInput() {
        Set<GameKey> held =
                Stream.concat(down.stream().map(KEYS::get), pressed.stream()).collect(Collectors.toSet());
        Playtest.Input input = new Playtest.Input(held, Set.copyOf(pressed), digit);
        pressed.clear();
        digit = -1;
        return input;
    }

    private void handleKey(@Nullable Node focus, KeyEvent event) {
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
        GameKey key = KEYS.get(code);
        if (key != null && down.add(code)) pressed.add(key);
        int number = code.isDigitKey() ? code.getName().charAt(code.getName().length() - 1) - '1' : -1;
        if (number >= 0) digit = digit < 0 ? number : Math.min(digit, number);
        if (key != null || number >= 0) event.consume();
    }
}
