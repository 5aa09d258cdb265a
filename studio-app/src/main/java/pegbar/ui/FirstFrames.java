package pegbar.ui;

import javafx.application.Platform;
import javafx.stage.Stage;
import pegbar.ui.viewport.Viewport;

/** Ends a run as soon as its character plays. The start is timed in this way, and its classes are recorded. */
public final class FirstFrames {
    /** The system property that asks for such a run. */
    public static final String PROPERTY = "pegbar.closeWhenPlaying";

    private final Stage stage;
    private int framesWithArt;
    private boolean reported;

    private FirstFrames(Stage stage) {
        this.stage = stage;
    }

    /** Prints "playing" and closes the window, at the first screen update after two pictures with art have been drawn. */
    static void reportAndClose(StudioWindow window, Stage stage) {
        FirstFrames frames = new FirstFrames(stage);
        Viewport viewport = window.viewport();
        viewport.framesShown().subscribe(count -> {
            if (viewport.isArtShown().get()) frames.framesWithArt++;
        });
        stage.getScene().addPostLayoutPulseListener(frames::afterLayout);
    }

    private void afterLayout() {
        if (framesWithArt < 2 || reported) return;
        reported = true;
        Platform.runLater(() -> {
            System.out.println("playing");
            stage.close();
        });
    }
}
