package pegbar.ui.widgets;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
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
import javafx.util.Subscription;
import pegbar.io.paths.DistinctFolders;
import pegbar.styles.StyleClass;

/** A row of tabs, one for each open file. Tabs of the same name also show the folder in which their paths differ. */
public final class TabStrip<T> {
    private record Entry(Tab tab, ObservableValue<String> title, Subscription titleChanges) {}

    private final TabPane pane = StyleClass.styled(new TabPane(), StyleClass.TAB_STRIP);
    private final Map<T, Entry> entries = new HashMap<>();
    private final ObservableList<T> open;
    private final ObservableValue<T> front;
    private final Function<T, ObservableValue<String>> title;
    private final Function<T, Path> path;
    private final Consumer<T> choose;
    private final Consumer<T> close;

    /** A tab pane always marks one tab as selected. This invisible tab takes the mark while no file is in front. */
    private final Tab noFile = new Tab();

    private boolean updating;

    public TabStrip(
            String id,
            String name,
            ObservableList<T> open,
            ObservableValue<T> front,
            Function<T, ObservableValue<String>> title,
            Function<T, Path> path,
            Consumer<T> choose,
            Consumer<T> close) {
        this.open = open;
        this.front = front;
        this.title = title;
        this.path = path;
        this.choose = choose;
        this.close = close;
        Nodes.withIdAndName(pane, id, name);
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        pane.setFocusTraversable(false);
        noFile.setClosable(false);
        noFile.getStyleClass().add(StyleClass.INVISIBLE);
        open.subscribe(this::update);
        front.subscribe(any -> update());
    }

    public Node node() {
        return pane;
    }

    private void update() {
        updating = true;
        for (T item : List.copyOf(entries.keySet())) {
            if (open.contains(item)) continue;
            Entry closed = requireNonNull(entries.remove(item));
            closed.titleChanges.unsubscribe();
            pane.getTabs().remove(closed.tab);
        }
        for (int i = 0; i < open.size(); i++) {
            Tab tab = entries.computeIfAbsent(open.get(i), this::createEntry).tab;
            if (pane.getTabs().indexOf(tab) == i) continue;
            pane.getTabs().remove(tab);
            pane.getTabs().add(i, tab);
        }
        Tab selected = Optional.ofNullable(entries.get(front.getValue()))
                .map(Entry::tab)
                .orElse(noFile);
        boolean noneInFront = selected.equals(noFile) && !open.isEmpty();
        if (noneInFront && !pane.getTabs().contains(noFile)) pane.getTabs().add(noFile);
        if (!open.isEmpty()) pane.getSelectionModel().select(selected);
        if (!noneInFront) pane.getTabs().remove(noFile);
        updating = false;
        updateTitles();
    }

    private Entry createEntry(T item) {
        Tab tab = new Tab();
        tab.setTooltip(new Tooltip());
        tab.getTooltip()
                .setOnShowing(event -> tab.getTooltip().setText(path.apply(item).toString()));
        tab.setOnCloseRequest(event -> {
            event.consume();
            close.accept(item);
        });
        tab.selectedProperty().subscribe(on -> {
            if (on && !updating) choose.accept(item);
        });
        ObservableValue<String> text = title.apply(item).orElse("");
        return new Entry(tab, text, text.subscribe((before, now) -> updateTitles()));
    }

    /** Sets the text of every tab. Call it when a file has moved to another folder but has kept its name. */
    public void updateTitles() {
        List<Path> paths = open.stream().map(path).toList();
        entries.forEach((item, entry) -> {
            Path file = path.apply(item);
            entry.tab.setText(entry.title
                    .getValue()
                    .replace(String.valueOf(file.getFileName()), DistinctFolders.nameOf(file, paths)));
        });
    }
}
