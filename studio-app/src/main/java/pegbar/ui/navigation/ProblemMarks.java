package pegbar.ui.navigation;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pegbar.io.catalogue.CatalogueItem;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.ui.widgets.Nodes;

/** The errors and warnings of each file, added up for every folder above it. Notes are not marked. */
final class ProblemMarks {
    static final ProblemMarks NONE = new ProblemMarks(List.of());

    /** The numbers of problems in a file, or in all files under a folder. At least one of them is above 0. */
    record Mark(long errors, long warnings) {
        Severity worst() {
            return errors > 0 ? Severity.ERROR : Severity.WARNING;
        }

        String summary() {
            if (errors == 0) return Nodes.count(warnings, "warning");
            return Nodes.count(errors, "error") + (warnings == 0 ? "" : ", " + Nodes.count(warnings, "warning"));
        }
    }

    private final Map<Path, Set<Problem>> problemsByPath = new HashMap<>();

    /** A finding that several files share, such as one in their sheet, marks each of them but counts once in a folder. */
    ProblemMarks(List<CatalogueItem> items) {
        for (CatalogueItem item : items) {
            for (Path at = item.file(); at != null && !item.findings().isEmpty(); at = at.getParent()) {
                Set<Problem> problems = problemsByPath.computeIfAbsent(at, key -> new HashSet<>());
                item.findings().forEach(finding -> problems.add(finding.problem()));
            }
        }
    }

    Optional<Mark> of(Path fileOrFolder) {
        return Optional.ofNullable(problemsByPath.get(fileOrFolder))
                .map(problems -> new Mark(count(problems, Severity.ERROR), count(problems, Severity.WARNING)))
                .filter(mark -> mark.errors + mark.warnings > 0);
    }

    private static long count(Set<Problem> problems, Severity severity) {
        return problems.stream()
                .filter(problem -> problem.severity() == severity)
                .count();
    }
}
