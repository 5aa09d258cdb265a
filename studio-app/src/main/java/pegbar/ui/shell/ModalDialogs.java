package pegbar.ui.shell;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.scene.control.Dialog;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * Shows dialogs that block the window, and keeps a maximised window maximised. On Linux, JavaFX blocks a window by fixing
 * its size, and window managers then un-maximise it. So there a maximised window is blocked by dropping its input instead.
 */
final class ModalDialogs {
    private static final boolean BLOCKING_FIXES_THE_SIZE =
            System.getProperty("os.name").startsWith("Linux");

    private ModalDialogs() {}

    /** {@code show} shows a file chooser with the owner that it is given, and returns the choice. */
    static <T> Optional<T> choose(Stage window, Function<@Nullable Window, @Nullable T> show) {
        return wouldShrink(window)
                ? withoutInput(window, () -> Optional.ofNullable(show.apply(null)))
                : Optional.ofNullable(show.apply(window));
    }

    static <T> Optional<T> showAndWait(Stage window, Dialog<T> dialog) {
        dialog.initOwner(window);
        if (!wouldShrink(window)) return dialog.showAndWait();
        dialog.initModality(Modality.NONE);
        Window question = dialog.getDialogPane().getScene().getWindow();
        // Left to itself, this dialog would open in the corner of the screen.
        question.addEventHandler(
                WindowEvent.WINDOW_SHOWN,
                event -> Platform.runLater(() -> {
                    question.setX(window.getX() + (window.getWidth() - question.getWidth()) / 2);
                    question.setY(window.getY() + (window.getHeight() - question.getHeight()) / 3);
                }));
        Subscription returnFocus = window.focusedProperty().subscribe((before, focused) -> {
            if (focused) question.requestFocus();
        });
        try {
            return withoutInput(window, dialog::showAndWait);
        } finally {
            returnFocus.unsubscribe();
        }
    }

    private static boolean wouldShrink(Stage window) {
        return BLOCKING_FIXES_THE_SIZE && window.isMaximized();
    }

    private static <T> T withoutInput(Stage window, Supplier<T> work) {
        EventDispatcher usual = window.getEventDispatcher();
        window.setEventDispatcher(
                (event, rest) -> isBlocked(event) ? blocked(event) : usual.dispatchEvent(event, rest));
        try {
            return work.get();
        } finally {
            window.setEventDispatcher(usual);
        }
    }

    /** A key that was held when the dialog opened must still be let go. */
    private static boolean isBlocked(Event event) {
        return event.getEventType() == WindowEvent.WINDOW_CLOSE_REQUEST
                || (event instanceof InputEvent && event.getEventType() != KeyEvent.KEY_RELEASED);
    }

    private static @Nullable Event blocked(Event event) {
        event.consume();
        return null;
    }
}
