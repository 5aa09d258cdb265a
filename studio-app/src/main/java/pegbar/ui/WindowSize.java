package pegbar.ui;

import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The size that the window opens at. */
final class WindowSize {
    private static final double WIDTH = 1360;
    private static final double HEIGHT = 860;
    private static final double MIN_WIDTH = 960;
    private static final double MIN_HEIGHT = 540;
    private static final long SETTLING_NANOS = TimeUnit.SECONDS.toNanos(2);

    private WindowSize() {}

    static void set(Stage stage) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Runnable size = () -> {
            stage.setWidth(Math.min(WIDTH, screen.getWidth()));
            stage.setHeight(Math.min(HEIGHT, screen.getHeight()));
        };
        size.run();
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(MIN_HEIGHT);
        // Under GTK a window is mapped tiny and then resized, and a window manager's answer to the first size can
        // arrive last.
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> {
            long shown = System.nanoTime();
            stage.widthProperty().subscribe(width -> {
                if (width.doubleValue() <= MIN_WIDTH && System.nanoTime() - shown < SETTLING_NANOS) {
                    Platform.runLater(size);
                }
            });
        });
    }
}
