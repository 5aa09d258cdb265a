package pegbar.bench;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.stage.Stage;

/** The least that a JavaFX program does: it shows one label, and says so after the first screen update. */
final class EmptyWindow {
    private EmptyWindow() {}

    public static void main(String[] args) {
        Platform.startup(() -> {
            Stage stage = new Stage();
            Scene scene = new Scene(new Label("Empty"), 1280, 800);
            scene.addPostLayoutPulseListener(() -> Platform.runLater(() -> {
                System.out.println("shown");
                System.exit(0);
            }));
            stage.setScene(scene);
            stage.show();
        });
    }
}
