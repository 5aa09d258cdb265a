package pegbar.ui.shell;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** Every action with its shortcut, found by typing. */
public final class CommandPalette {
    private final TextField query = Nodes.withIdAndName(new TextField(), "palette-query", "Find a command");
    private final ListView<Map.Entry<String, Action>> results =
            Nodes.withIdAndName(new ListView<>(), "palette-results", "Commands");
    private final VBox box = StyleClass.styled(new VBox(query, results), StyleClass.CARD, StyleClass.PALETTE);
    private final Runnable afterwards;
    private boolean shortcuts;
    private List<Map.Entry<String, Action>> all = List.of();

    public CommandPalette(Runnable afterwards) {
        this.afterwards = afterwards;
        box.setMaxSize(480, Region.USE_PREF_SIZE);
        results.prefHeightProperty()
                .bind(Bindings.min(12, Bindings.max(2, Bindings.size(results.getItems())))
                        .multiply(26)
                        .add(2));
        box.setVisible(false);
        StackPane.setAlignment(box, Pos.TOP_CENTER);
        StackPane.setMargin(box, new Insets(40, 0, 40, 0));

        query.textProperty().subscribe(text -> filter());
        query.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        box.focusWithinProperty().subscribe(within -> box.setVisible(within && box.isVisible()));
        results.setFixedCellSize(26);
        results.setPlaceholder(Nodes.label("No command has those words", StyleClass.MUTED));
        results.setOnMouseClicked(event -> runSelected());
        results.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(Map.@Nullable Entry<String, Action> entry, boolean empty) {
                super.updateItem(entry, empty);
                setGraphic(entry == null ? null : row(entry));
            }
        });
    }

    public Node node() {
        return box;
    }

    void setActions(List<Map.Entry<String, Action>> actions) {
        all = actions;
    }

    /**
     * Opens the palette. If {@code keys} is true, it lists all actions that have shortcuts, including disabled ones.
     */
    void show(boolean keys) {
        shortcuts = keys;
        query.setPromptText(keys ? "Shortcuts of this workspace; type to search" : "Type a command");
        query.clear();
        filter();
        box.setVisible(true);
        query.requestFocus();
    }

    private static Node row(Map.Entry<String, Action> entry) {
        HBox row = new HBox(
                8,
                Nodes.label(entry.getKey(), StyleClass.MUTED),
                Nodes.label(entry.getValue().text()),
                Nodes.spacer(),
                Nodes.label(entry.getValue().shortcut(), StyleClass.MUTED));
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private void filter() {
        List<String> words = List.of(query.getText().toLowerCase(Locale.ROOT).split("\\s+", -1));
        results.getItems()
                .setAll(all.stream()
                        .filter(entry -> shortcuts
                                ? !entry.getValue().shortcut().isEmpty()
                                : entry.getValue().isEnabled())
                        .filter(entry -> words.stream()
                                .allMatch(
                                        (entry.getKey() + " " + entry.getValue().text()).toLowerCase(Locale.ROOT)
                                                ::contains))
                        .sorted(Comparator.comparing(entry -> !entry.getValue()
                                .text()
                                .toLowerCase(Locale.ROOT)
                                .contains(String.join(" ", words))))
                        .toList());
        results.getSelectionModel().selectFirst();
    }

    private void key(KeyEvent event) {
        switch (event.getCode()) {
            case UP -> results.getSelectionModel().selectPrevious();
            case DOWN -> results.getSelectionModel().selectNext();
            case ENTER -> runSelected();
            case ESCAPE -> hide();
            default -> {
                return;
            }
        }
        results.scrollTo(Math.max(0, results.getSelectionModel().getSelectedIndex() - 6));
        event.consume();
    }

    private void runSelected() {
        Map.Entry<String, Action> chosen = results.getSelectionModel().getSelectedItem();
        hide();
        if (chosen != null) chosen.getValue().run();
    }

    private void hide() {
        box.setVisible(false);
        afterwards.run();
    }
}
