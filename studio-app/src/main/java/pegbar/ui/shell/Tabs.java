package pegbar.ui.shell;

import java.util.HashMap;
import java.util.Map;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Editor;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Nodes;

/** A tab for each open file, marked while it has unsaved work. */
final class Tabs {
    private final Studio studio;
    private final TabPane pane =
            Nodes.named(StyleClass.styled(new TabPane(), StyleClass.TAB_STRIP), "tabs", "Open files");
    private final Map<Editor, Tab> tabs = new HashMap<>();
    private boolean following;

    Tabs(Studio studio) {
        this.studio = studio;
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        pane.setFocusTraversable(false);
        studio.editors().addListener((ListChangeListener<Editor>) change -> follow());
        studio.active().subscribe(editor -> follow());
        pane.getSelectionModel().selectedItemProperty().subscribe(tab -> {
            if (!following && tab != null) studio.active().set((Editor) tab.getUserData());
        });
    }

    Node node() {
        return pane;
    }

    private void follow() {
        following = true;
        tabs.keySet().retainAll(studio.editors());
        pane.getTabs().retainAll(tabs.values());
        for (Editor editor : studio.editors()) {
            if (!tabs.containsKey(editor)) add(editor);
        }
        Tab front = tabs.get(studio.active().get());
        if (front != null) pane.getSelectionModel().select(front);
        following = false;
    }

    private void add(Editor editor) {
        Tab tab = new Tab();
        tab.setUserData(editor);
        tab.textProperty().bind(editor.title());
        tab.setTooltip(new Tooltip());
        tab.getTooltip()
                .setOnShowing(event -> tab.getTooltip().setText(editor.path().toString()));
        tab.setOnCloseRequest(event -> {
            event.consume();
            studio.saving().close(editor);
        });
        tabs.put(editor, tab);
        pane.getTabs().add(tab);
    }
}
