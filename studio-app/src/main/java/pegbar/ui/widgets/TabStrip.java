package pegbar.ui.widgets;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import pegbar.styles.StyleClass;

/** A row of tabs, one for each open file. */
public final class TabStrip<T> {
    private final TabPane pane = StyleClass.styled(new TabPane(), StyleClass.TAB_STRIP);
    private final Map<T, Tab> tabs = new HashMap<>();
    private boolean following;

    public TabStrip(
            String id,
            String name,
            ObservableList<T> open,
            ObservableValue<T> front,
            Function<T, ObservableValue<String>> title,
            Function<T, Path> path,
            Consumer<T> choose,
            Consumer<T> close) {
        Nodes.withIdAndName(pane, id, name);
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        pane.setFocusTraversable(false);
        Function<T, Tab> make = item -> {
            Tab tab = new Tab();
            tab.textProperty().bind(title.apply(item));
            tab.setTooltip(new Tooltip());
            tab.getTooltip()
                    .setOnShowing(
                            event -> tab.getTooltip().setText(path.apply(item).toString()));
            tab.setOnCloseRequest(event -> {
                event.consume();
                close.accept(item);
            });
            tab.selectedProperty().subscribe(on -> {
                if (on && !following) choose.accept(item);
            });
            pane.getTabs().add(tab);
            return tab;
        };
        Runnable follow = () -> {
            following = true;
            tabs.keySet().retainAll(open);
            pane.getTabs().stream()
                    .filter(tab -> !tabs.containsValue(tab))
                    .forEach(tab -> tab.textProperty().unbind());
            pane.getTabs().retainAll(tabs.values());
            open.forEach(item -> tabs.computeIfAbsent(item, make));
            Optional.ofNullable(tabs.get(front.getValue())).ifPresent(pane.getSelectionModel()::select);
            following = false;
        };
        open.subscribe(follow);
        front.subscribe(any -> follow.run());
    }

    public Node node() {
        return pane;
    }
}
