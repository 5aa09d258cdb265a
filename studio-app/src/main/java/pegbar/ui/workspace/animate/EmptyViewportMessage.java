package pegbar.ui.workspace.animate;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.check.WindowText;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemActions;

/** A card over the viewport that says why there is no picture, and what to do. */
final class EmptyViewportMessage {
    private final ProblemActions problemActions;
    private final VBox card = Nodes.withIdAndName(
            StyleClass.styled(new VBox(), StyleClass.CARD), "nothing-to-show", "Why there is no picture");
    private String shownText = "";

    EmptyViewportMessage(OpenTabs tabs, ProblemActions problemActions) {
        this.problemActions = problemActions;
        card.setMaxSize(420, Region.USE_PREF_SIZE);
        card.setVisible(false);
        tabs.snapshot().subscribe(shown -> {
            if (shown != null) update(shown);
        });
    }

    Node node() {
        return card;
    }

    private void update(TabSnapshot shown) {
        boolean imageMissing = shown.timeline().frames().stream()
                .anyMatch(frame -> !shown.sheets().canDraw(frame));
        card.setVisible(shown.timeline().isEmpty() || imageMissing);
        if (!card.isVisible()) return;
        Optional<Problem> why = Stream.concat(
                        shown.sheets().problems().stream(),
                        shown.clip().stream().flatMap(clip -> shown.problemsWithAcceptedOf(clip).stream()))
                .filter(problem -> problem.severity() == Severity.ERROR)
                .findFirst();
        String title = shown.clip().isEmpty()
                ? "No animations yet"
                : imageMissing || !shown.sheets().complete()
                        ? "The sheet cannot be shown"
                        : "This animation has no frames";
        String text = why.map(problem ->
                        (problem.subject() == null ? WindowText.of(problem) : Nodes.sentence(problem.message())))
                .orElse(shown.clip().isEmpty() ? "Choose Animation > Add Animation to make one." : "");
        String key = title + text + why.map(Problem::subject);
        if (key.equals(shownText)) return;
        shownText = key;
        card.getChildren().setAll(Nodes.label(title, StyleClass.STRONG), Nodes.wrapped(text, StyleClass.MUTED));
        why.flatMap(problemActions::fixButton)
                .ifPresent(button -> card.getChildren().add(StyleClass.styled(button, StyleClass.ACCENT)));
    }
}
