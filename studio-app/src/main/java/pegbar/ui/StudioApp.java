package pegbar.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.io.InputException;
import pegbar.io.review.Bookmark;
import pegbar.io.store.Home;
import pegbar.model.check.Place;
import pegbar.ui.shell.DialogPrompts;
import pegbar.ui.shell.Layout;

/** Starts JavaFX, and runs the window until it closes. */
public final class StudioApp {
    private StudioApp() {}

    /** Opens the window on some files or a folder, and returns when it closes. {@code news} is told there. */
    public static void open(List<Path> paths, List<Path> assetRoots, Bookmark at, List<String> news) {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                try {
                    Stage stage = new Stage();
                    StudioWindow window = new StudioWindow(
                            stage, Home.standard(), new DialogPrompts(stage), () -> GlRenderer.open(GlOptions.LIVE));
                    Thread.setDefaultUncaughtExceptionHandler((thread, e) ->
                            Platform.runLater(() -> window.studio().jobs().reportUnexpected(e)));
                    // Being told to end is no crash of the driver's.
                    Runtime.getRuntime().addShutdownHook(new Thread(window::stopRendering));
                    stage.setOnHidden(event -> {
                        window.close();
                        closed.complete(true);
                    });
                    assetRoots.forEach(window.studio()::borrowRoot);
                    if (at.equals(Bookmark.NONE)) {
                        paths.forEach(window.studio()::open);
                    } else {
                        window.studio().open(paths.get(0), at);
                    }
                    if (paths.isEmpty()) new Layout(window.studio(), stage).reopen();
                    window.studio().recovery().news().addAll(news);
                    stage.show();
                } catch (RuntimeException | LinkageError e) {
                    closed.completeExceptionally(e);
                }
            });
        } catch (UnsupportedOperationException e) {
            throw new InputException(
                    "no-display",
                    Place.of("pegbar"),
                    "the window cannot open (" + e.getMessage()
                            + "); run it on a desktop with GTK 3, or use a command that needs no display: see 'pegbar --help'");
        }
        closed.join();
    }
}
