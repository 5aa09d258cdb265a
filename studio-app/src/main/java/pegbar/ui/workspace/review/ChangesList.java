package pegbar.ui.workspace.review;

import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import pegbar.model.compare.CharacterChange;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/** Lists the changes of a comparison under their characters and clips, with a filter. */
final class ChangesList {
    private static final String ALL_KINDS = "All kinds";

    private final ListView<ChangeGroups.Line> list =
            Nodes.growing(Nodes.withIdAndName(new ListView<>(), "changes", "Changes"));
    private final TextField search = Nodes.withIdAndName(new TextField(), "changes-search", "Filter the changes");
    private final ChoiceBox<String> kind =
            Nodes.withIdAndName(new ChoiceBox<>(), "changes-kind", "The kind of change to list");
    private final Label summary =
            Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "changes-count", "The number of changes");
    private final Label placeholder = Nodes.wrapped("", StyleClass.MUTED);
    private final ComparisonViewModel comparison;
    private final VBox panel;
    private boolean syncing;

    ChangesList(ComparisonViewModel comparison) {
        this.comparison = comparison;
        search.setPromptText("Filter");
        search.setTooltip(new Tooltip("Finds words in the names of characters and animations, and in the changes"));
        search.setPrefWidth(100);
        kind.setPrefWidth(100);
        summary.setWrapText(true);
        summary.setMinHeight(Region.USE_PREF_SIZE);
        kind.getItems().add(ALL_KINDS);
        Stream.of(CharacterChange.Kind.values()).map(Nodes::title).forEach(kind.getItems()::add);
        kind.setValue(ALL_KINDS);
        kind.setTooltip(new Tooltip(kind.getAccessibleText()));
        placeholder.setPadding(new Insets(0, 12, 0, 12));
        list.setPlaceholder(placeholder);
        list.setMinHeight(44);
        list.setPrefHeight(44);
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(ChangeGroups.@Nullable Line line, boolean blank) {
                super.updateItem(line, blank);
                setPrefWidth(0);
                setGraphic(blank || line == null ? null : draw(line));
                setAccessibleText(line == null ? null : line.title() + ", " + line.detail());
                setTooltip(blank || line == null ? null : new Tooltip(line.title() + "\n" + line.detail()));
                setOnMouseClicked(event -> {
                    if (!isEmpty()) comparison.reveal(getItem().target());
                });
            }
        });
        list.getSelectionModel().selectedItemProperty().subscribe(line -> {
            if (line != null && !syncing && list.isFocusVisible()) {
                Platform.runLater(() -> comparison.reveal(line.target()));
            }
        });
        HBox filters = new HBox(4, Nodes.growing(search), kind);
        VBox top = new VBox(4, filters, summary);
        VBox.setVgrow(top, Priority.NEVER);
        top.setPadding(new Insets(0, 8, 4, 8));
        panel = Nodes.growing(new VBox(top, list));
        Stream.<ObservableValue<?>>of(
                        comparison.entries,
                        search.textProperty(),
                        kind.valueProperty(),
                        comparison.upToDate,
                        comparison.includesCurrentTab)
                .forEach(value -> value.subscribe(any -> update()));
        // A few changes need no filter, and the panel is small.
        comparison.entries.subscribe(all -> Nodes.setShown(
                filters,
                all.size() > 3
                        || !search.getText().isEmpty()
                        || !kind.getValue().equals(ALL_KINDS)));
        comparison.baseline.subscribe(any -> {
            search.clear();
            kind.setValue(ALL_KINDS);
        });
    }

    Node node() {
        return panel;
    }

    private void update() {
        ChangeGroups groups = ChangeGroups.of(
                comparison.entries.get(),
                search.getText(),
                Stream.of(CharacterChange.Kind.values())
                        .filter(one -> Nodes.title(one).equals(kind.getValue()))
                        .findFirst()
                        .orElse(null));
        summary.setText(groups.summary());
        placeholder.setText(whyEmpty());
        if (groups.lines().equals(list.getItems())) return;
        ChangeGroups.Line chosen = list.getSelectionModel().getSelectedItem();
        syncing = true;
        list.getItems().setAll(groups.lines());
        list.getSelectionModel().select(groups.lines().indexOf(chosen));
        syncing = false;
    }

    private String whyEmpty() {
        if (!comparison.entries.get().isEmpty()) return "No change matches the filter";
        if (!comparison.upToDate.get()) return "Not compared yet";
        return comparison.includesCurrentTab.get()
                ? "No change that a player would see"
                : "Not compared: this tab is not part of the comparison";
    }

    private static Node draw(ChangeGroups.Line line) {
        if (line.level() != ChangeGroups.Level.CHANGE) {
            boolean isCharacter = line.level() == ChangeGroups.Level.CHARACTER;
            Label title = isCharacter ? Nodes.label(line.title(), StyleClass.STRONG) : Nodes.label(line.title());
            if (isCharacter) title.setGraphic(Icon.CHARACTER.node());
            Label count = Nodes.label(line.detail(), StyleClass.MUTED);
            count.setMinWidth(Region.USE_PREF_SIZE);
            HBox heading = new HBox(6, title, Nodes.spacer(), count);
            heading.setAlignment(Pos.CENTER_LEFT);
            return heading;
        }
        boolean isMissing = line.target().change().kind() == CharacterChange.Kind.MISSING;
        HBox row = new HBox(
                8,
                new Circle(3.5, Nodes.colour(isMissing ? MarkColours.SUSPECT : MarkColours.CHANGE)),
                new VBox(Nodes.label(line.title()), Nodes.label(line.detail(), StyleClass.MUTED)));
        row.setAlignment(Pos.CENTER_LEFT);
        row.setPadding(new Insets(2, 0, 2, 6));
        return row;
    }

    /** Goes to the next or the previous change, wrapping round. */
    void step(int by) {
        List<ChangeGroups.Line> lines = list.getItems();
        if (lines.isEmpty()) return;
        int at = list.getSelectionModel().getSelectedIndex();
        int next = at < 0 && by < 0 ? 0 : at;
        do {
            next = Math.floorMod(next + by, lines.size());
        } while (lines.get(next).level() != ChangeGroups.Level.CHANGE);
        syncing = true;
        list.getSelectionModel().select(next);
        list.scrollTo(Math.max(0, next - 2));
        syncing = false;
        comparison.reveal(lines.get(next).target());
    }
}
