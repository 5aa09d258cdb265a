package pegbar.ui.shell;

import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import pegbar.styles.StyleClass;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.SaveActions;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.problems.ProblemsPanel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.TabStrip;

/** The three columns of the window: files and navigator, the tabs over the workspace's centre, and the inspector. */
@SuppressWarnings("FutureReturnValueIgnored") // The session's queue reports every failure.
public final class EditorLayout {
    private final OpenTabs tabs;
    private final ActiveWorkspace activeWorkspace;
    private final SaveActions saving;
    private final WorkspaceSwitcher workspaces;
    private final Node files;
    private final SplitPane root;

    /** The widths of the left and right columns in pixels, and the file tree's share of the left column's height. */
    private final double[] panels;

    public EditorLayout(
            OpenTabs tabs,
            ActiveWorkspace activeWorkspace,
            SaveActions saving,
            UserSettings userSettings,
            WorkspaceSwitcher workspaces,
            FileTree fileTree,
            ProblemsPanel problems) {
        this.tabs = tabs;
        this.activeWorkspace = activeWorkspace;
        this.saving = saving;
        this.workspaces = workspaces;
        files = fileTree.node();
        panels = WindowLayoutMemory.panelSizes(userSettings.get());
        root = build(problems.node());
    }

    Node node() {
        return root;
    }

    Node fileTree() {
        return files;
    }

    /** The sizes as the user has left them, in the form that {@link WindowLayoutMemory} saves. */
    double[] panelSizes() {
        return panels.clone();
    }

    private SplitPane build(Node problems) {

        SplitPane left = new SplitPane(files, workspaces.navigator);
        left.setOrientation(Orientation.VERTICAL);

        TabStrip<DocumentTab> strip = new TabStrip<>(
                "tabs",
                "Open files",
                tabs.all(),
                tabs.active(),
                DocumentTab::title,
                DocumentTab::path,
                tabs.active()::set,
                saving::close);
        // Save As can move a file to another folder without changing its title.
        tabs.snapshot().map(snapshot -> snapshot.editor().path()).subscribe(path -> strip.updateTitles());
        Node tabStrip = strip.node();
        VBox editing = new VBox(tabStrip, Nodes.growing(workspaces.centre));
        Label hint = Nodes.label("Choose a character or an atlas in the file tree, or drop one here", StyleClass.MUTED);
        // The Scene workspace has its own tabs and its own list of files.
        Stream.<ObservableValue<?>>of(tabs.active(), activeWorkspace.name())
                .forEach(value -> value.subscribe(any -> {
                    boolean open = tabs.active().get() != null || activeWorkspace.isScene();
                    Stream.of(editing, workspaces.navigator, workspaces.inspector)
                            .forEach(panel -> panel.setVisible(open));
                    hint.setVisible(!open);
                    Nodes.setShown(tabStrip, !activeWorkspace.isScene());
                    if (left.getItems().contains(files) != activeWorkspace.isScene()) return;
                    left.getItems()
                            .setAll(
                                    activeWorkspace.isScene()
                                            ? List.of(workspaces.navigator)
                                            : List.of(files, workspaces.navigator));
                    left.setDividerPositions(panels[2]);
                }));
        StackPane centre = new StackPane(editing, hint);
        centre.setMinWidth(500);
        centre.setMinHeight(0);
        left.setMinWidth(160);
        workspaces.inspector.setMinWidth(264);
        SplitPane columns = new SplitPane(left, new VBox(Nodes.growing(centre), problems), workspaces.inspector);
        SplitPane.setResizableWithParent(left, false);
        SplitPane.setResizableWithParent(workspaces.inspector, false);
        keepPanelSizes(columns, left);
        return columns;
    }

    private void keepPanelSizes(SplitPane columns, SplitPane left) {
        Runnable place = () -> {
            columns.setDividerPositions(panels[0] / columns.getWidth(), 1 - panels[1] / columns.getWidth());
            left.setDividerPositions(panels[2]);
        };
        // The side panels keep their sizes as the window changes, until the user drags a divider.
        Subscription untilDragged = columns.layoutBoundsProperty().subscribe((before, now) -> {
            place.run();
            // The pane moves its dividers again as it lays itself out at the new size.
            Platform.runLater(place);
        });
        columns.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
            if (event.getTarget() instanceof Node target && target.getParent() instanceof SplitPane) {
                untilDragged.unsubscribe();
            }
        });
        columns.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (!(event.getTarget() instanceof Node target && target.getParent() instanceof SplitPane)) return;
            panels[0] = columns.getDividerPositions()[0] * columns.getWidth();
            panels[1] = (1 - columns.getDividerPositions()[1]) * columns.getWidth();
            if (left.getItems().size() > 1) panels[2] = left.getDividerPositions()[0];
        });
    }
}
