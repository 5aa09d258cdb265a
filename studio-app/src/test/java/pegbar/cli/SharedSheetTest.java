package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.io.InputException;
import pegbar.io.store.PreviousVersions;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.ChildJvm;
import pegbar.io.testing.Fixtures;
import pegbar.io.write.PlanWriter;
import pegbar.model.field.FieldRole;

/** A command that replaces a sheet never breaks another file that uses it. */
class SharedSheetTest {
    @TempDir
    Path folder;

    private TestMod mod;
    private Path sheet;
    private Path image;
    private Path a;
    private Path b;

    @BeforeEach
    void buildMod() {
        mod = new TestMod(folder);
        sheet = mod.sheet("characters/s", new Random(1), "idle", "left", "angry");
        image = sheet.resolveSibling("s.png");
        a = mod.psych("a", "characters/s", "idle", "left");
        b = mod.psych("week2/b", "characters/s", "angry");
    }

    private void keepsLooks(List<Path> characters, Object... command) {
        List<CharacterLook> before = characters.stream().map(CharacterLook::of).toList();
        Map<Path, String> files = mod.contents();
        mod.succeed(command);
        assertNotEquals(files, mod.contents());
        for (int i = 0; i < characters.size(); i++) {
            before.get(i).assertKeptBy(characters.get(i), characters.get(i).toString());
        }
    }

    private void refuses(String named, Object... command) {
        Map<Path, String> before = mod.contents();
        TestMod.Result result = mod.run(command);
        assertEquals(2, result.status(), result.err());
        assertTrue(result.err().contains(named), result.err());
        assertEquals(before, mod.contents());
    }

    @ParameterizedTest
    @ValueSource(strings = {"--scale=0.5", "--drop-unused"})
    void packingOneCharacterKeepsThoseOfAnyDepthCaseAndEngine(String option) {
        Path shouting = mod.psych("x/y/z/c", "Characters/S", "angry");
        Path vslice = mod.vslice("deep/d", "characters/s", "left");
        Path codename = mod.codename("e", "characters/s", "angry", "idle");
        keepsLooks(List.of(a, b, shouting, vslice, codename), "pack", a, "-o", mod.root, "--force", option);
    }

    @Test
    void aCharacterInASubfolderIsPackedWhereItIs() {
        keepsLooks(List.of(a, b), "pack", b, "-o", mod.root, "--force", "--scale", "0.5");
        assertFalse(Files.exists(mod.root.resolve("characters/b.json")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--max-size=40", "--scale=0.5"})
    void charactersFollowAnAtlasThatIsPackedInPlace(String option) {
        keepsLooks(List.of(a, b), "pack", sheet, "-o", sheet, "--force", option);
    }

    @Test
    void aSplitThatAnEngineCannotLoadIsRefused() {
        mod.codename("e", "characters/s", "angry", "idle");
        refuses("e.xml", "pack", sheet, "-o", sheet, "--force", "--max-size", "40");
    }

    @Test
    void aSecondAtlasOfTheImageStopsARepack() throws IOException {
        Files.copy(sheet, sheet.resolveSibling("other.xml"));
        refuses("other.xml", "pack", sheet, "-o", sheet, "--force");
        refuses("other.xml", "pack", a, "-o", mod.root, "--force", "--dry-run");
    }

    @Test
    void aCharacterThatDoesNotParseStopsWhatCouldBreakIt() throws IOException {
        Files.writeString(b, Files.readString(b).replace("]}", "]"));
        refuses("week2/b.json", "pack", a, "-o", mod.root, "--force", "--drop-unused");
        refuses("week2/b.json", "pack", sheet, "-o", sheet, "--force", "--scale", "0.5");
        refuses("week2/b.json", "set", sheet, "--frame", "angry0000", "name=calm0000");
    }

    @Test
    void aStageScriptThatNamesTheSheetAllowsOnlyARepackThatKeepsEveryFrame() {
        Fixtures.write(mod.root.resolve("stages/street.lua"), "makeAnimatedLuaSprite('crowd', 'characters/s', 0, 0)");
        Fixtures.write(mod.root.resolve("data/song/song.json"), "{\"song\": {\"player1\": \"s\"}}");
        refuses("street.lua", "pack", sheet, "-o", sheet, "--force", "--scale", "0.5");
        keepsLooks(List.of(a, b), "pack", sheet, "-o", sheet, "--force");
    }

    @Test
    void aFileThatHasTheNameOfANewPageIsNeverReplaced() {
        mod.sheet("characters/s-2", new Random(2), "idle");
        refuses("s-2", "pack", sheet, "-o", sheet, "--force", "--max-size", "40");
        refuses("s-2", "pack", a, "-o", mod.root, "--force", "--max-size", "40");
    }

    @Test
    void otherArtDoesNotReplaceASheetInUse() {
        Path other = mod.sheet("characters/other", new Random(2), "idle", "left", "angry");
        refuses("a.json", "pack", other, "-o", sheet, "--force");
    }

    @Test
    void aNewerDrawingReplacesASheetWhileEveryClipStillPlays() throws IOException {
        Path art = mod.emptyFolder();
        mod.succeed("unpack", mod.sheet("new", new Random(2), "idle", "left", "angry"), "-o", art);
        CharacterLook drawn = CharacterLook.of(mod.psych("drawn", "new", "angry"));
        assertTrue(mod.succeed("pack", art, "-o", sheet, "--force").err().contains("week2/b.json"));
        drawn.assertKeptBy(b, "the new drawing");

        for (int i = 0; i < 3; i++) Files.delete(art.resolve("angry000" + i + ".png"));
        refuses("week2/b.json", "pack", art, "-o", sheet, "--force");
    }

    @Test
    void clipsFollowARenamedFrameOrAreNamed() {
        refuses("idle in a.json", "set", sheet, "--frame", "idle0001", "name=zzz0001");
        refuses("0 or more", "set", sheet, "--frame", "idle0001", "width=-5");
        Path single = mod.psych("week3/c", "characters/s", "left0002");
        keepsLooks(List.of(a, b, single), "set", sheet, "--frame", "left0002", "name=left0007");
    }

    @Test
    void commandsThatRunAtOnceLoseNoEdit() throws IOException {
        Path many = mod.psych(
                "many", "characters/s", Stream.generate(() -> "idle").limit(9).toArray(String[]::new));
        List<CompletableFuture<Void>> running = new ArrayList<>();
        for (int i = 1; i <= 8; i++) {
            Object[] command = {"set", many, "--clip", "clip" + i, "fps=" + (100 + i)};
            running.add(CompletableFuture.runAsync(() -> mod.succeed(command), work -> new Thread(work).start()));
        }
        running.forEach(CompletableFuture::join);
        String text = Files.readString(many);
        assertEquals(
                8,
                IntStream.rangeClosed(101, 108)
                        .filter(fps -> text.contains("\"fps\": " + fps))
                        .count(),
                text);
    }

    @Test
    void twoProcessesLoseNoEdit() throws Exception {
        List<Process> running = new ArrayList<>();
        for (String clip : List.of("idle", "clip1")) {
            running.add(ChildJvm.with(
                            mod.home, "-XX:TieredStopAtLevel=1", "pegbar.app.Main", "set", a, "--clip", clip, "fps=7")
                    .start());
        }
        for (Process process : running) assertEquals(0, process.waitFor());
        assertEquals(3, Files.readString(a).split("\"fps\": 7", -1).length);
    }

    @Test
    void aRenderReplacesItsEarlierOutputButNoImageInUse() throws IOException {
        mod.sheet("characters/t", new Random(2), "idle");
        Path other = mod.psych("t", "characters/t", "idle");
        refuses("s.xml", "render", other, "-o", image);
        refuses("s.xml", "render", other, "-o", image.resolveSibling("S.png"));
        refuses("a.json", "diff", other, b, "--report", a);

        Path still = mod.emptyFolder().toRealPath().resolve("still.png");
        mod.succeed("render", a, "-o", still);
        byte[] first = Files.readAllBytes(still);
        mod.succeed("render", other, "-o", still);
        assertArrayEquals(
                first,
                Files.readAllBytes(
                        PreviousVersions.stateBefore(new PreviousVersions(UserFolders.in(mod.home)).of(Set.of(still)))
                                .copies()
                                .get(still)));
    }

    @Test
    void nothingIsReplacedIfNoVersionCanBeKept() {
        Fixtures.write(mod.home.resolve("versions"), "This file is where the folder of versions belongs.");
        refuses("previous version could not be kept", "pack", sheet, "-o", sheet, "--force");
        refuses("previous version could not be kept", "set", a, "scale=2");
        mod.succeed("pack", sheet, "-o", mod.emptyFolder().resolve("new.xml"));
    }

    @Test
    void filesAreWrittenUnderTheirSpellingOnTheDisk() throws IOException {
        Files.move(image, image.resolveSibling("S.PNG"));
        Files.move(mod.root.resolve("images"), mod.root.resolve("Images"));
        Set<Path> names = mod.contents().keySet();
        keepsLooks(List.of(a, b), "pack", a, "-o", mod.root, "--force", "--scale", "0.5");
        assertEquals(names, mod.contents().keySet());
    }

    @Test
    void aRenderReplacesNoHealthIconAndNoImageOfAStage() throws IOException {
        mod.succeed("set", a, "healthicon=hero");
        Path icon = Files.copy(
                image, Files.createDirectories(mod.root.resolve("images/icons")).resolve("icon-hero.png"));
        Path back = Files.copy(image, mod.root.resolve("images/back.png"));
        Fixtures.write(mod.root.resolve("stages/street.json"), "{\"objects\": [{\"image\": \"back\"}]}");
        refuses("a.json", "render", b, "-o", icon);
        refuses("street.json", "render", b, "-o", back);
    }

    @Test
    void anEditOfAFrameNamesTheCharactersThatShowIt() {
        String said =
                mod.succeed("set", sheet, "--frame", "angry0001", "frameX=3").err();
        assertTrue(said.contains("week2/b.json") && !said.contains("a.json"), said);
    }

    @Test
    void aShrinkIsNotTakenBackUnderACharacterThatWasMadeSince() throws IOException {
        Map<Path, String> original = mod.contents();
        mod.succeed("pack", a, "-o", mod.root, "--force", "--scale", "0.5");
        Path newer = Files.copy(b, b.resolveSibling("newer.json"));
        PlanWriter writer = new PlanWriter(UserFolders.in(mod.home), List::of);
        assertTrue(assertThrows(InputException.class, () -> writer.restore(writer.allVersions()))
                .getMessage()
                .contains("newer.json"));
        Files.delete(newer);
        writer.restore(writer.allVersions());
        assertEquals(original, mod.contents());
    }

    @Test
    void diffTellsAMoveFromAShrunkSheet() {
        Path small = mod.emptyFolder();
        mod.succeed("pack", a, "-o", small, "--scale", "0.5");
        Path shrunk = small.resolve("characters/a.json");
        String same = mod.run("diff", a, shrunk).out();
        assertTrue(
                same.contains("resampled to 0.5 times the resolution, at the same size") && !same.contains("moved"),
                same);
        mod.succeed(
                "set",
                shrunk,
                "position="
                        + (Fixtures.open(shrunk)
                                        .character(null)
                                        .fields()
                                        .pair(FieldRole.POSITION)
                                        .x()
                                + 100) + ","
                        + Fixtures.open(shrunk)
                                .character(null)
                                .fields()
                                .pair(FieldRole.POSITION)
                                .y());
        assertTrue(mod.run("diff", a, shrunk).out().contains("moved 100 px right"));
    }

    @Test
    void aMistypedStartOfANameSuggestsThatName() {
        mod.sheet("characters/t", new Random(2), "Hero Idle instance 1", "HERO LEFT NOTE instance 1");
        String said = mod.run("check", mod.psych("t", "characters/t", "Hero Idle", "HERO LFET NOTE"))
                .out();
        assertTrue(said.contains("\"HERO LEFT NOTE"), said);
    }
}
