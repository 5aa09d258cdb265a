package pegbar.io.ops.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.testing.Fixtures;

class ExportFolderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "mod/characters/bf.json,                       mod/exports",
        "mod/data/characters/bf.xml,                   mod/exports",
        "mod/images/characters/week1/bf.xml,           mod/exports",
        "game/assets/shared/characters/bf.json,        game/exports",
        "game/assets/week2/images/characters/bf.xml,   game/exports",
        "game/mods/mine/characters/bf.json,            game/mods/mine/exports",
        "game/Assets/Sprites/Hero/hero.png,            game/exports",
        "data/work/mods/mine/characters/bf.json,       data/work/mods/mine/exports",
        "art/hero.aseprite,                            art/exports"
    })
    void exportsGoBesideTheDataFolders(String file, String expected) {
        assertEquals(folder.resolve(expected), ExportFolder.of(Fixtures.write(folder.resolve(file), "")));
    }

    @Test
    void aProjectsExportsGoToItsTopWhateverFolderItIsIn() {
        Fixtures.write(folder.resolve("data/game/project.godot"), "");
        Path sheet = Fixtures.write(folder.resolve("data/game/player/run.png"), "");
        assertEquals(folder.resolve("data/game/exports"), ExportFolder.of(sheet));
    }

    @Test
    void anOpenFolderIsTreatedLikeAFileInIt() {
        Fixtures.write(folder.resolve("mod/characters/bf.json"), "");
        assertEquals(folder.resolve("mod/exports"), ExportFolder.of(folder.resolve("mod")));
        assertEquals(folder.resolve("mod/exports"), ExportFolder.of(folder.resolve("mod/characters")));
    }
}
