package pegbar.ui.workspace.review;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import pegbar.model.image.Argb;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/** A list of places that the user can go to. Each row has a coloured dot, a title and a detail. */
final class NavigationList<T> {
    /** One row. A transparent colour shows no dot. */
    record Row<T>(T value, int colour, String title, String detail) {}

    private final ListView<Row<T>> list = Nodes.growing(new ListView<>());
    private final Consumer<T> goTo;
    private final Label placeholder;
    private boolean syncing;

    NavigationList(String id, String name, String empty, Consumer<T> goTo) {
        this.goTo = goTo;
        Nodes.withIdAndName(list, id, name);
        placeholder = Nodes.wrapped(empty, StyleClass.MUTED);
        placeholder.setPadding(new Insets(0, 12, 0, 12));
        list.setPlaceholder(placeholder);
        list.setMinHeight(44);
        list.setPrefHeight(44);
        list.setCellFactory(view -> new RowCell());
        list.getSelectionModel().selectedItemProperty().subscribe(row -> {
            if (row != null && !syncing && list.isFocusVisible()) Platform.runLater(() -> goTo.accept(row.value));
        });
    }

    /** It keeps its labels, because a label that is made during layout stays blank until the next frame. */
    private final class RowCell extends ListCell<Row<T>> {
        private final Tooltip tip = new Tooltip();
        private final Circle dot = new Circle(3.5);
        private final Label title = Nodes.label("");
        private final Label detail = Nodes.label("", StyleClass.MUTED);
        private final HBox line = new HBox(8, dot, new VBox(title, detail));

        RowCell() {
            line.setAlignment(Pos.CENTER_LEFT);
            line.setPadding(new Insets(2, 0, 2, 0));
            line.setVisible(false);
            setGraphic(line);
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (!isEmpty()) goTo.accept(getItem().value);
            });
        }

        @Override
        protected void updateItem(@Nullable Row<T> row, boolean blank) {
            super.updateItem(row, blank);
            line.setVisible(!blank && row != null);
            setTooltip(blank || row == null ? null : tip);
            setAccessibleText(row == null ? null : row.title + ", " + row.detail);
            title.setText(row == null ? "" : row.title);
            detail.setText(row == null ? "" : row.detail);
            if (row == null) return;
            dot.setFill(Nodes.colour(row.colour));
            dot.setVisible(row.colour != Argb.CLEAR);
            tip.setText(row.title + "\n" + row.detail);
        }
    }

    /** Sets the text that is shown while the list is empty. */
    void setEmptyText(String text) {
        placeholder.setText(text);
    }

    ListView<Row<T>> node() {
        return list;
    }

    ObservableValue<T> selected() {
        return list.getSelectionModel().selectedItemProperty().map(Row::value);
    }

    void show(List<Row<T>> rows) {
        show(rows, value -> value);
    }

    /** Replaces the rows. The selection stays on the row with the same key, wherever that row now is. */
    void show(List<Row<T>> rows, Function<T, Object> key) {
        if (rows.equals(list.getItems())) return;
        Object chosen = Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .map(row -> key.apply(row.value))
                .orElse(this);
        syncing = true;
        list.getItems().setAll(rows);
        list.getSelectionModel()
                .select(rows.stream().map(row -> key.apply(row.value)).toList().indexOf(chosen));
        syncing = false;
    }

    void select(int index) {
        syncing = true;
        list.getSelectionModel().select(index);
        if (index >= 0 && list.lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow) {
            flow.scrollTo(index);
        }
        syncing = false;
    }

    /** Goes to the next or the previous row, wrapping round. */
    void step(int by) {
        int at = list.getSelectionModel().getSelectedIndex();
        if (list.getItems().isEmpty()) return;
        int next = Math.floorMod(
                at < 0 ? Math.min(0, by) : at + by, list.getItems().size());
        select(next);
        goTo.accept(list.getItems().get(next).value);
    }
}
