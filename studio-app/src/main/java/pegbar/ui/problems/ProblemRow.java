package pegbar.ui.problems;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.rules.Finding;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.ui.widgets.Nodes;

/** One line of the Problems panel: a finding, or the heading of a group of findings. */
sealed interface ProblemRow {
    /** The findings that the row stands for. */
    List<Finding> findings();

    /** One finding. */
    record Entry(Finding finding) implements ProblemRow {
        @Override
        public List<Finding> findings() {
            return List.of(finding);
        }
    }

    /** The heading of a group. Its findings follow it, unless it is folded. */
    record Heading(String title, List<Finding> findings, boolean folded) implements ProblemRow {}

    /** Puts findings under headings. The worst groups come first, and so do the worst findings of each group. */
    static List<ProblemRow> grouped(
            List<Finding> findings, Function<Finding, String> titleOf, Predicate<String> folded) {
        Map<String, List<Finding>> groups = findings.stream()
                .sorted(Comparator.comparing(
                                (Finding finding) -> finding.problem().severity())
                        .thenComparing(finding -> finding.problem().place().file())
                        .thenComparing(finding -> finding.problem().place().line()))
                .collect(Collectors.groupingBy(titleOf));
        return groups.entrySet().stream()
                .map(group -> new Heading(group.getKey(), group.getValue(), folded.test(group.getKey())))
                .sorted(Comparator.comparing((Heading heading) ->
                                heading.findings.get(0).problem().severity())
                        .thenComparing(Heading::title, String.CASE_INSENSITIVE_ORDER))
                .flatMap(heading -> Stream.<ProblemRow>concat(
                        Stream.of(heading),
                        heading.folded
                                ? Stream.empty()
                                : heading.findings.stream().map(Entry::new)))
                .toList();
    }

    /** Counts findings by severity, as in "2 errors, 1 minor problem". A note is what a tester writes. */
    static String counts(List<Finding> findings) {
        return Stream.of(Severity.values())
                .map(severity -> Map.entry(
                        severity,
                        findings.stream()
                                .filter(finding -> finding.problem().severity() == severity)
                                .count()))
                .filter(count -> count.getValue() > 0)
                .map(count -> Nodes.count(
                        count.getValue(),
                        count.getKey() == Severity.NOTE
                                ? "minor problem"
                                : count.getKey().id()))
                .collect(Collectors.joining(", "));
    }

    /** The part of a problem's message that says what is wrong, without the remedy. */
    static String faultOf(Problem problem) {
        return problem.message().split("; ", 2)[0];
    }
}
