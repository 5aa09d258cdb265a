package pegbar.ui.jobs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.model.check.Severity;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanLines;
import pegbar.ui.widgets.ProblemViews;

/** Makes the nodes that show the plan or the result of a job. */
final class JobReportView {
    private JobReportView() {}

    /** The summary, and under it a list that scrolls. {@code open} opens a character from its row. */
    static List<Node> of(List<JobReportText.Line> summary, List<JobReportText.Row> rows, Consumer<Path> open) {
        List<Node> nodes = new ArrayList<>();
        for (JobReportText.Line line : summary) {
            Severity severity = line.severity();
            nodes.add(severity == null ? PlanLines.successLine(line.text()) : PlanLines.line(severity, line.text()));
        }
        ListView<JobReportText.Row> list = Nodes.withIdAndName(
                Nodes.growing(new ListView<>(FXCollections.observableArrayList(rows))), "job-list", "Characters");
        list.setPrefHeight(120);
        list.setMinHeight(120);
        list.setCellFactory(view -> new RowCell(open));
        StyleClass.styled(list, StyleClass.INSET_AREA);
        VBox.setMargin(list, new Insets(6, 0, 0, 0));
        if (!rows.isEmpty()) nodes.add(list);
        return nodes;
    }

    private static final class RowCell extends ListCell<JobReportText.Row> {
        private final Consumer<Path> open;

        RowCell(Consumer<Path> open) {
            this.open = open;
            // A cell that asks for no width gets the width of the list, so its text wraps.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(JobReportText.@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null || empty ? null : content(row));
            setAccessibleText(row == null ? null : row.title() + " " + row.details());
        }

        @Override
        protected double computePrefHeight(double width) {
            Node content = getGraphic();
            if (content == null) return super.computePrefHeight(width);
            return snappedTopInset() + snappedBottomInset() + content.prefHeight(contentWidth());
        }

        private double contentWidth() {
            // The rest is for the cell's padding and the scroll bar.
            return Math.max(200, getListView().getWidth() - 36);
        }

        private Node content(JobReportText.Row row) {
            if (row.details().isEmpty()) {
                Label heading = Nodes.label(row.title(), StyleClass.HEADING);
                heading.setPadding(new Insets(6, 0, 0, 0));
                return heading;
            }
            VBox words = Nodes.growing(new VBox(Nodes.wrapped(row.details(), StyleClass.MUTED)));
            if (!row.title().isEmpty()) words.getChildren().add(0, Nodes.wrapped(row.title()));
            Severity severity = row.severity();
            HBox box = new HBox(6, severity == null ? Icon.OK.node() : ProblemViews.icon(severity), words);
            box.setPadding(new Insets(2, 0, 2, 0));
            box.setMaxWidth(contentWidth());
            box.setPrefWidth(contentWidth());
            Path character = row.character();
            if (character != null) {
                Button button = Nodes.button("Open", () -> open.accept(character));
                button.setAccessibleText("Open " + row.title());
                button.setMinWidth(Region.USE_PREF_SIZE);
                box.getChildren().add(button);
            }
            return box;
        }
    }
}
