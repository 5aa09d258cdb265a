package pegbar.engines;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.engines.EnginePlayback.Step;
import pegbar.engines.WebEngines.Engine;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.testing.Fixtures;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.testing.LongRun;
import pegbar.testing.TestRequirements;

/** Phaser and PixiJS load Pegbar's files with the code in the manual, and must play them as Pegbar does. */
@LongRun
class WebEnginesTest {
    private static final String MULTI_ATLAS = "Phaser, with a multi-atlas";

    @TempDir
    static Path root;

    private static WebEngines engines;

    private TestGame game;

    @BeforeAll
    static void startBrowser() throws Exception {
        engines = new WebEngines(root);
    }

    @AfterAll
    static void closeBrowser() throws Exception {
        if (engines != null) engines.close();
    }

    @BeforeEach
    void makeGame() throws IOException {
        game = TestGame.in(root);
    }

    private void assertPlaysInPhaser(Engine engine, Path file, String comment) throws Exception {
        EnginePlayback pegbar = new EnginePlayback(file);
        pegbar.assertSameFramesAndTiming(engines.play(
                engine,
                game.folder(),
                WebEngines.codeInManual(comment),
                pegbar.requests(!comment.equals(MULTI_ATLAS))));
    }

    private void assertPlaysInPixi(Path file) throws Exception {
        EnginePlayback pegbar = new EnginePlayback(file);
        pegbar.assertSameFrames(engines.play(
                Engine.PIXI, game.folder(), WebEngines.codeInManual("PixiJS"), pegbar.requestsWithoutTiming()));
    }

    /** Plays an atlas whose animations are told by the names of its frames. */
    private Map<String, List<Step>> playByNames(Engine engine, EnginePlayback pegbar, List<String> pages, String ending)
            throws Exception {
        String code = WebEngines.codeInManual("Phaser, with one atlas for each page")
                .replace("['hero']", javaScriptList(pages))
                .replace("['run']", javaScriptList(pegbar.names()));
        if (ending.equals(".xml")) {
            code = code.replace("load.atlas(", "load.atlasXML(").replace(".json", ending);
        }
        return engines.play(engine, game.folder(), code, pegbar.requestsWithoutTiming());
    }

    private static String javaScriptList(List<String> words) {
        return words.stream().collect(Collectors.joining("', '", "['", "']"));
    }

    private static boolean hasRotatedFrames(Path atlas) {
        OpenFile file = Fixtures.open(atlas);
        return file.sheets(file.character(null)).atlas().frames().stream().anyMatch(Frame::isRotated);
    }

    private Path art(String kind) throws IOException {
        return switch (kind) {
            case "timed" -> game.timedArt();
            case "pivoted" -> game.pivotedArt();
            default -> game.listedArt();
        };
    }

    @ParameterizedTest
    @CsvSource({
        "PHASER_3, timed",
        "PHASER_3, pivoted",
        "PHASER_3, listed",
        "PHASER_4, timed",
        "PHASER_4, pivoted",
        "PHASER_4, listed"
    })
    void phaserPlaysAMultiAtlasWithItsAnimationFile(Engine engine, String kind) throws Exception {
        Path source = art(kind);
        game.pack(source, "phaser", ".json", "--rotate", "--extrude", 1, "--max-size", TestGame.SMALL_PAGE);
        assertTrue(game.pages().contains("hero-2"));
        assertPlaysInPhaser(engine, source, MULTI_ATLAS);
    }

    @ParameterizedTest
    @EnumSource(names = {"PHASER_3", "PHASER_4"})
    void phaserPlaysAsepriteJson(Engine engine) throws Exception {
        Path source = game.timedArt();
        game.pack(source, "aseprite", ".json", "--rotate");
        assertPlaysInPhaser(engine, source, "Phaser, with Aseprite JSON");
    }

    @ParameterizedTest
    @EnumSource(names = {"PHASER_3", "PHASER_4"})
    void phaserLinesUpPivotedFramesInAsepriteJson(Engine engine) throws Exception {
        Path source = game.pivotedArt();
        Path atlas = game.pack(source, "aseprite", ".json");
        assertPlaysInPhaser(engine, atlas, "Phaser, with Aseprite JSON");
        EnginePlayback pegbar = new EnginePlayback(source);
        Map<String, List<Step>> played = engines.play(
                engine,
                game.folder(),
                WebEngines.codeInManual("Phaser, with Aseprite JSON"),
                pegbar.requestsWithoutTiming());
        pegbar.withOriginOf(played).assertSameFrames(played);
    }

    @ParameterizedTest
    @CsvSource({"PHASER_3, hash", "PHASER_3, array", "PHASER_4, hash", "PHASER_4, array"})
    void phaserShowsHashesAndArrays(Engine engine, String format) throws Exception {
        Path source = game.pivotedArt();
        game.pack(source, format, ".json", "--max-size", TestGame.SMALL_PAGE);
        EnginePlayback pegbar = new EnginePlayback(source);
        pegbar.assertSameFrames(playByNames(engine, pegbar, game.pages(), ".json"));
    }

    @ParameterizedTest
    @CsvSource({"PHASER_3, --no-trim", "PHASER_4, --pot"})
    void phaserShowsSparrow(Engine engine, String option) throws Exception {
        Path source = game.timedArt();
        game.pack(source, "sparrow", ".xml", option, "--max-size", 50);
        EnginePlayback pegbar = new EnginePlayback(source);
        pegbar.assertSameFrames(playByNames(engine, pegbar, game.pages(), ".xml"));
    }

    /** If this fails, a new Phaser has learnt to draw them, and Pegbar's warning can go. */
    @ParameterizedTest
    @CsvSource({"PHASER_3, hash, .json", "PHASER_4, array, .json", "PHASER_4, sparrow, .xml"})
    void phaserCannotShowRotatedFramesAsPegbarWarns(Engine engine, String format, String ending) throws Exception {
        Path source = game.pivotedArt();
        Path atlas = game.folder().resolve("assets/hero" + ending);
        assertTrue(game.run("pack", source, "-o", atlas, "--format", format, "--rotate")
                .contains("Phaser cannot show rotated frames"));
        EnginePlayback pegbar = new EnginePlayback(source);
        Map<String, List<Step>> played = playByNames(engine, pegbar, List.of("hero"), ending);
        String failure = String.valueOf(assertThrows(
                        AssertionError.class, () -> pegbar.withOriginOf(played).assertSameFrames(played))
                .getMessage());
        assertTrue(failure.contains("the engine draws"), failure);
    }

    @ParameterizedTest
    @ValueSource(strings = {"timed", "pivoted", "listed"})
    void pixiHasEveryAnimationWholeOnSeveralPages(String kind) throws Exception {
        Path source = art(kind);
        Path atlas = game.pack(source, "pixi", ".json", "--rotate", "--max-size", TestGame.SMALL_PAGE);
        assertTrue(game.pages().contains("hero-2") && hasRotatedFrames(atlas));
        assertPlaysInPixi(source);
        assertPlaysInPixi(atlas);
    }

    @Test
    void pixiPlaysAHashThatListsItsAnimations() throws Exception {
        Path source = game.timedArt();
        game.pack(source, "hash", ".json", "--rotate", "--max-size", TestGame.SMALL_PAGE);
        assertTrue(game.pages().contains("hero-2"));
        assertPlaysInPixi(source);
    }

    @Test
    void pixiDrawsScaledArtAtItsOldSize() throws Exception {
        game.pack(game.pivotedArt(), "pixi", ".json", "--scale", 2);
        String code = WebEngines.codeInManual("PixiJS")
                + "if (hero.width !== 24) throw new Error('the width is ' + hero.width);";
        assertEquals(Map.of(), engines.play(Engine.PIXI, game.folder(), code, List.of()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "official/tags3x123reps.aseprite",
                "official/1empty3.aseprite",
                "asefile/linked_cels.aseprite",
                "goaseprite/16x16Deliveryman.json"
            })
    void phaserPlaysWhatAsepriteItselfSaved(String name) throws Exception {
        Path source = TestRequirements.corpus("aseprite/" + name);
        game.pack(source, "aseprite", ".json");
        assertPlaysInPhaser(Engine.PHASER_4, source, "Phaser, with Aseprite JSON");
        game.pack(source, "phaser", ".json", "--force");
        assertPlaysInPhaser(Engine.PHASER_3, source, MULTI_ATLAS);
    }

    /** Moves a frame in its box, and cuts it smaller. */
    private void edit(Path atlas, String frame) throws IOException {
        byte[] before = Files.readAllBytes(atlas);
        game.run("set", atlas, "--frame", frame, "frameX=-7", "frameY=-2", "width=6");
        assertFalse(Arrays.equals(before, Files.readAllBytes(atlas)));
    }

    @ParameterizedTest
    @EnumSource(names = {"PHASER_3", "PHASER_4"})
    void phaserPlaysAtlasesThatPegbarHasEdited(Engine engine) throws Exception {
        Path atlas = game.pack(game.pivotedArt(), "phaser", ".json", "--max-size", TestGame.SMALL_PAGE);
        edit(atlas, "run_1");
        assertPlaysInPhaser(engine, atlas, MULTI_ATLAS);
        game.run("pack", atlas, "-o", atlas, "--rotate", "--force");
        assertPlaysInPhaser(engine, atlas, MULTI_ATLAS);

        game = TestGame.in(root);
        atlas = game.pack(game.timedArt(), "aseprite", ".json");
        edit(atlas, "1");
        assertPlaysInPhaser(engine, atlas, "Phaser, with Aseprite JSON");
    }

    @ParameterizedTest
    @CsvSource({"PHASER_3, timed", "PHASER_4, timed", "PHASER_4, pivoted"})
    void phaserPlaysAnAnimationFileThatPegbarHasEdited(Engine engine, String kind) throws Exception {
        game.pack(art(kind), "phaser", ".json", "--max-size", TestGame.SMALL_PAGE);
        Path file = game.folder().resolve("assets/hero.anims.json");
        // Pegbar places the frames of an animation file around Phaser's default origin.
        String code = WebEngines.codeInManual(MULTI_ATLAS).replace(".setOrigin(0)", "");
        List<String> names = new EnginePlayback(file).names();
        List<String> edits = List.of(
                "frameRate=12.5",
                "repeat=2",
                "yoyo=true repeat=0",
                "yoyo=true repeat=1",
                "yoyo=true repeat=-1",
                "repeat=-1 repeatDelay=60",
                "repeat=1 repeatDelay=60",
                "yoyo=true repeat=1 repeatDelay=30",
                "duration=500",
                "frameRate=30 duration=500");
        for (int start = 0; start < edits.size(); start += names.size()) {
            String before = Files.readString(file);
            for (int i = start; i < Math.min(edits.size(), start + names.size()); i++) {
                game.run(Stream.concat(
                                Stream.of("set", file, "--clip", names.get(i - start)),
                                Stream.of(edits.get(i).split(" ")))
                        .toArray());
            }
            assertNotEquals(before, Files.readString(file));
            EnginePlayback pegbar = new EnginePlayback(file);
            pegbar.assertSameFramesAndTiming(engines.play(engine, game.folder(), code, pegbar.requests(false)));
            Files.writeString(file, before);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PHASER_3", "PHASER_4"})
    void phaserPlaysEditedFramesOfAnimationsThatHaveADurationAndNoRate(Engine engine) throws Exception {
        game.pack(game.timedArt(), "phaser", ".json");
        Path file = game.folder().resolve("assets/hero.anims.json");
        Files.writeString(file, Files.readString(file).replaceAll("\"frameRate\": [\\d.]+", "\"duration\": 360"));
        game.run("set", file, "--clip", "run", "duration=1000");
        game.run("set", file, "--clip", "back", "frameRate=8");
        Document document = Document.read(file);
        CharacterDef character = document.characters().get(0);
        List<Clip> clips = new ArrayList<>(character.clips());
        List<ListedFrame> frames = new ArrayList<>(ListedFrame.of(clips.get(2)));
        frames.set(0, frames.get(0).withDuration(333));
        frames.add(1, ListedFrame.of(clips.get(0)).get(1));
        clips.set(2, ListedFrame.replaceAll(clips.get(2), frames));
        Files.write(file, document.with(character.withClips(clips)).bytes());
        assertTrue(Files.readString(file).contains("333"));
        EnginePlayback pegbar = new EnginePlayback(file);
        String code = WebEngines.codeInManual(MULTI_ATLAS).replace(".setOrigin(0)", "");
        pegbar.assertSameFramesAndTiming(engines.play(engine, game.folder(), code, pegbar.requests(false)));
    }

    @ParameterizedTest
    @CsvSource({"PHASER_3, sunny-land", "PHASER_4, editor-demo"})
    void phaserPlaysRealGamesThatPegbarHasEdited(Engine engine, String name) throws Exception {
        Path real = TestRequirements.corpus("../games/phaser/" + name);
        assumeTrue(Files.isDirectory(real));
        FileUtils.copyDirectory(real.toFile(), game.folder().toFile());
        Path file = game.folder().resolve("assets/animations.json");
        assertTrue(file.toFile().setWritable(true));
        List<String> names = new EnginePlayback(file).names();
        game.run("set", file, "--clip", names.get(0), "frameRate=17", "yoyo=true");
        game.run("set", file, "--clip", names.get(1), "--frame", "0", "duration=130");
        // The packs also name backgrounds and scripts, which are not here.
        String code = """
                function preload() { this.load.off('loaderror').pack('pack', 'assets/asset-pack.json'); }
                function create() {
                  // The centre of an odd frame is between two pixels, where the driver may take either texel.
                  const sprite = this.add.sprite(0, 0);
                  const show = sprite.anims.setCurrentFrame.bind(sprite.anims);
                  sprite.anims.setCurrentFrame = frame => {
                    show(frame);
                    sprite.setOrigin(0.5);
                    sprite._displayOriginX = Math.floor(sprite.width / 2);
                    sprite._displayOriginY = Math.floor(sprite.height / 2);
                    return sprite;
                  };
                }
                """;
        EnginePlayback pegbar = new EnginePlayback(file);
        pegbar.assertSameFramesAndTiming(engines.play(engine, game.folder(), code, pegbar.requests(false)));
    }

    @Test
    void pixiPlaysAnAtlasThatPegbarHasEdited() throws Exception {
        Path atlas = game.pack(game.listedArt(), "pixi", ".json", "--rotate");
        edit(atlas, "f0");
        game.run("set", atlas, "--frame", "f1", "name=renamed");
        assertPlaysInPixi(atlas);
        game.run("pack", atlas, "-o", atlas, "--rotate", "--force", "--max-size", TestGame.SMALL_PAGE);
        assertTrue(game.pages().contains("hero-2"));
        assertPlaysInPixi(atlas);
    }
}
