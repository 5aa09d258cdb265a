package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import pegbar.io.review.FrameAddress;
import pegbar.io.settings.GlDriverRecord;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.testing.LongRun;
import pegbar.ui.shell.DialogPrompts;
import pegbar.ui.viewport.RenderLoop;

/** A new window opens what the command line names. */
@LongRun
class StartRequestTest extends WindowTestBase {
    @Test
    void theSidePanelsFollowTheFirstPicture() throws Exception {
        Path atlas = Fixtures.write(folder.resolve("hero.xml"), Fixtures.sparrow("idle0000", "idle0001"));
        Fixtures.image(folder.resolve("hero.png"), 16, 16);
        assertPanelsAreFilled(atlas);
    }

    @Test
    void aFileWithoutAPictureGetsItsSidePanelsToo() throws Exception {
        assertPanelsAreFilled(Fixtures.write(folder.resolve("hero.json"), Fixtures.PSYCH));
    }

    private void assertPanelsAreFilled(Path file) throws Exception {
        UserFolders home = UserFolders.in(folder.resolve("second"));
        StartRequest start = StartRequest.of(List.of(file), List.of(), FrameAddress.NONE);
        Stage other = fx(Stage::new);
        StudioWindow second = fx(() -> new StudioWindow(
                other,
                home,
                new DialogPrompts(other),
                new RenderLoop(driver(), new GlDriverRecord(home), RenderLoop.DRIVER_TIMEOUT),
                start));
        try {
            List<String> panels = List.of("#clips", "#files", ".form");
            fx(() -> second.showWhenReady(other, List.of()));
            second.filled().get(60, TimeUnit.SECONDS);
            assertEquals(
                    panels,
                    fx(() -> panels.stream()
                            .filter(id -> other.getScene().lookup(id) != null)
                            .toList()));
        } finally {
            interact(() -> {
                other.close();
                second.close();
            });
        }
    }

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
