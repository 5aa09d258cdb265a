package pegbar.ui.workspace.animate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import org.junit.jupiter.api.Test;
import pegbar.io.format.Document;
import pegbar.io.testing.GodotFixtures;
import pegbar.model.atlas.Frame;
import pegbar.model.character.ListedFrame;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

/** Editing the animations of a Godot scene in the window. */
@LongRun
class ListedFramesWindowTest extends WindowTestBase {
    private List<String> frames() {
        return fx(() -> ListedFrame.of(shown().clip().orElseThrow()).stream()
                .map(entry -> entry.frame() + " x" + entry.duration().orElse(1))
                .toList());
    }

    @Test
    void framesArePickedMovedTimedRemovedAndSaved() throws IOException {
        Path scene = GodotFixtures.scout(folder.resolve("game"));
        open(scene);
        interact(() -> shown().editor().playback().seek(0));
        clickOn("#frames-add");
        await(
                "the cells are offered",
                () -> lookup("#frames-offered .button").queryAll().size() == 4);
        interact(() -> ((Button) lookup("#frames-offered")
                        .queryAs(FlowPane.class)
                        .getChildren()
                        .get(3))
                .fire());
        clickOn("#frames-write");
        clickOn("#frames-earlier");
        fill("frame-duration", "3");
        push(KeyCode.ENTER);
        interact(() -> shown().editor().playback().seek(0));
        clickOn("#frames-remove");
        assertEquals(List.of("scout.png 8,8,8,8 x3.0", "scout.png 8,0,6,5 +1,2,2,3 x2.5"), frames());
        await(
                "the new frame is found",
                () -> shown().timeline().frames().stream().noneMatch(Frame::isBlank));
        shortcut(KeyCode.S);
        await("it is saved", () -> !shown().editor().isUnsaved());
        assertEquals(
                fx(() -> shown().character()), Document.read(scene).characters().get(0));
    }

    @Test
    void theTextureFilterIsChosenByItsNameAndSavedAsItsNumber() throws IOException {
        Path scene = GodotFixtures.scout(folder.resolve("game"));
        open(scene);
        ChoiceBox<String> filter = lookup("#character-texture_filter").query();
        assertEquals("Inherit", fx(filter::getValue));
        interact(() -> filter.setValue("Nearest"));
        shortcut(KeyCode.S);
        await("it is saved", () -> !shown().editor().isUnsaved());
        assertEquals(
                GodotFixtures.scoutText().replace("(0, -4)", "(0, -4)\ntexture_filter = 1"), Files.readString(scene));
    }

    @Test
    void aKeyedSpriteSaysWhyItCannotBeEdited() throws IOException {
        open(GodotFixtures.scout(folder.resolve("game")));
        interact(() -> shown().editor().selectCharacter(1));
        assertTrue(text("read-only").contains("AnimationPlayer"));
        assertTrue(fx(() -> lookup("#clip-speed").query().isDisabled()));
        shortcut(KeyCode.D);
        assertFalse(fx(() -> shown().editor().isUnsaved()));
    }
}
