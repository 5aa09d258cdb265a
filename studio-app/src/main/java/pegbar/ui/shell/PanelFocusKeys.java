package pegbar.ui.shell;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;

/** Shortcuts that move the keyboard focus from panel to panel. */
final class PanelFocusKeys {
    private static final int MOST_TOOLS = 8;

    private final WorkspaceSwitcher workspaces;
    private final List<Node> panels;

    PanelFocusKeys(WorkspaceSwitcher workspaces, Node files, Node overview) {
        this.workspaces = workspaces;
        panels = List.of(files, overview, workspaces.navigator, workspaces.centre, workspaces.inspector);
    }

    Action[] actions() {
        return new Action[] {
            new Action("Next Panel", () -> move(1)).withShortcut(KeyCode.F4),
            new Action("Previous Panel", () -> move(-1)).withShortcut(KeyCode.F4, KeyCombination.SHIFT_DOWN)
        };
    }

    private void move(int step) {
        List<Node> shown = panels.stream()
                .filter(panel -> Stream.iterate(panel, Objects::nonNull, Node::getParent)
                        .allMatch(node -> node.isVisible() && node.getScene() != null))
                .toList();
        if (shown.isEmpty()) return;
        // JavaFX's own record of the focus within a panel goes stale when the viewport changes parents.
        Set<Node> around = Stream.iterate(
                        workspaces.menuBar.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                .collect(Collectors.toSet());
        int at = IntStream.range(0, shown.size())
                .filter(i -> around.contains(shown.get(i)))
                .findFirst()
                .orElse(-1);
        Node next = shown.get(Math.floorMod(at + step, shown.size()));
        if (next.equals(workspaces.centre)) {
            workspaces.focus();
        } else {
            // JavaFX shows the focus ring only after a Tab, so Tab presses are sent. They also skip the tool buttons in
            // a heading.
            next.requestFocus();
            Scene scene = next.getScene();
            int presses = 0;
            do {
                scene.getFocusOwner()
                        .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, false, false, false));
            } while (++presses < MOST_TOOLS
                    && scene.getFocusOwner().getStyleClass().contains(StyleClass.TOOL));
        }
    }
}
