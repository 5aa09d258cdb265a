package pegbar.ui.shell;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import pegbar.styles.StyleClass;
import pegbar.ui.navigation.SearchBox;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** Lists every action with its shortcut, and runs the one that the user finds by typing. Disabled actions come last, with their reasons. */
public final class CommandPalette {
    private final SearchBox<Map.Entry<String, Action>> box;
    private boolean shortcuts;
    private List<Map.Entry<String, Action>> all = List.of();

    public CommandPalette(Runnable afterHiding) {
        box = new SearchBox<>(
                "palette",
                "Find a command",
                680,
                this::search,
                CommandPalette::row,
                entry -> entry.getValue().run(),
                afterHiding);
        box.chooseOnly(entry -> entry.getValue().isEnabled());
    }

    public Node node() {
        return box.node();
    }

    void setActions(List<Map.Entry<String, Action>> actions) {
        all = actions;
    }

    /**
     * Opens the palette. If {@code keys} is true, it lists all actions that have shortcuts, including disabled ones.
     */
    void show(boolean keys) {
        shortcuts = keys;
        box.show(keys ? "Shortcuts of this workspace; type to search" : "Type a command", "No command has those words");
    }

    private static Node row(Map.Entry<String, Action> entry) {
        Action action = entry.getValue();
        Label menu = Nodes.label(entry.getKey(), StyleClass.MUTED);
        Label name = action.isEnabled() ? Nodes.label(action.text()) : Nodes.label(action.text(), StyleClass.MUTED);
        Label shortcut = Nodes.label(action.shortcut(), StyleClass.MUTED);
        Stream.of(menu, name, shortcut).forEach(label -> label.setMinWidth(Region.USE_PREF_SIZE));
        HBox row = new HBox(8, menu, name, Nodes.spacer(), shortcut);
        if (!action.isEnabled()) {
            Label why = Nodes.label(action.whyDisabled(), StyleClass.WARNING);
            why.setTooltip(new Tooltip(action.whyDisabled()));
            row.getChildren().add(2, why);
        }
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private List<Map.Entry<String, Action>> search(String query) {
        List<String> words = List.of(query.toLowerCase(Locale.ROOT).split("\\s+", -1));
        return all.stream()
                .filter(entry -> shortcuts
                        ? !entry.getValue().shortcut().isEmpty()
                        : entry.getValue().isEnabled() || !query.isBlank())
                .filter(entry -> words.stream()
                        .allMatch((entry.getKey() + " " + entry.getValue().text()).toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing((Map.Entry<String, Action> entry) ->
                                !shortcuts && !entry.getValue().isEnabled())
                        .thenComparing(entry -> !entry.getValue()
                                .text()
                                .toLowerCase(Locale.ROOT)
                                .contains(String.join(" ", words))))
                .toList();
    }
}
