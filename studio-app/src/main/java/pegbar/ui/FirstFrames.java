package pegbar.ui;

import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;
import pegbar.ui.viewport.Viewport;

/** Ends a run as soon as its window has started. The start is timed in this way, and its classes are recorded. */
public final class FirstFrames {
    /** The system property that asks for such a run. */
    public static final String PROPERTY = "pegbar.closeWhenPlaying";

    private final CompletableFuture<Boolean> playing = new CompletableFuture<>();
    private int framesWithArt;

    private FirstFrames() {}

    /**
     * Prints "playing" at the first screen update after two pictures with art have been drawn, and "filled" when the side
     * panels are there too. It closes the window once the renderer has been chosen.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // None of these steps can fail.
    static void reportAndClose(StudioWindow window, Stage stage) {
        FirstFrames frames = new FirstFrames();
        Viewport viewport = window.viewport();
        viewport.framesShown().subscribe(count -> {
            if (viewport.isArtShown().get()) frames.framesWithArt++;
        });
        stage.getScene().addPostLayoutPulseListener(() -> {
            if (frames.framesWithArt >= 2) frames.playing.complete(true);
        });
        CompletableFuture<Boolean> chosen = new CompletableFuture<>();
        viewport.status().subscribe(status -> {
            if (status != null) chosen.complete(true);
        });
        frames.playing
                .thenRunAsync(() -> System.out.println("playing"), Platform::runLater)
                .runAfterBoth(window.filled(), () -> System.out.println("filled"))
                .runAfterBothAsync(chosen, stage::close, Platform::runLater);
    }
}
