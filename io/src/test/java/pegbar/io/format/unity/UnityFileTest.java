package pegbar.io.format.unity;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameIndex;
import pegbar.io.format.Document;
import pegbar.io.ops.batch.FileMove;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Timeline;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** Reads the sample sheet and clip as parts of a project. */
class UnityFileTest {
    private static final Path SAMPLES = Path.of("src/test/resources/pegbar/io/format/samples/unity");

    @TempDir
    Path project;

    private Path clip;
    private Path meta;

    @BeforeEach
    void makeProject() throws IOException {
        clip = Fixtures.write(
                project.resolve("Assets/Clips/blink.anim"), Files.readString(SAMPLES.resolve("blink.anim")));
        meta = Fixtures.write(
                project.resolve("Assets/Pack/Assets/hero.png.meta"),
                Files.readString(SAMPLES.resolve("hero.png.meta")));
        Fixtures.image(meta.resolveSibling("hero.png"), 16, 16);
    }

    private static PlayableCharacter playable(Path file) {
        return Fixtures.playable(Fixtures.open(file), StageSide.OPPONENT);
    }

    private static void edit(Path file, String old, String now) throws IOException {
        Fixtures.write(file, Files.readString(file).replace(old, now));
    }

    @Test
    void aClipFindsItsSpritesByGuidAndIsTimedByItsKeys() {
        PlayableCharacter playable = playable(clip);
        Timeline timeline = playable.timeline(playable.character().clips().get(0));
        assertEquals(List.of("open", "shut: all", ""), Fixtures.names(playable, "blink"));
        assertArrayEquals(
                new double[] {1 / 12.0, 3 / 12.0, 2 / 12.0},
                IntStream.range(0, 3).mapToDouble(timeline::secondsOf).toArray(),
                1e-9);
        assertTrue(timeline.loops());
        assertEquals(List.of(), Rules.checkText(Fixtures.open(clip)));
    }

    @Test
    void anEmojiIsReadAtAnyPlaceOfTheFile() throws IOException {
        String original = Files.readString(meta);
        String name = "\uD83D\uDE00".repeat(1500);
        // Java holds an emoji as two characters, so one of these two files has a pair across any boundary.
        for (String start : List.of("# ", "#  ")) {
            Fixtures.write(meta, start + name + "\n" + original);
            assertEquals(List.of("open", "shut: all", ""), Fixtures.names(playable(clip), "blink"));
        }
    }

    @Test
    void rectanglesAndPivotsAreMeasuredFromTheBottom() {
        List<Pose> poses = Fixtures.poses(playable(clip), "blink");
        assertEquals(new Rect(0, 0, 4, 6), poses.get(0).frame().rect());
        assertEquals(new Rect(8, 12, 8, 4), poses.get(1).frame().rect());
        assertEquals(
                new Vec2(-2, -6),
                new Vec2(poses.get(0).matrix().m20(), poses.get(0).matrix().m21()));
        assertEquals(
                new Vec2(-2, -1),
                new Vec2(poses.get(1).matrix().m20(), poses.get(1).matrix().m21()));
    }

    @Test
    void aSheetOpensWithItsClipsAndItsOtherSprites() {
        assertEquals(
                List.of("blink", "spare"),
                playable(meta).character().clips().stream().map(Clip::name).toList());
    }

    @Test
    void aMissingImageOrSpriteIsReported() throws IOException {
        edit(meta, "-9007199254740993", "5");
        assertEquals(
                List.of(ProblemCode.NO_SUCH_FRAME),
                Rules.checkText(Fixtures.open(clip)).stream().map(Problem::code).toList());
        Files.delete(meta);
        Problem missing = Rules.checkText(Fixtures.open(clip)).get(0);
        assertEquals(ProblemCode.MISSING_FILE, missing.code());
        assertEquals(9, missing.place().line());
    }

    @Test
    void theIndexKnowsWhichFilesUseAnImage() {
        assertEquals(
                Set.of(clip, meta),
                Set.copyOf(new GameIndex(new FileCache(List::of))
                        .charactersNaming(List.of(meta.resolveSibling("hero.png")), List.of())));
    }

    @Test
    void aRenamedImageTakesItsMetaFileAlongAndItsClipsStillPlay() {
        FileMove.plan(meta.resolveSibling("hero.png"), meta.resolveSibling("knight.png"), List::of)
                .write(Fixtures.WRITER);
        assertTrue(Files.exists(meta.resolveSibling("knight.png.meta")));
        assertEquals(List.of("open", "shut: all", ""), Fixtures.names(playable(clip), "blink"));
    }

    @Test
    void anEditIsRefused() {
        Document document = Document.read(clip);
        Document edited = document.with(document.characters().get(0).withClips(List.of()));
        assertEquals(
                ProblemCode.CANNOT_HOLD,
                assertThrows(InputException.class, edited::bytes).problem().code());
    }

    @Test
    void differentlySavedFilesPlayTheSame() throws IOException {
        String text = Files.readString(clip);
        List<CharacterDef> clean = Document.read(clip).characters();
        for (byte[] bytes : List.of(
                text.getBytes(UTF_16),
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                text.strip().getBytes(UTF_8),
                text.replace(": ", ":\u00A0").getBytes(UTF_8),
                (text + "# caf\u00e9\n").getBytes(java.nio.charset.StandardCharsets.ISO_8859_1))) {
            assertEquals(clean, Document.read(clip, bytes).characters());
        }
        String rewritten = "---\n" + Files.readString(meta).replace("spriteMode: 2", "spriteMode: '2'");
        assertEquals(
                Document.read(meta).characters(),
                Document.read(meta, rewritten.getBytes(UTF_8)).characters());
    }

    @Test
    void damageGivesAMessageAndNeverACrash() throws IOException {
        assertThrows(
                InputException.class,
                () -> Fixtures.read("a.png.meta", "fileFormatVersion: 2\nspriteMode: 2\na: " + "[".repeat(100_000)));
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 400; round++) {
            Path file = round % 2 == 0 ? clip : meta;
            StringBuilder text = new StringBuilder(Files.readString(file));
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(4),
                    List.of(":", "[", "\n", "\"\\U", "-", "*a", "\t", "1e999", "")
                            .get(random.nextInt(9)));
            try {
                Document.read(file, text.toString().getBytes(UTF_8));
            } catch (InputException e) {
                assertTrue(e.getMessage().contains("; "), e.getMessage());
                refused++;
            }
        }
        assertTrue(refused > 0);
    }
}
