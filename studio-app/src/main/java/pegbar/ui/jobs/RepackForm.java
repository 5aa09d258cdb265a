package pegbar.ui.jobs;

import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import pegbar.io.ops.batch.BatchJob;
import pegbar.ui.widgets.PlanCard;

/** Asks whether repacking leaves out the frames that nothing plays. */
final class RepackForm implements JobForm {
    private final CheckBox dropUnused;
    private final Node rows;

    RepackForm(PlanCard card) {
        dropUnused = card.checkBox("drop", "Leave out the frames that nothing plays", false);
        rows = card.addRow("", dropUnused);
    }

    @Override
    public String title() {
        return "Repack Sheets";
    }

    @Override
    public String verb() {
        return "Repack";
    }

    @Override
    public String participle() {
        return "repacked";
    }

    @Override
    public String explanation() {
        return "The frames are moved closer together on their sheets. They keep every pixel.";
    }

    @Override
    public Node node() {
        return rows;
    }

    @Override
    public Request read(JobScope scope) {
        boolean drop = dropUnused.isSelected();
        return (replace, roots) -> BatchJob.repack(scope.paths(), drop, roots);
    }
}
