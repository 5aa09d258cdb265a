package pegbar.ui;

import java.awt.color.ColorSpace;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;
import pegbar.audio.AudioPlayers;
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
    private StudioApp() {}

    /** Opens the window on some files or a folder, and returns when it closes. The window shows the messages in {@code news}. */
    public static void open(
            UserFolders home, List<Path> paths, List<Path> assetRoots, FrameAddress at, List<String> news) {
        RenderLoop renderLoop = new RenderLoop(
                () -> GlRenderer.open(GlOptions.LIVE), new GlDriverRecord(home), RenderLoop.DRIVER_TIMEOUT);
        // Some drivers need their context released before the process ends. A request to end the process must also not
        // be recorded as a driver crash.
        Runtime.getRuntime().addShutdownHook(new Thread(renderLoop::close));
        if (System.getProperty("os.name").startsWith("Linux")) loadNativeLibraries(renderLoop);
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
                            return window.showWhenReady(stage, news);
                        },
                        Platform::runLater)
                .join();
        closed.join();
    }

    /**
     * Linux's loader has two locks, so two threads that load libraries at once can deadlock. Java's image and font libraries,
     * LWJGL, OpenAL and the OpenGL driver are therefore loaded one after another, before JavaFX loads GTK, Prism and Pango. It also
     * means that only the driver can be the cause of a hang or a crash while the driver starts. On Windows and macOS,
     * JavaFX must be the first to speak to the window system.
     */
    private static void loadNativeLibraries(RenderLoop renderLoop) {
        try {
            ColorSpace.getInstance(ColorSpace.CS_sRGB).toCIEXYZ(new float[3]);
            Class.forName("com.sun.imageio.plugins.jpeg.JPEGImageReader");
        } catch (ClassNotFoundException | LinkageError e) {
            // The window works without these. Opening an image that needs them reports what is missing.
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "an image library is missing", e);
        }
        AudioPlayers.loadLibrary();
        renderLoop.startAndWait();
    }
}
