package pegbar.ui.problems;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import pegbar.io.rules.AcceptedFindings;
import pegbar.io.rules.Finding;
import pegbar.io.write.PlanWriter;
import pegbar.model.check.Severity;
import pegbar.styles.StyleClass;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;

/** Asks for a reason, and records findings as accepted. It also takes accepted findings back. */
public final class AcceptCard {
    private static final int LISTED = 50;

    private final ProblemsViewModel problems;
    private final OpenGame game;
    private final PlanWriter writer;
    private final BackgroundJobs jobs;
    private final Notices notices;
    private final PlanCard card;
    private final TextField reason = Nodes.withIdAndName(Nodes.growing(new TextField()), "accept-reason", "Reason");
    private List<Finding> chosen = List.of();

    public AcceptCard(
            ProblemsViewModel problems,
            OpenGame game,
            PlanWriter writer,
            BackgroundJobs jobs,
            Notices notices,
            PlanCardFactory cards) {
        this.problems = problems;
        this.game = game;
        this.writer = writer;
        this.jobs = jobs;
        this.notices = notices;
        card = cards.create("accept", this::showPlan);
        card.node().getStyleClass().add(StyleClass.FLOATING);
        reason.setPromptText("Optional, such as \"A script adds these frames\"");
        reason.setOnAction(event -> accept());
        card.addRow("Reason", reason);
    }

    public Region node() {
        return card.node();
    }

    void show(List<Finding> findings) {
        chosen = findings.stream().filter(problems::canAccept).toList();
        if (chosen.isEmpty()) return;
        reason.clear();
        card.show("Accept " + Nodes.count(chosen.size(), "problem"), "Accept", 560, chosen.size() == 1 ? 250 : 400);
    }

    void takeBack(List<Finding> findings) {
        jobs.runShortTask(
                "Taking back",
                () -> {
                    AcceptedFindings.takeBack(findings, writer);
                    return findings.size();
                },
                count -> {
                    notices.say(
                            Severity.NOTE,
                            Nodes.count(count, "problem") + (count == 1 ? " is" : " are") + " reported again.");
                    reload();
                });
    }

    private void showPlan() {
        List<Node> lines = new ArrayList<>();
        lines.add(Nodes.wrapped(
                "Accepted problems are no longer reported, here or in automatic checks. They are recorded in "
                        + AcceptedFindings.FILE_NAME + " in the game's folder. Share that file with your team.",
                StyleClass.MUTED));
        chosen.stream()
                .limit(LISTED)
                .forEach(finding -> lines.add(PlanLines.line(
                        finding.problem().severity(),
                        "in " + ProblemsViewModel.pathOf(finding).getFileName() + ", "
                                + ProblemRow.faultOf(finding.problem()))));
        if (chosen.size() > LISTED) {
            lines.add(Nodes.label("and " + (chosen.size() - LISTED) + " more", StyleClass.MUTED));
        }
        card.showPlan(lines, 0, this::accept);
    }

    private void accept() {
        List<Finding> findings = chosen;
        String text = reason.getText();
        card.runAndClose(
                progress -> {
                    AcceptedFindings.accept(findings, text, writer);
                    return findings.size();
                },
                count -> {
                    notices.current()
                            .set(new Notice(
                                    Severity.NOTE,
                                    "Accepted " + Nodes.count(count, "problem") + ".",
                                    new Notice.Offer("Take Back", () -> takeBack(findings))));
                    reload();
                });
    }

    private void reload() {
        problems.reloadAccepted();
        game.refresh();
    }
}
