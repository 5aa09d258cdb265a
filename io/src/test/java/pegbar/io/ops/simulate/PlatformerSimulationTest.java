package pegbar.io.ops.simulate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.format.Document;
import pegbar.io.ops.create.OwnCharacterOver;
import pegbar.io.ops.edit.FieldAssignments;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Timeline;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.playtest.AttackPhases;
import pegbar.model.playtest.GameKey;
import pegbar.model.playtest.PlatformerHero;
import pegbar.model.playtest.PlatformerRole;
import pegbar.model.playtest.PlatformerSettings;
import pegbar.model.playtest.PlatformerVariants;

/** The frozen side-view fixture, over a Godot scene. Expected values come from the formulas of a thrown body. */
class PlatformerSimulationTest {
    private static final String SCENE = """
        [gd_scene format=3]

        [ext_resource type="Texture2D" path="res://a.png" id="1"]

        [sub_resource type="SpriteFrames" id="f"]
        animations = [{
        "frames": [{"duration": 1.0, "texture": ExtResource("1")}],
        "loop": true, "name": &"idle", "speed": 5.0
        }, {
        "frames": [{"duration": 1.0, "texture": ExtResource("1")}, {"duration": 3.0, "texture": ExtResource("1")},
        {"duration": 1.0, "texture": ExtResource("1")}, {"duration": 1.0, "texture": ExtResource("1")}],
        "loop": true, "name": &"run", "speed": 8.0
        }]

        [node name="Knight" type="Node2D"]

        [node name="Cape" type="AnimatedSprite2D" parent="."]
        sprite_frames = SubResource("f")

        [node name="Body" type="AnimatedSprite2D" parent="."]
        sprite_frames = SubResource("f")
        """;

    @TempDir
    Path folder;

    private Path scene;
    private Path hero;
    private String frozen;

    @BeforeEach
    void writeGame() throws IOException {
        Files.writeString(folder.resolve("project.godot"), "config_version=5\n");
        BufferedImage art = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 100; i++) art.setRGB(3 + i % 10, 2 + i / 10, 0xFFFF0000);
        ImageIO.write(art, "png", folder.resolve("a.png").toFile());
        scene = Files.writeString(folder.resolve("knight.tscn"), SCENE);
        frozen = Files.readString(Path.of("src/test/resources/pegbar/io/format/side-view-v1.character.json"));
        hero = Files.writeString(folder.resolve("knight-Body.character.json"), frozen);
    }

    private static OpenFile open(Path file) {
        return OpenFile.open(file, List::of);
    }

    private static PlatformerSimulation.Hold hold(GameKey key, int from, int to) {
        return new PlatformerSimulation.Hold(key, from, to);
    }

    private PlatformerSimulation run(int ticks, double dt, boolean course, PlatformerSimulation.Hold... holds) {
        return PlatformerSimulation.of(
                open(hero),
                new PlatformerSimulation.Request(null, null, List.of(holds), ticks, dt, course),
                new FileCache(List::of));
    }

    private static double top(PlatformerSimulation run) {
        return run.ticks().stream()
                .mapToDouble(tick -> tick.position().y())
                .max()
                .orElseThrow();
    }

    private static List<String> signals(PlatformerSimulation run) {
        return run.ticks().stream()
                .flatMap(tick -> tick.signals().stream().map(signal -> tick.tick() + " " + signal.name()))
                .toList();
    }

    @Test
    void theFrozenFixtureOpensWhole() {
        OpenFile file = open(hero);
        CharacterDef character = file.character(null);
        assertEquals(
                new PlatformerSettings(120, 0.2, 48, 0.3, 4, 0.25, 0.05, 0.15, 12), PlatformerSettings.of(character));
        assertEquals(List.of("Heavy", "Moon"), PlatformerVariants.names(character));
        PlatformerHero played = PlatformerHero.of(file.playable(character));
        assertEquals(new Rect(-3, -14, 6, 14), played.body());
        assertEquals(
                "poke", played.move(PlatformerRole.ATTACK).orElseThrow().clip().name());
        assertEquals(Optional.empty(), played.move(PlatformerRole.LAND));
        assertEquals(List.of(), file.sheets(character).problems());
        Pose mirrored = file.playable(character)
                .poses(character.clipNamed("run-left").orElseThrow())
                .get(3);
        assertEquals(-1, mirrored.matrix().m00());
        assertEquals(frozen, new String(file.document().bytes(), UTF_8));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 50, 60, 144, 240, 1000})
    void theJumpHasItsHeightAndItsTimesAtAnyFrameRate(int rate) {
        PlatformerSimulation run = run(rate, 1.0 / rate, false, hold(GameKey.SPACE, 1, rate));
        assertEquals(48, top(run), 1e-6);
        // Four times the gravity halves the way down, so the landing comes after 0.3 + 0.15 seconds.
        int landing = run.ticks().stream()
                .filter(tick -> tick.tick() > rate / 5 && tick.onFloor())
                .findFirst()
                .orElseThrow()
                .tick();
        assertEquals(0.45, (double) landing / rate, 1.0 / rate + 1.0 / 60 + 1e-9);
    }

    @Test
    void aReleasedKeyKeepsAQuarterOfTheUpwardSpeed() {
        // After 0.1 s the hero has risen 80/3 px. The 64/3 px that are left shrink with the square of the speed.
        assertEquals(80.0 / 3 + 64.0 / 3 / 16, top(run(60, 1.0 / 60, false, hold(GameKey.SPACE, 1, 6))), 1e-6);
    }

    @Test
    void upDoesNothingAndRightReachesFullSpeedOnTime() {
        List<PlatformerSimulation.Tick> ticks = run(
                        20, 1.0 / 60, false, hold(GameKey.UP, 1, 20), hold(GameKey.RIGHT, 1, 20))
                .ticks();
        assertTrue(ticks.stream().allMatch(tick -> tick.position().y() == 0));
        assertEquals(1, ticks.get(5).position().x() - ticks.get(4).position().x(), 1e-9);
        assertEquals(2, ticks.get(11).position().x() - ticks.get(10).position().x(), 1e-9);
        assertEquals(2, ticks.get(19).position().x() - ticks.get(18).position().x(), 1e-9);
    }

    @Test
    void anEventFiresOnceAPassEvenIfItsFrameIsShorterThanAStep() {
        // A pass is four frames at 200 FPS. The clip runs for exactly one second after its first step.
        assertEquals(
                50,
                signals(run(61, 1.0 / 60, false, hold(GameKey.RIGHT, 1, 61))).size());
    }

    @Test
    void anAttackHitsTheDummyOnceAndOnlyWhenItsBoxReachesIt() {
        assertEquals(List.of("13 swing"), signals(run(60, 1.0 / 60, true, hold(GameKey.ATTACK, 1, 1))));
        // 27 steps and the braking carry the hero 54 px. The box then ends at 78, and the dummy starts at 72.
        PlatformerSimulation near = run(120, 1.0 / 60, true, hold(GameKey.RIGHT, 1, 27), hold(GameKey.ATTACK, 50, 50));
        assertEquals(
                List.of("62 swing", "62 tip"),
                signals(near).stream()
                        .filter(signal -> !signal.endsWith("step"))
                        .toList());
        PlatformerSimulation turned = run(
                120,
                1.0 / 60,
                true,
                hold(GameKey.RIGHT, 1, 27),
                hold(GameKey.LEFT, 45, 45),
                hold(GameKey.ATTACK, 50, 50));
        assertFalse(signals(turned).contains("62 tip"));
        AttackPhases phases = near.attacks().get(0);
        assertEquals(List.of(1, 2, 1), List.of(phases.startUp(), phases.active(), phases.recovery()));
        assertEquals(0.2, phases.startUpSeconds(), 1e-9);
    }

    @Test
    void switchingVariantsLosesNothing() {
        Document document = open(hero).document();
        CharacterDef heavy = document.characters().get(0).with(FieldRole.SPEED, FieldValue.of(77));
        CharacterDef moon = Document.read(
                        hero,
                        document.with(PlatformerVariants.switchTo(heavy, "Moon"))
                                .bytes())
                .characters()
                .get(0);
        assertEquals(new PlatformerSettings(140, 0.1, 96, 1, 1, 0.5, 0.1, 0.1, 12), PlatformerSettings.of(moon));
        assertEquals(
                77,
                PlatformerSettings.of(PlatformerVariants.switchTo(moon, "Heavy"))
                        .speed());
        CharacterDef round = PlatformerVariants.switchTo(
                PlatformerVariants.switchTo(document.characters().get(0), "Moon"), "Heavy");
        assertEquals(frozen, new String(document.with(round).bytes(), UTF_8));
        CharacterDef renamed = PlatformerVariants.rename(PlatformerVariants.addCopy(moon), "Mars");
        assertEquals(List.of("Heavy", "Moon", "Mars"), PlatformerVariants.names(renamed));
        CharacterDef deleted = PlatformerVariants.delete(renamed);
        assertEquals(List.of("Heavy", "Moon"), PlatformerVariants.names(deleted));
        assertEquals(77, PlatformerSettings.of(deleted).speed());
    }

    @Test
    void aGamesFileUsesTheFileOverItOrGetsANewOne() throws IOException {
        assertEquals(frozen, new String(over("Body").document().bytes(), UTF_8));
        Files.writeString(folder.resolve("knight-Cape.character.json"), frozen);
        OpenFile made = over("Cape");
        assertEquals("knight-Cape-2.character.json", made.path().getFileName().toString());
        assertFalse(Files.exists(made.path()));
        CharacterDef character = made.character(null);
        PlayableCharacter playable = made.playable(character);
        Timeline run = playable.timeline(character.clipNamed("run").orElseThrow());
        assertEquals(
                List.of(0.125, 0.375, 0.125, 0.125),
                IntStream.range(0, run.size()).mapToObj(run::secondsOf).toList());
        // The solid pixels are 10 by 10, and end 4 px above the bottom of the image.
        PlatformerHero played = PlatformerHero.of(playable);
        assertEquals(new Rect(-3.5, -10, 7, 10), played.body());
        assertEquals(
                new Rect(-8, -12, 16, 16),
                played.move(PlatformerRole.RUN).orElseThrow().poses().get(1).box());
    }

    @Test
    void aCharacterThatTheGameNoLongerHasIsAProblemWithARemedy() throws IOException {
        Files.writeString(scene, SCENE.replace("\"Body\"", "\"Torso\""));
        OpenFile file = open(hero);
        assertTrue(file.sheets(file.character(null)).problems().get(0).message().contains("Cape, Torso"));
    }

    @Test
    void aNumberOutsideItsLimitsIsNamed() throws IOException {
        Files.writeString(hero, frozen.replace("\"jump_seconds\": 0.3", "\"jump_seconds\": 0"));
        PlatformerSimulation run = run(30, 1.0 / 60, false, hold(GameKey.SPACE, 1, 30));
        assertEquals(48, top(run), 1e-6);
        assertEquals(
                List.of("Time to top (s) is 0, and is played as 0.02; give a number from 0.02 to 10."), run.warnings());
    }

    @Test
    void anAssignedRoleFollowsARenamedAnimation() {
        Document renamed = FieldAssignments.applyToCharacter(open(hero), null, "poke", List.of("name=jab"));
        assertEquals(frozen.replace("\"poke\"", "\"jab\""), new String(renamed.bytes(), UTF_8));
    }

    private OpenFile over(String node) {
        OpenFile game = open(scene);
        return OwnCharacterOver.of(
                game,
                game.character(node),
                image -> PageStore.blocking().load(image).await(),
                new FileCache(List::of));
    }
}
