package pegbar.ui.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;
import pegbar.engines.TestGame;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

/** What the window exports is what it shows, with the settings of that file alone. */
@LongRun
class ExportCardsTest extends WindowTestBase {
    private Path hero(String mod, String... clips) {
        return Fixtures.character(
                        folder.resolve(mod),
                        "characters/hero.json",
                        Fixtures.psych("", clips),
                        "name='a0000' x='0' y='0' width='1' height='1'",
                        "name='b0000' x='1' y='0' width='1' height='1'")
                .path();
    }

    /** Chooses the first item of a list whose title holds some words. */
    private void choose(String id, String words) {
        interact(() -> choose((ChoiceBox<?>) stage.getScene().lookup("#" + id), words));
    }

    private static <T> void choose(ChoiceBox<T> box, String words) {
        box.setValue(box.getItems().stream()
                .filter(item -> box.getConverter().toString(item).contains(words))
                .findFirst()
                .orElseThrow());
    }

    @Test
    void theCardSaysThatPhaserCannotShowRotation() throws IOException {
        open(new TestGame(folder).pivotedArt());
        shortcut(KeyCode.K);
        choose("pack-to", "hash");
        clickOn("#pack-rotate");
        await("the warning shows", () -> showsLabel("Phaser cannot show rotated frames"));
        choose("pack-to", "Phaser multi-atlas");
        await("the reason shows", () -> showsLabel("No frame is rotated"));
        goAhead("pack");
        assertFalse(Files.readString(folder.resolve("packed/art.json")).contains("\"rotated\": true"));
        assertTrue(Files.readString(folder.resolve("packed/art.anims.json")).contains("\"key\": \"run\""));
    }

    private boolean showsLabel(String start) {
        return stage.getScene().getRoot().lookupAll(".label").stream()
                .anyMatch(node -> node instanceof Label label
                        && String.valueOf(label.getText()).startsWith(start));
    }

    @Test
    void settingsBelongToTheirFileInEveryCard() {
        Path first = hero("one", "idle:a:0,0");
        open(first);
        shortcut(KeyCode.K);
        choose("pack-to", "A mod folder");
        fill("pack-scale", "0.5");
        push(KeyCode.ESCAPE);
        shortcut(KeyCode.E, KeyCombination.SHIFT_DOWN);
        fill("export-scale", "3");
        push(KeyCode.ESCAPE);
        shortcut(KeyCode.E);
        fill("convert-folder", "port");
        push(KeyCode.ESCAPE);
        open(hero("two", "idle:a:0,0"));
        assertEquals(List.of("100%", "100%", ""), settings());
        open(first);
        assertEquals(List.of("0.5", "3", "port"), settings());
    }

    private List<String> settings() {
        shortcut(KeyCode.K);
        push(KeyCode.ESCAPE);
        shortcut(KeyCode.E, KeyCombination.SHIFT_DOWN);
        push(KeyCode.ESCAPE);
        shortcut(KeyCode.E);
        push(KeyCode.ESCAPE);
        return fx(() -> List.of(text("pack-scale"), text("export-scale"), text("convert-folder")));
    }

    @Test
    void aGifIsOfTheClipOnScreenAndLoopsAsThePreviewDoes() throws IOException {
        Path hero = hero("mod", "hey:wave:0,0", "singUP:a:0,0", "singUP:b:0,0");
        open(hero);
        assertEquals(1, fx(() -> shown().clip().orElseThrow().id()), "the first animation that has frames");
        shortcut(KeyCode.E, KeyCombination.SHIFT_DOWN);
        goAhead("export");
        Path gif = folder.resolve("mod/exports/hero-singUP.gif");
        assertEquals(List.of(1, 1, 0xFF000001), TestImages.read(gif));
        assertTrue(Files.readString(gif, ISO_8859_1).contains("NETSCAPE2.0"));
        Files.delete(gif);
        push(KeyCode.L);
        shortcut(KeyCode.E, KeyCombination.SHIFT_DOWN);
        goAhead("export");
        assertFalse(Files.readString(gif, ISO_8859_1).contains("NETSCAPE2.0"));
    }

    @Test
    void anAtlasGoesToGodotWithTheLoopAndTheRateOnScreen() throws IOException {
        hero("mod");
        Path atlas = folder.resolve("mod/images/characters/hero.xml");
        open(atlas);
        shortcut(KeyCode.DIGIT1);
        fill("clip-fps", "6");
        push(KeyCode.ENTER);
        clickOn("#clip-loop");
        shortcut(KeyCode.K);
        choose("pack-to", "Godot");
        goAhead("pack");
        String resource = Files.readString(atlas.resolveSibling("packed/hero.tres"));
        assertTrue(resource.contains("\"loop\": false,\n\"name\": &\"a\",\n\"speed\": 6.0"), resource);
    }

    @Test
    void unsavedPixelsAreInAnAnimationAPackAndAConversion() throws IOException {
        Path hero = hero("mod", "idle:a:0,0");
        open(hero);
        shortcut(KeyCode.DIGIT2);
        chosen = TestImages.png(folder.resolve("a0000.png"), 2, 1, 0xFF123456, 0xFF654321);
        List<Integer> painted = TestImages.read(chosen);
        shortcut(KeyCode.I);
        await("the frame is replaced", () -> shown().editor().isUnsaved());
        settle();
        shortcut(KeyCode.E, KeyCombination.SHIFT_DOWN);
        choose("export-medium", "APNG");
        goAhead("export");
        assertEquals(painted, TestImages.read(folder.resolve("mod/exports/hero-idle.apng")));
        shortcut(KeyCode.K);
        choose("pack-to", "Aseprite");
        goAhead("pack");
        assertEquals(List.of(painted), TestImages.frames(hero.resolveSibling("packed/hero.json")));
        open(hero);
        shortcut(KeyCode.DIGIT1);
        shortcut(KeyCode.E);
        fill("convert-folder", "port");
        goAhead("convert");
        assertEquals(
                painted,
                TestImages.frames(hero.resolveSibling("port/images/characters/hero.xml"))
                        .get(0));
    }
}
