package pegbar.ui.overview;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/** The numbers of errors and warnings, each with its icon. A number is hidden while it is 0. */
final class ProblemCounts {
    private final Label errors = Nodes.label("", StyleClass.ERROR);
    private final Label warnings = Nodes.label("", StyleClass.WARNING);
    private final HBox row = StyleClass.styled(new HBox(6, errors, warnings), StyleClass.PROBLEM_COUNTS);

    ProblemCounts() {
        row.setAlignment(Pos.CENTER_LEFT);
        row.setMinWidth(Region.USE_PREF_SIZE);
    }

    Node node() {
        return row;
    }

    void show(int errorCount, int warningCount) {
        show(errors, Icon.ERROR, errorCount);
        show(warnings, Icon.WARNING, warningCount);
    }

    private static void show(Label label, Icon icon, int count) {
        if (count > 0 && label.getGraphic() == null) label.setGraphic(icon.node());
        label.setText(String.valueOf(count));
        Nodes.setShown(label, count > 0);
    }

    /** Returns a text such as "1 error, 2 warnings". */
    static String text(int errors, int warnings) {
        if (errors == 0) return warnings == 0 ? "No errors or warnings" : Nodes.count(warnings, "warning");
        return Nodes.count(errors, "error") + (warnings == 0 ? "" : ", " + Nodes.count(warnings, "warning"));
    }
}
