package pegbar.io.ops.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.rules.Finding;
import pegbar.io.rules.Rules;
import pegbar.io.store.AtomicWriter;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.testing.TestRequirements;

class CheckJobTest {
    private static final CheckJob.Options PLAIN = new CheckJob.Options(false, 0, null);
    private static final String[] POSES = {"singLEFT:i:0,0", "singDOWN:i:0,0", "singUP:i:0,0", "singRIGHT:i:0,0"};

    @TempDir
    Path mod;

    private OpenFile singer(String fields, String idlePrefix, String... frames) {
        return Fixtures.character(
                mod,
                "characters/hero.json",
                Fixtures.psych(
                        fields,
                        Stream.concat(Stream.of("idle:" + idlePrefix + ":0,0"), Stream.of(POSES))
                                .toArray(String[]::new)),
                frames);
    }

    private List<String> found(CheckJob.Options options) {
        return codes(CheckJob.check(List.of(mod), options, List.of()).findings());
    }

    private static List<String> codes(List<Finding> findings) {
        return findings.stream()
                .map(finding -> finding.problem().severity().id() + " "
                        + finding.problem().code())
                .toList();
    }

    @Test
    void aSoundModHasNoProblemsWhateverElseLiesInIt() {
        singer("", "i", "i0000");
        Fixtures.write(mod.resolve("data/song/chart.json"), "{\"notes\": [");
        Fixtures.write(mod.resolve("stages/stage.xml"), "<stage/>");
        Fixtures.write(mod.resolve("readme.txt"), "Hello");
        assertEquals(List.of(), found(PLAIN));
        Fixtures.write(mod.resolve("characters/cut.json"), "{\"image\": ");
        assertEquals(List.of("error syntax"), found(PLAIN));
    }

    @Test
    void safeFixesChangeOnlyTheirValuesAndCanUncoverOneAnother() throws IOException {
        OpenFile file =
                singer("'image': 'Characters/Hero', ", "idle", "name='i0000' x='0' y='0' w='1' h='1'", "Idle0000");
        String before = Files.readString(file.path());
        assertEquals(
                List.of(
                        "error prefix-matches-nothing",
                        "warning path-case",
                        "warning sparrow-v1",
                        "note unused-frames"),
                found(PLAIN));
        assertEquals(
                List.of(),
                CheckJob.fix(List.of(mod), PLAIN, List.of(), Fixtures.WRITER).findings());
        assertEquals(
                before.replace("Characters/Hero", "characters/hero")
                        .replace("\"name\": \"idle\"", "\"name\": \"Idle\""),
                Files.readString(file.path()));
        assertEquals(
                Fixtures.sparrow("i0000", "Idle0000"), Files.readString(mod.resolve("images/characters/hero.xml")));
    }

    @Test
    void aGuessIsOfferedButNeverAppliedUnseen() throws IOException {
        OpenFile file = singer("", "pose c", "i0000", "pose a0000", "pose b0000");
        String before = Files.readString(file.path());
        assertEquals(
                "Use \"pose a\"",
                CheckJob.fix(List.of(mod), PLAIN, List.of(), Fixtures.WRITER)
                        .findings()
                        .get(0)
                        .problem()
                        .fix()
                        .label());
        assertEquals(before, Files.readString(file.path()));
    }

    @Test
    void unevenBoxesShakeOnlyWhenFlippedAndOneWidthStopsIt() {
        String[] frames = {"i0000", Fixtures.boxed("s0000", 10, 4), Fixtures.boxed("s0001", 14, 4)};
        assertEquals(List.of(), Rules.checkText(singer("", "s", frames)));
        OpenFile file = singer("'flip_x': true, ", "s", frames);
        Problem shake = Rules.checkText(file).get(0);
        assertEquals(
                "shakes-when-flipped s0001", shake.code() + " " + shake.frame().name());
        CharacterSheets sheets = file.sheets(file.character(null));
        PlayableCharacter fixed = new PlayableCharacter(
                file.character(null),
                sheets.with(FixApplier.apply(shake, file.path(), file.document(), sheets))
                        .atlas());
        assertEquals(
                List.of(106.0, 106.0),
                Fixtures.poses(fixed, "idle").stream()
                        .map(pose -> pose.drawnBounds().x())
                        .toList());
    }

    @Test
    void aNeighbourWithTheSheetsNameIsNotTakenForAnAtlas() {
        Fixtures.write(mod.resolve("characters/hero.json"), Fixtures.PSYCH);
        OpenFile angry = Fixtures.open(Fixtures.write(mod.resolve("characters/angry.json"), Fixtures.PSYCH), mod);
        assertEquals(
                List.of(ProblemCode.MISSING_FILE, ProblemCode.MISSING_FILE),
                angry.sheets(angry.character(null)).problems().stream()
                        .map(Problem::code)
                        .toList());
    }

    @Test
    void noFixIsOfferedThatPackerTextCannotHold() {
        Fixtures.write(mod.resolve("images/p.txt"), "i0 = 0 0 2 2\ni1 = 2 0 4 2\n");
        Problem shake = Rules.checkText(singer("'image': 'p', 'flip_x': true, ", "i")).stream()
                .filter(problem -> problem.code() == ProblemCode.SHAKES_WHEN_FLIPPED)
                .findFirst()
                .orElseThrow();
        assertNull(shake.fix());
    }

    @Test
    void faultsOfASharedSheetAreReportedOnce() throws IOException {
        OpenFile file = singer("", "i", "i0000", "name='i0000' x='15' y='0' width='3' height='1'");
        Files.copy(file.path(), file.path().resolveSibling("twin.json"));
        assertEquals(
                List.of("warning duplicate-frame-name", "warning frame-outside-page", "note unused-frames"),
                found(PLAIN));
    }

    @Test
    void aFrameThatANeighbourPlaysIsNotUnused() {
        OpenFile file = singer("", "i", "i0000", "angry0000");
        assertEquals(
                List.of("note unused-frames"),
                codes(CheckJob.check(List.of(file.path()), PLAIN, List.of()).findings()));
        Fixtures.write(
                mod.resolve("characters/angry.json"),
                Fixtures.psych("", "idle:angry:0,0").replace('\'', '"'));
        assertEquals(
                List.of(),
                CheckJob.check(List.of(file.path()), PLAIN, List.of()).findings());
    }

    @Test
    void sizeIsAWarningAgainstALimitAndPixelsAreReadOnlyOnRequest() {
        singer("", "i", "i0000");
        assertEquals(List.of("warning oversize-sheet"), found(new CheckJob.Options(false, 15, null)));
        assertEquals(List.of(), found(new CheckJob.Options(false, 16, null)));
        // The sheet is solid, so its art also runs on past the frame.
        assertEquals(
                Set.of("note touching-frames", "note art-cut"), Set.copyOf(found(new CheckJob.Options(true, 0, null))));
        AtomicWriter.PLAIN.write(mod.resolve("images/characters/hero.png"), PngEncoder.encode(Page.of(2, 2, new int[] {
            Argb.BLACK, 0, 0, Argb.WHITE
        })));
        assertEquals(List.of(), found(new CheckJob.Options(true, 0, null)));
    }

    @Test
    void missingAndRepeatedAnimationsAreNamed() {
        List<Problem> problems = Rules.checkText(Fixtures.character(
                mod, "characters/hero.json", Fixtures.psych("", "singUP:i:0,0", "singUP:i:1,1"), "i0000"));
        assertEquals(
                List.of(ProblemCode.REPEATED_ANIMATION, ProblemCode.MISSING_ANIMATION, ProblemCode.MISSING_ANIMATION),
                problems.stream().map(Problem::code).toList());
        assertTrue(problems.get(2).message().contains("singLEFT, singDOWN, singRIGHT"));
    }

    @Test
    void stockCharactersRaiseOnlyNotesApartFromWhatTheCorpusLacks() {
        CheckJob.Result result = CheckJob.check(
                Stream.of("funkin-psych", "funkin-vslice", "funkin-codename")
                        .map(TestRequirements::corpus)
                        .toList(),
                new CheckJob.Options(true, 0, null),
                List.of());
        assertEquals(
                Set.of("error missing-file", "warning missing-icon"),
                codes(result.findings()).stream()
                        .filter(code -> !code.startsWith("note"))
                        .collect(Collectors.toSet()));
    }
}
