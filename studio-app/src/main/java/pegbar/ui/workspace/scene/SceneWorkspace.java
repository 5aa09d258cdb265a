package pegbar.ui.workspace.scene;

import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import pegbar.io.scene.Project;
import pegbar.model.draw.Effect;
import pegbar.model.scene.OrbitCamera;
import pegbar.model.scene.TransformHandles;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.ProjectSession;
import pegbar.ui.app.SceneTab;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.shell.Workspace;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.TabStrip;

/** A project's scenes: entities and assets at the left, the picture in the middle, and the selected entity at the right. */
public final class SceneWorkspace implements Workspace {
    private final Viewport viewport;
    private final SceneViewModel model;
    private final ProjectSession projectSession;
    private final SceneView view;
    private final EntityPanel inspector;
    private final EntityList entityList;
    private final AssetsPanel assets;
    private final SplitPane navigator;
    private final VBox centre;
    private final Action play;
    private final List<Action> tools;
    private final List<Action> camera;

    public SceneWorkspace(SceneViewModel model, AssetsViewModel assetsModel, Viewport viewport, FrameClock clock) {
        this.viewport = viewport;
        this.model = model;
        projectSession = model.projectSession;
        view = new SceneView(model, viewport, clock);
        inspector = new EntityPanel(model, assetsModel);
        entityList = new EntityList(model, view, inspector::rename);
        assets = new AssetsPanel(model, assetsModel, () -> view.orbit.get().target());
        navigator = new SplitPane(entityList.node(), assets.node());
        navigator.setOrientation(Orientation.VERTICAL);
        navigator.setDividerPositions(0.42);
        play = new Action("Play or Stop", () -> {
                    if (projectSession.playing().get()) {
                        projectSession.playing().set(false);
                    } else {
                        model.startPlaying();
                    }
                    focus();
                })
                .withShortcut(KeyCode.F6)
                .withShortcut(KeyCode.ENTER, SHORTCUT_DOWN)
                .enabledWhen(projectSession.front().isNotNull(), "Open a scene first.");
        ButtonBase playButton = Nodes.withIdAndName(
                StyleClass.styled(play.toolButton("Play"), StyleClass.PRIMARY_TOOL), "scene-play", play.text());
        projectSession.playing().subscribe(on -> {
            playButton.setText(on ? "Stop" : "Play");
            playButton.setGraphic((on ? Icon.BOX : Icon.PLAY).node());
        });
        tools = List.of(
                Action.choice("Move", view.tool, TransformHandles.Tool.MOVE).withShortcut(KeyCode.DIGIT1),
                Action.choice("Turn", view.tool, TransformHandles.Tool.TURN).withShortcut(KeyCode.DIGIT2),
                Action.choice("Scale", view.tool, TransformHandles.Tool.SCALE).withShortcut(KeyCode.DIGIT3),
                Action.toggle("Snap", view.snap).withShortcut(KeyCode.X));
        camera = List.of(
                Action.toggle("Grid", view.grid).withShortcut(KeyCode.G),
                new Action(
                                "Orthographic",
                                () -> view.orbit.set(view.orbit
                                        .get()
                                        .withOrthographic(!view.orbit.get().isOrthographic())))
                        .withShortcut(KeyCode.O)
                        .checkedWhen(view.orbit.map(OrbitCamera::isOrthographic)),
                new Action(
                                "Look at the Selection",
                                () -> view.orbit.set(model.selection()
                                        .map(entity -> view.orbit
                                                .get()
                                                .withTarget(entity.transform().position()))
                                        .orElse(OrbitCamera.DEFAULT)))
                        .withShortcut(KeyCode.F));
        HBox bar = Nodes.bar(
                tools.stream().map(tool -> tool.toolButton(tool.text())).toArray(Node[]::new));
        bar.getChildren()
                .addAll(
                        Nodes.spacer(),
                        playButton,
                        Nodes.spacer(),
                        camera.get(0).toolButton(Icon.CHECKERBOARD),
                        camera.get(1).toolButton("Ortho"),
                        camera.get(2).toolButton(Icon.FIT));
        centre = new VBox(tabs(), bar, Nodes.growing(viewportWithMessages()));
    }

    private StackPane viewportWithMessages() {
        Label errors = Nodes.withIdAndName(
                Nodes.wrapped("", StyleClass.INLINE_NOTE, StyleClass.ERROR), "scene-errors", "Errors");
        errors.textProperty().bind(model.errors);
        errors.visibleProperty().bind(model.errors.isNotEmpty());
        StackPane.setAlignment(errors, Pos.BOTTOM_LEFT);
        Label note = Nodes.withIdAndName(Nodes.wrapped("", StyleClass.INLINE_NOTE), "scene-note", "Note");
        note.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> projectSession.front().get() == null
                                ? "Double-click a scene among the assets to open it."
                                : viewport.status().get() != null
                                                && !viewport.status().get().gl()
                                        ? "Models, sprites, characters and GLSL effects cannot be shown without OpenGL ("
                                                + viewport.status().get().detail()
                                                + "). You can still edit and play the scene, or try View > Renderer > Automatic."
                                        : "",
                        projectSession.front(),
                        viewport.status()));
        note.visibleProperty().bind(note.textProperty().isNotEmpty());
        Label keys = Nodes.withIdAndName(Nodes.wrapped("", StyleClass.INLINE_NOTE), "scene-keys", "The handle's keys");
        keys.textProperty().bind(viewport.handles().hint());
        keys.visibleProperty().bind(keys.textProperty().isNotEmpty());
        VBox notes = new VBox(4, keys, note);
        notes.setAlignment(Pos.TOP_CENTER);
        notes.setFillWidth(false);
        keys.managedProperty().bind(keys.visibleProperty());
        ProgressBar progress = Nodes.withIdAndName(new ProgressBar(), "scene-progress", "Loading assets");
        progress.progressProperty().bind(model.progress);
        progress.visibleProperty().bind(model.progress.lessThan(1));
        progress.setPrefWidth(240);
        for (Node over : List.of(errors, notes, progress)) {
            over.setMouseTransparent(true);
            StackPane.setMargin(over, new Insets(12));
        }
        StackPane pane = new StackPane(view.node(), errors, notes, progress);
        pane.setMinSize(0, 80);
        return pane;
    }

    private Node tabs() {
        return new TabStrip<SceneTab>(
                        "scene-tabs",
                        "Open scenes",
                        projectSession.tabs(),
                        projectSession.front(),
                        tab -> projectSession
                                .version()
                                .map(any -> tab.name()
                                        + (projectSession.tabs().contains(tab) && projectSession.isUnsaved(tab)
                                                ? " *"
                                                : "")),
                        SceneTab::path,
                        tab -> {
                            projectSession.playing().set(false);
                            projectSession.front().set(tab);
                        },
                        projectSession::close)
                .node();
    }

    @Override
    public Panels panels() {
        Label under = Nodes.withIdAndName(Nodes.label(""), "entity-under-pointer", "The entity under the pointer");
        under.textProperty().bind(view.hoveredName);
        Label hint = Nodes.label("", StyleClass.MUTED);
        hint.textProperty()
                .bind(projectSession
                        .playing()
                        .map(on -> on
                                ? "Playing; F6 stops"
                                : "Right or middle drag orbits, WASD walks, the wheel comes nearer"));
        return new Panels(navigator, centre, inspector.node(), List.of(under, hint));
    }

    @Override
    public void enter() {
        model.setInUse(true);
        view.enter();
    }

    @Override
    public void leave() {
        model.setInUse(false);
        view.leave();
    }

    @Override
    public boolean acceptDroppedFiles(List<Path> dropped) {
        if (dropped.stream().anyMatch(Project::isProject)) return false;
        assets.importFiles(dropped);
        return true;
    }

    @Override
    public List<MenuModel> menus(MenuModel viewMenu) {
        viewMenu.separator().add(camera);
        Map<Effect.Kind, String> amounts = new EnumMap<>(Effect.Kind.class);
        MenuModel effects = new MenuModel("Effects")
                .add(Stream.of(Effect.Kind.values())
                        .map(kind -> new Action(
                                        Nodes.title(kind),
                                        () -> projectSession.changeProject(project -> {
                                            // An effect that is switched off and on again keeps its amount.
                                            project.effects().stream()
                                                    .filter(one -> one.startsWith(kind.id()))
                                                    .findFirst()
                                                    .ifPresent(one -> amounts.put(kind, one));
                                            return project.withEffectToggled(amounts.getOrDefault(kind, kind.id()));
                                        }))
                                .checkedWhen(projectSession
                                        .project()
                                        .map(project ->
                                                project.effects().stream().anyMatch(one -> one.startsWith(kind.id())))))
                        .toList());
        return List.of(
                new MenuModel("_Scene")
                        .group(play)
                        .separator()
                        .add(entityList.editActions)
                        .separator()
                        .add(tools),
                new MenuModel("_Project")
                        .add(assets.createActions)
                        .separator()
                        .add(assets.assetActions)
                        .separator()
                        .submenu(effects)
                        .group(new Action("Close the Project", projectSession::closeProject)));
    }

    @Override
    public void focus() {
        viewport.node().requestFocus();
    }
}
