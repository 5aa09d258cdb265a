package pegbar.ui.shell;

import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.SaveActions;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.navigation.FileTree;
import pegbar.ui.overview.OverviewView;
import pegbar.ui.problems.ProblemsPanel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.TabStrip;

/** The three columns of the window: files and navigator, the tabs over the workspace's centre, and the inspector. While no file is in front, the overview takes the place of the workspace's three panels. */
@SuppressWarnings("FutureReturnValueIgnored") // The session's queue reports every failure.
public final class EditorLayout {
    private final OpenTabs tabs;
    private final ActiveWorkspace activeWorkspace;
    private final SaveActions saving;
    private final WorkspaceSwitcher workspaces;
    private final SidePanel files = new SidePanel();
    private final OverviewView overview;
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
            OverviewView overview,
            ProblemsPanel problems) {
        this.tabs = tabs;
        this.activeWorkspace = activeWorkspace;
        this.saving = saving;
        this.workspaces = workspaces;
        this.overview = overview;
        files.setContent(fileTree.node());
        panels = WindowLayoutMemory.panelSizes(userSettings.get());
        root = build(problems.node());
    }

    Node node() {
        return root;
    }

    OverviewView overview() {
        return overview;
    }

    Node fileTree() {
        return files;
    }

    /** The panels beside the viewport, the most needed one first. */
    List<SidePanel> sidePanels() {
        return List.of(workspaces.navigator, workspaces.inspector, files);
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
        ButtonBase overviewTab =
                Nodes.withIdAndName(overview.showAction().toolButton("Overview"), "overview-tab", "Game Overview");
        overviewTab.setGraphic(Icon.CHECKERBOARD.node());
        overviewTab.getStyleClass().add(StyleClass.OVERVIEW_TAB);
        HBox tabRow = new HBox(overviewTab, Nodes.growing(strip.node()));
        StackPane screens = Nodes.growing(new StackPane(workspaces.centre, overview.node()));
        screens.setMinHeight(0);
        VBox centre = new VBox(tabRow, screens, problems);
        centre.setMinWidth(500);
        left.setMinWidth(160);
        workspaces.inspector.setMinWidth(264);
        SplitPane columns = new SplitPane(left, centre, workspaces.inspector);
        SplitPane.setResizableWithParent(left, false);
        SplitPane.setResizableWithParent(workspaces.inspector, false);
        Runnable choosePanels = () -> {
            boolean editing = tabs.active().get() != null || activeWorkspace.isScene();
            workspaces.centre.setVisible(editing);
            overview.node().setVisible(!editing);
            // The Scene workspace has its own tabs and its own list of files.
            Nodes.setShown(tabRow, !activeWorkspace.isScene() && !tabs.all().isEmpty());
            boolean changed = setPanel(left, 0, files, !activeWorkspace.isScene());
            changed |= setPanel(left, 1, workspaces.navigator, editing);
            changed |= setPanel(columns, 2, workspaces.inspector, editing);
            if (changed) placeDividers(columns, left);
        };
        tabs.all().subscribe(choosePanels);
        Stream.<ObservableValue<?>>of(tabs.active(), activeWorkspace.name())
                .forEach(value -> value.subscribe(any -> choosePanels.run()));
        keepPanelSizes(columns, left);
        return columns;
    }

    /** Adds a panel to a pane or removes it, and returns whether that changed anything. */
    private static boolean setPanel(SplitPane pane, int index, Node panel, boolean shown) {
        if (pane.getItems().contains(panel) == shown) return false;
        if (!shown) return pane.getItems().remove(panel);
        pane.getItems().add(Math.min(index, pane.getItems().size()), panel);
        return true;
    }

    private void placeDividers(SplitPane columns, SplitPane left) {
        if (columns.getWidth() == 0) return;
        columns.setDividerPositions(panels[0] / columns.getWidth(), 1 - panels[1] / columns.getWidth());
        left.setDividerPositions(panels[2]);
    }

    private void keepPanelSizes(SplitPane columns, SplitPane left) {
        Runnable place = () -> placeDividers(columns, left);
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
            if (columns.getItems().size() > 2) panels[1] = (1 - columns.getDividerPositions()[1]) * columns.getWidth();
            if (left.getItems().size() > 1) panels[2] = left.getDividerPositions()[0];
        });
    }
}
