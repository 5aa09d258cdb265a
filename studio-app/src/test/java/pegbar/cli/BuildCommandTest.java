package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.ops.batch.FileMove;
import pegbar.io.ops.build.BuildContext;
import pegbar.io.ops.build.BuildOptions;
import pegbar.io.ops.build.BuildResult;
import pegbar.io.ops.build.ExportWatcher;
import pegbar.io.ops.build.ExportsFile;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.write.PlanWriter;
import pegbar.model.work.Progress;

/** The promises of {@code pack --remember} and {@code build}. */
class BuildCommandTest {
    @TempDir
    Path folder;

    private TestMod mod;
    private Path frames;
    private Path atlas;
    private Path sheet;
    private Path exports;

    @BeforeEach
    void rememberAPack() throws IOException {
        mod = new TestMod(folder);
        Files.createDirectories(mod.root.resolve(".git"));
        frames = mod.root.resolve("art/hero");
        Fixtures.image(frames.resolve("idle0000.png"), 8, 8);
        Fixtures.image(frames.resolve("idle0001.png"), 9, 8);
        atlas = mod.root.resolve("images/characters/hero.xml");
        sheet = atlas.resolveSibling("hero.png");
        exports = mod.root.resolve("pegbar.exports.json");
        mod.succeed("pack", frames, "-o", atlas, "--padding", "3", "--remember");
    }

    private String build(Object... flags) {
        return mod.succeed(Stream.concat(Stream.of("build", mod.root), Stream.of(flags))
                        .toArray())
                .out()
                .strip()
                .lines()
                .reduce((a, b) -> b)
                .orElseThrow();
    }

    private static void replaceIn(Path file, String old, String text) throws IOException {
        assertTrue(Files.readString(file).contains(old), old);
        Files.writeString(file, Files.readString(file).replace(old, text));
    }

    @Test
    void aTouchedFileAndAFreshCloneRebuildNothing() throws IOException {
        Files.setLastModifiedTime(frames.resolve("idle0000.png"), FileTime.fromMillis(5000));
        assertEquals("0 built, 1 up to date", build());
        TestMod clone = new TestMod(folder.resolve("clone"));
        for (Path file : mod.contents().keySet()) {
            Path copy = clone.root.resolve(mod.root.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
            if (!copy.toString().endsWith(".png")) replaceIn(copy, "\n", "\r\n");
        }
        Map<Path, String> before = clone.contents();
        assertEquals(
                "0 built, 1 up to date",
                clone.succeed("build", clone.root).out().strip());
        assertEquals(before, clone.contents());
    }

    @Test
    void aChangedImageSettingOrOutputRebuildsWhatPackWouldWrite() throws IOException {
        mod.psych("hero", "characters/hero", "idle");
        Fixtures.image(frames.resolve("idle0001.png"), 12, 8);
        Map<Path, String> before = mod.contents();
        assertEquals(1, mod.run("build", mod.root, "--check").status());
        assertEquals(before, mod.contents());
        assertEquals("1 built, 0 up to date", build());
        Fixtures.image(frames.resolve("more/jump0000.png"), 5, 5);
        assertEquals("1 built, 0 up to date", build());
        replaceIn(exports, "\"padding\": 3", "\"padding\": 7");
        assertEquals("1 built, 0 up to date", build());
        Files.delete(sheet);
        assertEquals("1 built, 0 up to date", build());
        assertEquals("0 out of date, 1 up to date", build("--check"));
        Path direct = mod.emptyFolder();
        mod.succeed("pack", frames, "-o", direct.resolve("hero.xml"), "--padding", "7");
        assertEquals(-1, Files.mismatch(direct.resolve("hero.xml"), atlas));
        assertEquals(-1, Files.mismatch(direct.resolve("hero.png"), sheet));
        assertFalse(mod.run("check", mod.root).out().contains("exports"));
    }

    @Test
    void anEditByHandIsKeptUntilForcedAndTheOtherExportsGoOn() throws IOException {
        mod.succeed("pack", frames, "-o", mod.root.resolve("images/z.xml"), "--remember");
        replaceIn(atlas, "</TextureAtlas>", "<!-- mine --></TextureAtlas>");
        assertEquals("0 built, 2 up to date", build());
        Fixtures.image(frames.resolve("idle0002.png"), 4, 4);
        TestMod.Result result = mod.run("build", mod.root);
        assertEquals(2, result.status());
        assertTrue(result.err().contains("edited since"), result.err());
        assertTrue(Files.readString(atlas).contains("mine"));
        assertTrue(Files.readString(mod.root.resolve("images/z.xml")).contains("idle0002"));
        assertEquals("1 built, 1 up to date", build("--force"));
        assertTrue(Files.readString(atlas).contains("idle0002"));
        assertEquals(1, savedVersions(atlas));
    }

    /** Counts a file's versions in the store of saves, as opposed to the store of renders. */
    private long savedVersions(Path file) {
        return new PlanWriter(UserFolders.in(mod.home), List::of)
                .versionsOf(List.of(file)).stream()
                        .filter(version -> version.folder().startsWith(mod.home.resolve("versions")))
                        .count();
    }

    @Test
    void aRebuildKeepsNoVersionAmongTheSavesAndMayNotBreakACharacter() throws IOException {
        Fixtures.image(frames.resolve("jump0000.png"), 4, 4);
        assertEquals("1 built, 0 up to date", build());
        assertEquals(0, savedVersions(atlas) + savedVersions(exports));
        mod.psych("hero", "characters/hero", "idle", "jump");
        Files.delete(frames.resolve("jump0000.png"));
        Map<Path, String> before = mod.contents();
        TestMod.Result result = mod.run("build", mod.root);
        assertEquals(2, result.status());
        assertTrue(result.err().contains("hero.json"), result.err());
        assertEquals(before, mod.contents());
    }

    @Test
    void aPathThatLeavesTheGameIsWrittenOnlyIfThisUserAskedForIt() throws IOException {
        replaceIn(exports, "\"output\": \"images/characters/hero.xml\"", "\"output\": \"../elsewhere/hero.xml\"");
        assertEquals(2, mod.run("build", mod.root, "--force").status());
        assertFalse(Files.exists(mod.root.resolveSibling("elsewhere")));
        assertEquals("1 built, 0 up to date", build("--allow-outside"));
        mod.succeed("pack", frames, "-o", mod.emptyFolder().resolve("own.xml"), "--remember");
        Fixtures.image(frames.resolve("idle0002.png"), 4, 4);
        assertEquals("2 built, 0 up to date", build());
    }

    @Test
    void commentsUnknownKeysAndBadEntriesSurviveAndOnlyHashesChange() throws IOException {
        replaceIn(exports, "\"kind\": \"pack\",", "\"kind\": \"pack\", // the hero\n    \"owner\": \"Ana\",");
        replaceIn(exports, "\"exports\": [", "\"exports\": [ {\"output\": \"a.xml\", \"inputs\": 3},");
        String before = Files.readString(exports);
        Fixtures.image(frames.resolve("idle0001.png"), 12, 8);
        TestMod.Result result = mod.run("build", mod.root);
        assertEquals(2, result.status());
        assertTrue(result.err().contains("pegbar.exports.json:3:"), result.err());
        assertNotEquals(before, Files.readString(exports));
        assertEquals(
                before.replaceAll("[0-9a-f]{24}", ""), Files.readString(exports).replaceAll("[0-9a-f]{24}", ""));
    }

    @Test
    void anExportFollowsItsRenamedSheet() throws IOException {
        Path renamed = atlas.resolveSibling("knight.xml");
        FileMove.plan(atlas, renamed, List::of).write(new PlanWriter(UserFolders.in(mod.home), List::of));
        build();
        Fixtures.image(frames.resolve("idle0002.png"), 4, 4);
        assertEquals("1 built, 0 up to date", build());
        assertTrue(Files.readString(renamed).contains("idle0002"));
        assertFalse(Files.exists(atlas));
    }

    @Test
    void rememberingAnOutputAgainReplacesItsEntry() throws IOException {
        mod.succeed("pack", frames, "-o", atlas, "--pot", "--remember", "--force");
        assertFalse(Files.readString(exports).contains("padding"));
        assertEquals("0 built, 1 up to date", build());
    }

    @Test
    void anExportComesAfterTheOneThatWritesItsSourceAndFollowsItsSheets() throws IOException {
        Path character = mod.psych("hero", "characters/hero", "idle");
        mod.succeed("pack", character, "-o", mod.root.resolve("a-mod"), "--remember");
        assertEquals("0 built, 2 up to date", build());
        Fixtures.image(frames.resolve("idle0002.png"), 4, 4);
        assertEquals("2 built, 0 up to date", build());
        assertEquals("0 built, 2 up to date", build());
        assertTrue(Files.readString(mod.root.resolve("a-mod/images/characters/hero.xml"))
                .contains("idle0002"));
    }

    @Test
    void aPackInPlaceIsNotRememberedButOneAmongItsFramesIs() {
        Map<Path, String> before = mod.contents();
        assertEquals(
                2,
                mod.run("pack", atlas, "-o", atlas, "--scale", "0.5", "--force", "--remember")
                        .status());
        assertEquals(before, mod.contents());
        Path own = mod.root.resolve("art/own");
        Fixtures.image(own.resolve("a0000.png"), 4, 4);
        mod.succeed("pack", own, "-o", own.resolve("all.xml"), "--remember");
        assertEquals("0 built, 2 up to date", build());
        Fixtures.image(own.resolve("a0001.png"), 5, 4);
        assertEquals("1 built, 1 up to date", build());
        assertEquals("0 built, 2 up to date", build());
    }

    @Test
    void theWatcherWaitsOutAHalfWrittenFileAndSeesARename() throws IOException {
        ExportWatcher watcher = new ExportWatcher(new ExportsFile(exports));
        BuildContext context = new BuildContext(UserFolders.in(mod.home), List::of);
        Supplier<List<BuildResult.Outcome>> polls = () -> {
            List<BuildResult.Outcome> outcomes = new ArrayList<>();
            for (int i = 0; i < 5; i++) {
                watcher.poll(context, BuildOptions.DEFAULT, result -> outcomes.add(result.outcome()), Progress.NONE);
            }
            return outcomes;
        };
        assertEquals(List.of(), polls.get());
        Path whole = Fixtures.image(folder.resolve("whole.png"), 40, 40);
        byte[] bytes = Files.readAllBytes(whole);
        String before = Files.readString(atlas);
        Files.write(frames.resolve("idle0002.png"), Arrays.copyOf(bytes, bytes.length / 2));
        assertEquals(List.of(BuildResult.Outcome.FAILED), polls.get());
        assertEquals(before, Files.readString(atlas));
        Files.move(whole, frames.resolve("idle0002.png"), StandardCopyOption.REPLACE_EXISTING);
        assertEquals(List.of(BuildResult.Outcome.BUILT), polls.get());
        assertTrue(Files.readString(atlas).contains("idle0002"));
    }

    @Test
    void aCharactersExportIsRememberedAtTheTopOfAModThatHasNoProjectFile() {
        TestMod plain = new TestMod(folder.resolve("plain"));
        plain.sheet("characters/s", new Random(1), "idle");
        plain.succeed(
                "pack",
                plain.psych("week2/b", "characters/s", "idle"),
                "-o",
                plain.root.resolve("exports/b.json"),
                "--remember");
        assertTrue(Files.exists(plain.root.resolve("pegbar.exports.json")));
    }
}
