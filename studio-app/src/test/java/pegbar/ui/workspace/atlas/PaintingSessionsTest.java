package pegbar.ui.workspace.atlas;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import pegbar.io.settings.Settings;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;
import pegbar.ui.app.services.Notice;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The painting program is a shell script.")
@LongRun
class PaintingSessionsTest extends WindowTestBase {
    @Test
    void aSavedPictureIsAnEditThatCanBeUndoneAndWaitsForAClosedTab() throws IOException {
        Path hero = Fixtures.character(
                        folder.resolve("mod"), "characters/hero.json", Fixtures.psych("", "idle:a:0,0"), "a0000")
                .path();
        TestImages.png(folder.resolve("red.png"), 1, 1, 0xFFFF0000);
        Path program = Fixtures.write(
                folder.resolve("my painter; false"),
                "#!/bin/sh\ncp \"$(dirname \"$0\")/red.png\" \"$1.new\" && mv \"$1.new\" \"$1\"\n");
        assertTrue(program.toFile().setExecutable(true));
        interact(() -> studio.settings().change(old -> old.with(Settings.PAINTING_PROGRAM, program.toString())));
        open(hero);
        shortcut(KeyCode.DIGIT2);
        command("Edit in Painting");
        await("the picture is taken back", () -> shown().editor().isUnsaved());
        shortcut(KeyCode.Z);
        assertFalse(fx(() -> shown().editor().isUnsaved()));

        shortcut(KeyCode.W);
        TestImages.png(studio.home().paintings().resolve("hero-a0000.png"), 1, 1, 0xFF00FF00);
        await(
                "it offers to open the tab",
                () -> studio.notices().current().map(Notice::offer).getValue() != null);
        interact(() -> studio.notices().current().get().offer().work().run());
        await(
                "the picture is taken back",
                () -> studio.tabs()
                        .current()
                        .filter(now -> now.editor().isUnsaved())
                        .isPresent());
        shortcut(KeyCode.S);
        assertEquals(
                List.of(List.of(1, 1, 0xFF00FF00)),
                TestImages.frames(folder.resolve("mod/images/characters/hero.xml")));
    }
}
