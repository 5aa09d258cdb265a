package pegbar.ui.shell;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import pegbar.styles.StyleClass;
import pegbar.ui.navigation.SearchBox;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** Lists every action with its shortcut, and runs the one that the user finds by typing. */
public final class CommandPalette {
    private final SearchBox<Map.Entry<String, Action>> box;
    private boolean shortcuts;
    private List<Map.Entry<String, Action>> all = List.of();

    public CommandPalette(Runnable afterHiding) {
        box = new SearchBox<>(
                "palette",
                "Find a command",
                480,
                this::search,
                CommandPalette::row,
                entry -> entry.getValue().run(),
                afterHiding);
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
        HBox row = new HBox(
                8,
                Nodes.label(entry.getKey(), StyleClass.MUTED),
                Nodes.label(entry.getValue().text()),
                Nodes.spacer(),
                Nodes.label(entry.getValue().shortcut(), StyleClass.MUTED));
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private List<Map.Entry<String, Action>> search(String query) {
        List<String> words = List.of(query.toLowerCase(Locale.ROOT).split("\\s+", -1));
        return all.stream()
                .filter(entry -> shortcuts
                        ? !entry.getValue().shortcut().isEmpty()
                        : entry.getValue().isEnabled())
                .filter(entry -> words.stream()
                        .allMatch((entry.getKey() + " " + entry.getValue().text()).toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing(entry ->
                        !entry.getValue().text().toLowerCase(Locale.ROOT).contains(String.join(" ", words))))
                .toList();
    }
}
