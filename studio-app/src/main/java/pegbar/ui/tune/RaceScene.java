package pegbar.ui.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import pegbar.io.workspace.Sheets;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Figure;
import pegbar.model.field.Decimals;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.playtest.Key;
import pegbar.model.playtest.Pace;
import pegbar.model.playtest.Playtest;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Shown;
import pegbar.ui.viewport.Director;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.Staging;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** Everyone side by side, over a short track. One whose values have been edited races its saved self too. */
final class RaceScene implements Director {
    private static final double DISTANCE = 400;
    private static final int GHOST = 0x70707070;
    private static final int FINISH = 0xFF3FB950;
    private static final int FITTED_LANES = 8;
    private static final int REST_TICKS = 120;
    private static final int LONGEST_TICKS = 60 * 60;

    private record Racer(int lane, boolean saved, Figure figure, Sheets sheets, Playtest game) {
        double x() {
            return game.state().position().x();
        }
    }

    private final Bench bench;
    private final Switches switches;
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final List<Racer> racers = new ArrayList<>();
    private final Node foot;
    private boolean stale = true;
    private int ticks;
    private int rested;

    RaceScene(Bench bench, Switches switches) {
        this.bench = bench;
        this.switches = switches;
        HBox bar = StyleClass.styled(
                Nodes.bar(
                        Action.choice("Race at a Walk", running, false).tool("Walk"),
                        Action.choice("Race at a Run", running, true).tool("Run"),
                        Nodes.spring(),
                        Nodes.label("A faint racer has the saved values. Space starts again.", StyleClass.MUTED)),
                StyleClass.TRANSPORT);
        foot = bar;
        bench.shown.map(Shown::document).subscribe(document -> restart());
        running.subscribe(this::restart);
        switches.variants.subscribe(this::restart);
    }

    Node foot() {
        return foot;
    }

    void restart() {
        stale = true;
    }

    void step(Playtest.Input keys) {
        Shown shown = bench.shown.get();
        if (shown == null) return;
        if (stale
                || rested > REST_TICKS
                || ticks > LONGEST_TICKS
                || keys.pressed().contains(Key.SPACE)) {
            lineUp(shown);
        }
        Playtest.Input going =
                new Playtest.Input(running.get() ? Set.of(Key.RIGHT, Key.SHIFT) : Set.of(Key.RIGHT), Set.of(), -1);
        racers.forEach(racer ->
                racer.game.step(racer.x() < DISTANCE ? going : new Playtest.Input(Set.of(), Set.of(), -1), Bench.TICK));
        ticks++;
        if (racers.stream().allMatch(racer -> racer.x() >= DISTANCE)) rested++;
    }

    private void lineUp(Shown shown) {
        stale = false;
        ticks = 0;
        rested = 0;
        racers.clear();
        Map<Integer, CharacterDef> saved = shown.editor().saved();
        List<Figure> cast = Bench.cast(shown);
        for (int lane = 0; lane < cast.size(); lane++) {
            Figure figure = cast.get(lane);
            Sheets sheets = shown.editor().sheetsOf(figure.character());
            CharacterDef was = saved.getOrDefault(figure.character().id(), figure.character());
            for (CharacterDef each : was.equals(figure.character()) ? List.of(was) : List.of(was, figure.character())) {
                racers.add(new Racer(
                        lane,
                        !each.equals(figure.character()),
                        figure.with(each),
                        sheets,
                        new Playtest(List.of(figure.with(each)), 0, switches.variants.get())));
            }
        }
    }

    @Override
    public Optional<Shot> shot(Shown shown) {
        Rect size = Ground.size(Bench.cast(shown).get(0));
        int lanes = Math.min(FITTED_LANES, shown.document().characters().size());
        return Optional.of(new Shot(
                List.of("race", lanes, size),
                new Rect(size.x() + DISTANCE / 12, size.y(), DISTANCE * 5 / 6 + size.width(), lanes * pitch(size)),
                0));
    }

    @Override
    public Staging stage(Shown shown, int index) {
        Rect size = Ground.size(Bench.cast(shown).get(0));
        double pitch = pitch(size);
        double top = size.y() - (pitch - size.height());
        int lanes = shown.document().characters().size();
        List<Overlay> ground = new ArrayList<>();
        for (int mark = 0; mark <= 10; mark++) {
            ground.add(new Overlay(
                    Overlay.Shape.FILL,
                    new Rect(mark * DISTANCE / 10, top, 0, lanes * pitch),
                    mark == 10 ? FINISH : mark == 0 ? Ground.STRONG_LINE : Ground.LINE,
                    ""));
        }
        List<Staging.Actor> actors = new ArrayList<>();
        String saved = "";
        for (Racer racer : racers) {
            double y = racer.lane * pitch;
            racer.game
                    .pose()
                    .ifPresent(pose -> actors.add(new Staging.Actor(
                            racer.sheets,
                            pose.moved(new Vec2(Math.min(DISTANCE, racer.x()), y)),
                            racer.saved ? GHOST : Argb.WHITE,
                            racer.figure.filter())));
            double speed = Pace.speed(racer.figure.character(), running.get());
            String time = speed > 0 ? Decimals.rounded(DISTANCE / speed, 2) + " s" : "never";
            if (racer.saved) {
                saved = "  (saved " + time + ")";
                continue;
            }
            ground.add(new Overlay(
                    Overlay.Shape.FILL,
                    new Rect(size.x(), top + y + pitch, DISTANCE + size.width(), 0),
                    Ground.STRONG_LINE,
                    ""));
            ground.add(Overlay.at(
                    Overlay.Shape.TEXT,
                    new Vec2(0, top + y),
                    Ground.TEXT,
                    racer.figure.character().name() + "  " + time + saved));
            saved = "";
        }
        return new Staging(ground, actors, Optional.empty(), List.of(), "");
    }

    private static double pitch(Rect size) {
        return size.height() * 1.25;
    }
}
