package pegbar.ui.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.animation.AnimationTimer;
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
import pegbar.model.clip.Ticks;
import pegbar.styles.Icon;
import pegbar.ui.inspector.Inspector;
import pegbar.ui.shell.Workspace;
import pegbar.ui.state.Studio;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.Thumbnails;

/** The cast at the left; a playtest, a race, the sheet or a table in the middle; and sliders at the right. */
public final class TuneWorkspace implements Workspace {
    private enum Mode {
        PLAY,
        RACE,
        SHEET,
        TABLE
    }

    private final Studio studio;
    private final Viewport viewport;
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.PLAY);
    private final Bench bench;
    private final Controls controls = new Controls();
    private final PlayScene play;
    private final RaceScene race;
    private final SheetScene sheet;
    private final RosterTable table;
    private final CastActions cast;
    private final Switches switches;
    private final Region navigator;
    private final Region sliders;
    private final Region fields;
    private final StackPane stage = Nodes.growing(new StackPane());
    private final StackPane foot = new StackPane();
    private final StackPane inspector = new StackPane();
    private final VBox centre;
    private final Node facings;
    private final List<Action> modes = new ArrayList<>();
    private final Action restart;
    private final Action fit;

    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            pulse(now);
        }
    };
    private long lastPulse;
    private long owed;

    public TuneWorkspace(Studio studio, Viewport viewport, Thumbnails thumbnails) {
        this.studio = studio;
        this.viewport = viewport;
        bench = new Bench(studio);
        switches = new Switches(bench);
        play = new PlayScene(bench, switches);
        race = new RaceScene(bench, switches);
        sheet = new SheetScene(studio, viewport.zoom());
        table = new RosterTable(bench);
        Inspector own = new Inspector(studio, thumbnails, () -> {});
        cast = new CastActions(bench, () -> {
            mode.set(Mode.SHEET);
            own.editClipName();
        });
        navigator = new CastList(bench, thumbnails, cast, this::focus).node();
        sliders = new TunePanel(bench).node();
        fields = own.node();
        facings = new FacingStrip(bench, thumbnails).node();
        for (Mode each : Mode.values()) {
            Action action = Action.choice(
                            each.name().charAt(0) + each.name().substring(1).toLowerCase(Locale.ROOT), mode, each)
                    .key(KeyCode.valueOf("F" + (6 + modes.size())));
            modes.add(each == Mode.SHEET ? action.when(bench.isGrid) : action);
        }
        restart = new Action("Restart", () -> {
                    play.restart();
                    race.restart();
                })
                .key(KeyCode.R);
        fit = new Action("Fit", viewport::fit).key(KeyCode.F);
        HBox bar = Nodes.bar(
                modes.stream().map(action -> action.tool(action.text())).toArray(Node[]::new));
        HBox playing = new HBox(
                2,
                switches.keepWalking.tool("Keep walking"),
                switches.menuButton(),
                Nodes.divider(),
                switches.wholeScreen.tool(Icon.GAME_VIEW),
                restart.tool(Icon.REVERT));
        playing.setAlignment(Pos.CENTER_RIGHT);
        playing.visibleProperty().bind(mode.map(now -> now == Mode.PLAY || now == Mode.RACE));
        bar.getChildren().addAll(Nodes.spring(), playing, fit.tool(Icon.FIT));
        stage.setMinSize(0, 80);
        centre = new VBox(bar, stage, foot);
        mode.subscribe((before, now) -> arrange());
        bench.isGrid.subscribe(grid -> {
            if (!grid && mode.get() == Mode.SHEET && bench.shown.get() != null) mode.set(Mode.PLAY);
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
        bench.setInUse(true);
        controls.listenTo(centre.getScene());
        arrange();
    }

    @Override
    public void leave() {
        timer.stop();
        controls.stop();
        bench.setInUse(false);
        stage.getChildren().clear();
    }

    private void arrange() {
        Mode now = mode.get();
        stage.getChildren().setAll(now == Mode.TABLE ? table.node() : viewport.node());
        foot.getChildren()
                .setAll(
                        switch (now) {
                            case PLAY -> play.foot();
                            case RACE -> race.foot();
                            case SHEET -> facings;
                            case TABLE -> table.foot();
                        });
        inspector.getChildren().setAll(now == Mode.SHEET ? fields : sliders);
        viewport.directBy(now == Mode.RACE ? race : now == Mode.SHEET ? sheet : play);
        studio.current().ifPresent(shown -> shown.editor().playback().playing().set(now == Mode.SHEET));
        boolean running = now == Mode.PLAY || now == Mode.RACE;
        controls.setEnabled(running);
        if (now == Mode.RACE) race.restart();
        lastPulse = 0;
        if (running) {
            timer.start();
        } else {
            timer.stop();
        }
        focus();
    }

    /** The game runs at 60 ticks a second, whatever the display does. */
    private void pulse(long now) {
        owed = Math.min(Ticks.PER_SECOND / 4, owed + (lastPulse == 0 ? 0 : Ticks.ofSeconds((now - lastPulse) / 1e9)));
        lastPulse = now;
        for (; owed >= Bench.TICK; owed -= Bench.TICK) {
            if (mode.get() == Mode.RACE) {
                race.step(controls.take());
            } else {
                play.step(controls.take());
            }
        }
        viewport.redrawSoon();
    }

    @Override
    public List<MenuModel> menus(MenuModel view) {
        view.separator().add(modes).group(fit, switches.wholeScreen);
        MenuModel playtest = new MenuModel("_Playtest")
                .group(restart, switches.keepWalking)
                .separator()
                .add(switches.all());
        return List.of(cast.menu().group(table.copyAll), playtest);
    }

    @Override
    public void focus() {
        (mode.get() == Mode.TABLE ? table.node() : viewport.node()).requestFocus();
    }
}
