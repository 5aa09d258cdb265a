package pegbar.ui.workspace.review;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.styles.Theme;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.board.ReviewBoardViewModel;
import pegbar.ui.playback.TimelineView;
import pegbar.ui.shell.Workspace;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ThumbnailCache;
import pegbar.ui.widgets.WrapBar;

/** The tester's workspace: clips and changes at the left, the picture over its timeline, and findings at the right. */
public final class ReviewWorkspace implements Workspace {

    private final Viewport viewport;
    private final ReviewViewModel model;
    private final ComparisonViewModel comparison;
    private final ReviewNotesPanel notes;
    private final SingleFrameContent single;
    private final FrameGridContent grid;
    private final ClipsAndChangesPanel contents;
    private final FindingsPanel findings;
    private final ReviewPlaybackControls transport;
    private final StackPane viewportHolder = Nodes.growing(new StackPane());
    private final VBox centre;
    private final MenuModel lookMenu = new MenuModel("Look");
    private final MenuModel compare = new MenuModel("_Compare");
    private final List<Action> layouts = new ArrayList<>();
    private final Action copyReport;
    private final Action fit;
    private final ReviewPassBar passBar;
    private final ReviewBoardViewModel board;

    public ReviewWorkspace(
            ReviewViewModel model,
            ComparisonViewModel comparison,
            ApprovalViewModel approval,
            ReviewNotesPanel notes,
            FrameReportCopier frameReport,
            ComparisonReportSaver comparisonReport,
            Viewport viewport,
            ThumbnailCache thumbnails,
            ImageLoader images,
            ObservableValue<Theme> theme,
            FrameClock clock) {
        this.model = model;
        this.comparison = comparison;
        this.notes = notes;
        this.viewport = viewport;
        board = approval.board;
        passBar = new ReviewPassBar(
                model,
                approval,
                new AllClipsPlayer(model, approval, images, clock),
                notes.takesUndoKey(),
                notes::finishCharacter);
        copyReport = new Action("Copy Report", frameReport::copy).withShortcut(KeyCode.C, SHORTCUT_DOWN, SHIFT_DOWN);
        ReviewPosePainter painter = new ReviewPosePainter(model, images);
        findings = new FindingsPanel(model, notes, copyReport);
        single = new SingleFrameContent(model, comparison, notes, painter);
        grid = new FrameGridContent(model, painter);
        TimelineView timeline = ReviewLanes.timeline(model, comparison, notes.notes, thumbnails, theme);
        transport = new ReviewPlaybackControls(model, timeline);
        fit = new Action("Fit", viewport::fit).withShortcut(KeyCode.F);
        Action report = new Action("Save an HTML Report…", comparisonReport::save)
                .enabledWhen(comparison.baseline.isNotNull(), "Compare with another version first.");
        Action stop = new Action("Stop Comparing", comparison::stop)
                .enabledWhen(comparison.baseline.isNotNull(), "Compare with another version first.");
        contents =
                new ClipsAndChangesPanel(model, comparison, report.toolButton(Icon.FILE), stop.toolButton(Icon.CLOSE));
        HBox compareBar = comparisonBar(report, stop);
        List<String> titles = List.of("Frame", "Sheet", "Wall");
        for (ReviewViewModel.FrameLayout frameLayout : ReviewViewModel.FrameLayout.values()) {
            layouts.add(Action.choice(
                            List.of("One Frame", "Contact Sheet", "Wall of Animations")
                                    .get(layouts.size()),
                            model.layout,
                            frameLayout)
                    .withShortcut(KeyCode.valueOf("F" + (6 + layouts.size()))));
        }
        Action onion = Action.toggle("Onion Skin", model.onionSkin).withShortcut(KeyCode.O);
        Action trails = Action.toggle("Motion Trails", model.trails).withShortcut(KeyCode.T);
        lookMenu.group(
                        displayModeAction("Art", ReviewViewModel.DisplayMode.ART, KeyCode.Q),
                        displayModeAction("Alpha Only", ReviewViewModel.DisplayMode.ALPHA, KeyCode.A),
                        displayModeAction("Silhouette", ReviewViewModel.DisplayMode.SILHOUETTE, KeyCode.S),
                        displayModeAction(
                                "Difference from the Previous Frame", ReviewViewModel.DisplayMode.CHANGE, KeyCode.D))
                .group(onion, trails)
                .group(
                        Action.choice(
                                "Checkerboard Background",
                                model.background,
                                ReviewViewModel.BackgroundChoice.CHECKERBOARD),
                        Action.choice("Light Background", model.background, ReviewViewModel.BackgroundChoice.LIGHT),
                        Action.choice("Dark Background", model.background, ReviewViewModel.BackgroundChoice.DARK),
                        new Action("Picture Background…", model::chooseBackdrop)
                                .checkedWhen(model.background.isEqualTo(ReviewViewModel.BackgroundChoice.PICTURE)));
        HBox left = Nodes.bar(IntStream.range(0, 3)
                .mapToObj(i -> layouts.get(i).toolButton(titles.get(i)))
                .toArray(Node[]::new));
        left.getChildren()
                .addAll(
                        Nodes.divider(),
                        lookButton(),
                        onion.toolButton(Icon.ONION_SKIN),
                        trails.toolButton(Icon.TRAIL),
                        fit.toolButton(Icon.FIT));
        viewportHolder.setMinSize(0, 80);
        centre = new VBox(passBar.node, new WrapBar(left, compareBar), viewportHolder, transport.bar, timeline);
        Stream.of(
                        model.sequence,
                        model.playback.frame(),
                        model.analysis,
                        model.displayMode,
                        model.background,
                        model.backdrop,
                        model.onionSkin,
                        model.trails,
                        comparison.oldVersion,
                        comparison.mode,
                        comparison.entries,
                        comparison.removedFrame,
                        single.blinkShowsOld)
                .forEach(value -> value.subscribe(any -> viewport.redrawSoon()));
        model.playback.unwrappedTicks().subscribe(any -> {
            if (model.layout.get() == ReviewViewModel.FrameLayout.WALL) viewport.redrawSoon();
        });
        model.layout.subscribe((before, now) -> showLayout());
        FrameClock.Ticker blink = clock.newTicker(single::advanceBlink);
        Stream.of(comparison.oldVersion, comparison.mode)
                .forEach(value -> value.subscribe(any -> blink.setRunning(comparison.oldVersion.get() != null
                        && comparison.mode.get() == ComparisonViewModel.Mode.BLINK)));
    }

    /** One letter changes the display mode, so the button says when the picture is not the plain art. */
    private Node lookButton() {
        MenuButton button = lookMenu.button("looks");
        button.textProperty().bind(model.displayMode.map(mode -> switch (mode) {
            case ART -> "Look";
            case ALPHA -> "Look: Alpha";
            case SILHOUETTE -> "Look: Silhouette";
            case CHANGE -> "Look: Difference";
        }));
        return button;
    }

    /** Makes the action for a display mode. Choosing the same mode again returns to the normal art. */
    private Action displayModeAction(String name, ReviewViewModel.DisplayMode displayMode, KeyCode key) {
        return new Action(
                        name,
                        () -> model.displayMode.set(
                                model.displayMode.get() == displayMode ? ReviewViewModel.DisplayMode.ART : displayMode))
                .withShortcut(key)
                .checkedWhen(model.displayMode.isEqualTo(displayMode));
    }

    private HBox comparisonBar(Action report, Action stop) {
        TextField revision = Nodes.withIdAndName(new TextField("HEAD"), "revision", "The git revision to compare with");
        revision.setPrefWidth(130);
        revision.setOnAction(
                event -> comparison.compareWithRevision(revision.getText().strip()));
        revision.focusedProperty().subscribe(on -> Nodes.setShown(revision, on));
        List<Action> modes = Stream.of(ComparisonViewModel.Mode.values())
                .map(mode -> Action.choice(Nodes.title(mode), comparison.mode, mode)
                        .withShortcut(KeyCode.valueOf("DIGIT"
                                + (2
                                        + List.of(ComparisonViewModel.Mode.values())
                                                .indexOf(mode))))
                        .enabledWhen(comparison.comparing, "Compare with another version first."))
                .toList();
        compare.group(
                        new Action("Compare with a File…", comparison::compareWithFile),
                        new Action("Compare with a Folder…", comparison::compareWithFolder),
                        new Action(
                                "Compare with a Git Revision…",
                                () -> Platform.runLater(() -> {
                                    Nodes.setShown(revision, true);
                                    revision.requestFocus();
                                    revision.selectAll();
                                })))
                .separator()
                .add(modes)
                .group(
                        new Action("Previous Change", () -> contents.changes.step(-1))
                                .withShortcut(KeyCode.OPEN_BRACKET, SHIFT_DOWN)
                                .enabledWhen(comparison.comparing, "Compare with another version first."),
                        new Action("Next Change", () -> contents.changes.step(1))
                                .withShortcut(KeyCode.CLOSE_BRACKET, SHIFT_DOWN)
                                .enabledWhen(comparison.comparing, "Compare with another version first."))
                .group(report, stop);
        HBox tools = new HBox(
                2, modes.stream().map(mode -> mode.toolButton(mode.text())).toArray(Node[]::new));
        tools.setAlignment(Pos.CENTER_LEFT);
        comparison.comparing.subscribe(on -> Nodes.setShown(tools, on));
        return Nodes.bar(revision, tools, compare.button("compare"));
    }

    private void showLayout() {
        model.pointer.set(null);
        viewport.setContent(model.layout.get() == ReviewViewModel.FrameLayout.FRAME ? single : grid);
    }

    @Override
    public Panels panels() {
        Label against = Nodes.label("", StyleClass.MUTED);
        against.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        against.setMaxWidth(420);
        against.textProperty()
                .bind(comparison
                        .baseline
                        .map(base -> "Compared with " + base.title())
                        .orElse(""));
        return new Panels(contents.node(), centre, findings.node(), List.of(against));
    }

    @Override
    public void enter() {
        model.setInUse(true);
        board.reviewShown().set(true);
        viewportHolder.getChildren().setAll(viewport.node());
        showLayout();
    }

    @Override
    public void leave() {
        model.setInUse(false);
        board.reviewShown().set(false);
        viewportHolder.getChildren().clear();
    }

    @Override
    public List<MenuModel> menus(MenuModel view) {
        view.separator()
                .add(layouts)
                .submenu(lookMenu)
                .group(
                        fit,
                        new Action("Actual Size", () -> viewport.zoomTo(1)).withShortcut(KeyCode.DIGIT1),
                        Action.toggle("Frame Box", viewport.options().frameBox).withShortcut(KeyCode.B),
                        Action.toggle("Pixel Grid", viewport.options().pixelGrid));
        return List.of(
                transport.menu,
                passBar.menu,
                new MenuModel("_Review")
                        .group(
                                new Action("Previous Suspect", () -> findings.suspects.step(-1))
                                        .withShortcut(KeyCode.OPEN_BRACKET),
                                new Action("Next Suspect", () -> findings.suspects.step(1))
                                        .withShortcut(KeyCode.CLOSE_BRACKET))
                        .group(copyReport),
                notes.menu(),
                compare);
    }

    @Override
    public void focus() {
        viewport.node().requestFocus();
    }
}
