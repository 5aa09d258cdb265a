package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;
import pegbar.io.settings.SettingsFile;
import pegbar.io.store.UserFolders;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;

@LongRun
class OpenSaveCloseWindowTest extends WindowTestBase {

    @Test
    void closingUnsavedWorkAsks() throws IOException {
        Path file = sample(Sample.JUNO);
        String original = Files.readString(file);
        open(file);
        push(KeyCode.LEFT);
        for (KeyCode closing : List.of(KeyCode.W, KeyCode.Q)) {
            shortcut(closing);
            answer("Cancel");
            assertTrue(fx(() -> stage.isShowing() && shown().editor().isUnsaved()));
        }
        shortcut(KeyCode.W);
        answer("Don't Save");
        assertEquals(original, Files.readString(file));
        open(file);
        push(KeyCode.LEFT);
        shortcut(KeyCode.W);
        answer("Save");
        assertEquals(original.replaceFirst("\\[0, 0]", "[1, 0]"), Files.readString(file));
        assertTrue(fx(() -> studio.tabs().all().isEmpty()));
    }

    @Test
    void saveAllSaveAsAndRevert() throws IOException {
        Path meadow = sample(Sample.MEADOW);
        Path juno = sample(Sample.JUNO);
        open(meadow);
        fill("character-max_health", "7");
        open(juno);
        fill("character-sing_duration", "0.5");
        command("save all");
        assertTrue(Files.readString(meadow).contains("max_health: 7.0,")
                && Files.readString(juno).contains("\"sing_duration\": 0.5,"));

        fill("character-sing_duration", "0.25");
        command("revert");
        await("it reverts", () -> text("character-sing_duration").equals("0.5"));
        shortcut(KeyCode.Z);
        chosen = folder.resolve("elsewhere/copy.json");
        shortcut(KeyCode.S, KeyCombination.SHIFT_DOWN);
        assertEquals(Files.readString(juno).replace("0.5,", "0.25,"), Files.readString(chosen));
        await(
                "the copy is shown, on its sheet",
                () -> stage.getTitle().startsWith("copy.json –")
                        && studio.jobs().tasks().isEmpty()
                        && shown().problems().isEmpty());
        shortcut(KeyCode.Z);
        assertEquals("0.5", fx(() -> text("character-sing_duration")));
    }

    @Test
    void aBareAtlasIsEditedAndSavedAsAPsychCharacter() throws IOException {
        Files.delete(sample(Sample.JUNO));
        Path atlas = folder.resolve("samples/juno/images/characters/juno.xml");
        byte[] original = Files.readAllBytes(atlas);
        open(atlas);
        fill("clip-anim", "idle");
        shortcut(KeyCode.S);
        await(
                "the character opens",
                () -> stage.getTitle().startsWith("juno.json")
                        && studio.jobs().tasks().isEmpty());
        JsonNode saved = new ObjectMapper()
                .readTree(folder.resolve("samples/juno/characters/juno.json").toFile());
        assertEquals(
                List.of("characters/juno", "idle", "juno idle"),
                Stream.of("/image", "/animations/0/anim", "/animations/0/name")
                        .map(saved::at)
                        .map(JsonNode::asText)
                        .toList());
        assertArrayEquals(original, Files.readAllBytes(atlas));
        assertEquals(
                List.of("NOTE missing-animation"),
                fx(() -> shown().problems().stream()
                        .map(problem -> problem.severity() + " " + problem.code())
                        .toList()));
    }

    @Test
    void aMissingImageStillOpensAndARootThatFindsItIsRemembered() throws IOException {
        Path file = sample(Sample.JUNO);
        BufferedImage idle = junoFrame("juno idle0000");
        Path root = Files.createDirectories(folder.resolve("game"));
        Files.move(
                file.resolveSibling("../images/characters/juno.png"),
                Files.createDirectories(root.resolve("assets/images/characters"))
                        .resolve("juno.png"));
        open(file);
        assertEquals("1 problem", fx(() -> text("problem-count")));
        chosen = root;
        clickOn(lookup("#nothing-to-show").lookup(".button").queryButton());
        push(KeyCode.HOME);
        plainView();
        awaitPicture(idle);
        assertEquals(
                List.of(root.toRealPath()),
                new SettingsFile(UserFolders.in(folder)).read().assetRoots());
    }

    @Test
    void damagedAndForeignFilesGetAMessage() throws IOException {
        Path file = sample(Sample.JUNO);
        open(Files.writeString(
                folder.resolve("cut.json"), Files.readString(file).substring(0, 56)));
        assertTrue(fx(() -> text("notice"))
                .matches(".*cut.json, line 5, column \\d+: the file ends inside .*; .*restore it.*"));
        open(Files.writeString(folder.resolve("other.xml"), "<svg/>"));
        assertTrue(fx(() -> text("notice")).contains("other.xml: this is an SVG drawing"));
        Path sheet = file.resolveSibling("../images/characters/juno.png");
        Files.write(sheet, Arrays.copyOf(Files.readAllBytes(sheet), 500_000));
        open(file);
        await("the cut is reported", () -> shown().problems().toString().contains("cut short at row"));
    }

    @Test
    void aFolderIsBrowsedLazilyAndAClickOpensAFile() {
        sample(Sample.JUNO);
        open(folder.resolve("samples/juno"));
        await("it is listed", () -> lookup("characters").tryQuery().isPresent());
        assertTrue(lookup("juno.json").tryQuery().isEmpty());
        doubleClickOn("characters");
        await("it unfolds", () -> lookup("juno.json").tryQuery().isPresent());
        clickOn("juno.json");
        await("it opens", () -> shown() != null);
    }
}
