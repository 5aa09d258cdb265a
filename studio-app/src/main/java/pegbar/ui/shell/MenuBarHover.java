package pegbar.ui.shell;

import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.input.MouseEvent;

/**
 * Keeps the keyboard out of a menu bar that the pointer has only crossed. JavaFX gives its keys to the last menu title
 * that the pointer entered, so that a later Down would open that menu, and Left or Right would choose another.
 */
final class MenuBarHover {
    private MenuBarHover() {}

    static void install(MenuBar bar) {
        // The skin makes new buttons whenever the menus change, so each one is corrected when it is first entered.
        bar.addEventFilter(MouseEvent.MOUSE_ENTERED_TARGET, entered -> {
            if (entered.getTarget() instanceof MenuButton title
                    && title.getOnMouseEntered() != null
                    && title.getProperties().put(MenuBarHover.class, true) == null) {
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
