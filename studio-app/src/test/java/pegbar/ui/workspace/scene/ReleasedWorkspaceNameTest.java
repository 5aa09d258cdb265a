package pegbar.ui.workspace.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import pegbar.io.paths.SlashPaths;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.samples.Sample;
import pegbar.ui.WindowTestBase;
import pegbar.ui.shell.WindowLayoutMemory;

/** The Scene workspace was released under the name "Stage", which users' settings still hold. */
class ReleasedWorkspaceNameTest extends WindowTestBase {
    @Test
    void settingsThatRememberStageOpenInScene() throws IOException {
        Path project = sample(Sample.COURTYARD).getParent();
        String released =
                Files.readString(Path.of("src/test/resources/pegbar/ui/workspace/scene/settings-v1-stage.json"));
        Fixtures.write(UserFolders.in(folder).settings(), released.replace("/courtyard", SlashPaths.of(project)));

        interact(() -> {
            // A change reads the settings file again.
            studio.settings().change(unchanged -> unchanged);
            new WindowLayoutMemory(
                            studio.settings(),
                            studio.tabs(),
                            studio.opener(),
                            studio.projectSession(),
                            studio.workspace(),
                            stage)
                    .reopen();
        });
        await("the character opens", () -> shown() != null);
        settle();

        assertEquals("Scene", fx(() -> studio.workspace().name().get()));
    }
}
