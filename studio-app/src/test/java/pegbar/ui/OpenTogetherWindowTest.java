package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.Clip;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;

/** What happens to files that are dropped together, and after a click in the file tree. */
@LongRun
class OpenTogetherWindowTest extends WindowTestBase {
    @Test
    void droppedImagesMakeOneCharacterAndUnsupportedFilesAreNamed() {
        Fixtures.image(folder.resolve("art/preview.png"), 8, 8);
        List<Path> dropped = List.of(
                Fixtures.write(folder.resolve("art/read me.docx"), "a"),
                Fixtures.image(folder.resolve("art/idle_strip2.png"), 16, 8),
                Fixtures.image(folder.resolve("art/run_strip3.png"), 24, 8),
                Fixtures.write(folder.resolve("art/mod.zip"), "b"));
        interact(() -> studio.opener().openAll(dropped));
        await("the card shows", () -> stage.getScene().lookup("#strips").isVisible());
        assertTrue(fx(() -> studio.notices().current().get().text()).contains("read me.docx, mod.zip"));
        goAhead("strips");
        await("the character opens", () -> shown() != null);
        assertEquals(
                List.of("idle", "run"),
                fx(() -> shown().character().clips().stream().map(Clip::name).toList()));
    }

    @Test
    void aGamesFolderIsOpenedEvenWhereImagesAreImported() {
        Path game = sample(Sample.EMBER).getParent();
        interact(() -> studio.opener().openAll(List.of(game), any -> true));
        await("the game opens", () -> studio.opener().folder().get() != null);
    }

    @Test
    void f2AfterAClickInTheTreeRenamesTheFileAndNotesFilesAreNotListed() {
        Path game = sample(Sample.EMBER).getParent();
        Fixtures.write(game.resolve("ember.notes.json"), "{\"format_version\": 1, \"notes\": []}");
        interact(() -> studio.opener().open(game));
        await("the tree shows", () -> lookup("ember.character.json").tryQuery().isPresent());
        settle();
        assertFalse(fx(() -> lookup("ember.notes.json").tryQuery().isPresent()));
        clickOn("ember.character.json");
        await("it opens", () -> shown() != null);
        settle();
        push(KeyCode.F2);
        await(
                "the card for the file shows",
                () -> stage.getScene().lookup("#move").isVisible());
        push(KeyCode.ESCAPE);
        await("it closes", () -> !stage.getScene().lookup("#move").isVisible());
        clickOn("#viewport").push(KeyCode.F2);
        settle();
        assertFalse(fx(() -> stage.getScene().lookup("#move").isVisible()));
    }
}
