package pegbar.ui.problems;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import pegbar.io.ops.check.SafeFixes;
import pegbar.io.rules.Finding;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.styles.StyleClass;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;

/** Shows every safe fix of the problems in the panel's scope, and then writes them as one step of Previous Versions. */
public final class FixAllCard {
    private final ProblemsViewModel problems;
    private final OpenGame game;
    private final PlanWriter writer;
    private final UserSettings settings;
    private final Notices notices;
    private final PlanCard card;

    public FixAllCard(
            ProblemsViewModel problems,
            OpenGame game,
            PlanWriter writer,
            UserSettings settings,
            Notices notices,
            PlanCardFactory cards) {
        this.problems = problems;
        this.game = game;
        this.writer = writer;
        this.settings = settings;
        this.notices = notices;
        card = cards.create("fix-all", this::plan);
        card.node().getStyleClass().add(StyleClass.FLOATING);
    }

    public Region node() {
        return card.node();
    }

    void show() {
        card.show(
                problems.wholeGame.get() ? "Safe fixes for the whole game" : "Safe fixes for this file",
                "Fix and Save",
                620,
                440);
    }

    private void plan() {
        Set<Path> unsaved = problems.unsavedFiles();
        List<Path> fixable = SafeFixes.filesToFix(problems.inScope.get().reported());
        List<Path> files =
                fixable.stream().filter(file -> !unsaved.contains(file)).toList();
        List<Path> roots = settings.roots();
        card.runInBackground(
                progress -> {
                    SafeFixes fixes = SafeFixes.plan(files, null, roots, unsaved);
                    writer.check(fixes.plan());
                    return fixes;
                },
                fixes -> {
                    List<Path> left = new ArrayList<>(
                            fixable.stream().filter(unsaved::contains).toList());
                    fixes.skipped().forEach(finding -> left.add(ProblemsViewModel.pathOf(finding)));
                    card.showPlan(
                            describe(fixes.fixed(), left),
                            0,
                            fixes.fixed().isEmpty() ? null : () -> write(fixes, unsaved));
                });
    }

    private List<Node> describe(List<Finding> fixed, List<Path> unsaved) {
        List<Node> lines = new ArrayList<>();
        lines.add(Nodes.wrapped(
                fixed.isEmpty()
                        ? "There is nothing to fix now."
                        : summary(fixed)
                                + " will be fixed. You can take this back as one step in File > Previous Versions."));
        unsaved.stream()
                .distinct()
                .forEach(file -> lines.add(PlanLines.line(
                        Severity.WARNING,
                        "the file " + file.getFileName()
                                + " is left out, because it has unsaved edits; save it first")));
        fixed.stream()
                .collect(Collectors.groupingBy(problems::fileNameOf, LinkedHashMap::new, Collectors.toList()))
                .forEach((file, own) -> {
                    lines.add(Nodes.label(file, StyleClass.STRONG));
                    own.forEach(finding -> lines.add(PlanLines.successLine(changeOf(finding.problem()))));
                });
        return lines;
    }

    private static String changeOf(Problem problem) {
        return requireNonNull(problem.fix()).label() + ", because " + ProblemRow.faultOf(problem) + ".";
    }

    private static String summary(List<Finding> fixed) {
        return Nodes.count(fixed.size(), "problem") + " in "
                + Nodes.count(
                        fixed.stream().map(ProblemsViewModel::pathOf).distinct().count(), "file");
    }

    private void write(SafeFixes fixes, Set<Path> unsavedWhenPlanned) {
        if (!problems.unsavedFiles().equals(unsavedWhenPlanned)) {
            plan();
            return;
        }
        card.runAndClose(
                progress -> {
                    WritePlan plan = fixes.plan();
                    plan.keepAsJob("Fix " + Nodes.count(fixes.fixed().size(), "problem"));
                    return writer.write(plan, true, progress);
                },
                notes -> {
                    notices.say(Severity.NOTE, PlanLines.withNotes("Fixed " + summary(fixes.fixed()) + ".", notes));
                    game.refresh();
                });
    }
}
