package pegbar.ui.workspace.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import pegbar.styles.Icon;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.inspector.Inspector;
import pegbar.ui.shell.Workspace;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ThumbnailCache;

/** The Tune workspace: characters at the left, a playtest, a race, the sheet or a table in the middle, and sliders at the right. */
public final class TuneWorkspace implements Workspace {
    private enum Mode {
        PLAY,
        RACE,
        SHEET,
        TABLE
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
    private final Region navigator;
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

    public TuneWorkspace(
            TuneViewModel model,
            Inspector clipInspector,
            Viewport viewport,
            ThumbnailCache thumbnails,
            FrameClock clock) {
        this.model = model;
        this.viewport = viewport;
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
        navigator = new CharacterList(model, thumbnails, characterActions, this::focus).node();
        sliders = new TunePanel(model).node();
        fields = clipInspector.node();
        facings = new FacingsPreview(model, thumbnails).node();
        for (Mode each : Mode.values()) {
            Action action = Action.choice(
                            each.name().charAt(0) + each.name().substring(1).toLowerCase(Locale.ROOT), mode, each)
                    .withShortcut(KeyCode.valueOf("F" + (6 + modes.size())));
            modes.add(each == Mode.SHEET ? action.enabledWhen(model.isGrid) : action);
        }
        restart = new Action("Restart", () -> {
                    play.restart();
                    race.restart();
                })
                .withShortcut(KeyCode.R);
        fit = new Action("Fit", viewport::fit).withShortcut(KeyCode.F);
        HBox bar = Nodes.bar(
                modes.stream().map(action -> action.toolButton(action.text())).toArray(Node[]::new));
        HBox playing = new HBox(
                2,
                options.keepWalking.toolButton("Keep walking"),
                options.menuButton(),
                Nodes.divider(),
                options.wholeScreen.toolButton(Icon.GAME_VIEW),
                restart.toolButton(Icon.REVERT));
        playing.setAlignment(Pos.CENTER_RIGHT);
        playing.visibleProperty().bind(mode.map(now -> now == Mode.PLAY || now == Mode.RACE));
        bar.getChildren().addAll(Nodes.spacer(), playing, fit.toolButton(Icon.FIT));
        viewportHolder.setMinSize(0, 80);
        centre = new VBox(bar, viewportHolder, footer);
        mode.subscribe((before, now) -> showMode());
        model.isGrid.subscribe(grid -> {
            if (!grid && mode.get() == Mode.SHEET && model.shown.get() != null) mode.set(Mode.PLAY);
        });
        sliders.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> {
            if (sliders.getScene().getFocusOwner() instanceof Slider) focus();
        });
    }

    @Override
    public Panels panels() {
        return new Panels(navigator, centre, inspector, List.of(play.status()));
    }

    @Override
    public void enter() {
        model.setInUse(true);
        keys.listenTo(centre.getScene());
        showMode();
    }

    @Override
    public void leave() {
        ticker.setRunning(false);
        keys.stop();
        model.setInUse(false);
        viewportHolder.getChildren().clear();
    }

    private void showMode() {
        Mode now = mode.get();
        viewportHolder.getChildren().setAll(now == Mode.TABLE ? table.node() : viewport.node());
        footer.getChildren()
                .setAll(
                        switch (now) {
                            case PLAY -> play.footer();
                            case RACE -> race.footer();
                            case SHEET -> facings;
                            case TABLE -> table.footer();
                        });
        inspector.getChildren().setAll(now == Mode.SHEET ? fields : sliders);
        viewport.setContent(now == Mode.RACE ? race : now == Mode.SHEET ? sheet : play);
        model.setClipPlaying(now == Mode.SHEET);
        boolean running = now == Mode.PLAY || now == Mode.RACE;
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
            } else {
                play.step(keys.pollInput());
            }
        }
        viewport.redrawSoon();
    }

    @Override
    public List<MenuModel> menus(MenuModel view) {
        view.separator().add(modes).group(fit, options.wholeScreen);
        MenuModel playtest = new MenuModel("_Playtest")
                .group(restart, options.keepWalking)
                .separator()
                .add(options.all());
        return List.of(characterActions.menu().group(table.copyAll), playtest);
    }

    @Override
    public void focus() {
        (mode.get() == Mode.TABLE ? table.node() : viewport.node()).requestFocus();
    }
}
