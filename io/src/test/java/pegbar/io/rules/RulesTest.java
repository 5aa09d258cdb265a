package pegbar.io.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.testing.Fixtures;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;

class RulesTest {
    @TempDir
    Path folder;

    private static final CheckContext FORBIDDEN = new CheckContext(
            0,
            (character, atlas) -> {
                throw new AssertionError("other files were read");
            },
            image -> {
                throw new AssertionError("pixels were read");
            });

    private OpenFile hero(String mod, String text) {
        return Fixtures.character(folder.resolve(mod), "characters/hero.json", text, "i0", "spare0");
    }

    private Set<Finding.Id> ids(String mod, String text) {
        OpenFile file = hero(mod, text);
        List<Problem> problems = Rules.check(
                file, rule -> rule.needs() != Rule.Need.PIXELS, CheckContext.forGame(new FileCache(List::of), 0));
        Set<Finding.Id> ids = problems.stream()
                .map(problem -> Finding.of(file, problem).id(folder.resolve(mod)))
                .collect(Collectors.toSet());
        assertEquals(problems.size(), ids.size(), "two findings share an identity");
        return ids;
    }

    @Test
    void eachRuleReadsOnlyWhatItSaysThatItNeeds() {
        OpenFile file = hero("a", Fixtures.psych("", "idle:i:0,0"));
        assertEquals(
                List.of(ProblemCode.MISSING_ANIMATION),
                Rules.check(file, Rules.TEXT_ONLY, FORBIDDEN).stream()
                        .map(Problem::code)
                        .toList());
        CheckContext noPixels = new CheckContext(0, CheckContext.forText(0).playedByOthers(), FORBIDDEN.pixels());
        assertEquals(
                List.of(ProblemCode.UNUSED_FRAMES),
                Rules.check(file, rule -> rule.needs() == Rule.Need.OTHER_FILES, noPixels).stream()
                        .map(Problem::code)
                        .toList());
    }

    @Test
    void aFindingKeepsItsIdentityWhenLinesClipsAndTheGamesFolderMove() {
        Set<Finding.Id> before = ids("a", Fixtures.psych("", "idle:i:0,0", "hey:gone:0,0", "sad:gone:0,0"));
        assertEquals(4, before.size());
        assertEquals(before, ids("b", "\n\n" + Fixtures.psych("", "sad:gone:0,0", "hey:gone:0,0", "idle:i:3,3")));
        String noSheet = Fixtures.psych("", "idle:i:0,0").replace("characters/hero", "characters/gone");
        assertEquals(ids("c", noSheet), ids("d", "\n" + noSheet));
    }

    @Test
    void anotherFaultInTheSameFieldIsAnotherFinding() {
        assertNotEquals(ids("a", Fixtures.psych("", "hey:gone1:0,0")), ids("b", Fixtures.psych("", "hey:gone2:0,0")));
    }
}
