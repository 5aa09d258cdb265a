package pegbar.io.ops.inspect;

import java.util.List;
import java.util.stream.Stream;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.render.RenderJob;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;

/** The lines that go with a result: the commands print them, and the service returns them. */
public final class CommandWarnings {
    private CommandWarnings() {}

    /** Errors and warnings, and notes too if {@code verbose}. */
    public static List<String> of(List<Problem> problems, boolean verbose) {
        return problems.stream()
                .filter(problem -> verbose || problem.severity() != Severity.NOTE)
                .map(Problem::toString)
                .toList();
    }

    /** Where a picture of a file differs from what was asked for, and then what is wrong with its clips. */
    public static List<String> of(OpenFile file, RenderJob job, boolean verbose) {
        return Stream.concat(
                        job.notes().stream().map(note -> file.path() + ": " + note),
                        of(job.problems(), verbose).stream())
                .toList();
    }
}
