package pegbar.ui.workspace.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import pegbar.io.assets.CharacterSheets;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.playtest.GameKey;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.model.playtest.Playtest;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.ViewportContent;
import pegbar.ui.viewport.ViewportItems;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** Draws all characters racing side by side on a short track. A character with unsaved edits also races with its saved values. */
final class RaceContent implements ViewportContent {
    private static final double DISTANCE = 400;
    private static final int GHOST = 0x70707070;
    private static final int FINISH = 0xFF3FB950;
    private static final int FITTED_LANES = 8;
    private static final int REST_TICKS = 120;
    private static final int LONGEST_TICKS = 60 * 60;

    private record Racer(int lane, boolean saved, PlayableCharacter playable, CharacterSheets sheets, Playtest game) {
        double x() {
            return game.state().position().x();
        }
    }

    private final TuneViewModel model;
    private final PlaytestOptions options;
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final List<Racer> racers = new ArrayList<>();
    private final Node footer;
    private boolean stale = true;
    private int ticks;
    private int rested;

    RaceContent(TuneViewModel model, PlaytestOptions options) {
        this.model = model;
        this.options = options;
        HBox bar = StyleClass.styled(
                Nodes.bar(
                        Action.choice("Race at a Walk", running, false).toolButton("Walk"),
                        Action.choice("Race at a Run", running, true).toolButton("Run"),
                        Nodes.spacer(),
                        Nodes.label("A faint racer has the saved values. Space starts again.", StyleClass.MUTED)),
                StyleClass.TRANSPORT);
        footer = bar;
        model.shown.map(TabSnapshot::document).subscribe(document -> restart());
        running.subscribe(this::restart);
        options.variants.subscribe(this::restart);
    }

    Node footer() {
        return footer;
    }

    void restart() {
        stale = true;
    }

    void step(Playtest.Input keys) {
        TabSnapshot shown = model.shown.get();
        if (shown == null) return;
        if (stale
                || rested > REST_TICKS
                || ticks > LONGEST_TICKS
                || keys.pressed().contains(GameKey.SPACE)) {
            createRacers(shown);
        }
        Playtest.Input going = new Playtest.Input(
                running.get() ? Set.of(GameKey.RIGHT, GameKey.SHIFT) : Set.of(GameKey.RIGHT), Set.of(), -1);
        racers.forEach(racer -> racer.game.step(
                racer.x() < DISTANCE ? going : new Playtest.Input(Set.of(), Set.of(), -1), TuneViewModel.TICK));
        ticks++;
        if (racers.stream().allMatch(racer -> racer.x() >= DISTANCE)) rested++;
    }

    private void createRacers(TabSnapshot shown) {
        stale = false;
        ticks = 0;
        rested = 0;
        racers.clear();
        Map<Integer, CharacterDef> saved = shown.editor().savedCharacters();
        List<PlayableCharacter> cast = TuneViewModel.allCharacters(shown);
        for (int lane = 0; lane < cast.size(); lane++) {
            PlayableCharacter playable = cast.get(lane);
            CharacterSheets sheets = shown.editor().sheetsOf(playable.character());
            CharacterDef was = saved.getOrDefault(playable.character().id(), playable.character());
            for (CharacterDef each :
                    was.equals(playable.character()) ? List.of(was) : List.of(was, playable.character())) {
                racers.add(new Racer(
                        lane,
                        !each.equals(playable.character()),
                        playable.with(each),
                        sheets,
                        new Playtest(List.of(playable.with(each)), 0, options.variants.get())));
            }
        }
    }

    @Override
    public Optional<CameraSetup> cameraSetup(TabSnapshot shown) {
        Rect size = PlaytestGround.walkBounds(TuneViewModel.allCharacters(shown).get(0));
        int lanes = Math.min(FITTED_LANES, shown.document().characters().size());
        return Optional.of(new CameraSetup(
                List.of("race", lanes, size),
                new Rect(size.x() + DISTANCE / 12, size.y(), DISTANCE * 5 / 6 + size.width(), lanes * laneHeight(size)),
                0));
    }

    @Override
    public ViewportItems buildContent(TabSnapshot shown, int index) {
        Rect size = PlaytestGround.walkBounds(TuneViewModel.allCharacters(shown).get(0));
        double pitch = laneHeight(size);
        double top = size.y() - (pitch - size.height());
        int lanes = shown.document().characters().size();
        List<Overlay> ground = new ArrayList<>();
        for (int mark = 0; mark <= 10; mark++) {
            ground.add(new Overlay(
                    Overlay.Shape.FILL,
                    new Rect(mark * DISTANCE / 10, top, 0, lanes * pitch),
                    mark == 10 ? FINISH : mark == 0 ? PlaytestGround.STRONG_LINE : PlaytestGround.LINE,
                    ""));
        }
        List<ViewportItems.TintedPose> actors = new ArrayList<>();
        String saved = "";
        for (Racer racer : racers) {
            double y = racer.lane * pitch;
            racer.game
                    .pose()
                    .ifPresent(pose -> actors.add(new ViewportItems.TintedPose(
                            racer.sheets,
                            pose.moved(new Vec2(Math.min(DISTANCE, racer.x()), y)),
                            racer.saved ? GHOST : Argb.WHITE,
                            racer.playable.filter())));
            double speed = MovementSpeeds.speed(racer.playable.character(), running.get());
            String time = speed > 0 ? DecimalText.formatRounded(DISTANCE / speed, 2) + " s" : "never";
            if (racer.saved) {
                saved = "  (saved " + time + ")";
                continue;
            }
            ground.add(new Overlay(
                    Overlay.Shape.FILL,
                    new Rect(size.x(), top + y + pitch, DISTANCE + size.width(), 0),
                    PlaytestGround.STRONG_LINE,
                    ""));
            ground.add(Overlay.at(
                    Overlay.Shape.TEXT,
                    new Vec2(0, top + y),
                    PlaytestGround.TEXT,
                    racer.playable.character().name() + "  " + time + saved));
            saved = "";
        }
        return new ViewportItems(ground, actors, Optional.empty(), List.of(), "");
    }

    private static double laneHeight(Rect size) {
        return size.height() * 1.25;
    }

    @Override
    public boolean playsWithArrowKeys() {
        return true;
    }
}
