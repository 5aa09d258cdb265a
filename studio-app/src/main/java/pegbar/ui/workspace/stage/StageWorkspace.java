package pegbar.ui.workspace.stage;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import pegbar.io.stageview.ModScanner;
import pegbar.model.character.StageSide;
import pegbar.model.geom.Vec2;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.styles.Theme;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.shell.Workspace;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.WrapBar;

/** The characters and props at the left, the stage over the song's timeline, and the choices and fields at the right. */
public final class StageWorkspace implements Workspace {
    private final StageViewModel model;
    private final SongPlayback song;
    private final Viewport viewport;
    private final MoveTool tool;
    private final StageViewportContent content;
    private final SetupChoices choices;
    private final StageItemList items;
    private final SongControls songControls;
    private final DanceControls danceControls;
    private final StackPane viewportPane = Nodes.growing(new StackPane());
    private final List<Action> targets;
    private final Action gameCamera;
    private final Action freeView;
    private final Action marks;
    private final Action healthBar;
    private final Action fit;
    private final MenuModel cameraSides = new MenuModel("Camera Looks At");
    private final Panels panels;

    public StageWorkspace(
            StageViewModel model,
            SongPlayback song,
            SelectionFields fields,
            Viewport viewport,
            ImageLoader images,
            FrameClock clock,
            ObservableValue<Theme> theme) {
        this.model = model;
        this.song = song;
        this.viewport = viewport;
        StageAnimator animator = new StageAnimator(model, song, images, clock, viewport::redrawSoon);
        tool = new MoveTool(model, animator);
        content = new StageViewportContent(model, animator, tool, images, viewport);
        choices = new SetupChoices(model);
        items = new StageItemList(model, this::focus);
        songControls = new SongControls(song, theme);
        danceControls = new DanceControls(model, animator, viewport.node());
        targets = List.of(
                Action.choice("Move the Character's Position", tool.target, MoveTool.Target.POSITION)
                        .withShortcut(KeyCode.P),
                Action.choice("Move the Stage's Point", tool.target, MoveTool.Target.STAGE_POINT)
                        .withShortcut(KeyCode.T),
                Action.choice("Move the Offset of the Pose", tool.target, MoveTool.Target.POSE_OFFSET)
                        .withShortcut(KeyCode.O));
        gameCamera = new Action("Game Camera", () -> content.throughCamera.set(!content.throughCamera.get()))
                .checkedWhen(content.throughCamera)
                .withShortcut(KeyCode.C);
        freeView = Action.choice("Free View", content.throughCamera, false);
        marks = Action.toggle("Outlines and Camera Target", content.showsMarks).withShortcut(KeyCode.B);
        healthBar = Action.toggle("Health Bar", content.showsHealthBar).withShortcut(KeyCode.H);
        fit = freely("Fit the Stage and the Selection", viewport::fit).withShortcut(KeyCode.F);
        cameraSides.add(Stream.of(StageSide.values())
                .map(side -> Action.choice(Nodes.title(side), model.cameraSide, side)
                        .enabledWhen(song.chart.isNull(), "The song moves the camera. Choose no song first."))
                .toList());

        viewportPane.setMinSize(0, 80);
        songControls.timeline.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> focus());
        ScrollPane inspector = new ScrollPane(new VBox(Nodes.header("Show"), choices.node(), fields.node()));
        inspector.setFitToWidth(true);
        inspector.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        panels = new Panels(
                items.node(), new VBox(toolBar(), hintBar(), viewportPane, playPanel()), inspector, List.of());
    }

    /** Whether the tab shows a Psych, V-Slice or Codename character. */
    public static boolean supports(TabSnapshot shown) {
        return ModScanner.engineOf(shown.document()).isPresent();
    }

    /** An action that pans or zooms, which only the free view can do. */
    private Action freely(String name, Runnable work) {
        return new Action(name, () -> {
            content.throughCamera.set(false);
            work.run();
        });
    }

    private Node toolBar() {
        Label move = Nodes.label("Move", StyleClass.MUTED);
        move.setPadding(new Insets(0, 4, 0, 4));
        MenuButton lookAt = cameraSides.button("stage-camera-side");
        lookAt.textProperty().bind(model.cameraSide.map(side -> "Look at " + side.id()));
        lookAt.setTooltip(new Tooltip("The character that the camera looks at"));
        song.chart.subscribe(chart -> Nodes.setShown(lookAt, chart == null));
        return new WrapBar(
                Nodes.bar(
                        move,
                        targets.get(0).toolButton("Character"),
                        targets.get(1).toolButton("Stage point"),
                        targets.get(2).toolButton("Pose")),
                Nodes.bar(
                        lookAt,
                        gameCamera.toolButton("Game camera"),
                        freeView.toolButton("Free view"),
                        Nodes.divider(),
                        marks.toolButton(Icon.BOX),
                        healthBar.toolButton(Icon.HEALTH),
                        fit.toolButton(Icon.FIT)));
    }

    private Node hintBar() {
        Label hint = Nodes.withIdAndName(Nodes.label(""), "stage-hint", "What a drag changes");
        hint.textProperty().bind(content.hint);
        hint.setPadding(new Insets(0, 8, 0, 4));
        Label unsaved = Nodes.withIdAndName(Nodes.label("", StyleClass.WARNING), "stage-unsaved", "Unsaved files");
        unsaved.textProperty()
                .bind(model.unsavedFiles.map(files -> files.isEmpty()
                        ? ""
                        : "Unsaved: "
                                + files.stream().map(StageViewModel::nameOf).collect(Collectors.joining(", "))));
        unsaved.setTooltip(new Tooltip());
        unsaved.getTooltip()
                .textProperty()
                .bind(unsaved.textProperty().concat(". Saving this tab writes them together."));
        HBox bar = Nodes.bar(hint, Nodes.spacer(), unsaved);
        bar.setPrefWidth(0);
        bar.setMinWidth(0);
        return bar;
    }

    private Node playPanel() {
        Slider slider = Nodes.withIdAndName(new Slider(0, 2, 1), "stage-health", "The player's health");
        // The slider moves as the icons do: the player wins towards the left.
        slider.valueProperty().subscribe(value -> content.health.set(2 - value.doubleValue()));
        slider.valueProperty().subscribe((before, now) -> content.showsHealthBar.set(true));
        slider.setBlockIncrement(0.1);
        slider.setPrefWidth(110);
        slider.setTooltip(new Tooltip("Drag left to see the player winning, and right to see the player losing"));
        Label caption = Nodes.label("Health", StyleClass.MUTED);
        caption.setMinWidth(Region.USE_PREF_SIZE);
        HBox health = StyleClass.styled(Nodes.bar(caption, slider), StyleClass.TRANSPORT);
        Label sound = Nodes.withIdAndName(Nodes.wrapped("", StyleClass.MUTED), "stage-sound", "Why there is no sound");
        sound.textProperty().bind(song.soundNote);
        sound.setPadding(new Insets(0, 8, 4, 12));
        song.soundNote.subscribe(text -> Nodes.setShown(sound, !text.isEmpty()));
        song.chart.subscribe(chart -> {
            Nodes.setShown(songControls.bar, chart != null);
            Nodes.setShown(songControls.timeline, chart != null);
            Nodes.setShown(danceControls.bar, chart == null);
        });
        return new VBox(
                new HBox(Nodes.growing(songControls.bar), Nodes.growing(danceControls.bar), health),
                songControls.timeline,
                sound);
    }

    @Override
    public Panels panels() {
        return panels;
    }

    @Override
    public void enter() {
        viewportPane.getChildren().add(viewport.node());
        viewport.setContent(content);
        model.enter();
    }

    @Override
    public void leave() {
        model.leave();
        viewportPane.getChildren().remove(viewport.node());
    }

    @Override
    public List<MenuModel> menus(MenuModel view) {
        view.group(gameCamera, freeView)
                .submenu(cameraSides)
                .group(fit, freely("Actual Size", () -> viewport.zoomTo(1)).withShortcut(KeyCode.DIGIT1))
                .group(marks, healthBar);
        MenuModel stage = new MenuModel("_Stage")
                .add(choices.actions())
                .separator()
                .add(targets)
                .submenu(new MenuModel("Nudge").add(nudges(1)).separator().add(nudges(10, KeyCombination.SHIFT_DOWN)))
                .group(
                        new Action("Select the Previous Item", () -> items.selectBy(-1)).withShortcut(KeyCode.PAGE_UP),
                        new Action("Select the Next Item", () -> items.selectBy(1)).withShortcut(KeyCode.PAGE_DOWN),
                        items.forward,
                        items.backward);
        MenuModel play = new MenuModel("_Play");
        songControls.addTo(play);
        danceControls.addTo(play);
        return List.of(stage, play);
    }

    private List<Action> nudges(int pixels, KeyCombination.Modifier... modifiers) {
        return Stream.of(
                        Map.entry(KeyCode.LEFT, new Vec2(-1, 0)),
                        Map.entry(KeyCode.RIGHT, new Vec2(1, 0)),
                        Map.entry(KeyCode.UP, new Vec2(0, -1)),
                        Map.entry(KeyCode.DOWN, new Vec2(0, 1)))
                .map(arrow -> new Action(
                                arrow.getKey().getName() + " by " + pixels,
                                () -> tool.nudge(arrow.getValue().times(pixels)))
                        .withShortcut(arrow.getKey(), modifiers))
                .toList();
    }

    @Override
    public void focus() {
        viewport.node().requestFocus();
    }
}
