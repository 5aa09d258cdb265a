package pegbar.ui.app.tabs;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.check.ModChecks;
import pegbar.io.rules.AcceptedFindings;
import pegbar.io.rules.Finding;
import pegbar.model.check.Problem;

/** Makes the problems of a tab agree with a check of the whole game: the same severities, and no accepted findings. */
final class TabProblemFilter {
    /** A tab's problems, worst first. */
    record Result(List<Problem> reported, List<Problem> accepted) {}

    private final AcceptedFindings accepted = new AcceptedFindings();

    /** The findings of the game on the disk, by the name of the file that has them. */
    private final Map<String, List<Finding>> inGame;

    TabProblemFilter(List<Finding> gameFindings) {
        inGame = gameFindings.stream()
                .collect(Collectors.groupingBy(
                        finding -> finding.problem().place().file()));
    }

    AcceptedFindings accepted() {
        return accepted;
    }

    /** {@code troubles} are the problems of saving and reloading among {@code problems}. They are always reported. */
    Result apply(OpenFile file, List<Problem> problems, List<Problem> troubles) {
        Map<Boolean, List<Problem>> byAccepted = ModChecks.adjust(problems, file, true).stream()
                .map(problem -> file.document().format().isAtlas() && !troubles.contains(problem)
                        ? asInGame(file, problem)
                        : problem)
                .sorted(Comparator.comparing(Problem::severity))
                .collect(Collectors.partitioningBy(
                        problem -> !troubles.contains(problem) && accepted.isAccepted(Finding.of(file, problem))));
        return new Result(byAccepted.getOrDefault(false, List.of()), byAccepted.getOrDefault(true, List.of()));
    }

    /** How much a problem of an atlas matters depends on the characters that use it, which only the game's check knows. */
    private Problem asInGame(OpenFile file, Problem problem) {
        Path root = file.path();
        Finding own = Finding.of(file, problem);
        return inGame.getOrDefault(problem.place().file(), List.of()).stream()
                .filter(other -> other.problem().code() == problem.code()
                        && other.id(root).equals(own.id(root)))
                .findFirst()
                .map(other -> problem.withSeverity(
                        other.problem().severity(), other.problem().message()))
                .orElse(problem);
    }
}
