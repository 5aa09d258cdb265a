package pegbar.ui.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

@LongRun
class ShowingCardsTest extends WindowTestBase {
    @Test
    void clipsFramesAndTheCastAreExportedBesideTheDataFolders() throws IOException {
        Path mod = folder.resolve("mod");
        Path hero = Fixtures.character(
                        mod,
                        "characters/hero.json",
                        Fixtures.psych("", "idle:a:0,0", "hey:a:-2,0"),
                        "a0000",
                        "name='b0000' x='1' y='0' width='1' height='1'")
                .path();
        Fixtures.write(
                mod.resolve("characters/other.json"),
                Fixtures.psych("", "idle:b:0,0").replace('\'', '"'));
        interact(() -> studio.opener().open(mod));
        await("the game is listed", () -> studio.game().catalogue().getValue() != null);
        open(hero);
        command("Export Several");
        await(
                "the preview plays",
                () -> lookup("#showcase-picture").queryAs(ImageView.class).getImage() != null);
        clickOn("#showcase-labels");
        goAhead("showcase");
        assertEquals(
                List.of(3, 1, 0xFF000001),
                TestImages.read(mod.resolve("exports/hero-animations.gif")).subList(0, 3));

        command("Export Contact");
        push(KeyCode.ESCAPE);
        assertFalse(fx(() -> stage.getScene().lookup("#cast").isVisible()), "Escape closes the card");
        interact(() -> studio.game().selection().setAll(List.of(hero)));
        command("Export Contact");
        goAhead("cast");
        assertFalse(
                TestImages.read(mod.resolve("exports/mod-cast.png")).contains(0xFF000002),
                "the other character is not selected");
        assertTrue(TestImages.read(mod.resolve("exports/mod-cast.png")).contains(0xFF000001));

        shortcut(KeyCode.DIGIT2);
        command("Save Frames as");
        goAhead("save-frames");
        assertEquals(List.of(1, 1, 0xFF000001), TestImages.read(mod.resolve("exports/hero-frames/a0000.png")));
    }
}
