package pegbar.io.ops.create;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.format.Document;
import pegbar.io.ops.edit.FieldAssignments;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.MirroredClips;
import pegbar.model.clip.Timeline;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.playtest.PlatformerHero;
import pegbar.model.playtest.PlatformerSettings;

/** Our character over a Godot scene that changes later. In Godot, a frame lasts its duration divided by the speed. */
class OwnCharacterOverTest {
    private static final String SCENE = """
        [gd_scene format=3]

        [ext_resource type="Texture2D" path="res://a.png" id="1"]

        [sub_resource type="SpriteFrames" id="f"]
        animations = [{
        "frames": [{"duration": 1.0, "texture": ExtResource("1")}],
        "loop": true, "name": &"idle", "speed": 5.0
        }, {
        "frames": [{"duration": 1.0, "texture": ExtResource("1")}, {"duration": 3.0, "texture": ExtResource("1")},
        {"duration": 1.0, "texture": ExtResource("1")}],
        "loop": true, "name": &"run", "speed": 8.0
        }]

        [node name="Body" type="AnimatedSprite2D"]
        sprite_frames = SubResource("f")
        """;

    @TempDir
    Path folder;

    private Path scene;
    private Path hero;

    @BeforeEach
    void tuneTheHero() throws IOException {
        Files.writeString(folder.resolve("project.godot"), "config_version=5\n");
        BufferedImage art = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 100; i++) art.setRGB(3 + i % 10, 2 + i / 10, 0xFFFF0000);
        ImageIO.write(art, "png", folder.resolve("a.png").toFile());
        scene = Files.writeString(folder.resolve("knight.tscn"), SCENE);
        OpenFile game = OpenFile.open(scene, List::of);
        OpenFile made = OwnCharacterOver.of(
                game,
                game.character(null),
                image -> PageStore.blocking().load(image).await(),
                new FileCache(List::of));
        hero = Files.write(made.path(), made.document().bytes());
    }

    private OpenFile open() {
        return OpenFile.open(hero, List::of);
    }

    private void set(String clip, String pair) throws IOException {
        Files.write(
                hero,
                FieldAssignments.applyToCharacter(open(), null, clip, List.of(pair))
                        .bytes());
    }

    private Timeline timeline(String name) {
        OpenFile file = open();
        return file.playable(file.character(null)).timeline(file.clip(file.character(null), name));
    }

    private List<Long> millis(String name) {
        Timeline timeline = timeline(name);
        return IntStream.range(0, timeline.size())
                .mapToObj(i -> Math.round(timeline.secondsOf(i) * 1000))
                .toList();
    }

    private Rect box(String name) {
        OpenFile file = open();
        Vec2 origin = file.playable(file.character(null)).origin();
        Rect box = file.playable(file.character(null))
                .poses(file.clip(file.character(null), name))
                .get(0)
                .box();
        return new Rect(box.x() - origin.x(), box.y() - origin.y(), box.width(), box.height());
    }

    @Test
    void anUnchangedGameChangesNothing() throws IOException {
        assertEquals(Files.readString(hero), new String(open().document().bytes(), UTF_8));
        assertEquals(List.of(125L, 375L, 125L), millis("run"));
    }

    @Test
    void timingAndLoopFollowTheGameAlsoAfterOurFileIsSavedAgain() throws IOException {
        Files.writeString(
                scene, SCENE.replace("8.0", "10.0").replace("true, \"name\": &\"run", "false, \"name\": &\"run"));
        assertEquals(List.of(100L, 300L, 100L), millis("run"));
        assertFalse(timeline("run").loops());
        set("idle", "stats.speed=90");
        Files.writeString(scene, SCENE.replace("8.0", "20.0").replace("3.0", "1.0"));
        assertEquals(List.of(50L, 50L, 50L), millis("run"));
        assertTrue(timeline("run").loops());
    }

    @Test
    void theUsersOwnRateStays() throws IOException {
        set("idle", "fps=2");
        Files.writeString(scene, SCENE.replace("5.0", "4.0").replace("8.0", "10.0"));
        assertEquals(List.of(500L), millis("idle"));
        assertEquals(List.of(100L, 300L, 100L), millis("run"));
    }

    @Test
    void theGamesOffsetIsAddedToTheUsersOwn() throws IOException {
        set("run", "offset=1,0");
        Files.writeString(scene, SCENE + "offset = Vector2(2, -3)\n");
        assertEquals(new Rect(-6, -15, 16, 16), box("idle"));
        assertEquals(new Rect(-5, -15, 16, 16), box("run"));
    }

    @Test
    void aNewAnimationAppearsButOneThatTheUserDeletedDoesNotReturn() throws IOException {
        Document document = open().document();
        CharacterDef character = document.characters().get(0);
        Files.write(
                hero,
                document.with(character.withClips(character.clips().subList(0, 1)))
                        .bytes());
        Files.writeString(scene, SCENE.replace("animations = [{", """
                animations = [{"frames": [{"duration": 1.0, "texture": ExtResource("1")}],
                "loop": false, "name": &"attack", "speed": 4.0}, {"""));
        assertEquals(
                List.of("idle", "attack"),
                open().character(null).clips().stream().map(Clip::name).toList());
        assertEquals(List.of(250L), millis("attack"));
        assertEquals(new Rect(-8, -12, 16, 16), box("attack"));
    }

    @Test
    void aMirrorFollowsTheGameAndAnEditOfItReachesItsOriginal() throws IOException {
        Document document = open().document();
        CharacterDef character = document.characters().get(0);
        Files.write(
                hero,
                document.with(MirroredClips.addMirror(
                                character, character.clips().get(0)))
                        .bytes());
        Files.writeString(scene, SCENE.replace("5.0", "4.0"));
        assertEquals(List.of(250L), millis("idle-left"));
        set("idle-left", "fps=2");
        assertEquals(2, open().character(null).clips().get(0).fields().number(FieldRole.FPS));
    }

    @Test
    void aMovementNumberOutsideItsLimitsIsRefusedOrReported() throws IOException {
        assertTrue(assertThrows(InputException.class, () -> set("idle", "stats.short_hop=2"))
                .getMessage()
                .contains("from 0 to 1"));
        Files.writeString(hero, Files.readString(hero).replace("\"fall_multiplier\": 1.5", "\"fall_multiplier\": -1"));
        OpenFile file = open();
        assertEquals(
                List.of("Fall multiplier is -1, and is played as 0.05; give a number from 0.05 to 100"),
                file.document().problems(file.character(null)).stream()
                        .map(problem -> problem.message())
                        .toList());
    }

    private CharacterDef overScene(String text, String script) throws IOException {
        Files.delete(hero);
        Files.writeString(folder.resolve("knight.gd"), script);
        Files.writeString(scene, text);
        OpenFile game = OpenFile.open(scene, List::of);
        OpenFile made = OwnCharacterOver.of(
                game,
                game.character(null),
                image -> PageStore.blocking().load(image).await(),
                new FileCache(List::of));
        Files.write(hero, made.document().bytes());
        return made.character(null);
    }

    private static String underBody(String properties) {
        return SCENE.replace(
                        "[sub_resource",
                        "[ext_resource type=\"Script\" path=\"res://knight.gd\" id=\"2\"]\n[sub_resource")
                .replace(
                        "[node name=\"Body\" type=\"AnimatedSprite2D\"]",
                        "[node name=\"Knight\" type=\"CharacterBody2D\"]\nscript = ExtResource(\"2\")\n" + properties
                                + "\n[node name=\"Body\" type=\"AnimatedSprite2D\" parent=\".\"]");
    }

    @Test
    void theHeroIsAsLargeAsItsNodeAndTheParentsMakeIt() throws IOException {
        overScene(underBody("scale = Vector2(-2, 2)") + "scale = Vector2(1.5, 1.5)\n", "");
        assertEquals(new Rect(-24, -36, 48, 48), box("idle"));
        assertEquals(
                30,
                PlatformerHero.of(open().playable(open().character(null)))
                        .body()
                        .height());
    }

    @Test
    void theScaleAndTheBodyFollowTheGameUnlessTheUserHasSetTheScale() throws IOException {
        Files.writeString(scene, SCENE + "scale = Vector2(2, 2)\n");
        assertEquals(new Rect(-16, -24, 32, 32), box("idle"));
        assertEquals(
                20,
                PlatformerHero.of(open().playable(open().character(null)))
                        .body()
                        .height());
        set("idle", "scale=3");
        Files.writeString(scene, SCENE + "scale = Vector2(4, 4)\n");
        assertEquals(48, box("idle").width());
    }

    @Test
    void aFileThatHasNoRecordOfTheScaleKeepsItsSize() throws IOException {
        Files.writeString(hero, Files.readString(hero).replace("], \"scale\": 1", "]"));
        Files.writeString(scene, SCENE + "scale = Vector2(2, 2)\n");
        assertEquals(16, box("idle").width());
    }

    @Test
    void theRunAndTheJumpStartAsTheScriptOfGodotsTemplateHasThem() throws IOException {
        CharacterDef made = overScene(underBody(""), """
                extends CharacterBody2D
                const SPEED = 300.0
                const JUMP_VELOCITY = -490.0 # Up is negative.
                const COYOTE_TIME: float = 0.15
                var gravity = ProjectSettings.get_setting("physics/2d/default_gravity")
                """);
        assertEquals(new PlatformerSettings(300, 0, 122.5, 0.5, 1, 1, 0.15, 0, 8), PlatformerSettings.of(made));
    }

    @Test
    void theInspectorsValuesAndTheProjectsGravityCount() throws IOException {
        Files.writeString(folder.resolve("project.godot"), "[physics]\n2d/default_gravity=2000\n");
        CharacterDef made = overScene(
                underBody("jump_force = 800.0"),
                "@export_range(0, 500) var move_speed := 90\r\n@export var jump_force: float = 400\r\n");
        assertEquals(new PlatformerSettings(90, 0, 160, 0.4, 1, 1, 0, 0, 8), PlatformerSettings.of(made));
    }

    @Test
    void numbersThatAreComputedOrInOtherUnitsAreNotTaken() throws IOException {
        for (String gravity : List.of("20", "2 * HEIGHT", "0")) {
            CharacterDef made =
                    overScene(underBody(""), "const SPEED = 300\nconst JUMP_SPEED = 500\nconst GRAVITY = " + gravity);
            assertEquals(64, PlatformerSettings.of(made).speed(), gravity);
        }
    }
}
