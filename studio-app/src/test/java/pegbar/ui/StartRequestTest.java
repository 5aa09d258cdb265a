package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import pegbar.io.review.FrameAddress;
import pegbar.io.settings.GlDriverRecord;
import pegbar.io.store.UserFolders;
import pegbar.testing.LongRun;
import pegbar.ui.shell.DialogPrompts;
import pegbar.ui.viewport.RenderLoop;

/** A new window opens what the command line names. */
@LongRun
class StartRequestTest extends WindowTestBase {
    @Test
    void aFolderIsOpened() throws IOException {
        Path game = Files.createDirectory(folder.resolve("game")).toRealPath();
        UserFolders home = UserFolders.in(folder.resolve("second"));
        StartRequest start = StartRequest.of(List.of(game), List.of(), FrameAddress.NONE);
        StudioWindow second = fx(() -> {
            Stage other = new Stage();
            RenderLoop loop = new RenderLoop(driver(), new GlDriverRecord(home), RenderLoop.DRIVER_TIMEOUT);
            return new StudioWindow(other, home, new DialogPrompts(other), loop, start);
        });
        try {
            assertEquals(game, fx(() -> second.studio().opener().folder().get()));
        } finally {
            interact(second::close);
        }
    }
}
