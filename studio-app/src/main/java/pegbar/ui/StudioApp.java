package pegbar.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Stage;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.io.InputException;
import pegbar.io.review.FrameAddress;
import pegbar.io.settings.GlDriverRecord;
import pegbar.io.store.UserFolders;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.ui.shell.DialogPrompts;
import pegbar.ui.viewport.RenderLoop;

/** Starts JavaFX, and runs the window until it closes. */
public final class StudioApp {
    private static final long LONGEST_START_SECONDS = 5;

    private StudioApp() {}

    /** Opens the window on some files or a folder, and returns when it closes. The window shows the messages in {@code news}. */
    public static void open(
            UserFolders home, List<Path> paths, List<Path> assetRoots, FrameAddress at, List<String> news) {
        RenderLoop renderLoop = new RenderLoop(
                () -> GlRenderer.open(GlOptions.LIVE), new GlDriverRecord(home), RenderLoop.DRIVER_TIMEOUT);
        // Some drivers need their context released before the process ends. A request to end the process must also not
        // be recorded as a driver crash.
        Runtime.getRuntime().addShutdownHook(new Thread(renderLoop::close));
        // The render thread loads its font while JavaFX starts. Elsewhere, JavaFX must be the first to speak to the
        // window system.
        if (System.getProperty("os.name").startsWith("Linux")) renderLoop.startOnCpu();
        StartRequest start = StartRequest.of(paths, assetRoots, at);
        try {
            Platform.startup(() -> {});
        } catch (UnsupportedOperationException e) {
            throw new InputException(
                    ProblemCode.NO_DISPLAY,
                    FilePosition.of("pegbar"),
                    "the window cannot open (" + e.getMessage()
                            + "); run it on a desktop with GTK 3, or use a command that needs no display: see 'pegbar --help'");
        }
        renderLoop.startOnCpu();
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        CompletableFuture.supplyAsync(Stage::new, Platform::runLater)
                .thenComposeAsync(
                        stage -> {
                            StudioWindow window =
                                    new StudioWindow(stage, home, new DialogPrompts(stage), renderLoop, start);
                            Thread.setDefaultUncaughtExceptionHandler((thread, e) -> window.reportUnexpected(e));
                            stage.setOnHidden(event -> {
                                window.close();
                                closed.complete(true);
                            });
                            if (Boolean.getBoolean(FirstFrames.PROPERTY)) FirstFrames.reportAndClose(window, stage);
                            openDriverWhenIdle(renderLoop, window, start);
                            return window.showWhenReady(stage, news);
                        },
                        Platform::runLater)
                .join();
        closed.join();
    }

    /** The CPU draws the same pixels as OpenGL, so a file that the user has named does not wait for the driver. */
    @SuppressWarnings("FutureReturnValueIgnored") // The render thread reports the driver's failures.
    private static void openDriverWhenIdle(RenderLoop renderLoop, StudioWindow window, StartRequest start) {
        window.filled().thenRun(renderLoop::openDriver);
        CompletableFuture.delayedExecutor(start.paths().isEmpty() ? 1 : LONGEST_START_SECONDS, TimeUnit.SECONDS)
                .execute(renderLoop::openDriver);
    }
}
