package pegbar.ui.shell;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.SVGPath;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import pegbar.io.scene.Project;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.ProjectSession;
import pegbar.ui.app.SaveActions;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.overview.OverviewView;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.HiddenPanels;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ShortcutDispatcher;

/** Arranges the parts of the window round the current workspace, and connects them to the window itself. */
public final class WindowShell {
    private final Stage stage;
    private final OpenTabs tabs;
    private final ActiveWorkspace activeWorkspace;
    private final FileOpener opener;
    private final ProjectSession projectSession;
    private final WorkspaceSwitcher workspaces;
    private final EditorLayout editor;

    public WindowShell(
            Stage stage,
            OpenTabs tabs,
            ActiveWorkspace activeWorkspace,
            FileOpener opener,
            ProjectSession projectSession,
            WorkspaceSwitcher workspaces,
            EditorLayout editor) {
        this.stage = stage;
        this.tabs = tabs;
        this.activeWorkspace = activeWorkspace;
        this.opener = opener;
        this.projectSession = projectSession;
        this.workspaces = workspaces;
        this.editor = editor;
    }

    /** Shows the first workspace with its menus and shortcuts. {@code outputs} go in the File menu. */
    public void installMenus(
            FileMenu fileMenu,
            FileMenu.Outputs outputs,
            MenuModel jobsMenu,
            ShellMenus shellMenus,
            Consumer<MenuModel> addViewportActions,
            CommandPalette palette) {
        OverviewView overview = editor.overview();
        workspaces.preferForFocus(overview::focus);
        PanelFocusKeys panels = new PanelFocusKeys(workspaces, editor.fileTree(), overview.node());
        workspaces.start(
                workspace -> {
                    MenuModel view = new MenuModel("_View")
                            .group(overview.showAction(), overview.boardAction())
                            .submenu(overview.menu().submenu(overview.boardMenu()))
                            .submenu(new MenuModel("Workspace").add(workspaces.actions()));
                    List<MenuModel> menus =
                            new ArrayList<>(List.of(fileMenu.build(stage, outputs), shellMenus.editMenu(), view));
                    menus.addAll(workspace.menus(view));
                    shellMenus.addTo(view, panels.actions());
                    addViewportActions.accept(view);
                    menus.add(jobsMenu);
                    menus.add(shellMenus.helpMenu());
                    return menus;
                },
                palette::setActions);
        MenuBarKeys.installKeys(stage.getScene(), workspaces.menuBar);
        // The keys that move through an open menu must not also act on the file behind it.
        ShortcutDispatcher.install(
                stage.getScene(),
                () -> MenuBarKeys.isOpen(workspaces.menuBar) ? List.of() : workspaces.currentActions(),
                workspaces::focus);
    }

    /**
     * Fills the window.
     *
     * @param welcome is shown while nothing is open
     * @param overlays float over the workspace or the welcome screen, the last one on top
     * @param guide lies between the workspace and the status bar
     */
    public void installContent(Node welcome, List<Node> overlays, Node guide, Node statusBar) {
        Node switcher = workspaces.switcher();
        Runnable chooseScreen = () -> {
            boolean open = tabs.active().get() != null || activeWorkspace.isScene();
            editor.node().setVisible(open || opener.folder().get() != null);
            welcome.setVisible(!editor.node().isVisible());
            switcher.setVisible(open);
        };
        Stream.<ObservableValue<?>>of(opener.folder(), activeWorkspace.name())
                .forEach(value -> value.subscribe(any -> chooseScreen.run()));
        tabs.active().subscribe(tab -> {
            chooseScreen.run();
            workspaces.focus();
        });

        HBox top = StyleClass.styled(new HBox(Nodes.growing(workspaces.menuBar), switcher), StyleClass.TOP_BAR);
        VBox.setVgrow(top, Priority.NEVER);
        StackPane screens = Nodes.growing(new StackPane(editor.node(), welcome));
        screens.getChildren().addAll(overlays);
        screens.setMinHeight(0);
        VBox root = new VBox(top, screens, guide, statusBar);
        HiddenPanels.leaveOutUntilShown(root);
        stage.getScene().setRoot(root);
        // The editor is styled while the user reads the welcome screen, so that the first file does not wait for that.
        PauseTransition idle = new PauseTransition(Duration.millis(250));
        idle.setOnFinished(event -> {
            HiddenPanels.restore(editor.node());
            HiddenPanels.restore(workspaces.centre);
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> idle.play());
        acceptDrops(stage.getScene());
        DisabledReasons.install(stage.getScene());
        stage.titleProperty()
                .bind(activeWorkspace
                        .name()
                        .flatMap(name -> activeWorkspace.isScene()
                                ? projectSession.project().map(Project::name)
                                : fileOrFolderTitle())
                        .map(title -> title + " – Pegbar")
                        .orElse("Pegbar"));
        stage.getIcons().add(appIcon());
    }

    /** Asks about unsaved work before the window closes, and remembers the layout for the next run. */
    public void installCloseHandler(SaveActions saving, WindowLayoutMemory memory) {
        stage.setOnCloseRequest(event -> {
            // The window closes later, because saves must finish first.
            event.consume();
            saving.whenReadyToQuit(() -> {
                memory.save(editor.panelSizes());
                stage.close();
            });
        });
    }

    private ObservableValue<String> fileOrFolderTitle() {
        ObservableValue<String> folder = opener.folder().map(path -> String.valueOf(path.getFileName()));
        return tabs.active()
                .<ObservableValue<String>>map(DocumentTab::title)
                .orElse(folder)
                .flatMap(title -> title);
    }

    private void acceptDrops(Scene scene) {
        scene.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) event.acceptTransferModes(TransferMode.COPY);
        });
        scene.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            if (!event.getDragboard().hasFiles()) return;
            workspaces.handleDroppedFiles(
                    event.getDragboard().getFiles().stream().map(File::toPath).toList());
            // The keyboard is still with the program that the files came from.
            stage.requestFocus();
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
