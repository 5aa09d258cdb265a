package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.playtest.PlatformerProposal;
import pegbar.testing.LongRun;

/** A single sheet in a Godot project becomes a hero. */
@LongRun
class SheetHeroWindowTest extends WindowTestBase {
    /** Draws cells of 16 pixels. An "a" is art in two colours, and a "c" is a caption in one. */
    private Path sheet(String... rows) throws IOException {
        int width = 16 * rows[0].length();
        int[] pixels = new int[width * 16 * rows.length];
        for (int i = 0; i < pixels.length; i++) {
            int x = i % width;
            int y = i / width;
            char cell = rows[y / 16].charAt(x / 16);
            if (cell == ' ' || x % 16 < 4 || x % 16 > 11 || y % 16 < 4 || y % 16 > 13) continue;
            pixels[i] = cell == 'c' || y % 2 == 0 ? 0xFF000000 : 0xFFFF0000 + x + y;
        }
        return TestImages.png(folder.resolve("knight.png"), width, 16 * rows.length, pixels);
    }

    @Test
    void namedRowsBecomeAnimationsAndCaptionsAreLeftOut() throws IOException {
        Fixtures.write(folder.resolve("project.godot"), "");
        open(sheet("aac ", "c   ", "aaaa", "aaa ", "aaac"));
        assertTrue(lookup("#import-write").tryQuery().isEmpty());
        clickOn("#import-hero");
        await("the rows are listed", () -> lookup("#strips-name-4").tryQuery().isPresent());
        fill("strips-name-3", "run");
        fill("strips-frames-4", "9");
        await(
                "the count is refused",
                () -> lookup("Give each named row from 1 to 4 frames.")
                        .tryQuery()
                        .isPresent());
        fill("strips-frames-4", "2");
        goAhead("strips");

        await("the hero opens", () -> shown() != null);
        assertTrue(shown().editor().path().endsWith("knight-character/knight.character.json"));
        assertEquals(
                List.of("idle 2", "row 5 2", "run 7"),
                shown().character().clips().stream()
                        .map(clip -> clip.name() + " "
                                + shown().playable().timeline(clip).size())
                        .sorted()
                        .toList());
        assertTrue(fx(() -> PlatformerProposal.isSideView(shown().character())));
        shortcut(KeyCode.K);
        await(
                "the export offers the playable hero",
                () -> lookup("#pack-hero").tryQuery().isPresent());
    }
}
