package pegbar.ui.tune;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Clip;
import pegbar.model.character.Mark;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Ticks;
import pegbar.model.field.Decimals;
import pegbar.model.field.Role;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.playtest.Key;
import pegbar.model.playtest.Pace;
import pegbar.model.playtest.Playtest;
import pegbar.model.playtest.Quirk;
import pegbar.model.playtest.Reel;
import pegbar.model.playtest.Variant;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Editor;
import pegbar.ui.state.Shown;
import pegbar.ui.viewport.Director;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.Staging;
import pegbar.ui.widgets.Nodes;

/** The playtest: the selected character under the keys, with its footprints, and words for what the game does. */
final class PlayScene implements Director {
    private static final int PRINT = 0xFFE0A030;
    private static final int MOST_PRINTS = 96;
    private static final int MOST_EVENTS = 200;
    private static final double FADE_FRAMES = 2.5;
    private static final String KEYS =
            "Arrows or WASD move, Shift runs, Space jumps, E attacks, and 1 to 9 switch character.";

    private final Bench bench;
    private final Switches switches;
    private final Deque<Vec2> prints = new ArrayDeque<>();
    private final Label words =
            Nodes.named(Nodes.growing(Nodes.wrapped(KEYS, StyleClass.MUTED)), "quirk", "What the game is doing");
    private final Label status = Nodes.named(Nodes.label("", StyleClass.MUTED), "playing", "The player's state");
    private final ListView<String> log = Nodes.named(new ListView<>(), "event-log", "Animation changes");
    private final Set<Quirk> biting = EnumSet.noneOf(Quirk.class);
    private final HBox foot;
    private @Nullable Playtest game;
    private @Nullable Editor playing;
    private Optional<Reel> side = Optional.empty();
    private Optional<Pose> fading = Optional.empty();
    private double fade;

    PlayScene(Bench bench, Switches switches) {
        this.bench = bench;
        this.switches = switches;
        words.setMaxWidth(Double.MAX_VALUE);
        log.setPrefSize(250, 96);
        log.setMinWidth(250);
        log.setFixedCellSize(20);
        log.setFocusTraversable(false);
        log.setPlaceholder(Nodes.label("No changes yet", StyleClass.MUTED));
        switches.log.subscribe(on -> Nodes.show(log, on));
        foot = StyleClass.styled(Nodes.bar(words, log), StyleClass.TRANSPORT);
        foot.getStyleClass().add(StyleClass.PLAY_FOOT);
        bench.shown.subscribe(this::follow);
        switches.variants.subscribe(this::follow);
    }

    Node foot() {
        return foot;
    }

    Node status() {
        return status;
    }

    void restart() {
        game = null;
        prints.clear();
        log.getItems().clear();
        words.setText(KEYS);
        words.setGraphic(null);
        follow();
    }

    private void follow() {
        Shown shown = bench.shown.get();
        if (shown == null) return;
        if (game == null || !shown.editor().equals(playing)) {
            game = new Playtest(Bench.cast(shown), Bench.place(shown), switches.variants.get());
            playing = shown.editor();
        }
        game.follow(Bench.cast(shown), Bench.place(shown), switches.variants.get());
        side = Reel.of(shown.figure(), game.state().move(), Facing.RIGHT);
    }

    void step(Playtest.Input keys) {
        Shown shown = bench.shown.get();
        Playtest running = game;
        if (shown == null || running == null) return;
        Playtest.State before = running.state();
        Optional<Pose> was = running.pose();
        Set<Key> held = new HashSet<>(keys.held());
        if (switches.walking.get() && Collections.disjoint(held, Set.of(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT))) {
            held.add(before.facing() == Facing.LEFT ? Key.LEFT : Key.RIGHT);
        }
        Playtest.State now = running.step(new Playtest.Input(held, keys.pressed(), keys.chosen()), Bench.TICK);
        explain(running.quirks());
        if (now.character() != before.character()) {
            shown.editor()
                    .selectCharacter(
                            shown.document().characters().get(now.character()).id());
        }
        fade -= Ticks.toSeconds(Bench.TICK)
                / (FADE_FRAMES
                        * running.reel()
                                .map(reel -> Pace.frameTime(reel.clip()))
                                .orElse(0.1));
        if (now.move() != before.move()) {
            note(now, before.move().title() + " → " + now.move().title());
            side = Reel.of(bench.shown.get().figure(), now.move(), Facing.RIGHT);
            fading = was;
            fade = 1;
        }
        if (now.index() != before.index() || now.move() != before.move()) enterFrame(bench.shown.get(), running, now);
        status.setText(now.move().title() + ", " + now.facing().id() + "   index " + now.index() + "   x "
                + Decimals.rounded(now.position().x(), 0) + "   y "
                + Decimals.rounded(now.position().y(), 0));
    }

    private void enterFrame(Shown shown, Playtest running, Playtest.State now) {
        int frame = running.frame();
        if (frame < 0) return;
        Clip clip = running.reel().orElseThrow().clip();
        Mark.of(clip).stream()
                .filter(mark -> mark.role() == Role.EVENTS
                        && mark.covers(shown.figure().order(clip).get(frame)))
                .forEach(mark -> note(now, "event " + mark.name()));
        if (!running.isWalking()) return;
        side.flatMap(reel -> bench.footwork(shown, reel))
                .filter(feet -> frame < feet.contacts().size()
                        && !feet.contacts().get(frame).isNaN())
                .ifPresent(feet -> {
                    double ahead = feet.contacts().get(frame);
                    Vec2 foot =
                            switch (now.facing()) {
                                case RIGHT -> new Vec2(ahead, 0);
                                case LEFT -> new Vec2(-ahead, 0);
                                case UP -> new Vec2(0, -ahead);
                                case DOWN -> new Vec2(0, ahead);
                            };
                    prints.addFirst(downwards(now.position()).plus(foot).plus(new Vec2(0, feet.sole())));
                    if (prints.size() > MOST_PRINTS) prints.removeLast();
                });
    }

    /** A quirk that goes on biting is explained once, so that it does not drown the others. */
    private void explain(Set<Quirk> quirks) {
        quirks.stream()
                .filter(quirk -> !biting.contains(quirk))
                .sorted()
                .findFirst()
                .ifPresent(quirk -> {
                    words.setText(quirk.explanation());
                    words.setGraphic(Icon.NOTE.node());
                });
        biting.clear();
        biting.addAll(quirks);
    }

    private void note(Playtest.State state, String what) {
        if (!switches.log.get()) return;
        log.getItems()
                .add(0, String.format(Locale.ROOT, "%.2f s   %s", Ticks.toSeconds(state.tick() * Bench.TICK), what));
        if (log.getItems().size() > MOST_EVENTS) log.getItems().remove(MOST_EVENTS);
    }

    @Override
    public Optional<Shot> shot(Shown shown) {
        if (switches.screen.get()) return Optional.of(new Shot("screen", Ground.SCREEN.grown(-120, -70), 0));
        Rect size = Ground.size(shown.figure());
        return Optional.of(new Shot(
                List.of("play", size),
                size.grown(size.height() * 1.5, size.height() * 0.6),
                Ground.texel(shown.figure())));
    }

    /** Close up, the ground moves under the character. On the whole screen the character moves, and wraps round. */
    @Override
    public Staging stage(Shown shown, int index) {
        if (game == null) return new Staging(List.of(), Optional.empty(), List.of(), "");
        Vec2 player = downwards(game.state().position());
        Vec2 screen = new Vec2(Ground.SCREEN.width(), Ground.SCREEN.height());
        Vec2 centre = switches.screen.get() ? player.over(screen).rint().times(screen) : player;
        Rect size = Ground.size(shown.figure());
        List<Overlay> ground = new ArrayList<>(Ground.grid(
                switches.screen.get() ? Ground.SCREEN : size.grown(12 * size.height(), 8 * size.height()), centre));
        double radius = size.height() / 40;
        int age = 0;
        for (Vec2 print : switches.footprints.get() ? prints : List.<Vec2>of()) {
            Vec2 at = print.minus(centre);
            ground.add(new Overlay(
                    Overlay.Shape.OVAL,
                    new Rect(at.x(), at.y(), 0, 0).grown(1.6 * radius, radius),
                    Argb.scale(PRINT, 170 * (MOST_PRINTS - age++) / MOST_PRINTS),
                    ""));
        }
        List<Staging.Actor> actors = new ArrayList<>();
        game.pose()
                .or(() -> shown.figure()
                        .reference()
                        .flatMap(clip -> Reel.of(shown.figure(), clip, false))
                        .map(reel -> reel.poses().get(0)))
                .ifPresent(pose -> actors.add(Staging.Actor.of(shown, pose.moved(player.minus(centre)), Argb.WHITE)));
        if (fade > 0 && switches.variants.get().contains(Variant.CROSS_FADE)) {
            fading.ifPresent(pose -> actors.add(Staging.Actor.of(
                    shown, pose.moved(player.minus(centre)), Argb.scale(Argb.WHITE, (int) (255 * Math.min(1, fade))))));
        }
        String hint = shown.sheets().images().isEmpty()
                ? "The sheet is missing; see the Problems panel"
                : game.reel().isEmpty() ? "There is no " + game.state().move().title() + " clip to play" : "";
        return new Staging(ground, actors, Optional.empty(), List.of(), hint);
    }

    private static Vec2 downwards(Vec2 world) {
        return new Vec2(world.x(), -world.y());
    }
}
