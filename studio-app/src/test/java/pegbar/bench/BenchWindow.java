package pegbar.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.io.store.UserFolders;
import pegbar.ui.StudioWindow;
import pegbar.ui.app.Studio;
import pegbar.ui.shell.DialogPrompts;

/** The real window on a headless screen, at its first screen and with its renderer started. */
final class BenchWindow implements AutoCloseable {
    final Stage stage;
    final StudioWindow window;
    final Studio studio;
    private volatile GlRenderer gl;

    BenchWindow() throws Exception {
        this(UserFolders.in(
                Files.createTempDirectory(Files.createDirectories(Path.of("studio-app/target")), "bench-home")));
    }

    BenchWindow(UserFolders home) throws Exception {
        java.util.logging.LogManager.getLogManager().reset(); // JavaFX warns that it is on the class path
        Platform.startup(() -> {});
        stage = fx(Stage::new);
        window = fx(() -> new StudioWindow(stage, home, new DialogPrompts(stage), () -> {
            gl = GlRenderer.open(GlOptions.LIVE);
            return gl;
        }));
        studio = window.studio();
        fx(() -> window.showWhenReady(stage, List.of())).join();
        await(() -> window.viewport().status().get() != null);
        Thread.sleep(2000);
    }

    long textureBytes() {
        return gl.textureBytes();
    }

    <T> T fx(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    void await(Supplier<Boolean> condition) throws InterruptedException {
        while (!fx(condition)) Thread.sleep(20);
    }

    @Override
    public void close() {
        window.stopRendering();
    }
}
