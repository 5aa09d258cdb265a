package pegbar.io.format.godot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.InputException;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.ops.edit.FieldAssignments;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.GodotFixtures;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.edit.CharacterEdits;
import pegbar.model.geom.Rect;

/** Reading, playing, editing and saving Godot's scenes and resources. */
class GodotFileTest {
    private static final String SCOUT = GodotFixtures.scoutText();

    @TempDir
    Path project;

    private Path scene;

    @BeforeEach
    void writeProject() throws IOException {
        scene = GodotFixtures.scout(project);
    }

    private OpenFile open(String text) {
        return Fixtures.open(Fixtures.write(scene, text));
    }

    private static PlayableCharacter playable(OpenFile file, String node) {
        return file.playable(file.character(node));
    }

    /** The frames of a clip, each as its name and its milliseconds. */
    private static List<String> played(OpenFile file, String node, String clip) {
        Timeline timeline = playable(file, node).timeline(file.clip(file.character(node), clip));
        return IntStream.range(0, timeline.size())
                .mapToObj(i -> timeline.frames().get(i).name() + " for " + Math.round(1000 * timeline.secondsOf(i)))
                .toList();
    }

    private static String set(OpenFile file, String clip, String... pairs) {
        return Fixtures.text(FieldAssignments.applyToCharacter(file, "Body", clip, List.of(pairs)));
    }

    @Test
    void eachAnimatedNodeIsACharacterWithGodotsTiming() {
        OpenFile file = open(SCOUT);
        assertEquals(
                List.of("Body", "Eyes"),
                file.document().characters().stream().map(CharacterDef::name).toList());
        assertEquals(
                List.of("scout.png 0,0,8,8 for 100", "scout.png 8,0,6,5 +1,2,2,3 for 250"),
                played(file, "Body", "hop"));
        assertEquals(
                List.of("scout.png 0 of 2x2 for 400", "scout.png 3 of 2x2 for 100"), played(file, "Eyes", "blink"));
        assertEquals(
                List.of("scout.png 8,0,6,5 +1,2,2,3 for 125", "scout.png 0,0,8,8 for 50"),
                played(open(SCOUT.replace("offset =", "speed_scale = -2.0\noffset =")), "Body", "hop"));
        assertEquals(List.of(), Rules.checkText(file));
    }

    /** The second frame has 6 x 5 pixels at (1, 2) of an 8 x 8 box, and the node's offset is (0, -4). */
    @ParameterizedTest
    @CsvSource({"z_index = 1, -3, -6", "centered = false, 1, -2", "flip_v = true, -3, -7"})
    void theNodePlacesItsFrames(String property, double left, double top) {
        PlayableCharacter body = playable(open(SCOUT.replace("offset =", property + "\noffset =")), "Body");
        assertEquals(
                new Rect(left, top, 6, 5), Fixtures.poses(body, "hop").get(1).drawnBounds());
    }

    @Test
    void theFilterComesFromTheNodeItsParentsOrTheProject() {
        assertEquals(Filter.LINEAR, playable(open(SCOUT), "Body").filter());
        String sharpParent = SCOUT.replace("metadata/tags", "texture_filter = 1\nmetadata/tags");
        assertEquals(Filter.NEAREST, playable(open(sharpParent), "Body").filter());
        assertEquals(
                Filter.LINEAR,
                playable(open(sharpParent.replace("offset =", "texture_filter = 2\noffset =")), "Body")
                        .filter());
        Fixtures.write(
                project.resolve("project.godot"),
                "; Settings\nconfig_version=5\n\n[input]\n\njump={\n\"events\": [Object(InputEventKey,\"device\":-1,\"script\":null)\n]\n}\n\n[rendering]\n\ntextures/canvas_textures/default_texture_filter=0\n");
        assertEquals(Filter.NEAREST, playable(open(SCOUT), "Eyes").filter());
    }

    @Test
    void oneEditChangesOneValue() {
        OpenFile file = open(SCOUT);
        assertEquals(SCOUT.replace("\"speed\":   10.0", "\"speed\":   8.0"), set(file, "hop", "speed=8"));
        assertEquals(SCOUT.replace("\"loop\": false", "\"loop\": true"), set(file, "hop", "loop=true"));
        assertEquals(
                SCOUT.replace("(0, -4)", "(1.5, 2)\nflip_h = true"), set(file, null, "offset=1.5,2", "flip_h=true"));
        assertEquals(
                SCOUT.replace("2.50", "3.0"),
                Fixtures.text(FieldAssignments.applyToListedFrame(file, "Body", "hop", "1", List.of("duration=3"))));
        String numbered = SCOUT.replace("\"loop\": false", "\"loop\": 0");
        assertEquals(numbered.replace("\"loop\": 0", "\"loop\": 1"), set(open(numbered), "hop", "loop=true"));
    }

    @Test
    void aNodeFollowsItsAnimationWhenThatIsRenamedOrRemoved() {
        OpenFile file = open(SCOUT);
        assertEquals(SCOUT.replace("\"idle\"", "\"rest\""), set(file, "idle", "name=rest"));
        String removed =
                Fixtures.text(file.document().with(CharacterEdits.deleteClip(1).apply(file.character("Body"))));
        assertTrue(removed.contains("animation = &\"hop\"\noffset"), removed);
    }

    @Test
    void nodesThatShareAnimationsChangeTogether() {
        String text = SCOUT
                + "\n[node name=\"Shadow\" type=\"AnimatedSprite2D\" parent=\".\"]\nsprite_frames = SubResource(\"SpriteFrames_scout\")\nanimation = &\"hop\"\n";
        Document edited = FieldAssignments.applyToCharacter(open(text), "Body", "hop", List.of("name=leap"));
        assertEquals(
                edited.characters().get(0).clips(), edited.characters().get(2).clips());
        assertEquals(text.replace("\"hop\"", "\"leap\""), Fixtures.text(edited));
    }

    @Test
    void texturesAreDeclaredWhenTheyAreAddedAndGoWithTheirLastUse() {
        OpenFile file = open(SCOUT);
        ListedFrame added = file.document()
                .imageCutter()
                .orElseThrow()
                .apply(Fixtures.image(project.resolve("art/more.png"), 8, 8), new Rect(4, 0, 4, 4));
        OpenFile with = open(Fixtures.text(changeHop(file.document(), entries -> entries.add(added))));
        assertEquals("more.png 4,0,4,4 for 100", played(with, "Body", "hop").get(2));
        assertTrue(Fixtures.text(with.document()).startsWith("[gd_scene load_steps=9 "));
        assertTrue(Fixtures.text(with.document()).contains("path=\"res://art/more.png\""));
        assertEquals(SCOUT, Fixtures.text(changeHop(with.document(), entries -> entries.remove(2))));
    }

    private static Document changeHop(Document document, Consumer<List<ListedFrame>> change) {
        CharacterDef body = document.characters().get(0);
        List<ListedFrame> entries = new ArrayList<>(ListedFrame.of(body.clips().get(0)));
        change.accept(entries);
        return document.with(body.withClip(0, clip -> ListedFrame.replaceAll(clip, entries)));
    }

    static List<String> savedDifferently() {
        return List.of(
                SCOUT,
                SCOUT.replace("\n", "\r\n"),
                "\uFEFF" + SCOUT,
                SCOUT.strip(),
                SCOUT.replace("\n", "  \n"),
                SCOUT.replace("\n\n", "\n"),
                "\n; A note\n" + SCOUT.replace("\n\"", "\n\t\""),
                SCOUT.replace(" = ", "="),
                SCOUT.replace("\n}]", ",\n},]"),
                SCOUT.replace("Rect2(0, 0, 8, 8)", "Rect2( 0.0, -0.0, 8e0, 8. )"));
    }

    @Test
    void randomEditsReadBackAndLeaveTheRestOfTheSceneAlone() {
        Random random = new Random(1);
        OpenFile clean = open(SCOUT);
        for (String text : savedDifferently()) {
            Document document = open(text).document();
            assertEquals(clean.document().characters(), document.characters(), text);
            for (int step = 0; step < 25; step++) {
                document = RandomGodotEdits.apply(document, random);
                Document read = Document.read(scene, document.bytes());
                assertEquals(values(document), values(read), text);
                assertEquals(List.of(), read.problems());
                String saved = Fixtures.text(read);
                assertTrue(
                        saved.contains(text.substring(
                                text.indexOf("[sub_resource type=\"Animation\""), text.indexOf("sprite_frames"))),
                        saved);
                assertTrue(saved.endsWith(text.substring(text.indexOf("offset"))), saved);
                assertFalse(text.contains("\r") && saved.replace("\r\n", "").contains("\n"), saved);
                if (step % 5 == 4) document = read;
            }
        }
    }

    private static List<Object> values(Document document) {
        CharacterDef first = document.characters().get(0);
        return List.of(first.fields(), first.clips().stream().map(Clip::fields).toList());
    }

    @Test
    void realFilesKeepEveryEdit() throws IOException {
        Random random = new Random(1);
        List<Path> files = GameFileSearch.findCandidatesUnder(GodotFixtures.realGames(), problem -> {}).stream()
                .filter(file -> !file.toString().endsWith(".txt"))
                .toList();
        assertFalse(files.isEmpty());
        for (Path file : files) {
            Document document = Document.read(file);
            for (int step = 0;
                    step < 10
                            && document.whyReadOnly(document.characters().get(0), true)
                                    .isEmpty();
                    step++) {

                document = RandomGodotEdits.apply(document, random);
            }
            assertEquals(values(document), values(Document.read(file, document.bytes())), file.toString());
            assertEquals(List.of(), Rules.checkText(Fixtures.open(file)), file.toString());
        }
    }

    @Test
    void godot3AndKeyedSpritesPlayAndSayThatTheyCannotBeEdited() {
        InputException keyed = assertThrows(
                InputException.class,
                () -> FieldAssignments.applyToCharacter(open(SCOUT), "Eyes", "blink", List.of("speed=3")));
        assertTrue(keyed.getMessage().contains("AnimationPlayer"), keyed.getMessage());
        Fixtures.write(project.resolve("scout.png.import"), "[params]\n\nflags/filter=false\n");
        OpenFile old = open("""
                [gd_scene load_steps=3 format=2]
                [ext_resource path="res://scout.png" type="Texture" id=1]
                [sub_resource type="SpriteFrames" id=1]
                animations = [ { "frames": [ ExtResource( 1 ), null ], "loop": true, "name": "idle", "speed": 4.0 } ]
                [node name="Body" type="AnimatedSprite"]
                frames = SubResource( 1 )
                """);
        assertEquals(List.of("scout.png for 250", " for 250"), played(old, "Body", "idle"));
        assertEquals(Filter.NEAREST, playable(old, "Body").filter());
        assertTrue(assertThrows(InputException.class, () -> set(old, "idle", "speed=3"))
                .getMessage()
                .contains("Godot 3"));
    }

    @Test
    void aCutOrDeepTextIsRefusedAtItsPlace() {
        for (int length = 12; length < SCOUT.length(); length += 7) {
            try {
                Document.read(scene, SCOUT.substring(0, length).getBytes(UTF_8));
            } catch (InputException e) {
                assertTrue(
                        Set.of(ProblemCode.SYNTAX, ProblemCode.UNKNOWN_FORMAT)
                                        .contains(e.problem().code())
                                && e.problem().place().line() > 0,
                        e.getMessage());
            }
        }
        assertEquals(
                ProblemCode.TOO_LARGE,
                assertThrows(InputException.class, () -> open(SCOUT + "a = " + "[".repeat(100_000)))
                        .problem()
                        .code());
        assertEquals(
                7,
                assertThrows(
                                InputException.class,
                                () -> open(SCOUT.replace("region = Rect2(0", "<<<<<<< HEAD\nregion = Rect2(0")))
                        .problem()
                        .place()
                        .line());
        InputException other = assertThrows(
                InputException.class, () -> open("[gd_resource type=\"TileSet\" format=3]\n\n[resource]\n"));
        assertEquals(ProblemCode.UNKNOWN_FORMAT, other.problem().code());
        assertTrue(other.getMessage().contains("Godot TileSet"), other.getMessage());
    }
}
