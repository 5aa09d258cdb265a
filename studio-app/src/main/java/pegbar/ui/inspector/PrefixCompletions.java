package pegbar.ui.inspector;

import java.util.List;
import java.util.Set;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import pegbar.model.character.ClipSuggestions;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.widgets.Nodes;

/** The atlas's sequences that fit what is being typed into a prefix. Up and Down choose; Tab or a click takes one. */
final class PrefixCompletions {
    private static final int OFFERED = 6;

    private final OpenTabs tabs;
    private final ValueField field;
    private final VBox list = Nodes.withIdAndName(
            StyleClass.styled(new VBox(), StyleClass.INSET_AREA), "completions", "Sequences that fit");
    private List<String> offered = List.of();
    private int chosen;

    PrefixCompletions(OpenTabs tabs, ValueField field) {
        this.tabs = tabs;
        this.field = field;
        // The list stays for a moment after the field loses the focus, so that a button below the list does not move
        // during a click.
        PauseTransition hideDelay = new PauseTransition(javafx.util.Duration.millis(300));
        hideDelay.setOnFinished(event -> refresh());
        field.node().focusedProperty().subscribe((before, focused) -> {
            if (focused) {
                refresh();
            } else {
                hideDelay.playFromStart();
            }
        });
        field.node().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (offered.isEmpty()
                    || event.isShiftDown()
                    || event.isShortcutDown()
                    || !Set.of(KeyCode.TAB, KeyCode.UP, KeyCode.DOWN).contains(event.getCode())) {
                return;
            }
            event.consume();
            if (event.getCode() == KeyCode.TAB) {
                field.replaceText(offered.get(chosen));
            } else {
                choose(chosen + (event.getCode() == KeyCode.DOWN ? 1 : -1));
            }
        });
    }

    Node node() {
        return list;
    }

    void refresh() {
        String typed = field.node().getText();
        List<String> fitting = !field.node().isFocused()
                ? List.of()
                : tabs.current()
                        .map(shown ->
                                ClipSuggestions.completions(shown.playable().atlas(), typed, OFFERED))
                        .orElse(List.of());
        Nodes.setShown(list, !fitting.isEmpty());
        if (fitting.equals(offered)) return;
        offered = fitting;
        list.getChildren().clear();
        for (String prefix : offered) {
            ToggleButton row = StyleClass.styled(new ToggleButton(prefix), StyleClass.TOOL);
            row.setMnemonicParsing(false);
            row.setFocusTraversable(false);
            row.setMaxWidth(Double.MAX_VALUE);
            row.setAlignment(Pos.CENTER_LEFT);
            row.setOnAction(event -> field.replaceText(prefix));
            list.getChildren().add(row);
        }
        choose(0);
    }

    private void choose(int index) {
        chosen = offered.isEmpty() ? 0 : Math.floorMod(index, offered.size());
        for (int i = 0; i < offered.size(); i++) {
            ((ToggleButton) list.getChildren().get(i)).setSelected(i == chosen);
        }
    }
}
