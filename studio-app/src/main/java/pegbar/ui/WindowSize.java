package pegbar.ui;

import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Chooses the size and position of the window when it opens. */
final class WindowSize {
    private static final double WIDTH = 1360;
    private static final double HEIGHT = 860;
    private static final double MIN_WIDTH = 960;
    private static final double MIN_HEIGHT = 540;
    private static final long SETTLING_NANOS = TimeUnit.SECONDS.toNanos(2);

    private WindowSize() {}

    /**
     * Restores the bounds in {@code last}, which come from {@link pegbar.ui.shell.WindowLayoutMemory#windowBounds}.
     * They are used only if the title bar would be on a screen.
     */
    static void set(Stage stage, double[] last) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double usualWidth = Math.min(WIDTH, screen.getWidth());
        double usualHeight = Math.min(HEIGHT, screen.getHeight());
        boolean known = last[2] >= MIN_WIDTH
                && last[3] >= MIN_HEIGHT
                && !Screen.getScreensForRectangle(last[0], last[1], last[2], 1).isEmpty();
        Runnable size = () -> {
            stage.setWidth(known ? last[2] : usualWidth);
            stage.setHeight(known ? last[3] : usualHeight);
            stage.setX(known ? last[0] : screen.getMinX() + (screen.getWidth() - usualWidth) / 2);
            stage.setY(known ? last[1] : screen.getMinY() + (screen.getHeight() - usualHeight) / 2);
        };
        size.run();
        stage.setMaximized(last[4] > 0);
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(MIN_HEIGHT);
        // Under GTK a window is mapped tiny and then resized, and a window manager's answer to the first size can
        // arrive last.
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> {
            long shown = System.nanoTime();
            stage.widthProperty().subscribe(width -> {
                if (width.doubleValue() <= MIN_WIDTH
                        && !(known && last[2] <= MIN_WIDTH)
                        && System.nanoTime() - shown < SETTLING_NANOS) {
                    Platform.runLater(size);
                }
            });
        });
    }
}
