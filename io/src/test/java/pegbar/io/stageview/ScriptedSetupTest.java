package pegbar.io.stageview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static pegbar.model.character.StageSide.GIRLFRIEND;
import static pegbar.model.character.StageSide.OPPONENT;
import static pegbar.model.character.StageSide.PLAYER;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.assets.FileCache;
import pegbar.io.song.ChartFiles;
import pegbar.io.song.OpenSong;
import pegbar.io.testing.Fixtures;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.StageActor;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEngine;
import pegbar.model.stage.StageProp;

/** A stage's script knows the song and the characters, and moves and scales the characters as it does in Psych. */
class ScriptedSetupTest {
    @TempDir
    Path mod;

    private final FileCache cache = new FileCache(List::of);

    /** The opponent's point is (100, 100), its own position is (30, 40), and its frames are 100 x 200. */
    private LoadedSetup load(String script, boolean withSong) {
        String rival = Fixtures.psych("", "idle:a:0,0").replace("'position': [0, 0]", "'position': [30, 40]");
        Fixtures.character(mod, "characters/rival.json", rival, Fixtures.boxed("a0000", 100, 200));
        Fixtures.write(mod.resolve("stages/yard.lua"), "function onCreatePost() " + script + " end");
        Path stage = Fixtures.write(mod.resolve("stages/yard.json"), "{\"defaultZoom\": 1, \"opponent\": [100, 100]}");
        Fixtures.write(chart(), """
                {"song": {"song": "Oh, No!", "bpm": 150, "stage": "yard", "player2": "rival", "notes": []}}""");
        StageSetup setup = new StageSetup(
                stage, Map.of(OPPONENT, mod.resolve("characters/rival.json")), withSong ? chart() : null, "normal");
        return LoadedSetup.load(setup, StageEngine.PSYCH, Map.of(), Map.of(), cache);
    }

    private Path chart() {
        return mod.resolve("data/oh-no/oh-no.json");
    }

    private static List<String> images(StageDef stage) {
        return stage.props().stream()
                .map(StageProp::art)
                .map(art -> art.image())
                .toList();
    }

    @Test
    void theScriptIsToldTheSongAndTheCharacters() {
        String script = "makeLuaSprite('a', table.concat({songName, songPath, dadName, bpm}, '/')) addLuaSprite('a')";
        assertEquals(
                List.of("Oh, No!/oh-no/rival/150"), images(load(script, true).stage()));
        OpenSong song = OpenSong.open(ChartFiles.read(chart(), "normal"), Map.of(), cache);
        assertEquals(List.of("Oh, No!/oh-no/rival/150"), images(song.stage().stage()));
        assertEquals(List.of(), images(load(script, false).stage()));
        assertEquals(
                List.of("rival"),
                images(load("makeLuaSprite('a', dadName) addLuaSprite('a')", false)
                        .stage()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        local nothing                                  | 130 | 140 | 100 | 330
        setProperty('dad.x', 500)                      | 500 | 140 | 100 | 700
        setProperty('dadGroup.x', 500)                 | 530 | 140 | 100 | 730
        setProperty('dad.y', getProperty('dad.y') + 7) | 130 | 147 | 100 | 330
        callMethod('dad.setPosition', {5, 6})          | 5   | 6   | 100 | 205
        scaleObject('dad', 0.5, 0.5, false)            | 155 | 190 | 50  | 330
        scaleObject('dad', 0.5, 0.5)                   | 155 | 190 | 50  | 305
        """)
    void aScriptPlacesACharacter(String script, double x, double y, double width, double cameraX) {
        LoadedSetup shown = load(script, false);
        StageActor actor = StageActor.resting(
                        shown.member(OPPONENT).orElseThrow().playable(), page -> Optional.empty())
                .orElseThrow();
        var pose = actor.pose(shown.stage()).orElseThrow();
        assertEquals(new Rect(x, y, width, 2 * width), pose.frame().box().under(pose.matrix()));
        assertEquals(cameraX, shown.cameraTarget(OPPONENT).x());
    }

    @Test
    void theDiscThatStandsForAMissingIconIsExplained() {
        assertTrue(load("", false).leftOut(ModContents.EMPTY).stream()
                .anyMatch(note -> note.startsWith("A grey disc stands for the opponent's health icon")));
    }

    @Test
    void aDragLeavesAloneWhatTheScriptReplaces() {
        LoadedSetup shown = load("setProperty('dad.x', 500) setProperty('boyfriendCameraOffset[0]', 9)", false);
        LoadedSetup moved =
                shown.with(SetupEdits.movePosition(shown, OPPONENT, new SetupEdits.Movement(new Vec2(8, 9), false)));
        assertTrue(
                Fixtures.text(moved.member(OPPONENT).orElseThrow().document()).contains("\"position\": [30, 49]"));
        assertTrue(shown.leftOut(ModContents.EMPTY)
                .contains("The stage's script replaces the opponent's own x position."));
        assertTrue(shown.isAimedByScript(shown.stage().slot(PLAYER)));
        assertFalse(shown.isAimedByScript(shown.stage().slot(GIRLFRIEND)));
    }
}
