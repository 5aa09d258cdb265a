package pegbar.ui.shell;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.ui.widgets.Nodes;

/** The errors and warnings of each file, added up for every folder above it. Notes are not marked. */
final class ProblemMarks {
    static final ProblemMarks NONE = new ProblemMarks(Map.of());

    /** The numbers of problems in a file, or in all files under a folder. At least one of them is above 0. */
    record Mark(long errors, long warnings) {
        Severity worst() {
            return errors > 0 ? Severity.ERROR : Severity.WARNING;
        }

        String summary() {
            if (errors == 0) return Nodes.count(warnings, "warning");
            return Nodes.count(errors, "error") + (warnings == 0 ? "" : ", " + Nodes.count(warnings, "warning"));
        }

        private Mark plus(Mark other) {
            return new Mark(errors + other.errors, warnings + other.warnings);
        }
    }

    private final Map<Path, Mark> marks = new HashMap<>();

    ProblemMarks(Map<Path, List<Problem>> problemsByFile) {
        problemsByFile.forEach((file, problems) -> {
            Mark mark = new Mark(count(problems, Severity.ERROR), count(problems, Severity.WARNING));
            if (mark.errors + mark.warnings == 0) return;
            for (Path at = file; at != null; at = at.getParent()) marks.merge(at, mark, Mark::plus);
        });
    }

    Optional<Mark> of(Path fileOrFolder) {
        return Optional.ofNullable(marks.get(fileOrFolder));
    }

    private static long count(List<Problem> problems, Severity severity) {
        return problems.stream()
                .filter(problem -> problem.severity() == severity)
                .count();
    }
}
