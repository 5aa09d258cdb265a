package pegbar.io.ops.inspect;

import java.util.List;
import java.util.stream.Stream;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.render.RenderJob;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;

/** Formats the warnings that accompany a result. The commands print them, and the service returns them. */
public final class CommandWarnings {
    private CommandWarnings() {}

    /** Formats errors and warnings, and also notes if {@code verbose} is true. */
    public static List<String> of(List<Problem> problems, boolean verbose) {
        return problems.stream()
                .filter(problem -> verbose || problem.severity() != Severity.NOTE)
                .map(Problem::toString)
                .toList();
    }

    /** Returns the ways in which a render differs from what was asked for, followed by the problems of its clips. */
    public static List<String> of(OpenFile file, RenderJob job, boolean verbose) {
        return Stream.concat(
                        job.notes().stream().map(note -> file.path() + ": " + note),
                        of(job.problems(), verbose).stream())
                .toList();
    }
}
