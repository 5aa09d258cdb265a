package pegbar.ui.shell;

import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Decides when the menu bar has the keyboard. */
final class MenuBarKeys {
    private MenuBarKeys() {}

    /**
     * F10 opens the first menu. JavaFX's own F10 is one of the scene's accelerators, which Pegbar does not use. Alt alone does
     * nothing, because JavaFX would give the arrow keys to the closed bar while they also act on the file.
     */
    static void installKeys(Scene scene, MenuBar bar) {
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            // The bar ignores Alt if another key has been pressed in between.
            if (event.getCode() == KeyCode.ALT) {
                Event.fireEvent(
                        scene,
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.UNDEFINED, false, false, false, false));
            }
        });
        KeyCombination key = new KeyCodeCombination(KeyCode.F10);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!key.match(event)) return;
            event.consume();
            if (isOpen(bar)) {
                bar.getMenus().forEach(Menu::hide);
            } else {
                bar.getMenus().get(0).show();
            }
        });
    }

    /**
     * Keeps the keyboard out of a menu bar that the pointer has only crossed. JavaFX gives its keys to the last menu title
     * that the pointer entered, so that a later Down would open that menu, and Left or Right would choose another.
     */
    static void ignoreHover(MenuBar bar) {
        // The skin makes new buttons whenever the menus change, so each one is corrected when it is first entered.
        bar.addEventFilter(MouseEvent.MOUSE_ENTERED_TARGET, entered -> {
            if (entered.getTarget() instanceof MenuButton title
                    && title.getOnMouseEntered() != null
                    && title.getProperties().put(MenuBarKeys.class, true) == null) {
                EventHandler<? super MouseEvent> usual = title.getOnMouseEntered();
                title.setOnMouseEntered(event -> {
                    if (isOpen(bar)) usual.handle(event);
                });
                // The usual handler chooses the title under the pointer, or none. A click needs the first, and leaving
                // needs the second.
                title.addEventFilter(MouseEvent.MOUSE_PRESSED, usual);
                title.addEventHandler(
                        MouseEvent.MOUSE_EXITED,
                        event -> Platform.runLater(() -> {
                            if (!isOpen(bar) && !bar.isHover() && title.getScene() != null) usual.handle(event);
                        }));
            }
        });
    }

    static boolean isOpen(MenuBar bar) {
        return bar.getMenus().stream().anyMatch(Menu::isShowing);
    }
}
