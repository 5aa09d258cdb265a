package pegbar.ui.stage;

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
import pegbar.io.stage.Project;
import pegbar.model.draw.Effect;
import pegbar.model.stage.Handles;
import pegbar.model.stage.Orbit;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.shell.Workspace;
import pegbar.ui.state.SceneTab;
import pegbar.ui.state.Scenery;
import pegbar.ui.state.Studio;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.TabStrip;

/** A project's scenes: entities and assets at the left, the picture in the middle, and the selected entity at the right. */
public final class StageWorkspace implements Workspace {
    private final Viewport viewport;
    private final Backstage stage;
    private final Scenery scenery;
    private final StageView view;
    private final EntityPanel inspector;
    private final Hierarchy hierarchy;
    private final AssetsPanel assets;
    private final SplitPane navigator;
    private final VBox centre;
    private final Action play;
    private final List<Action> tools;
    private final List<Action> camera;

    public StageWorkspace(Studio studio, Viewport viewport) {
        this.viewport = viewport;
        stage = new Backstage(studio);
        scenery = stage.scenery;
        view = new StageView(stage, viewport);
        inspector = new EntityPanel(stage);
        hierarchy = new Hierarchy(stage, view, inspector::rename);
        assets = new AssetsPanel(stage, () -> view.orbit.get().target());
        navigator = new SplitPane(hierarchy.node(), assets.node());
        navigator.setOrientation(Orientation.VERTICAL);
        navigator.setDividerPositions(0.42);
        play = new Action("Play or Stop", () -> {
                    if (scenery.playing().get()) {
                        scenery.playing().set(false);
                    } else {
                        stage.start();
                    }
                    focus();
                })
                .key(KeyCode.F6)
                .key(KeyCode.ENTER, SHORTCUT_DOWN)
                .when(scenery.front().isNotNull());
        ButtonBase playButton =
                Nodes.named(StyleClass.styled(play.tool("Play"), StyleClass.PRIMARY_TOOL), "stage-play", play.text());
        scenery.playing().subscribe(on -> {
            playButton.setText(on ? "Stop" : "Play");
            playButton.setGraphic((on ? Icon.BOX : Icon.PLAY).node());
        });
        tools = List.of(
                Action.choice("Move", view.tool, Handles.Tool.MOVE).key(KeyCode.DIGIT1),
                Action.choice("Turn", view.tool, Handles.Tool.TURN).key(KeyCode.DIGIT2),
                Action.choice("Scale", view.tool, Handles.Tool.SCALE).key(KeyCode.DIGIT3),
                Action.toggle("Snap", view.snap).key(KeyCode.X));
        camera = List.of(
                Action.toggle("Grid", view.grid).key(KeyCode.G),
                new Action(
                                "Orthographic",
                                () -> view.orbit.set(view.orbit
                                        .get()
                                        .flattened(!view.orbit.get().flat())))
                        .key(KeyCode.O)
                        .checkedWhen(view.orbit.map(Orbit::flat)),
                new Action(
                                "Look at the Selection",
                                () -> view.orbit.set(stage.selection()
                                        .map(entity -> view.orbit
                                                .get()
                                                .on(entity.transform().position()))
                                        .orElse(Orbit.HOME)))
                        .key(KeyCode.F));
        HBox bar = Nodes.bar(tools.stream().map(tool -> tool.tool(tool.text())).toArray(Node[]::new));
        bar.getChildren()
                .addAll(
                        Nodes.spring(),
                        playButton,
                        Nodes.spring(),
                        camera.get(0).tool(Icon.CHECKERBOARD),
                        camera.get(1).tool("Ortho"),
                        camera.get(2).tool(Icon.FIT));
        centre = new VBox(tabs(), bar, Nodes.growing(overlaid()));
    }

    private StackPane overlaid() {
        Label errors =
                Nodes.named(Nodes.wrapped("", StyleClass.INLINE_NOTE, StyleClass.ERROR), "stage-errors", "Errors");
        errors.textProperty().bind(stage.errors);
        errors.visibleProperty().bind(stage.errors.isNotEmpty());
        StackPane.setAlignment(errors, Pos.BOTTOM_LEFT);
        Label note = Nodes.named(Nodes.wrapped("", StyleClass.INLINE_NOTE), "stage-note", "Note");
        note.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> scenery.front().get() == null
                                ? "Double-click a scene among the assets to open it."
                                : viewport.status().get() != null
                                                && !viewport.status().get().gl()
                                        ? "Models, sprites, characters and GLSL effects cannot be shown without OpenGL ("
                                                + viewport.status().get().detail()
                                                + "). You can still edit and play the scene, or try View > Renderer > OpenGL."
                                        : "",
                        scenery.front(),
                        viewport.status()));
        note.visibleProperty().bind(note.textProperty().isNotEmpty());
        StackPane.setAlignment(note, Pos.TOP_CENTER);
        ProgressBar progress = Nodes.named(new ProgressBar(), "stage-progress", "Loading assets");
        progress.progressProperty().bind(stage.progress);
        progress.visibleProperty().bind(stage.progress.lessThan(1));
        progress.setPrefWidth(240);
        for (Node over : List.of(errors, note, progress)) {
            over.setMouseTransparent(true);
            StackPane.setMargin(over, new Insets(12));
        }
        StackPane pane = new StackPane(view.node(), errors, note, progress);
        pane.setMinSize(0, 80);
        return pane;
    }

    private Node tabs() {
        return new TabStrip<SceneTab>(
                        "scene-tabs",
                        "Open scenes",
                        scenery.tabs(),
                        scenery.front(),
                        tab -> scenery.version()
                                .map(any -> tab.name()
                                        + (scenery.tabs().contains(tab) && scenery.isUnsaved(tab) ? " *" : "")),
                        SceneTab::path,
                        tab -> {
                            scenery.playing().set(false);
                            scenery.front().set(tab);
                        },
                        scenery::close)
                .node();
    }

    @Override
    public Panels panels() {
        Label under = Nodes.named(Nodes.label(""), "entity-under-pointer", "The entity under the pointer");
        under.textProperty().bind(view.hoveredName);
        Label hint = Nodes.label("", StyleClass.MUTED);
        hint.textProperty()
                .bind(scenery.playing()
                        .map(on -> on
                                ? "Playing; F6 stops"
                                : "Right or middle drag orbits, WASD walks, the wheel comes nearer"));
        return new Panels(navigator, centre, inspector.node(), List.of(under, hint));
    }

    @Override
    public void enter() {
        stage.setInUse(true);
        view.enter();
    }

    @Override
    public void leave() {
        stage.setInUse(false);
        view.leave();
    }

    @Override
    public boolean takes(List<Path> dropped) {
        if (dropped.stream().anyMatch(Project::isOne)) return false;
        assets.bring(dropped);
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
                                        () -> scenery.changeProject(project -> {
                                            // An effect that is switched off and on again keeps its amount.
                                            project.effects().stream()
                                                    .filter(one -> one.startsWith(kind.id()))
                                                    .findFirst()
                                                    .ifPresent(one -> amounts.put(kind, one));
                                            return project.toggling(amounts.getOrDefault(kind, kind.id()));
                                        }))
                                .checkedWhen(scenery.project()
                                        .map(project ->
                                                project.effects().stream().anyMatch(one -> one.startsWith(kind.id())))))
                        .toList());
        return List.of(
                new MenuModel("_Scene")
                        .group(play)
                        .separator()
                        .add(hierarchy.edits)
                        .separator()
                        .add(tools),
                new MenuModel("_Project")
                        .add(assets.makers)
                        .separator()
                        .add(assets.uses)
                        .separator()
                        .submenu(effects)
                        .group(new Action("Close the Project", scenery::closeProject)));
    }

    @Override
    public void focus() {
        viewport.node().requestFocus();
    }
}
