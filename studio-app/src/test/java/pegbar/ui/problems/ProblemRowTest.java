package pegbar.ui.problems;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pegbar.io.rules.Finding;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;

class ProblemRowTest {
    @Test
    void minorProblemsAreNotCalledNotes() {
        assertEquals(
                "1 error, 2 minor problems",
                ProblemRow.counts(Stream.of(Severity.NOTE, Severity.ERROR, Severity.NOTE)
                        .map(severity -> Problem.of(
                                severity, ProblemCode.BAD_VALUE, FilePosition.of("hero.json"), "it is wrong"))
                        .map(problem -> new Finding(problem, Path.of("hero.json"), null, null))
                        .toList()));
    }
}
