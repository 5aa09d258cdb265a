package pegbar.io.format.godot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.OpenFile;
import pegbar.io.testing.BoxedHero;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.GodotProgram;
import pegbar.io.testing.TestFormats;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.geom.Rect;
import pegbar.model.playtest.PlatformerCourse;
import pegbar.model.playtest.PlatformerGame;
import pegbar.model.playtest.PlatformerHero;
import pegbar.model.playtest.PlatformerMotion;
import pegbar.model.playtest.PlatformerSettings;
import pegbar.testing.LongRun;

/** Godot plays an exported hero. Its physics server must find the boxes, and its renderer the art, where Pegbar has them. */
@LongRun
class GameplayEngineTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The keys that are held in each step: right, left, jump and attack. */
    private static final Map<String, List<String>> RUNS = Map.of(
            "jump", steps("j", 60),
            "hop", steps("j", 4, "", 40),
            "buffered", steps("lj", 35, "l", 2, "lj", 30),
            "coyote", steps("r", 83, "rj", 20),
            "fight", steps("l", 10, "ra", 1, "r", 25));

    @TempDir
    static Path folder;

    private static PlayableCharacter hero;
    private static JsonNode first;
    private static JsonNode afterReexport;

    @BeforeAll
    static void playInGodot() throws Exception {
        GodotProgram godot = GodotProgram.find();
        Path project = folder.resolve("game");
        Fixtures.write(project.resolve("project.godot"), "config_version=5\n");
        Fixtures.write(project.resolve("keys.json"), JSON.writeValueAsString(RUNS));
        Path character = BoxedHero.write(folder.resolve("art"));
        OpenFile file = Fixtures.open(character);
        hero = file.playable(file.character(null));
        first = exportAndPlay(godot, character, project);

        // The probe has edited the scene. Now the designer adds an animation, which moves every frame on the sheet.
        Files.writeString(project.resolve("keys.json"), "{}");
        Files.writeString(project.resolve("hero_movement.gd"), "extends CharacterBody2D # mine\n");
        Files.writeString(
                character,
                BoxedHero.TEXT
                        .replace("\"jump_height\": 50", "\"jump_height\": 70")
                        .replace(
                                "{\"name\": \"run\"",
                                "{\"name\": \"roll\", \"prefix\": \"f\", \"flip_y\": true, \"offset\": [9, 0], \"boxes\": "
                                        + "[{\"name\": \"ball\", \"kind\": \"hit\", \"from\": 0, \"to\": 3, \"rect\": [0, 0, 9, 9]}]},"
                                        + "{\"name\": \"run\""));
        afterReexport = exportAndPlay(godot, character, project);
    }

    private static JsonNode exportAndPlay(GodotProgram godot, Path character, Path project) throws Exception {
        BoxedHero.export(character, TestFormats.output("godot-scene"), project.resolve("hero.tscn"));
        godot.importProject(project);
        try (InputStream probe = GameplayEngineTest.class.getResourceAsStream("gameplay_probe.gd")) {
            String said = godot.runScript(project, new String(probe.readAllBytes(), StandardCharsets.UTF_8), 60);
            assertFalse(said.contains("ERROR"), said);
            return JSON.readTree(said.substring(said.indexOf("REPORT ") + "REPORT ".length()));
        }
    }

    private static List<String> steps(Object... keysAndCounts) {
        List<String> steps = new ArrayList<>();
        for (int i = 0; i < keysAndCounts.length; i += 2) {
            steps.addAll(Collections.nCopies((Integer) keysAndCounts[i + 1], (String) keysAndCounts[i]));
        }
        return steps;
    }

    private static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    @Test
    void boxesAndArtFollowEveryFrameAndTheFlip() {
        for (JsonNode report : List.of(first, afterReexport)) {
            assertEquals(List.of("idle", "true", "-6 -16 6 16", "-6 -16 6 16"), texts(report.get("dropped")));
            assertEquals(BoxedHero.ATTACK, texts(report.get("attack false")));
            assertEquals(BoxedHero.MIRRORED_ATTACK, texts(report.get("attack true")));
            assertEquals(BoxedHero.MIRRORED_ATTACK, texts(report.get("attack-left false")));
            assertEquals(BoxedHero.ATTACK, texts(report.get("attack-left true")));
            // On frame 1, the hit box is drawn exactly round the art.
            assertEquals("-2 -16 6 16", report.get("art attack false").asText());
            assertEquals("-4 -16 6 16", report.get("art attack true").asText());
            assertEquals("-4 -16 6 16", report.get("art attack-left false").asText());
        }
    }

    @Test
    void eachEventFiresOnceAPassAlsoWhenFramesAreSkipped() {
        String odd = BoxedHero.ODD;
        for (String speed : List.of(" x1", " x7")) {
            assertEquals(
                    List.of("step", "dust", odd, "step", "dust", odd, "step", "dust", odd),
                    texts(first.get("run" + speed)));
            assertEquals(List.of("wind", "swing", "done", "wind", "swing", "done"), texts(first.get("attack" + speed)));
        }
        // 28 steps of 1/60 s begin five passes of a loop that has one frame of 0.1 s.
        assertEquals(Collections.nCopies(5, "breath"), texts(first.get("idle")));
        assertEquals(List.of("wind", "swing", "done"), texts(first.get("skipped")));
        assertEquals(List.of(), texts(first.get("stopped")));
    }

    @Test
    void aHitBoxReportsAnotherAreaButNotTheHerosOwn() {
        assertEquals(List.of("Target on frame 2"), texts(first.get("hits")));
    }

    @Test
    void aHitBoxOnASkippedFrameRegistersOnce() {
        assertEquals(1, first.get("skipped hits").asInt());
        assertFalse(first.get("left on").asBoolean());
    }

    @Test
    void theJumpReachesItsStatedHeight() {
        double top = first.get("jump")
                .valueStream()
                .mapToDouble(step -> -step.get(1).asDouble())
                .max()
                .orElseThrow();
        assertEquals(50, top, 0.1);
    }

    @Test
    void theMovementScriptStaysWithinAPixelOfThePlaytestAtEveryStep() {
        RUNS.forEach((title, steps) -> {
            PlatformerCourse course =
                    new PlatformerCourse(16, List.of(new Rect(-850, 0, 1000, 20)), List.of(), Rect.EMPTY);
            PlatformerGame game =
                    new PlatformerGame(PlatformerHero.of(hero), PlatformerSettings.of(hero.character()), course);
            String before = "";
            for (int i = 0; i < steps.size(); i++) {
                String keys = steps.get(i);
                game.step(new PlatformerMotion.Input(
                        keys.contains("r") ? 1 : keys.contains("l") ? -1 : 0,
                        keys.contains("j"),
                        keys.contains("j") && !before.contains("j"),
                        keys.contains("a") && !before.contains("a")));
                before = keys;
                JsonNode inGodot = first.get(title).get(i);
                String place = title + ", step " + i + ": " + inGodot + " and " + game.feet();
                assertEquals(game.feet().x(), inGodot.get(0).asDouble(), 1, place);
                assertEquals(game.feet().y(), inGodot.get(1).asDouble(), 1, place);
                assertEquals(game.role().key(), inGodot.get(2).asText(), place);
                assertEquals(game.facesLeft(), inGodot.get(3).asBoolean(), place);
            }
            if (title.equals("coyote") || title.equals("buffered")) {
                assertTrue(game.feet().y() < -30, title + " must end in a jump, at " + game.feet());
            }
        });
    }

    @Test
    void exportingAgainKeepsWhatTheUserAddedInGodot() throws Exception {
        assertEquals(120, first.get("scene").get("speed").asInt());
        assertEquals(JSON.readTree("""
                {"speed": 121.0, "jump_height": 70.0, "torch": "hand", "layer": 5, "connections": 1, "dust": true,
                 "taunt": true, "animations": ["attack", "attack-left", "idle", "roll", "run", "taunt"]}"""), afterReexport.get("scene"));
        assertEquals("extends CharacterBody2D # mine\n", Files.readString(folder.resolve("game/hero_movement.gd")));
    }
}
