package pegbar.io.ops.pack;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Formats;
import pegbar.io.testing.BoxedHero;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.model.atlas.Frame;
import pegbar.model.geom.Rect;
import pegbar.model.pack.PackOptions;

/** Every export takes a character's boxes, events and numbers along. */
class GameplayExportTest {
    private static final AtlasOutput SCENE = TestFormats.output("godot-scene");
    private static final AtlasOutput PHASER = TestFormats.output("phaser");

    @TempDir
    Path folder;

    private Path hero;

    @BeforeEach
    void writeHero() throws IOException {
        hero = BoxedHero.write(folder.resolve("art"));
    }

    private static JsonNode read(Path file) throws IOException {
        return new ObjectMapper().readTree(file.toFile());
    }

    private static List<String> places(JsonNode animation) {
        return animation
                .get("frames")
                .valueStream()
                .map(frame -> frame.get("boxes").isEmpty()
                        ? ""
                        : numbers(frame.at("/boxes/0/rect")) + " @ " + numbers(frame.at("/points/0/at")))
                .toList();
    }

    private static String numbers(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).collect(Collectors.joining(" "));
    }

    /** Where the art of the attack's frame 1 lies from the feet, by the gameplay file and the packed frames alone. */
    private static Rect artOfAttack(JsonNode data, PackPlan plan) {
        String name = data.at("/animations/2/frames/1/frame").asText();
        OpenFile atlas = Fixtures.open(plan.file());
        Rect drawn = atlas.sheets(atlas.character(null)).atlas().frames().stream()
                .filter(frame -> frame.name().equals(name))
                .map(Frame::drawnBounds)
                .findFirst()
                .orElseThrow();
        return new Rect(
                        drawn.x() - data.at("/origin/0").asDouble(),
                        drawn.y() - data.at("/origin/1").asDouble(),
                        drawn.width(),
                        drawn.height())
                .times(data.get("sprite_scale").asDouble());
    }

    @Test
    void everyAtlasGetsAFileThatFitsItsFramesAndTheSchema() throws IOException {
        String schema = Files.readString(Path.of("../docs/schemas/gameplay.schema.json"));
        for (AtlasOutput format : Formats.outputs()) {
            if (format.equals(SCENE)) continue;
            PackPlan plan = BoxedHero.export(hero, format, folder.resolve(format.id() + "/hero" + format.fileEnding()));
            Path file = folder.resolve(format.id() + "/hero.gameplay.json");
            assertEquals(
                    List.of(),
                    SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                            .getSchema(schema, InputFormat.JSON)
                            .validate(Files.readString(file), InputFormat.JSON));
            JsonNode data = read(file);
            assertEquals(BoxedHero.ATTACK, places(data.at("/animations/2")), format.id());
            assertEquals(BoxedHero.MIRRORED_ATTACK, places(data.at("/animations/3")), format.id());
            assertEquals(
                    BoxedHero.ODD, data.at("/animations/1/frames/3/events/0").asText());
            assertEquals(0.1, data.at("/animations/2/frames/2/seconds").asDouble());
            if (format.canBeOpened() && format.format().isAtlas()) {
                assertEquals(new Rect(-2, -16, 6, 16), artOfAttack(data, plan), format.id());
            }
        }
    }

    /** Games read this file, so version 1 may gain keys but never lose or change one. */
    @Test
    void theFileStillSaysAllThatTheFrozenVersion1Says() throws IOException {
        BoxedHero.export(hero, PHASER, folder.resolve("out/hero.json"));
        assertContains(
                read(Path.of("src/test/resources/pegbar/io/format/hero-v1.gameplay.json")),
                read(folder.resolve("out/hero.gameplay.json")));
    }

    private static void assertContains(JsonNode frozen, JsonNode now) {
        if (frozen.isObject()) {
            frozen.properties().forEach(entry -> assertContains(entry.getValue(), now.path(entry.getKey())));
        } else if (frozen.isArray()) {
            assertEquals(frozen.size(), now.size());
            for (int i = 0; i < frozen.size(); i++) assertContains(frozen.get(i), now.get(i));
        } else {
            assertEquals(frozen, now);
        }
    }

    @Test
    void aScaledAtlasKeepsTheHerosSizeInTheWorld() throws IOException {
        PackOptions doubled = new PackOptions(2048, 2, 0, 0, false, false, true, true, 2);
        BoxedHero.export(List.of(hero), PHASER, doubled, folder.resolve("out/hero.json"));
        JsonNode data = read(folder.resolve("out/hero.gameplay.json"));
        assertEquals(1, data.get("sprite_scale").asDouble());
        assertEquals(
                data.at("/frame_size/0").asDouble(), 2 * data.at("/origin/0").asDouble());
        assertEquals(BoxedHero.ATTACK, places(data.at("/animations/2")));
    }

    @Test
    void charactersThatShareAnAtlasEachGetAFileWithTheirNewNames() throws IOException {
        Path twin = Fixtures.write(hero.resolveSibling("twin.character.json"), BoxedHero.TEXT);
        PackPlan plan =
                BoxedHero.export(List.of(hero, twin), PHASER, PackOptions.DEFAULT, folder.resolve("out/all.json"));
        JsonNode data = read(folder.resolve("out/all.twin.gameplay.json"));
        assertEquals("twin.character_attack", data.at("/animations/2/name").asText());
        assertEquals("twin.character_attack", data.at("/roles/attack").asText());
        assertEquals(new Rect(-2, -16, 6, 16), artOfAttack(data, plan));
    }

    @Test
    void deletingTheLastBoxReachesTheGameToo() throws IOException {
        Path scene = folder.resolve("godot/hero.tscn");
        BoxedHero.export(hero, PHASER, folder.resolve("web/hero.json"));
        BoxedHero.export(hero, SCENE, scene);
        Files.writeString(
                hero,
                "{\"format_version\": 1, \"sheets\": [\"sheet.xml\"], \"animations\": [{\"name\": \"attack\", \"prefix\": \"f\"}]}");
        BoxedHero.export(hero, PHASER, folder.resolve("web/hero.json"));
        BoxedHero.export(hero, SCENE, scene);
        assertEquals(
                List.of("", "", "", ""),
                places(read(folder.resolve("web/hero.gameplay.json")).at("/animations/0")));
        assertFalse(Files.readString(scene).contains("swing"));
        OpenFile again = Fixtures.open(scene);
        assertEquals(1, again.character(null).clips().size());
        BoxedHero.export(hero, PHASER, folder.resolve("plain/hero.json"));
        assertFalse(Files.exists(folder.resolve("plain/hero.gameplay.json")));
    }

    @Test
    void exportingAnUnchangedHeroAgainChangesNoByteEvenWithOtherLineEnds() throws IOException {
        Path scene = folder.resolve("out/hero.tscn");
        assertEquals(List.of(), BoxedHero.export(hero, SCENE, scene).losses());
        String edited = Files.readString(scene)
                .replace("name=\"hand\"", "name=\"Grip\"")
                .replace("\n", "\r\n");
        Files.writeString(scene, edited);
        BoxedHero.export(hero, SCENE, scene);
        assertEquals(edited, Files.readString(scene));
    }

    @Test
    void aSceneOfPlainArtGetsTheBoxesLaterAndIsThenNotReplacedByPlainArt() throws IOException {
        Path scene = folder.resolve("out/hero.tscn");
        Path plain = Fixtures.write(
                hero.resolveSibling("plain.character.json"),
                "{\"format_version\": 1, \"sheets\": [\"sheet.xml\"], \"animations\": [{\"name\": \"run\", \"prefix\": \"f\"}]}");
        BoxedHero.export(plain, SCENE, scene);
        BoxedHero.export(hero, SCENE, scene);
        String text = Files.readString(scene);
        assertTrue(text.contains("[node name=\"Gameplay\" type=\"Node2D\" parent=\".\"]"), text);
        InputException refusal = assertThrows(
                InputException.class, () -> BoxedHero.export(hero.resolveSibling("sheet.xml"), SCENE, scene));
        assertTrue(refusal.getMessage().contains("has the boxes and events"), refusal.getMessage());
        assertEquals(text, Files.readString(scene));
    }

    @Test
    void exportingAgainDoesNotAskToReplaceTheScriptsThatItKeeps() throws IOException {
        Path scene = folder.resolve("game/hero.tscn");
        BoxedHero.export(hero, SCENE, scene);
        Path script = Files.writeString(scene.resolveSibling("hero_movement.gd"), "# Mine\n");
        PackPlan again = BoxedHero.export(hero, SCENE, scene);

        assertEquals(
                List.of(),
                again.outputs().replacedFiles().stream()
                        .filter(file -> file.toString().endsWith(".gd"))
                        .toList());
        assertEquals("# Mine\n", Files.readString(script));
    }
}
