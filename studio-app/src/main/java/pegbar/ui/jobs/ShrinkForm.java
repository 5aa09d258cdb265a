package pegbar.ui.jobs;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import pegbar.io.ops.batch.BatchJob;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;

/** Asks how far to shrink sheets: to a share of their size, or until they fit a largest side. */
final class ShrinkForm implements JobForm {
    private static final int SMALLEST_SIDE = 16;

    private final ChoiceBox<Boolean> bySide;
    private final TextField scale;
    private final TextField side;
    private final Node rows;

    ShrinkForm(PlanCard card) {
        bySide = card.choiceBox(
                "shrink-mode",
                "Shrink to",
                List.of(false, true),
                fit -> fit ? "A largest side, in pixels" : "A share of the width and height");
        scale = card.textField("shrink-scale", "Share of the width and height", "50%");
        side = card.textField("shrink-side", "Largest side in pixels", "2048");
        bySide.valueProperty().subscribe(fit -> {
            Nodes.setShown(scale, !fit);
            Nodes.setShown(side, fit);
        });
        bySide.setMinWidth(250);
        rows = card.addRow("Shrink to", bySide, scale, side);
    }

    @Override
    public String title() {
        return "Shrink Sheets";
    }

    @Override
    public String verb() {
        return "Shrink";
    }

    @Override
    public String participle() {
        return "shrunk";
    }

    @Override
    public String explanation() {
        return "The art loses fine detail. Each character keeps its size and place on screen.";
    }

    @Override
    public Node node() {
        return rows;
    }

    @Override
    public Optional<String> objection() {
        if (bySide.getValue()) {
            return PlanCard.parseInteger(side) >= SMALLEST_SIDE
                    ? Optional.empty()
                    : Optional.of("Type a whole number of at least " + SMALLEST_SIDE + " pixels, such as 2048.");
        }
        double share = PlanCard.parseScale(scale);
        return share > 0 && share < 1
                ? Optional.empty()
                : Optional.of("Type a share that is above 0 and below 100%, such as 50% or 0.5.");
    }

    @Override
    public Request read(JobScope scope) {
        int pixels = PlanCard.parseInteger(side);
        double share = PlanCard.parseScale(scale);
        return bySide.getValue()
                ? (replace, roots) -> BatchJob.shrinkToFit(scope.paths(), pixels, roots)
                : (replace, roots) -> BatchJob.shrinkBy(scope.paths(), share, roots);
    }
}
