package pegbar.io.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.edit.FieldAssignments;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.FrameOverrides;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.edit.CharacterEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.testing.TestRequirements;

/** V-Slice, Codename and our own files: what is saved is what was read, with only the edits in it. */
class CharacterFilesTest {
    private static final String CODENAME =
            "<!DOCTYPE codename-engine-character>\r\n<character isGF='true' x=\"1.50\">\r\n  <anim name=\"idle\"  anim=\"i&amp;\" indices=\"1..11, 1\"/> <!-- keep -->\r\n  <extension script=\"a\"/>\r\n  <anim name='up' anim='u' fps='12'/>\r\n</character>";
    private static final String VSLICE =
            "{\n  \"assetPath\": \"a\",\n  \"singTime\": 8.0,\n  \"healthIcon\": {\n    \"id\": \"x\",\n    \"fork\": 1\n  },\n  \"death\": null,\n  \"animations\": [{\"name\": \"idle\", \"prefix\": \"i\"}]\n}\n\0";

    private static String pegbarCharacterText() throws IOException {
        try (InputStream in = CharacterFilesTest.class.getResourceAsStream("hero-v1.character.json")) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static String set(String name, String text, String clip, String... pairs) {
        Document document = Fixtures.read(name, text);
        return Fixtures.text(FieldAssignments.applyToCharacter(
                OpenFile.resolve(Path.of(name), document, List::of), null, clip, List.of(pairs)));
    }

    private static String edited(String name, String text, UnaryOperator<CharacterDef> change) {
        Document document = Fixtures.read(name, text);
        return Fixtures.text(document.with(change.apply(document.characters().get(0))));
    }

    @Test
    void oneEditChangesOneSpan() {
        assertEquals(CODENAME.replace("1..11, 1", "0..3,7"), set("a.xml", CODENAME, "idle", "indices=0-3,7"));
        assertEquals(CODENAME.replace("'12'", "'12.5' x=\"-2\""), set("a.xml", CODENAME, "up", "fps=12.5", "x=-2"));
        assertEquals(VSLICE.replace("\"x\"", "\"y\""), set("a.json", VSLICE, null, "healthIcon.id=y"));
        assertEquals(
                VSLICE.replace("1\n  }", "1,\n    \"scale\": 2\n  }"),
                set("a.json", VSLICE, null, "healthIcon.scale=2"));
        assertEquals(
                VSLICE.replace("null", "{\n    \"cameraZoom\": 2\n  }"),
                set("a.json", VSLICE, null, "death.cameraZoom=2"));
    }

    @Test
    void codenameClipsComeAndGoByWholeLines() {
        assertEquals(
                CODENAME.replace("  <anim name='up' anim='u' fps='12'/>\r\n", ""),
                edited("a.xml", CODENAME, CharacterEdits.deleteClip(1)::apply));
        assertEquals(
                CODENAME.replace(
                        "-->\r\n", "-->\r\n  <anim name=\"idle2\"  anim=\"i&amp;\" indices=\"1..11, 1\"/>\r\n"),
                edited("a.xml", CODENAME, CharacterEdits.duplicateClip(0)::apply));
    }

    @Test
    void everyCorpusCharacterComesBackWholeAfterAnEditAndItsReverse() throws IOException {
        for (Path path : Stream.of("funkin-vslice", "funkin-codename")
                .flatMap(engine -> TestRequirements.corpusFiles(engine, ".json", ".xml").stream())
                .filter(file -> !file.toString().contains("images"))
                .toList()) {
            Document document = Document.read(path);
            Document more = Document.read(
                    path,
                    document.with(CharacterEdits.duplicateClip(0)
                                    .apply(document.characters().get(0)))
                            .bytes());
            assertArrayEquals(
                    Files.readAllBytes(path),
                    more.with(CharacterEdits.deleteClip(1)
                                    .apply(more.characters().get(0)))
                            .bytes(),
                    path.toString());
        }
    }

    @Test
    void whateverIsEditedIsWhatIsReadBack() throws IOException {
        Map<String, String> texts = Map.of(
                "a.xml",
                CODENAME,
                "b.xml",
                "<character/>",
                "a.json",
                VSLICE,
                "a.character.json",
                pegbarCharacterText());
        for (int seed = 0; seed < 150; seed++) {
            for (Map.Entry<String, String> file : texts.entrySet()) {
                Random random = new Random(seed);
                Document document = Fixtures.read(file.getKey(), file.getValue());
                CharacterDef character = document.characters().get(0);
                for (int step = 0; step < 10; step++) character = mutate(character, random);
                CharacterDef read = Document.read(
                                Path.of(file.getKey()), document.with(character).bytes())
                        .characters()
                        .get(0);
                assertEquals(
                        character.clips().stream().map(Clip::fields).toList(),
                        read.clips().stream().map(Clip::fields).toList(),
                        seed + " " + file.getKey());
                for (FieldSpec spec : character.fields().known()) {
                    assertEquals(character.fields().get(spec), read.fields().get(spec), seed + " " + spec.key());
                }
            }
        }
    }

    private static CharacterDef mutate(CharacterDef character, Random random) {
        if (character.clips().isEmpty()) {
            return CharacterEdits.addClip(Atlas.EMPTY).apply(character);
        }
        Clip clip = character.clips().get(random.nextInt(character.clips().size()));
        boolean marked = clip.fields().has(FieldRole.BOXES);
        List<ClipMarker> marks = ClipMarker.of(clip);
        List<Clip> shuffled = new ArrayList<>(character.clips());
        Collections.shuffle(shuffled, random);
        return switch (random.nextInt(marked ? 10 : 5)) {
            case 0 -> CharacterEdits.duplicateClip(clip.id()).apply(character);
            case 1 -> CharacterEdits.deleteClip(clip.id()).apply(character);
            case 2 -> character.withClips(shuffled);
            case 3 -> character.withFields(withRandomValues(character.fields(), random));
            case 4 -> character.withClip(clip.id(), old -> new Clip(old.id(), withRandomValues(old.fields(), random)));
            case 5 ->
                character.withClip(
                        clip.id(), old -> FrameOverrides.withSeconds(old, random.nextInt(3), random.nextInt(3) / 8.0));
            case 6 ->
                character.withClip(
                        clip.id(),
                        old -> FrameOverrides.withOffset(old, random.nextInt(3), new Vec2(random.nextInt(2), 0)));
            case 7 ->
                character.withClip(
                        clip.id(),
                        ClipMarker.create(
                                clip,
                                List.of(FieldRole.EVENTS, FieldRole.BOXES, FieldRole.POINTS)
                                        .get(random.nextInt(3)),
                                "hit",
                                0,
                                1,
                                new Rect(1, 2, 3, 4))::putIn);
            case 8 ->
                marks.isEmpty()
                        ? character
                        : character.withClip(clip.id(), marks.get(random.nextInt(marks.size()))::removeFrom);
            default ->
                marks.isEmpty()
                        ? character
                        : character.withClip(
                                clip.id(),
                                marks.get(random.nextInt(marks.size()))
                                        .withName("\"é\"")
                                        .withFrameRange(1, 2)::putIn);
        };
    }

    private static Fields withRandomValues(Fields fields, Random random) {
        FieldSpec spec = fields.known().get(random.nextInt(fields.known().size()));
        return Stream.of("true", random.nextInt(9) + ".5", "3,-2", "5-1,9", "<\"a'&>")
                .skip(random.nextInt(5))
                .flatMap(text -> spec.kind().parse(text).stream())
                .findFirst()
                .map(value -> fields.with(spec, value))
                .orElse(fields);
    }

    @Test
    void theFrozenFirstVersionOpensWhole(@TempDir Path mod) throws IOException {
        OpenFile file =
                Fixtures.character(mod, "hero.character.json", pegbarCharacterText(), "a0000", "a0001", "a0002");
        PlayableCharacter playable = Fixtures.playable(file, StageSide.OPPONENT);
        Clip clip = playable.character().clips().get(0);
        assertEquals(List.of(), Rules.checkText(file));
        assertEquals("hero", playable.character().name());
        assertEquals(List.of("a0000", "a0001", "a0002", "a0001"), Fixtures.names(playable, "swing"));
        assertEquals(
                List.of(0.1, 0.3, 0.1, 0.3),
                IntStream.range(0, 4)
                        .mapToObj(playable.timeline(clip)::secondsOf)
                        .toList());
        assertEquals(
                new Rect(335 + 3 + 2 * (1 - 5), 885 - 4 + 2 * (-2 - 10), 2, 2),
                playable.poses(clip).get(3).drawnBounds());
        assertEquals(
                new Rect(989.5 + 5 - 2, 857, 2, 2),
                playable.withSide(StageSide.PLAYER).poses(clip).get(3).drawnBounds());
        assertEquals(
                List.of(
                        new ClipMarker(FieldRole.EVENTS, 0, "whoosh", "", 2, 2, Rect.EMPTY),
                        new ClipMarker(FieldRole.BOXES, 0, "blade", "hit", 1, 2, new Rect(6, 2, 4, 3)),
                        new ClipMarker(FieldRole.POINTS, 0, "hand", "attach", 0, 2, new Rect(7, 5, 0, 0))),
                ClipMarker.of(clip));
        assertEquals(FieldValue.of(7), playable.character().fields().values().get("stats.mana"));
        assertEquals(
                pegbarCharacterText().replace("{\"frame\": 2,", "{\"frame\": 0,"),
                edited(
                        "a.character.json",
                        pegbarCharacterText(),
                        old -> old.withClip(0, ClipMarker.of(clip).get(0).withFrameRange(0, 0)::putIn)));
    }

    @Test
    void theSchemaKnowsEveryKeyAndTakesTheFixture() throws IOException {
        String text = Files.readString(Path.of("../docs/schemas/character.schema.json"));
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(text, InputFormat.JSON);
        assertEquals(List.of(), schema.validate(pegbarCharacterText(), InputFormat.JSON));
        for (String file : List.of(
                "src/test/resources/pegbar/io/format/side-view-v1.character.json",
                "../samples/projects/ember/ember.character.json")) {
            assertEquals(List.of(), schema.validate(Files.readString(Path.of(file)), InputFormat.JSON));
        }
        assertEquals(
                List.of(),
                schema.validate(
                        Files.readString(Path.of("../samples/projects/pip/pip.character.json")), InputFormat.JSON));
        assertEquals(
                1,
                schema.validate(pegbarCharacterText().replace("ping-pong", "sideways"), InputFormat.JSON)
                        .size());
        JsonNode json = new ObjectMapper().readTree(text);
        CharacterDef character = Fixtures.read("a.character.json", pegbarCharacterText())
                .characters()
                .get(0);
        character
                .fields()
                .known()
                .forEach(spec -> assertFalse(
                        json.at("/properties/" + spec.key().replace(".", "/properties/"))
                                .isMissingNode(),
                        spec.key()));
        character
                .clipSpecs()
                .forEach(spec -> assertFalse(
                        json.at("/$defs/clip/properties/" + spec.key()).isMissingNode(), spec.key()));
    }

    @Test
    void aNewerVersionIsRefusedAndNotGuessedAt() throws IOException {
        String newer = pegbarCharacterText().replace("\"format_version\": 1", "\"format_version\": 2");
        assertTrue(assertThrows(InputException.class, () -> Fixtures.read("a.character.json", newer))
                .getMessage()
                .startsWith("a.character.json:2:21: this character has format version 2"));
    }
}
