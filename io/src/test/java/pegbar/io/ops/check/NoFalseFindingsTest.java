package pegbar.io.ops.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.render.ClipPictures;
import pegbar.io.ops.render.RenderOptions;
import pegbar.io.rules.Finding;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;

/** The errors and warnings of {@code check} are about things that go wrong in the game. */
class NoFalseFindingsTest {
    @TempDir
    Path mod;

    private Path write(String file, String text) {
        return Fixtures.write(mod.resolve(file), text.replace('\'', '"'));
    }

    private static List<Problem> all(Path path) {
        return CheckJob.check(List.of(path), new CheckJob.Options(false, 0, null), List.of()).findings().stream()
                .map(Finding::problem)
                .toList();
    }

    /** The codes of the errors and warnings. */
    private static List<ProblemCode> errorAndWarningCodes(Path path) {
        return all(path).stream()
                .filter(problem -> problem.severity() != Severity.NOTE)
                .map(Problem::code)
                .toList();
    }

    private List<ProblemCode> errorAndWarningCodes(String character, String... frames) {
        return errorAndWarningCodes(Fixtures.character(mod, "characters/hero.json", character, frames)
                .path());
    }

    private void assertIsOnly(String what, String file, String text) {
        Path path = write(file, text);
        String message = assertThrows(InputException.class, () -> Document.read(path))
                .problem()
                .message();
        assertTrue(message.contains(what), message);
        assertEquals(List.of(), all(mod));
    }

    @Test
    void dialogueAndMenuFilesAreNotCharacters() {
        // A check that reads no file is refused, so the mod has one correct atlas.
        Fixtures.image(mod.resolve("images/fine.png"), 8, 8);
        write(
                "images/fine.xml",
                "<TextureAtlas imagePath='fine.png'><SubTexture name='a0000' x='0' y='0' width='8' height='8'/></TextureAtlas>");
        assertIsOnly(
                "dialogue portrait",
                "images/dialogue/owl.json",
                "{'image': 'Owl', 'dialogue_pos': 'left', 'animations': [{'anim': 'talk', 'idle_name': 'calm0', 'loop_name': 'chat0'}]}");
        String sprite = "{'assetPath': 'owl', %s'animations': [{'name': '%s', 'prefix': 'a'}]}";
        assertIsOnly("dialogue speaker", "data/dialogue/speakers/owl.json", sprite.formatted("", "idle"));
        assertIsOnly("dialogue speaker", "loose/owl.json", sprite.formatted("", "talk"));
        assertIsOnly("dialogue box", "loose/box.json", sprite.formatted("'text': {'width': 9}, ", "idle"));
        assertIsOnly("menu or a script", "data/ui/button.json", sprite.formatted("", "pressed"));
        String xml = "<character><anim name='normal' anim='a'/></character>";
        assertIsOnly("dialogue portrait", "data/dialogue/characters/owl.xml", xml);
        assertIsOnly("dialogue portrait", "loose/owl.xml", "<!DOCTYPE codename-engine-dialogue-character>" + xml);
        assertIsOnly("story menu character", "data/weeks/characters/owl.xml", xml);
        assertIsOnly("not a character", "images/menucharacters/owl.json", "{'image': 'Owl', 'idle_anim': 'a'}");
        assertIsOnly("not a character", "data/stages/s.json", "{'props': [" + sprite.formatted("", "idle") + "]}");
        assertIsOnly("not a character", "data/notestyles/n.json", "{'assets': {'note': {'assetPath': 'n'}}}");
        assertIsOnly("no SubTexture", "images/t.xml", "<TextureAtlas><sprite n='a' x='0' y='0'/></TextureAtlas>");
    }

    @Test
    void aFileWhereTheGameLoadsCharactersIsOne() {
        assertEquals(
                TestFormats.format("vslice"),
                Document.read(write("data/characters/owl.json", "{'assetPath': 'o', 'animations': [{'name': 'talk'}]}"))
                        .format());
        assertEquals(
                TestFormats.format("codename"),
                Document.read(write("data/characters/o.xml", "<!DOCTYPE codename-engine-week-character><character/>"))
                        .format());
    }

    @Test
    void anAtlasWithTwoByteOrderMarksIsStillAnAtlas() {
        Path atlas = write("a.xml", "\uFEFF\uFEFF" + Fixtures.sparrow("a0"));
        assertEquals(1, Document.read(atlas).atlas().frames().size());
    }

    @Test
    void aShakeThatComesFromCapturedFramesIsNotASecondFinding() {
        assertEquals(
                List.of(ProblemCode.PREFIX_CAPTURES_OTHERS),
                errorAndWarningCodes(
                        Fixtures.psych("'flip_x': true, ", "idle:i:0,0"),
                        Fixtures.boxed("i0", 4, 4),
                        Fixtures.boxed("i sad0", 14, 4)));
    }

    @Test
    void whatTheBaseGameSuppliesIsNotMissing() {
        String stock = Fixtures.psych("'image': 'characters/BOYFRIEND', ", "idle:i:0,0");
        Path psych = write("characters/bf.json", stock);
        write(
                "data/characters/bf.json",
                "{'assetPath': 'shared:characters/bfPixel', 'animations': [{'name': 'idle', 'prefix': 'i'}]}");
        write("data/characters/dad.xml", "<character><anim name='idle' anim='i'/></character>");
        write("images/NOTE_assets.xml", Fixtures.sparrow("a0"));
        assertEquals(List.of(), errorAndWarningCodes(mod));
        assertEquals(
                ProblemCode.MISSING_FILE,
                assertThrows(
                                InputException.class,
                                () -> new ClipPictures(
                                        Fixtures.open(psych), RenderOptions.of(null, null), PackRequest.decoder()))
                        .problem()
                        .code());
        assertTrue(all(psych).get(0).message().contains("were not checked"));
        assertEquals(List.of(ProblemCode.MISSING_FILE), errorAndWarningCodes(mod.resolve("images/NOTE_assets.xml")));
        assertEquals(
                List.of(ProblemCode.MISSING_FILE),
                errorAndWarningCodes(write("assets/shared/characters/bf.json", stock)));
        // This name belongs to another engine's game.
        assertEquals(
                List.of(ProblemCode.MISSING_FILE),
                errorAndWarningCodes(write("characters/b.json", stock.replace("BOYFRIEND", "bf"))));
    }

    @Test
    void propsAndPlaceholdersNeedNoPosesButSingersDo() {
        assertEquals(List.of(), errorAndWarningCodes(Fixtures.psych("", "explode:i:0,0"), "i0"));
        assertEquals(List.of(), errorAndWarningCodes(Fixtures.psych("", "idle1:i:0,0", "singUP:i:0,0"), "i0"));
        assertEquals(List.of(), errorAndWarningCodes(Fixtures.psych("", "idle:i:0,0", "singUP:i:0,0"), "i0"));
        assertEquals(List.of(), errorAndWarningCodes(Fixtures.psych("'image': '', 'position': [], "), "i0"));
        assertEquals(
                List.of(ProblemCode.MISSING_ANIMATION, ProblemCode.MISSING_ANIMATION),
                errorAndWarningCodes(Fixtures.psych("", "singUP:i:0,0", "singDOWN:i:0,0", "singLEFT:i:0,0"), "i0"));
    }

    @Test
    void whatChangesNothingInTheGameIsOnlyANote() {
        String idle = Fixtures.psych("", "idle:i:0,0");
        assertEquals(List.of(), errorAndWarningCodes(idle.replace("'flip_x': false, ", ""), "i0"));
        assertEquals(List.of(), errorAndWarningCodes(Fixtures.psych("", "idle:i:0.5,0"), "i0"));
        assertEquals(
                List.of(),
                errorAndWarningCodes(
                        Fixtures.psych("'flip_x': true, ", "idle:i:0,0"),
                        Fixtures.boxed("i0", 9, 4),
                        Fixtures.boxed("i1", 10, 4)));
        assertEquals(List.of(), errorAndWarningCodes(Fixtures.psych("", "idle:i:0,0", ":gone:0,0"), "i0"));
        assertEquals(List.of(ProblemCode.MISSING_FIELD), errorAndWarningCodes(idle.replace("'scale': 1, ", ""), "i0"));
        assertEquals(List.of(), errorAndWarningCodes(Fixtures.psych("", "idle:i:0,0", "idle:i:0,0"), "i0"));
        assertEquals(List.of(), errorAndWarningCodes(idle, "name='i0' x='1' y='0' width='16' height='16'"));
        assertEquals(
                List.of(),
                errorAndWarningCodes(idle, "i0", "unused0", "name='unused0' x='99' y='0' width='1' height='1'"));
        assertEquals(
                List.of(ProblemCode.FRAME_OUTSIDE_PAGE),
                errorAndWarningCodes(idle, "name='i0' x='9' y='0' width='16' height='16'"));
    }

    @Test
    void framesThatNoCharacterPlaysMatterOnlyIfTheirAtlasIsNamed() {
        Fixtures.image(mod.resolve("images/splash.png"), 4, 4);
        Path atlas = write("images/splash.xml", Fixtures.sparrow("name='none0' x='9' y='0' width='1' height='1'"));
        assertEquals(List.of(), errorAndWarningCodes(mod));
        assertEquals(List.of(ProblemCode.FRAME_OUTSIDE_PAGE), errorAndWarningCodes(atlas));
    }

    @Test
    void theGamesOwnEnumSaysWhichAnimationsItKnows() {
        Fixtures.image(mod.resolve("assets/scout.png"), 9 * 64, 42 * 64);
        Path file = write("assets/characters/characters.ron", Fixtures.RON.replace("Jump", "Attack"));
        assertEquals(List.of(ProblemCode.MISSING_ANIMATION, ProblemCode.UNKNOWN_ANIMATION), errorAndWarningCodes(file));
        write("Cargo.toml", "[package]");
        String source = "enum Facing { Up }\npub enum %s {\n #[default]\n Walk, // a, Jump }\n Run, %s\n}";
        write("src/characters/config.rs", source.formatted("AnimationType", "Attack,"));
        assertEquals(List.of(), errorAndWarningCodes(file));
        write("src/characters/config.rs", source.formatted("HeroAnim", "Attack, Jump"));
        assertEquals(List.of(ProblemCode.MISSING_ANIMATION), errorAndWarningCodes(file));
        write("src/characters/config.rs", source.formatted("AnimationType", "/* Attack */"));
        assertEquals(List.of(ProblemCode.UNKNOWN_ANIMATION), errorAndWarningCodes(file));
    }
}
