package pegbar.io.ops.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.OpenFile;
import pegbar.io.rules.Finding;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldRole;

/** {@code check --fix} never chooses art by guessing. */
class SafeFixesTest {
    private static final CheckJob.Options PLAIN = new CheckJob.Options(false, 0, null);

    @TempDir
    Path mod;

    private OpenFile character(List<String> prefixes, String... frames) {
        String[] clips = IntStream.range(0, prefixes.size())
                .mapToObj(i -> "clip" + i + ":" + prefixes.get(i) + ":0,0")
                .toArray(String[]::new);
        return Fixtures.character(mod, "characters/hero.json", Fixtures.psych("", clips), frames);
    }

    /** The first clip's prefix after fixing. */
    private String fixed(List<String> prefixes, String... frames) {
        Path file = character(prefixes, frames).path();
        CheckJob.fix(List.of(mod), PLAIN, List.of(), Fixtures.WRITER);
        return Fixtures.open(file).character(null).clips().get(0).fields().text(FieldRole.PREFIX);
    }

    private String fixed(String prefix, String... frames) {
        return fixed(List.of(prefix), frames);
    }

    private static List<Problem> deadPrefixes(List<Problem> problems) {
        return problems.stream()
                .filter(problem -> problem.code() == ProblemCode.PREFIX_MATCHES_NOTHING)
                .toList();
    }

    @Test
    void nearMatchesStayErrorsWithSuggestions() throws IOException {
        Path file = character(List.of("BF HEY", "attack 2"), "BF hit0000", "attack 10000")
                .path();
        String before = Files.readString(file);
        CheckJob.Result result = CheckJob.fix(List.of(mod), PLAIN, List.of(), Fixtures.WRITER);
        assertEquals(before, Files.readString(file));
        assertEquals(List.of(), result.fixed());
        assertEquals(
                List.of("Use \"BF hit\"", "Use \"attack 1\""),
                deadPrefixes(result.findings().stream().map(Finding::problem).toList()).stream()
                        .map(problem -> problem.fix().label())
                        .toList());
    }

    @Test
    void caseAndWhiteSpaceAreCorrected() {
        assertEquals("BF idle", fixed("bf idle", "BF idle0000", "BF hit0000"));
        assertEquals("BF idle", fixed(" BF  idle ", "BF idle0000"));
        assertEquals("BF idle", fixed("BFidle", "BF idle0000"));
        assertEquals("BF idle", fixed("bf idle", "BF idle dance0000", "BF hit0000"));
        assertEquals("BF left0", fixed("bf left", "BF left0000", "BF left miss0000"));
        assertEquals("BF left0001", fixed("bf left0001", "BF left0000", "BF left0001"));
    }

    @Test
    void nothingChangesWhereAnotherAnswerIsPossible() {
        assertEquals("idle", fixed("idle", "Idle0000", "IDLE0000"));
        assertEquals("bf idle", fixed("bf idle", "BF idle0000", "bfidle0000"));
        assertEquals("bf idle", fixed("bf idle", "BF idle calm0000", "BF idle angry0000"));
        assertEquals("hit", fixed("hit", "Hitchhike0000"));
        assertEquals("Attack 1", fixed("Attack 1", "attack 100000"));
        assertEquals("Attack 2", fixed("Attack 2", "attack1", "attack2", "attack20"));
        assertEquals("pose 1 2", fixed("pose 1 2", "pose 120000"));
        assertEquals(" ", fixed(" ", "0000", "0001"));
    }

    @Test
    void aRandomSlipIsCorrectedOnlyIfItChangedNoLetterOrDigit() {
        Random random = new Random(16);
        List<String> names = List.of("BF hit", "BF hey", "attack 1", "attack 2", "sing left", "sing lift");
        List<String> typed = Stream.generate(() -> {
                    StringBuilder name = new StringBuilder(names.get(random.nextInt(names.size())));
                    int at = random.nextInt(name.length());
                    return switch (random.nextInt(3)) {
                        case 0 -> name.toString().toUpperCase(Locale.ROOT);
                        case 1 -> name.insert(at, ' ').toString();
                        default -> name.replace(at, at + 1, "z").toString();
                    };
                })
                .limit(200)
                .toList();
        List<Problem> dead = deadPrefixes(Rules.checkText(
                character(typed, names.stream().map(name -> name + "0000").toArray(String[]::new))));
        assertEquals(typed.size(), dead.size());
        for (Problem problem : dead) {
            String prefix = typed.get(problem.subject().clip());
            assertEquals(!prefix.contains("z"), problem.isSafelyFixable(), prefix);
            if (!problem.isSafelyFixable()) continue;
            assertTrue(
                    problem.fix().label().replace(" ", "").equalsIgnoreCase("Use\"" + prefix.replace(" ", "") + "\""));
        }
    }

    @Test
    void capturedFramesAreDroppedOnlyIfTheyClearlyBelongToAnotherClip() {
        assertEquals("left0", fixed(List.of("left", "left miss"), "left0000", "left miss0000"));
        assertEquals("throw", fixed("throw", "throw0000", "throw end0000"));
        assertEquals("intro", fixed(List.of("intro", "intro2"), "intro0000", "intro20000"));
    }

    @Test
    void aPathIsNotRespeltIfTwoFilesFit() throws IOException {
        Path file = Fixtures.character(
                        mod, "characters/hero.json", Fixtures.psych("'image': 'characters/Hero', ", "idle:i:0,0"), "i0")
                .path();
        Path twin = mod.resolve("images/characters/HERO.xml");
        assumeFalse(Files.exists(twin), "this file system ignores letter case");
        Fixtures.write(twin, Fixtures.sparrow("i1"));
        String before = Files.readString(file);
        assertTrue(CheckJob.fix(List.of(file), PLAIN, List.of(), Fixtures.WRITER).findings().stream()
                .anyMatch(finding -> finding.problem().code() == ProblemCode.PATH_CASE));
        assertEquals(before, Files.readString(file));
    }

    /** Each comparison of two names allocates, so the bytes count the comparisons whatever the machine's speed. */
    @Test
    void theWorkGrowsInStepWithTheDeadPrefixes() {
        bytesToCheck(150);
        double growth = (double) bytesToCheck(900) / bytesToCheck(150);
        assertTrue(growth < 9, "6 times the input took " + growth + " times the work");
    }

    private long bytesToCheck(int count) {
        OpenFile file = character(
                IntStream.range(0, count).mapToObj(i -> "pose " + i + " lfet").toList(),
                IntStream.range(0, 4 * count)
                        .mapToObj(i -> "pose " + i / 4 + " left000" + i % 4)
                        .toArray(String[]::new));
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = thread.getCurrentThreadAllocatedBytes();
        List<Problem> problems = Rules.checkText(file);
        long bytes = thread.getCurrentThreadAllocatedBytes() - before;
        List<Problem> dead = deadPrefixes(problems);
        assertEquals(count, dead.size());
        for (int i = 0; i < count; i++) {
            assertEquals("Use \"pose " + i + " left\"", dead.get(i).fix().label());
            assertFalse(dead.get(i).isSafelyFixable());
        }
        return bytes;
    }
}
