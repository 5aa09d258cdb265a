package pegbar.io.ops.create;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.format.EngineLayout;

/** A new character is proposed for the engine that its mod uses. */
class NewCharacterEngineTest {
    @TempDir
    Path folder;

    private Optional<String> engineOf(String... files) throws IOException {
        Path mod = Files.createTempDirectory(folder, "mod");
        for (String name : files) {
            Files.createDirectories(mod.resolve(name).getParent());
            Files.createFile(mod.resolve(name));
        }
        return NewCharacter.engineOf(mod).map(EngineLayout::id);
    }

    @Test
    void theModsCharactersDecide() throws IOException {
        assertEquals(Optional.of("psych"), engineOf("characters/a.json"));
        assertEquals(Optional.of("vslice"), engineOf("data/characters/a.JSON"));
        assertEquals(
                Optional.of("codename"),
                engineOf("data/characters/a.xml", "data/characters/b.xml", "characters/a.json"));
        assertEquals(Optional.empty(), engineOf("images/characters/a.xml"));
    }
}
