package pegbar.io.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.catalogue.GameScanner;
import pegbar.io.ops.batch.FileMove;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestGit;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Pose;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.look.ClipKey;
import pegbar.model.work.Progress;

class ReviewPassTest {
    private static final Instant TIME = Instant.parse("2026-03-01T09:30:00Z");
    private static final String[] FRAMES = {
        "name='i0000' x='0' y='0' width='4' height='4'",
        "name='i0001' x='4' y='0' width='4' height='4'",
        "name='u0000' x='8' y='0' width='4' height='3'"
    };
    private static final String HERO = """
            {'image': 'characters/hero', 'scale': 1, 'animations': [
              {'anim': 'idle', 'name': 'i', 'fps': 24, 'loop': false, 'indices': [], 'offsets': [0, 0]},
              {'anim': 'singUP', 'name': 'u', 'fps': 60, 'loop': false, 'indices': [], 'offsets': [3, 4]}]}""";

    @TempDir
    Path folder;

    private Path mod;
    private Path hero;
    private long limit = ApprovedPictures.USUAL_LIMIT;
    private ReviewFolders folders = ReviewFolders.USUAL;

    @BeforeEach
    void aMod() throws IOException {
        mod = folder.toRealPath().resolve("mod");
        hero = build(HERO);
    }

    private Path build(String text) {
        return Fixtures.character(mod, "characters/hero.json", text, FRAMES).path();
    }

    private ReviewPass pass() {
        return new ReviewPass(
                folders,
                new ApprovedPictures(UserFolders.in(folder.resolve("home")), limit),
                List::of,
                PackRequest.decoder());
    }

    private void decide(Path path, ReviewState state) {
        OpenFile file = Fixtures.open(path);
        ReviewPass pass = pass();
        CharacterDef character = file.character(null);
        CharacterReview result = pass.decide(
                        List.of(new ReviewPass.Decision(file, character, state)),
                        List.of(),
                        "Ada",
                        TIME,
                        Fixtures.WRITER)
                .get(0);
        pass.keepPictures(file, character, result.record());
    }

    private CharacterReview review() {
        return pass().ofFile(hero).get(0);
    }

    private String changes() {
        return review().changes().stream()
                .map(change -> change.key().title() + ": " + change.message())
                .collect(Collectors.joining("; "));
    }

    private Path stateFile() {
        return mod.resolve(".pegbar-review/characters/hero.json.review.json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            [3, 4]                  | [3, 5]                    | singUP: placement changed
            [3, 4]                  | [3.25, 4]                 | singUP: placement changed
            'fps': 60               | 'fps': 59                 | singUP: timing changed
            24, 'loop': false       | 24, 'loop': true          | idle: timing changed
            [], 'offsets': [0, 0]   | [1, 0], 'offsets': [0, 0] | idle: pixels changed
            'anim': 'singUP'        | 'anim': 'hey'             | hey: the animation is new; singUP: the animation is gone
            'name': 'u'             | 'name': 'x'               | singUP: the animation is gone
            'scale': 1              | 'scale': 2                | idle: placement changed; singUP: placement changed
            'scale': 1              | 'flip_x': true            | idle: pixels changed; singUP: pixels changed
            'scale': 1              | 'no_antialiasing': true   | idle: pixels changed; singUP: pixels changed
            """)
    void whatAPlayerSeesEndsTheApprovalUntilItIsPutBack(String from, String to, String expected) {
        decide(hero, ReviewState.APPROVED);
        build(HERO.replace(from, to));
        assertEquals(expected, changes());
        assertEquals(ReviewState.CHANGED, review().state());
        build(HERO);
        assertEquals(ReviewState.APPROVED, review().state());
    }

    @Test
    void aReformattedFileOrAHeldFrameThatIsSpeltDifferentlyStaysApproved() {
        decide(hero, ReviewState.APPROVED);
        build("\uFEFF"
                + HERO.replace("'fps': 60, 'loop': false, 'indices': []", "'indices': [0, 0], 'fps': 120.0")
                        .replace("'scale': 1", "'healthicon': 'other', 'scale': 1.00")
                        .replace(" ", "\r\n\t"));
        assertEquals(ReviewState.APPROVED, review().state());
    }

    /** The test packs the sheet itself, with other places, turns, margins and hidden colours. */
    @Test
    void anyRepackedSheetStaysApprovedAndOneAlteredPixelDoesNot() throws IOException {
        decide(hero, ReviewState.APPROVED);
        Path png = mod.resolve("images/characters/hero.png");
        BufferedImage original = ImageIO.read(png.toFile());
        Random random = new Random(22);
        for (int round = 0; round < 20; round++) {
            BufferedImage sheet = new BufferedImage(48, 16, BufferedImage.TYPE_INT_ARGB);
            IntStream.range(0, 48 * 16).forEach(i -> sheet.setRGB(i % 48, i / 48, random.nextInt(0xFFFFFF)));
            List<String> frames = new ArrayList<>();
            int x = 0;
            int y = 0;
            for (int i = 0; i < 3; i++) {
                int height = i == 2 ? 3 : 4;
                int margin = random.nextInt(3);
                boolean turned = random.nextBoolean();
                x = 16 * ((i + round) % 3) + 2 + random.nextInt(6);
                y = 2 + random.nextInt(6);
                for (int p = 0; p < 4 * height; p++) {
                    int colour = original.getRGB(4 * i + p % 4, p / 4);
                    sheet.setRGB(x + (turned ? height - 1 - p / 4 : p % 4), y + (turned ? p % 4 : p / 4), colour);
                }
                frames.add(
                        "name='%s' x='%d' y='%d' width='%d' height='%d' rotated='%b' frameX='%d' frameY='%d' frameWidth='4' frameHeight='%d'"
                                .formatted(
                                        List.of("i0000", "i0001", "u0000").get(i),
                                        x - margin,
                                        y - margin,
                                        (turned ? height : 4) + 2 * margin,
                                        (turned ? 4 : height) + 2 * margin,
                                        turned,
                                        margin,
                                        margin,
                                        height));
            }
            Fixtures.write(png.resolveSibling("hero.xml"), Fixtures.sparrow(frames.toArray(String[]::new)));
            ImageIO.write(sheet, "png", png.toFile());
            assertEquals(ReviewState.APPROVED, review().state(), frames::toString);
            sheet.setRGB(x + 1, y + 1, sheet.getRGB(x + 1, y + 1) ^ 1);
            ImageIO.write(sheet, "png", png.toFile());
            assertEquals("singUP: pixels changed", changes());
        }
    }

    @Test
    void aCharacterWithAMissingOrDamagedImageCannotBeApprovedAndDoesNotStayApproved() throws IOException {
        decide(hero, ReviewState.APPROVED);
        Path png = mod.resolve("images/characters/hero.png");
        Files.write(png, Arrays.copyOf(Files.readAllBytes(png), 60));
        for (int i = 0; i < 2; i++) {
            assertEquals(ReviewState.CHANGED, review().state());
            assertNotNull(review().problem());
            assertTrue(assertThrows(InputException.class, () -> decide(hero, ReviewState.APPROVED))
                    .getMessage()
                    .contains("\"hero\" cannot be approved"));
            Files.deleteIfExists(png);
        }
        decide(hero, ReviewState.NEEDS_WORK);
        assertFalse(review().isLeft());
        build(HERO);
        assertTrue(review().isReworked());
    }

    @Test
    void theApprovedLookPlaysAfterTheOldBuildIsGoneAndSurvivesARejection() {
        decide(hero, ReviewState.APPROVED);
        build(HERO.replace("[3, 4]", "[30, 4]").replace("60", "10"));
        Fixtures.image(mod.resolve("images/characters/hero.png"), 20, 16);
        decide(hero, ReviewState.NEEDS_WORK);
        ApprovedPictures.Recording old = pass().approvedLook(review()).orElseThrow();
        ClipKey up = new ClipKey("singUP", null);
        Pose pose = up.posesIn(old.playable()).get(0);
        // Psych's opponent stands at 100, 100, and offsets are subtracted.
        assertEquals(new Rect(97, 96, 4, 3), pose.drawnBounds());
        assertEquals(1.0 / 60, up.timelineIn(old.playable()).secondsOf(0), 1e-9);
        assertEquals(
                Argb.BLACK | (16 + 8 + 1),
                old.sheets().pixels(pose.frame(), PackRequest.decoder()).pixel(0, 1));
    }

    @Test
    void theStoreOfPicturesIsBoundedAndChangesAreStillNamedWithoutIt() throws IOException {
        limit = 200;
        decide(hero, ReviewState.APPROVED);
        try (Stream<Path> files = Files.list(folder.resolve("home/approved-pictures"))) {
            assertTrue(files.mapToLong(file -> file.toFile().length()).sum() <= 200);
        }
        assertEquals(Optional.empty(), pass().approvedLook(review()));
        build(HERO.replace("[3, 4]", "[30, 4]"));
        assertEquals("singUP: placement changed", changes());
    }

    @Test
    void theFrozenFileStillApprovesItsCharacterAndIsWhatWeWrite() throws IOException {
        decide(hero, ReviewState.APPROVED);
        String written = Files.readString(stateFile());
        String frozen = Files.readString(Path.of("src/test/resources/pegbar/io/review/hero-v1.review.json"));
        assertEquals(frozen.replace("\r", ""), written);
        Fixtures.write(stateFile(), "\uFEFF// Ours.\r\n" + frozen.replace("\"by\"", "\"ticket\": 7, \"by\""));
        assertEquals(ReviewState.APPROVED, review().state());
        assertEquals(
                "Ada " + TIME, review().record().by() + " " + review().record().at());
        decide(hero, ReviewState.NEEDS_WORK);
        String rejected = Files.readString(stateFile());
        assertTrue(rejected.contains("// Ours.") && rejected.contains("\"ticket\": 7"), rejected);
        for (String text : List.of(written, rejected.substring(rejected.indexOf('{')))) {
            assertEquals(
                    List.of(),
                    SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                            .getSchema(
                                    Files.readString(Path.of("../docs/schemas/review.schema.json")), InputFormat.JSON)
                            .validate(text, InputFormat.JSON));
        }
    }

    @Test
    void aDamagedOrNewerStateFileIsReportedAndNeverReplaced() throws IOException {
        for (String text : List.of("{\"state\": \"approved\"}", "{\"format_version\": 2}", "{\"state\": ")) {
            Fixtures.write(stateFile(), text);
            assertEquals(ReviewState.UNCHECKED, review().state());
            assertEquals(stateFile().toString(), review().problem().place().file());
            assertThrows(InputException.class, () -> decide(hero, ReviewState.APPROVED));
            assertEquals(text, Files.readString(stateFile()));
        }
    }

    @Test
    void twoTestersBranchesMergeInGitAndADisagreementIsReported() throws Exception {
        List<Path> cast = new ArrayList<>();
        for (String name : List.of("a", "b", "c", "d")) cast.add(Files.copy(hero, hero.resolveSibling(name + ".json")));
        git("init", "-b", "one");
        commit();
        git("checkout", "-b", "two");
        decide(cast.get(0), ReviewState.APPROVED);
        decide(cast.get(2), ReviewState.NEEDS_WORK);
        commit();
        git("checkout", "one");
        decide(cast.get(1), ReviewState.APPROVED);
        commit();
        assertEquals(0, git("merge", "--no-edit", "two"));
        assertEquals(
                List.of("approved", "approved", "needs-work", "unchecked", "unchecked"),
                pass().ofGame(new GameScanner(mod, List::of).scan(), Progress.NONE).stream()
                        .map(review -> review.state().id())
                        .toList());

        decide(hero, ReviewState.APPROVED);
        commit();
        git("checkout", "two");
        decide(hero, ReviewState.NEEDS_WORK);
        commit();
        assertEquals(1, git("merge", "--no-edit", "one"));
        assertEquals(ReviewState.UNCHECKED, review().state());
        assertTrue(review().problem().message().contains("the merge left a conflict"));
        decide(hero, ReviewState.APPROVED);
        assertEquals(ReviewState.APPROVED, review().state());
    }

    @Test
    void statesMoveOutOfTheGameAndServeABuildInAnotherPlace() throws IOException {
        decide(hero, ReviewState.APPROVED);
        Path outside = folder.toRealPath().resolve("qa");
        ReviewFolders chosen = folders.with(mod.resolve("characters"), outside);
        assertEquals(1, folders.moveTo(chosen, mod, List.of(hero), Fixtures.WRITER));
        assertFalse(Files.exists(mod.resolve(".pegbar-review")));
        mod = mod.resolveSibling("next");
        hero = build(HERO);
        folders = chosen;
        assertEquals(ReviewState.UNCHECKED, review().state());
        folders = chosen.with(mod, outside);
        assertEquals(ReviewState.APPROVED, review().state());
    }

    @Test
    void aRenamedCharacterKeepsItsState() {
        decide(hero, ReviewState.APPROVED);
        FileMove.plan(hero, hero.resolveSibling("champion.json"), List::of).write(Fixtures.WRITER);
        assertEquals(
                List.of("champion approved"),
                pass().ofGame(new GameScanner(mod, List::of).scan(), Progress.NONE).stream()
                        .map(review -> review.character() + " " + review.state().id())
                        .toList());
    }

    private void commit() throws Exception {
        assertEquals(0, git("add", "-A") + git("commit", "-m", "Review"));
    }

    private int git(String... args) throws Exception {
        return TestGit.run(mod, args).status();
    }
}
