package pegbar.ui.export;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.format.Formats;
import pegbar.io.ops.build.ExportsFile;
import pegbar.io.testing.Fixtures;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

/** The window remembers an export, opens its card on it, and repeats it. */
@LongRun
class RememberedExportsTest extends WindowTestBase {
    private void tick(String id) {
        interact(() -> ((CheckBox) stage.getScene().lookup("#" + id)).setSelected(true));
    }

    @Test
    void anAnimationIsRepeatedOnAKeyAndAnEditByHandIsReplacedOnlyWhenAsked() throws IOException {
        Path mod = folder.resolve("mod");
        Files.createDirectories(mod.resolve(".git"));
        Path hero = Fixtures.character(
                        mod,
                        "characters/hero.json",
                        Fixtures.psych("", "idle:a:0,0"),
                        "name='a0000' x='0' y='0' width='1' height='1'")
                .path();
        open(hero);
        shortcut(KeyCode.E, SHIFT_DOWN);
        fill("export-scale", "3");
        tick("export-remember");
        goAhead("export");
        Path exports = mod.resolve(ExportsFile.NAME);
        Path gif = mod.resolve("exports/hero-idle.gif");
        await("the export is remembered", () -> Files.exists(exports));
        byte[] first = Files.readAllBytes(gif);
        Files.delete(gif);
        shortcut(KeyCode.R);
        await("the export is repeated", () -> text("notice").startsWith("Exported exports/hero-idle.gif"));
        assertArrayEquals(first, Files.readAllBytes(gif));

        Files.writeString(exports, Files.readString(exports).replace("\"scale\": 3", "\"scale\": 5"));
        Files.writeString(gif, "mine");
        shortcut(KeyCode.R);
        await("the user is asked", () -> text("notice").contains("edited since"));
        assertEquals("mine", Files.readString(gif));
        interact(() -> ((Button) stage.getScene().lookup("#offer")).fire());
        await("the file is replaced", () -> Files.size(gif) > 4);
        // Byte 6 of a GIF is the low byte of its width.
        assertEquals(5, Files.readAllBytes(gif)[6]);
        shortcut(KeyCode.E, SHIFT_DOWN);
        assertEquals("500%", fx(() -> text("export-scale")));
    }

    @Test
    void newArtReachesTheSheetOfANewCharacterAndLeavesTheCharacterAlone() throws IOException {
        Files.createDirectories(folder.resolve(".git"));
        Path frames = folder.resolve("coin");
        Fixtures.image(frames.resolve("idle0000.png"), 8, 8);
        chosen = frames;
        shortcut(KeyCode.K, SHIFT_DOWN);
        interact(() -> lookup("#pack-to")
                .<ChoiceBox<?>>query()
                .getSelectionModel()
                .select(Formats.outputs().size()));
        tick("pack-remember");
        goAhead("pack");
        await("the character opens", () -> shown() != null);
        Path character = fx(() -> shown().editor().path());
        Path atlas = fx(() -> shown().sheets().atlasFiles().get(0).path());
        String edited = Files.readString(character) + "\n";
        Files.writeString(character, edited);
        command("Export on Change");
        Fixtures.image(frames.resolve("idle0001.png"), 9, 8);
        await("the sheet has the new frame", () -> Files.readString(atlas).contains("idle0001"));
        assertEquals(edited, Files.readString(character));
    }
}
