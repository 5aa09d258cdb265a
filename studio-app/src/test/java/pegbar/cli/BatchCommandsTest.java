package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.testing.Fixtures;

class BatchCommandsTest {
    @TempDir
    Path folder;

    private TestMod mod;

    @BeforeEach
    void makeMod() {
        mod = new TestMod(folder);
        mod.sheet("characters/shared", new Random(1), "idle", "left");
        mod.psych("ann", "characters/shared", "idle", "left");
        mod.codename("bob", "characters/shared", "idle");
    }

    @Test
    void aModsFolderGivesItsCharactersAndAFailureGivesStatusTwo() throws IOException {
        Fixtures.image(mod.root.resolve("images/icons/bob.png"), 300, 150);
        Path out = mod.emptyFolder();
        mod.succeed("convert", mod.root, "--to", "vslice", "-o", out);
        assertTrue(Files.exists(out.resolve("data/characters/ann.json")));
        assertTrue(Files.exists(out.resolve("images/icons/icon-bob.png")));
        assertFalse(JsonMapper.builder()
                .build()
                .readTree(out.resolve("data/characters/bob.json").toFile())
                .at("/healthIcon/isPixel")
                .asBoolean(true));

        mod.psych("lost", "characters/nowhere", "idle");
        out = mod.emptyFolder();
        TestMod.Result result = mod.run("convert", mod.root, "--to", "vslice", "-o", out);
        assertEquals(2, result.status());
        assertTrue(result.err().contains("lost.json: failed"), result.err());
        assertTrue(Files.exists(out.resolve("data/characters/bob.json")));
        assertFalse(Files.exists(out.resolve("data/characters/lost.json")));
    }

    @Test
    void shrinkWritesNothingInADryRunOrWithBadOptions() {
        Map<Path, String> before = mod.contents();
        mod.succeed("shrink", mod.root, "--scale", "0.5", "--dry-run");
        assertEquals(2, mod.run("shrink", mod.root).status());
        assertEquals(2, mod.run("shrink", mod.root, "--scale", "2").status());
        assertEquals(
                2,
                mod.run("shrink", mod.root, "--scale", "0.5", "--max-size", "64")
                        .status());
        assertEquals(
                2,
                mod.run("shrink", mod.root.resolve("absent"), "--scale", "0.5").status());
        assertEquals(before, mod.contents());
        mod.succeed("shrink", mod.root, "--scale", "0.5");
        assertNotEquals(before, mod.contents());
    }
}
