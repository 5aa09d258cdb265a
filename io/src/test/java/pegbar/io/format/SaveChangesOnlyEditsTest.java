package pegbar.io.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.edit.FieldAssignments;
import pegbar.io.ops.inspect.Inspection;
import pegbar.io.rules.Rules;
import pegbar.io.syntax.SourceText;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.edit.CharacterEdits;
import pegbar.model.edit.Edit;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.testing.TestRequirements;

/** Saving changes what was edited, and nothing else. */
class SaveChangesOnlyEditsTest {
    private static final String XML =
            "<?xml version='1.0'?>\r\n<TextureAtlas imagePath='x.png'>\r\n<!-- c -->\r\n<SubTexture name='a&b0' x='1.50' y='2px' width='3' height='4' pivotX='9'/>\r\n</TextureAtlas>";
    private static final String PACKER = "idle a_0 = 0 10 16 16\r\nidle a_1 = 16 10 16 16\r\n";
    private static final List<String> ALL = List.of(Fixtures.PSYCH, Fixtures.RON, XML, PACKER);

    private static OpenFile open(String text) {
        return OpenFile.resolve(Path.of("nowhere/f"), Fixtures.read("f", text), List::of);
    }

    private static String set(String text, String clip, String... pairs) {
        return Fixtures.text(FieldAssignments.applyToCharacter(open(text), null, clip, List.of(pairs)));
    }

    private static String edit(String text, Edit<CharacterDef> edit) {
        Document document = Fixtures.read("f", text);
        return Fixtures.text(document.with(edit.apply(document.characters().get(0))));
    }

    @Test
    void formatsAreToldByContentAndComeBackInAnyEncoding() {
        assertEquals(
                List.of(
                        TestFormats.format("psych"),
                        TestFormats.format("ron"),
                        TestFormats.format("sparrow"),
                        TestFormats.format("packer")),
                ALL.stream()
                        .map(text -> Fixtures.read("misnamed.dat", text).format())
                        .toList());
        for (String text : ALL) {
            for (Charset charset : text.equals(Fixtures.RON) ? List.of(UTF_8) : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
                byte[] bytes = ("\uFEFF" + text).getBytes(charset);
                assertArrayEquals(bytes, Document.read(Path.of("f"), bytes).bytes());
            }
        }
        String latin = Fixtures.PSYCH.replace("hero", "h\u00e9ro");
        Document document = Document.read(Path.of("f"), latin.getBytes(ISO_8859_1));
        assertArrayEquals(
                latin.replace("12,", "9,").getBytes(ISO_8859_1),
                document.with(document.characters()
                                .get(0)
                                .withClip(1, clip -> clip.with(FieldRole.FPS, FieldValue.of(9))))
                        .bytes());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "idle   | name=L0          | \"L\"      | \"L0\"",
                "idle   | offsets=5,7      | -6         | 7",
                "idle   | fps=30           | 24.0       | 30",
                "idle   | indices=0-2      | []         | [0, 1, 2]",
                "singUP | indices=1,2      | [0, 1, 2]  | [1, 2]",
                "singUP | indices=0-3      | [0, 1, 2]  | [0, 1, 2, 3]",
                "singUP | indices=0        | [0, 1, 2]  | [0]",
                "singUP | indices=         | [0, 1, 2]  | []",
                "singUP | offsets=1,2      | true, \"indices | true, \"offsets\": [1, 2], \"indices",
                "singUP | anim=a\"b        | singUP     | a\\\"b",
                "       | scale=0,8        | 1.00       | 0.8",
                "       | image=pack\\hero | characters/hero | pack/hero",
            })
    void onePsychEditChangesOneValue(String clip, String pair, String before, String after) {
        assertEquals(Fixtures.PSYCH.replace(before, after), set(Fixtures.PSYCH, clip, pair));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Run  | frame_time=0.07          | 0.08          | 0.07",
                "Walk | frame_time=2             | 0.10          | 2.0",
                "Walk | start_column=1           | start_row: 8, | start_row: 8,  start_column: 1,",
                "Run  | animation=Dash           | Run:          | Dash:",
                "     | base_move_speed=155.5    | 140           | 155.5",
                "     | run_speed_multiplier=2.1 | 1.8f32        | 2.1f32",
                "     | mana=4                   | 3.,           | 4.0,",
                "     | tile_size=32             | 0x40          | 32",
            })
    void oneRonEditChangesOneValue(String clip, String pair, String before, String after) {
        assertEquals(Fixtures.RON.replace(before, after), set(Fixtures.RON, clip, pair));
    }

    @Test
    void aValueSetBackKeepsItsSpelling() {
        assertEquals(
                Fixtures.RON,
                set(Fixtures.RON, "Jump", "frame_time=0.5", "frame_time=0.1", "tile_size=64", "start_column=0"));
        assertEquals(Fixtures.PSYCH, set(Fixtures.PSYCH, "singUP", "scale=1", "offsets=0,0", "healthicon=caf\u00e9"));
    }

    @Test
    void oneFrameEditChangesOneValue() {
        assertEquals(
                XML.replace("'3'", "'5'"),
                Fixtures.text(FieldAssignments.applyToFrame(open(XML), "a&b0", List.of("width=5"))));
        assertEquals(
                XML.replace("a&b0", "&lt;&apos;"),
                Fixtures.text(FieldAssignments.applyToFrame(open(XML), "a&b0", List.of("name=<'"))));
        assertEquals(
                XML.replace("'9'", "'9' frameX=\"-2\" frameY=\"0\" frameWidth=\"3\" frameHeight=\"4\""),
                Fixtures.text(FieldAssignments.applyToFrame(open(XML), "a&b0", List.of("frameX=-2"))));
        assertEquals(
                PACKER.replace("16 10", "17 10"),
                Fixtures.text(FieldAssignments.applyToFrame(open(PACKER), "idle a_1", List.of("x=17"))));
        assertThrows(
                InputException.class,
                () -> FieldAssignments.applyToFrame(open(PACKER), "idle a_1", List.of("rotated=true"))
                        .bytes());
    }

    @Test
    void clipsAreAddedAndRemovedInTheirNeighboursStyle() {
        String last = "        Jump: (start_row: 26, /* LPC */ frame_count: 5, frame_time: 1e-1,  directional: true)\n";
        assertEquals(
                Fixtures.RON.replace(
                        last,
                        last.replace(")\n", "),\n")
                                + last.replace("Jump", "Jump2").replace(" /* LPC */", "")),
                edit(Fixtures.RON, CharacterEdits.duplicateClip(2)));
        assertEquals(Fixtures.RON.replaceFirst(" +Walk.*\n", ""), edit(Fixtures.RON, CharacterEdits.deleteClip(0)));
        assertEquals(
                Fixtures.PSYCH.replaceFirst(",\r\n\t\t\\{\"anim.*", ""),
                edit(Fixtures.PSYCH, CharacterEdits.deleteClip(1)));
        String first = Fixtures.PSYCH.substring(Fixtures.PSYCH.indexOf("\t\t{"), Fixtures.PSYCH.indexOf("\t\t{\"anim"));
        assertEquals(
                Fixtures.PSYCH.replace(first, first + first.replace("idle", "idle2")),
                edit(Fixtures.PSYCH, CharacterEdits.duplicateClip(0)));
    }

    @Test
    void afterAnyEditsTheTextSaysWhatTheDocumentDoes() throws IOException {
        String oneLine = Fixtures.PSYCH.replaceAll("\\s+", "");
        String noClips = Fixtures.RON.replaceAll("(?s)\\{.*}", "{ // none yet\n}");
        for (int seed = 0; seed < 600; seed++) {
            Random random = new Random(seed);
            Document document = Fixtures.read(
                    "f", List.of(Fixtures.PSYCH, Fixtures.RON, oneLine, noClips).get(seed % 4));
            CharacterDef character = document.characters().get(0);
            for (int i = random.nextInt(8); i >= 0; i--) character = randomEdit(random, character);
            String text = Fixtures.text(document.with(character));
            CharacterDef reread = Fixtures.read("f", text).characters().get(0);
            assertEquals(character.fields(), reread.fields(), text);
            assertEquals(
                    character.clips().stream().map(Clip::fields).toList(),
                    reread.clips().stream().map(Clip::fields).toList(),
                    text);
            if (seed % 2 == 0) {
                assertEquals(
                        character.clips().size(),
                        new ObjectMapper().readTree(text).get("animations").size(),
                        text);
            }
            if (seed % 4 == 0) assertFalse(text.replace("\r\n", "").contains("\n"), text);
            if (seed % 4 == 1) {
                assertTrue(text.contains("// on the ground") && text.contains("/* fast /* very */ */"), text);
            }
        }
    }

    private static CharacterDef randomEdit(Random random, CharacterDef character) {
        List<Clip> clips = new ArrayList<>(character.clips());
        if (clips.isEmpty()) return CharacterEdits.addClip(Atlas.EMPTY).apply(character);
        Clip clip = clips.get(random.nextInt(clips.size()));
        Collections.shuffle(clips, random);
        return switch (random.nextInt(8)) {
            case 0 -> CharacterEdits.addClip(Atlas.EMPTY).apply(character);
            case 1 -> CharacterEdits.duplicateClip(clip.id()).apply(character);
            case 2, 3 -> CharacterEdits.deleteClip(clip.id()).apply(character);
            case 4 -> character.withClips(clips);
            case 5 -> character.withFields(randomField(random, character.fields()));
            default -> character.withClip(clip.id(), old -> new Clip(old.id(), randomField(random, old.fields())));
        };
    }

    private static Fields randomField(Random random, Fields fields) {
        FieldSpec spec = fields.known().get(random.nextInt(fields.known().size()));
        String typed =
                switch (spec.kind()) {
                    case TEXT, WORD -> "n" + random.nextInt(99);
                    case FLAG -> "" + random.nextBoolean();
                    case INDICES ->
                        random.ints(random.nextInt(6), 0, 3)
                                .mapToObj(String::valueOf)
                                .collect(Collectors.joining(","));
                    case PAIR, INTEGER_PAIR -> random.nextInt(9) + ",-" + random.nextInt(9);
                    case COLOUR -> "1,2," + random.nextInt(256);
                    case FLOAT, NUMBER -> "" + random.nextDouble();
                    default -> "" + random.nextInt(50);
                };
        return fields.with(spec, spec.kind().parse(typed).orElseThrow());
    }

    @Test
    void aFileCutAnywhereOrDamagedIsRefusedOrOpensUnchanged() {
        Random random = new Random(2);
        int refused = 0;
        for (String text : ALL) {
            for (int at = 0; at < text.length(); at++) {
                String noise = "\"'\\<>(){}[],:/*#=-.e9 \n";
                for (String damaged : List.of(
                        text.substring(0, at),
                        text.substring(0, at)
                                + noise.charAt(random.nextInt(noise.length()))
                                + text.substring(at + 1))) {
                    try {
                        OpenFile file = open(damaged);
                        new Inspection(file).text();
                        Rules.checkText(file);
                        assertEquals(damaged, Fixtures.text(file.document()));
                    } catch (InputException e) {
                        assertTrue(e.getMessage().matches("(?s)f:\\d+:\\d+: .+; .+"), e.getMessage());
                        refused++;
                    }
                }
            }
        }
        assertTrue(refused > 1000);
    }

    @Test
    void everyFileOfTheCorpusOpensUnchangedAndTakesAOneLineEdit() throws IOException {
        List<Path> files = Stream.of("sparrow", "funkin-psych", "bevy-ron")
                .flatMap(folder -> TestRequirements.corpusFiles(folder, ".xml", ".json", ".txt", ".ron").stream())
                .toList();
        assertEquals(78, files.size());
        for (Path path : files) {
            byte[] bytes = Files.readAllBytes(path);
            OpenFile file = Fixtures.open(path);
            Document document = file.document();
            assertArrayEquals(bytes, document.bytes(), path.toString());
            if (document.format().isAtlas() && document.atlas().frames().isEmpty()) continue;
            CharacterDef first = file.character(null);
            Document edited = document.format().isAtlas()
                    ? FieldAssignments.applyToFrame(
                            file, document.atlas().frames().get(0).name(), List.of("x=4321"))
                    : FieldAssignments.applyToCharacter(
                            file,
                            first.name(),
                            first.clips().get(0).name(),
                            List.of(document.format() == TestFormats.format("ron") ? "frame_count=4321" : "fps=4321"));
            List<String> before = SourceText.decode("f", bytes).text().lines().toList();
            List<String> after =
                    SourceText.decode("f", edited.bytes()).text().lines().toList();
            assertEquals(before.size(), after.size());
            assertEquals(
                    1,
                    IntStream.range(0, before.size())
                            .filter(i -> !before.get(i).equals(after.get(i)))
                            .count(),
                    path.toString());
        }
    }
}
