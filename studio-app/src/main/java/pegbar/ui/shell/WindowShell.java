package pegbar.ui.shell;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.image.Image;
import javafx.scene.input.DragEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.SVGPath;
import javafx.stage.Stage;
import javafx.util.Subscription;
import pegbar.io.scene.Project;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.state.DocumentTab;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemActions;
import pegbar.ui.widgets.TabStrip;

/** Lays the window out round a workspace. */
public final class WindowShell {

    private final Stage stage;
    private final Studio studio;
    private final WorkspaceSwitcher workspaces;
    private final Node overlay;
    private final List<Action> outputs;
    private final BooleanProperty problemsShown = new SimpleBooleanProperty();

    /** The first workspace must suit every file. {@code overlay} lies over whatever is shown, and {@code outputs} go in the File menu. */
    public WindowShell(
            Stage stage, Studio studio, List<Workspace.Descriptor> offers, Node overlay, List<Action> outputs) {
        this.outputs = outputs;
        this.stage = stage;
        this.studio = studio;
        this.overlay = overlay;
        workspaces = new WorkspaceSwitcher(studio, offers);
    }

    /** Fills the stage's scene. */
    public void install(Supplier<MenuModel> rendererMenu) {
        Node files = new FileTree(studio).node();
        PanelFocusKeys panels = new PanelFocusKeys(workspaces, files);
        Scene scene = stage.getScene();
        CommandPalette palette = new CommandPalette(workspaces::focus);
        VersionsCard versions = new VersionsCard(studio);
        RecoverCard recover = new RecoverCard(studio);
        PreferencesCard preferences = new PreferencesCard(studio, workspaces::focus);
        ShellActions actions = new ShellActions(studio, stage, palette, problemsShown, versions, recover, preferences);
        workspaces.start(
                workspace -> {
                    MenuModel view = new MenuModel("_View").add(workspaces.actions());
                    List<MenuModel> menus =
                            new ArrayList<>(List.of(actions.fileMenu(outputs), actions.editMenu(), view));
                    menus.addAll(workspace.menus(view));
                    view.group(panels.actions());
                    actions.addTo(view);
                    view.submenu(rendererMenu.get());
                    menus.add(actions.helpMenu());
                    return menus;
                },
                palette::setActions);
        ShortcutDispatcher.install(scene, workspaces::currentActions, workspaces::focus);
        Node welcome = new WelcomeScreen(studio, actions).node();
        Node bench = bench(files);
        Node current = workspaces.switcher();
        Runnable chooseScreen = () -> {
            boolean open =
                    studio.tabs().active().get() != null || studio.workspace().isScene();
            bench.setVisible(open || studio.opener().folder().get() != null);
            welcome.setVisible(!bench.isVisible());
            current.setVisible(open);
        };
        Stream.<ObservableValue<?>>of(
                        studio.opener().folder(), studio.workspace().name())
                .forEach(value -> value.subscribe(any -> chooseScreen.run()));
        studio.tabs().active().subscribe(editor -> {
            chooseScreen.run();
            workspaces.focus();
        });
        HBox top = StyleClass.styled(new HBox(Nodes.growing(workspaces.menuBar), current), StyleClass.TOP_BAR);
        VBox.setVgrow(top, Priority.NEVER);
        StackPane screens = Nodes.growing(new StackPane(
                bench, welcome, overlay, versions.node(), recover.node(), preferences.node(), palette.node()));
        screens.setMinHeight(0);
        scene.setRoot(new VBox(
                top,
                new RecoveryBar(studio.recovery()).node(),
                new NoticeBar(studio).node(),
                screens,
                new StatusBar(studio, problemsShown, List.of(workspaces.status)).node()));

        acceptDrops(scene);
        stage.titleProperty()
                .bind(studio.workspace()
                        .name()
                        .flatMap(name -> studio.workspace().isScene()
                                ? studio.projectSession().project().map(Project::name)
                                : studio.tabs().active().flatMap(DocumentTab::title))
                        .map(title -> title + " – Pegbar")
                        .orElse("Pegbar"));
        stage.getIcons().add(appIcon());
    }

    private Node bench(Node files) {
        double[] panels = WindowLayoutMemory.panelSizes(studio.settings().get());
        SplitPane left = new SplitPane(files, workspaces.navigator);
        left.setOrientation(Orientation.VERTICAL);

        Node problems = new ProblemsPanel(
                        studio.tabs(), new ProblemActions(studio.tabs(), studio.opener()), problemsShown)
                .node();
        Node tabs = new TabStrip<>(
                        "tabs",
                        "Open files",
                        studio.tabs().all(),
                        studio.tabs().active(),
                        DocumentTab::title,
                        DocumentTab::path,
                        studio.tabs().active()::set,
                        studio.saving()::close)
                .node();
        VBox editing = new VBox(tabs, Nodes.growing(workspaces.centre), problems);
        Label hint = Nodes.label("Choose a character or an atlas in the file tree, or drop one here", StyleClass.MUTED);
        // The Scene workspace has its own tabs and its own list of files.
        Stream.<ObservableValue<?>>of(studio.tabs().active(), studio.workspace().name())
                .forEach(value -> value.subscribe(any -> {
                    boolean open = studio.tabs().active().get() != null
                            || studio.workspace().isScene();
                    Stream.of(editing, workspaces.navigator, workspaces.inspector)
                            .forEach(panel -> panel.setVisible(open));
                    hint.setVisible(!open);
                    Nodes.setShown(tabs, !studio.workspace().isScene());
                    if (left.getItems().contains(files) != studio.workspace().isScene()) return;
                    left.getItems()
                            .setAll(
                                    studio.workspace().isScene()
                                            ? List.of(workspaces.navigator)
                                            : List.of(files, workspaces.navigator));
                    left.setDividerPositions(panels[2]);
                }));
        StackPane centre = new StackPane(editing, hint);
        centre.setMinWidth(500);
        left.setMinWidth(160);
        workspaces.inspector.setMinWidth(264);
        SplitPane bench = new SplitPane(left, centre, workspaces.inspector);
        SplitPane.setResizableWithParent(left, false);
        SplitPane.setResizableWithParent(workspaces.inspector, false);
        Runnable place = () -> {
            bench.setDividerPositions(panels[0] / bench.getWidth(), 1 - panels[1] / bench.getWidth());
            left.setDividerPositions(panels[2]);
        };
        // The side panels keep their sizes as the window changes, until the user drags a divider.
        Subscription untilDragged = bench.layoutBoundsProperty().subscribe((before, now) -> {
            place.run();
            // The pane moves its dividers again as it lays itself out at the new size.
            Platform.runLater(place);
        });
        bench.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
            if (event.getTarget() instanceof Node target && target.getParent() instanceof SplitPane) {
                untilDragged.unsubscribe();
            }
        });
        bench.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (!(event.getTarget() instanceof Node target && target.getParent() instanceof SplitPane)) return;
            panels[0] = bench.getDividerPositions()[0] * bench.getWidth();
            panels[1] = (1 - bench.getDividerPositions()[1]) * bench.getWidth();
            if (left.getItems().size() > 1) panels[2] = left.getDividerPositions()[0];
        });
        stage.setOnCloseRequest(event -> {
            if (studio.saving().readyToQuit()) {
                new WindowLayoutMemory(studio, stage).save(panels);
            } else {
                event.consume();
            }
        });
        return bench;
    }

    private void acceptDrops(Scene scene) {
        scene.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) event.acceptTransferModes(TransferMode.COPY);
        });
        scene.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            if (!event.getDragboard().hasFiles()) return;
            workspaces.handleDroppedFiles(
                    event.getDragboard().getFiles().stream().map(File::toPath).toList());
            event.setDropCompleted(true);
            event.consume();
        });
    }

    private static Image appIcon() {
        SVGPath logo = Icon.logo();
        logo.setFill(Color.web("#3d74d9"));
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        return logo.snapshot(clear, null);
    }
}
