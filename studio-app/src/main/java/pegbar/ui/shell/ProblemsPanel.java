package pegbar.ui.shell;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.paths.SlashPaths;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemActions;
import pegbar.ui.widgets.ProblemViews;

/** Lists the problems of the active tab. Choosing a problem shows its clip. */
public final class ProblemsPanel {
    private final ProblemActions problemActions;
    private final VBox panel;

    public ProblemsPanel(OpenTabs tabs, ProblemActions problemActions, BooleanProperty shown) {
        this.problemActions = problemActions;
        ListView<Problem> list = Nodes.withIdAndName(Nodes.growing(new ListView<>()), "problems", "Problems");
        list.setPlaceholder(Nodes.label("Nothing is wrong with this file", StyleClass.MUTED));
        list.setCellFactory(view -> new ProblemCell());
        list.setOnKeyPressed(event -> {
            Problem chosen = list.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.ENTER && chosen != null) problemActions.reveal(chosen);
        });
        tabs.snapshot()
                .map(TabSnapshot::problems)
                .orElse(List.of())
                .subscribe(problems -> list.getItems().setAll(problems));
        panel = StyleClass.styled(
                new VBox(
                        Nodes.header(
                                "Problems", new Action("Hide Problems", () -> shown.set(false)).toolButton(Icon.CLOSE)),
                        list),
                StyleClass.TRANSPORT);
        panel.setMinHeight(156);
        panel.setPrefHeight(156);
        shown.subscribe(on -> Nodes.setShown(panel, on));
    }

    Node node() {
        return panel;
    }

    private final class ProblemCell extends ListCell<Problem> {
        ProblemCell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (getItem() != null) problemActions.reveal(getItem());
            });
        }

        @Override
        protected void updateItem(@Nullable Problem problem, boolean empty) {
            super.updateItem(problem, empty);
            setGraphic(problem == null ? null : row(problem));
            setTooltip(problem == null ? null : new Tooltip(problem.toString()));
        }

        private Node row(Problem problem) {
            FilePosition place = problem.place();
            Label where = Nodes.label(
                    new FilePosition(
                                    place.file()
                                            .substring(
                                                    SlashPaths.of(place.file()).lastIndexOf('/') + 1),
                                    place.line(),
                                    place.column())
                            .toString(),
                    StyleClass.MUTED);
            where.setMinWidth(Region.USE_PREF_SIZE);
            HBox row = new HBox(
                    8,
                    ProblemViews.icon(problem.severity()),
                    where,
                    Nodes.label(Nodes.sentence(problem.message())),
                    Nodes.spacer());
            problemActions.fixButton(problem).ifPresent(button -> {
                button.setMinWidth(Region.USE_PREF_SIZE);
                row.getChildren().add(button);
            });
            row.setAlignment(Pos.CENTER_LEFT);
            row.setMinHeight(24);
            return row;
        }
    }
}
