package pegbar.io.ops.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.catalogue.GameScanner;
import pegbar.io.rules.AcceptedFindings;
import pegbar.io.rules.Finding;
import pegbar.io.testing.Fixtures;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;

class AcceptedFindingsTest {
    private static final CheckJob.Options PLAIN = new CheckJob.Options(false, 0, null);

    /** Never edit this file: it is what users have committed. */
    private static final Path VERSION_1 = Path.of("src/test/resources/pegbar/io/rules/accepted-v1.json");

    @TempDir
    Path mod;

    private Path hero(String prefix, String... frames) {
        return Fixtures.character(
                        mod, "characters/hero.json", Fixtures.psych("", "idle:i:0,0", "hey:" + prefix + ":0,0"), frames)
                .path();
    }

    private Path record() {
        return mod.resolve("pegbar.accepted.json");
    }

    private static CheckJob.Result check(Path path) {
        return CheckJob.check(List.of(path), PLAIN, List.of());
    }

    private List<ProblemCode> codes() {
        return check(mod).findings().stream()
                .map(finding -> finding.problem().code())
                .toList();
    }

    private void acceptAll() {
        AcceptedFindings.accept(check(mod).findings(), "A prop.", Fixtures.WRITER);
    }

    @Test
    void aVersion1FileIsFoundFromAnyFileOrFolderOfTheGame() throws IOException {
        Path hero = hero("gone", "i0", "x0", "x1");
        Files.copy(VERSION_1, record());
        for (Path path : List.of(mod, hero, mod.resolve("characters"))) {
            CheckJob.Result result = check(path);
            assertEquals(List.of(), result.findings());
            CheckReport report = new CheckReport(result, mod);
            assertTrue(report.summary().endsWith("3 accepted and left out"), report.summary());
            for (String text : List.of(report.json(), report.sarif("1"))) {
                assertTrue(text.contains("\"accepted\": 3") && !text.contains("gone"), text);
            }
        }
    }

    @Test
    void theFileIsSortedWhateverTheOrderOfAcceptingAndFitsItsSchema() throws IOException {
        hero("gone", "i0", "x0", "x1");
        List<Finding> all = check(mod).findings();
        for (int i : new int[] {2, 0, 1, 0}) AcceptedFindings.accept(List.of(all.get(i)), "A prop.", Fixtures.WRITER);
        String text = Files.readString(record());
        assertEquals(Files.readString(VERSION_1).replaceAll("\\s", ""), text.replaceAll("\\s", ""));
        assertEquals(
                List.of(),
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(Files.readString(Path.of("../docs/schemas/accepted.schema.json")), InputFormat.JSON)
                        .validate(text, InputFormat.JSON));
    }

    @Test
    void anotherFaultIsReportedButANewOrderOrWordingIsNot() {
        hero("gone", "i0", "x0", "x1");
        acceptAll();
        Finding first = check(mod).accepted().get(0);
        assertTrue(new AcceptedFindings()
                .isAccepted(new Finding(
                        first.problem().withSeverity(Severity.NOTE, "other words"),
                        first.origin(),
                        first.character(),
                        first.clip())));
        hero("gone", "x1", "x0", "i0");
        assertEquals(List.of(), codes());
        hero("lost", "i0", "x0", "x1", "y0");
        assertEquals(List.of(ProblemCode.PREFIX_MATCHES_NOTHING, ProblemCode.UNUSED_FRAMES), codes());
    }

    @Test
    void theCatalogueOfAPartOfTheGameFollowsWhatIsAccepted() {
        hero("gone", "i0");
        GameScanner scanner = new GameScanner(mod.resolve("characters"), List::of);
        assertEquals(1, scanner.scan().characters().get(0).errors());
        acceptAll();
        assertEquals(0, scanner.scan().characters().get(0).errors());
        assertEquals(List.of(), scanner.scan().findings());
        assertEquals(2, scanner.scan().acceptedFindings().size());
    }

    @Test
    void aFindingThatIsTakenBackIsReportedAgain() {
        hero("gone", "i0");
        acceptAll();
        AcceptedFindings.takeBack(check(mod).accepted().subList(0, 1), Fixtures.WRITER);
        assertEquals(List.of(ProblemCode.PREFIX_MATCHES_NOTHING), codes());
    }

    @Test
    void fixingLeavesAcceptedFindingsAndUntouchableFilesAlone() throws IOException {
        Path hero = hero("WAVE", "i0", "wave0");
        assertEquals(
                1,
                SafeFixes.plan(List.of(hero), null, List.of(), Set.of()).fixed().size());
        SafeFixes blocked = SafeFixes.plan(List.of(hero), null, List.of(), Set.of(hero.toRealPath()));
        assertEquals(List.of(), blocked.plan().files());
        assertEquals(1, blocked.skipped().size());
        acceptAll();
        assertEquals(
                List.of(),
                SafeFixes.plan(List.of(hero), null, List.of(), Set.of()).plan().files());
    }

    @Test
    void aDamagedFileIsAnErrorAndIsNeitherReplacedNorIgnoredByFixes() throws IOException {
        Path hero = hero("WAVE", "i0", "wave0");
        List<Finding> found = check(mod).findings();
        Fixtures.write(record(), "{\n<<<<<<< HEAD\n");
        assertEquals(1, codes().stream().filter(ProblemCode.SYNTAX::equals).count());
        assertThrows(InputException.class, () -> AcceptedFindings.accept(found, "", Fixtures.WRITER));
        CheckJob.fix(List.of(mod), PLAIN, List.of(), Fixtures.WRITER);
        assertFalse(Files.readString(hero).contains("wave"));
        assertEquals("{\n<<<<<<< HEAD\n", Files.readString(record()));
    }
}
