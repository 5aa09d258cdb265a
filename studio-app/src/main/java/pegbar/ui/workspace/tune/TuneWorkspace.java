package pegbar.ui.workspace.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import pegbar.model.playtest.PlatformerProposal;
import pegbar.model.playtest.PlatformerRole;
import pegbar.model.playtest.PlatformerSettings;
import pegbar.styles.Icon;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.inspector.FieldBinding;
import pegbar.ui.inspector.FieldRow;
import pegbar.ui.inspector.Inspector;
import pegbar.ui.shell.Workspace;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ThumbnailCache;

/** The Tune workspace: characters at the left, a top-down or side-view playtest, a race, the sheet or a table in the middle, and sliders at the right. */
public final class TuneWorkspace implements Workspace {
    private enum Mode {
        PLAY,
        RACE,
        SHEET,
        TABLE,
        SIDE_VIEW
    }

    private final Viewport viewport;
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.PLAY);
    private final TuneViewModel model;
    private final PlaytestKeys keys = new PlaytestKeys();
    private final PlaytestContent play;
    private final RaceContent race;
    private final GridSheetContent sheet;
    private final CharacterTable table;
    private final CharacterListActions characterActions;
    private final PlaytestOptions options;
    private final SideViewModel sideModel;
    private final SideView side;
    private final Region characterList;
    private final StackPane navigator = new StackPane();
    private final TunePanel panel;
    private final Region sliders;
    private final Region fields;
    private final StackPane viewportHolder = Nodes.growing(new StackPane());
    private final StackPane footer = new StackPane();
    private final StackPane inspector = new StackPane();
    private final VBox centre;
    private final Node facings;
    private final List<Action> modes = new ArrayList<>();
    private final Action restart;
    private final Action fit;

    private final FrameClock.Ticker ticker;

    /** The time that has passed, but that the game has not run yet. */
    private long pendingTicks;

    /** The view that each tab was last seen in. A tab that is not here opens in the view that suits its character. */
    private final Map<DocumentTab, Mode> modeOfTab = new WeakHashMap<>();

    private Subscription followingTabs = Subscription.EMPTY;
    private boolean inFront;

    public TuneWorkspace(
            TuneViewModel model,
            SideViewModel sideModel,
            Function<FieldBinding, FieldRow> fieldRows,
            Runnable showExport,
            Inspector clipInspector,
            Viewport viewport,
            ThumbnailCache thumbnails,
            FrameClock clock) {
        this.model = model;
        this.sideModel = sideModel;
        this.viewport = viewport;
        side = new SideView(sideModel, fieldRows, showExport, this::focus);
        ticker = clock.newTicker(this::advance);

        options = new PlaytestOptions(model);
        play = new PlaytestContent(model, options);
        race = new RaceContent(model, options);
        sheet = new GridSheetContent(model, viewport.zoom());
        table = new CharacterTable(model);

        characterActions = new CharacterListActions(model, () -> {
            mode.set(Mode.SHEET);
            clipInspector.editClipName();
        });
        characterList = new CharacterList(model, thumbnails, characterActions, this::focus).node();
        panel = new TunePanel(model);
        sliders = panel.node();
        fields = clipInspector.node();
        facings = new FacingsPreview(model, thumbnails).node();
        // A side-view hero has nothing to show in the top-down views.
        ObservableValue<Boolean> topDown = model.shown
                .flatMap(any -> sideModel.tab())
                .map(shown -> !PlatformerSettings.areStatedBy(shown.character())
                        || shown.character().clips().stream().anyMatch(PlatformerRole::movesUpOrDown))
                .orElse(false);
        for (Mode each : List.of(Mode.PLAY, Mode.RACE, Mode.SHEET, Mode.TABLE)) {
            modes.add(Action.choice(Nodes.title(each), mode, each)
                    .withShortcut(KeyCode.valueOf("F" + (6 + modes.size())))
                    .enabledWhen(
                            each == Mode.SHEET ? model.isGrid : topDown,
                            each == Mode.SHEET
                                    ? "This is only for a list of grid characters, such as characters.ron."
                                    : "This view is for characters that walk up and down too."));
        }
        HBox topDownModes = new HBox(
                2,
                modes.stream().map(action -> action.toolButton(action.text())).toArray(Node[]::new));
        topDownModes.setAlignment(Pos.CENTER_LEFT);
        topDown.subscribe(on -> Nodes.setShown(topDownModes, on));
        Action sideView =
                Action.choice("Side View", mode, Mode.SIDE_VIEW).withShortcut(KeyCode.F6, KeyCombination.SHIFT_DOWN);
        modes.add(sideView);
        restart = new Action("Restart", () -> {
                    play.restart();
                    race.restart();
                    side.restart();
                })
                .withShortcut(KeyCode.R);
        fit = new Action("Fit", viewport::fit).withShortcut(KeyCode.F);
        HBox bar = Nodes.bar(topDownModes, sideView.toolButton("Side view"));
        HBox playing = new HBox(
                2,
                options.keepWalking.toolButton("Keep walking"),
                options.menuButton(),
                Nodes.divider(),
                options.wholeScreen.toolButton(Icon.GAME_VIEW),
                restart.toolButton(Icon.REVERT));
        playing.setAlignment(Pos.CENTER_RIGHT);
        Node sideTools = side.tools(restart);
        mode.subscribe(now -> {
            Nodes.setShown(playing, now == Mode.PLAY || now == Mode.RACE);
            Nodes.setShown(sideTools, now == Mode.SIDE_VIEW);
            Nodes.setShown(play.status(), now != Mode.SIDE_VIEW);
        });
        bar.getChildren().addAll(Nodes.spacer(), playing, sideTools, fit.toolButton(Icon.FIT));
        viewportHolder.setMinSize(0, 80);
        centre = new VBox(bar, viewportHolder, footer);
        mode.subscribe((before, now) -> {
            if (inFront) showMode();
        });
        model.isGrid.subscribe(grid -> {
            if (!grid && mode.get() == Mode.SHEET && model.shown.get() != null) mode.set(Mode.PLAY);
        });
        sliders.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> {
            if (sliders.getScene().getFocusOwner() instanceof Slider) focus();
        });
    }

    @Override
    public Panels panels() {
        return new Panels(navigator, centre, inspector, List.of(play.status(), side.status));
    }

    @Override
    public void enter() {
        model.setInUse(true);
        keys.listenTo(centre);
        followingTabs = sideModel.tab().map(TabSnapshot::editor).subscribe(this::chooseMode);
        inFront = true;
        showMode();
    }

    private void chooseMode(@Nullable DocumentTab tab) {
        if (tab == null) return;
        TabSnapshot shown = tab.shown().get();
        boolean sideView = PlatformerProposal.isSideView(shown.character());
        Mode usual = sideView ? Mode.SIDE_VIEW : mode.get() == Mode.SIDE_VIEW ? Mode.PLAY : mode.get();
        Mode chosen = modeOfTab.getOrDefault(tab, usual);
        mode.set(chosen == Mode.SHEET && !model.isGrid.getValue() ? Mode.PLAY : chosen);
    }

    @Override
    public void leave() {
        ticker.setRunning(false);
        keys.stop();
        inFront = false;
        followingTabs.unsubscribe();
        side.setShowing(false);
        model.setInUse(false);
        viewportHolder.getChildren().clear();
    }

    private void showMode() {
        Mode now = mode.get();
        boolean sideView = now == Mode.SIDE_VIEW;
        Optional.ofNullable(sideModel.tab().getValue()).ifPresent(shown -> modeOfTab.put(shown.editor(), now));
        side.setShowing(sideView);
        navigator.getChildren().setAll(sideView ? side.panels.left() : characterList);
        viewportHolder.getChildren().setAll(now == Mode.TABLE ? table.node() : viewport.node());
        footer.getChildren()
                .setAll(
                        switch (now) {
                            case PLAY -> play.footer();
                            case RACE -> race.footer();
                            case SHEET -> facings;
                            case TABLE -> table.footer();
                            case SIDE_VIEW -> side.footer.node();
                        });
        inspector.getChildren().setAll(sideView ? side.panels.right() : now == Mode.SHEET ? fields : sliders);
        viewport.setContent(sideView ? side.content : now == Mode.RACE ? race : now == Mode.SHEET ? sheet : play);
        model.setClipPlaying(now == Mode.SHEET);
        boolean running = sideView || now == Mode.PLAY || now == Mode.RACE;
        keys.setEnabled(running);
        if (now == Mode.RACE) race.restart();
        ticker.setRunning(running);
        focus();
    }

    /** The game runs at 60 ticks a second, whatever the display does. */
    private void advance(long elapsed) {
        for (pendingTicks += elapsed; pendingTicks >= TuneViewModel.TICK; pendingTicks -= TuneViewModel.TICK) {
            if (mode.get() == Mode.RACE) {
                race.step(keys.pollInput());
            } else if (mode.get() == Mode.SIDE_VIEW) {
                side.step(
                        keys.pollInput(),
                        centre.getScene() != null
                                && centre.getScene().getWindow().isFocused());
            } else {
                play.step(keys.pollInput());
            }
        }
        side.refresh();
        viewport.redrawSoon();
    }

    @Override
    public List<MenuModel> menus(MenuModel view) {
        view.separator().add(modes).group(fit, options.wholeScreen);
        MenuModel playtest = new MenuModel("_Playtest")
                .group(restart, options.keepWalking, panel.reduceFootSlide)
                .separator()
                .add(options.all());
        return List.of(characterActions.menu().group(table.copyAll), playtest, side.menu());
    }

    @Override
    public void focus() {
        (mode.get() == Mode.TABLE ? table.node() : viewport.node()).requestFocus();
    }
}
