package pegbar.ui.workspace.tune;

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
import pegbar.model.character.ClipMarker;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Ticks;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.playtest.ActionFrames;
import pegbar.model.playtest.GameKey;
import pegbar.model.playtest.GameQuirk;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.model.playtest.Playtest;
import pegbar.model.playtest.PlaytestRules;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.ViewportContent;
import pegbar.ui.viewport.ViewportItems;
import pegbar.ui.widgets.Nodes;

/** Draws the playtest: the selected character moved by the keys, its footprints, and a log that explains what the game does. */
final class PlaytestContent implements ViewportContent {
    private static final int PRINT = 0xFFE0A030;
    private static final int MOST_PRINTS = 96;
    private static final int MOST_EVENTS = 200;
    private static final double FADE_FRAMES = 2.5;
    private static final String KEYS =
            "Arrows or WASD move, Shift runs, Space jumps, E attacks, and 1 to 9 switch character.";

    private final TuneViewModel model;
    private final PlaytestOptions options;
    private final Deque<Vec2> prints = new ArrayDeque<>();
    private final Label words = Nodes.withIdAndName(
            Nodes.growing(Nodes.wrapped(KEYS, StyleClass.MUTED)), "quirk", "What the game is doing");
    private final Label status =
            Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "playing", "The player's state");
    private final ListView<String> log = Nodes.withIdAndName(new ListView<>(), "event-log", "Animation changes");
    private final Set<GameQuirk> biting = EnumSet.noneOf(GameQuirk.class);
    private final HBox footer;
    private @Nullable Playtest game;
    private @Nullable DocumentTab playing;
    private Optional<ActionFrames> side = Optional.empty();
    private Optional<Pose> fading = Optional.empty();
    private double fade;

    PlaytestContent(TuneViewModel model, PlaytestOptions options) {
        this.model = model;
        this.options = options;
        words.setMaxWidth(Double.MAX_VALUE);
        log.setPrefSize(250, 96);
        log.setMinWidth(250);
        log.setFixedCellSize(20);
        log.setFocusTraversable(false);
        log.setPlaceholder(Nodes.label("No changes yet", StyleClass.MUTED));
        options.log.subscribe(on -> Nodes.setShown(log, on));
        footer = StyleClass.styled(Nodes.bar(words, log), StyleClass.TRANSPORT);
        footer.getStyleClass().add(StyleClass.PLAY_FOOTER);
        model.shown.subscribe(this::followSelectedCharacter);
        options.variants.subscribe(this::followSelectedCharacter);
    }

    Node footer() {
        return footer;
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
        followSelectedCharacter();
    }

    private void followSelectedCharacter() {
        TabSnapshot shown = model.shown.get();
        if (shown == null) return;
        if (game == null || !shown.editor().equals(playing)) {
            game = new Playtest(
                    TuneViewModel.allCharacters(shown), TuneViewModel.selectedIndex(shown), options.variants.get());
            playing = shown.editor();
        }
        game.continueWith(
                TuneViewModel.allCharacters(shown), TuneViewModel.selectedIndex(shown), options.variants.get());
        side = ActionFrames.of(shown.playable(), game.state().move(), Facing.RIGHT);
    }

    void step(Playtest.Input keys) {
        TabSnapshot shown = model.shown.get();
        Playtest running = game;
        if (shown == null || running == null) return;
        Playtest.State before = running.state();
        Optional<Pose> was = running.pose();
        Set<GameKey> held = new HashSet<>(keys.held());
        if (options.walking.get()
                && Collections.disjoint(held, Set.of(GameKey.UP, GameKey.DOWN, GameKey.LEFT, GameKey.RIGHT))) {
            held.add(before.facing() == Facing.LEFT ? GameKey.LEFT : GameKey.RIGHT);
        }
        Playtest.State now =
                running.step(new Playtest.Input(held, keys.pressed(), keys.characterIndex()), TuneViewModel.TICK);
        explain(running.quirks());
        if (now.character() != before.character()) {
            shown.editor()
                    .selectCharacter(
                            shown.document().characters().get(now.character()).id());
        }
        fade -= Ticks.toSeconds(TuneViewModel.TICK)
                / (FADE_FRAMES
                        * running.currentFrames()
                                .map(actionFrames -> MovementSpeeds.frameTime(actionFrames.clip()))
                                .orElse(0.1));
        if (now.move() != before.move()) {
            addToLog(now, before.move().title() + " → " + now.move().title());
            side = ActionFrames.of(model.shown.get().playable(), now.move(), Facing.RIGHT);
            fading = was;
            fade = 1;
        }
        if (now.index() != before.index() || now.move() != before.move()) enterFrame(model.shown.get(), running, now);
        status.setText(now.move().title() + ", " + now.facing().id() + "   index " + now.index() + "   x "
                + DecimalText.formatRounded(now.position().x(), 0) + "   y "
                + DecimalText.formatRounded(now.position().y(), 0));
    }

    private void enterFrame(TabSnapshot shown, Playtest running, Playtest.State now) {
        int frame = running.frame();
        if (frame < 0) return;
        Clip clip = running.currentFrames().orElseThrow().clip();
        ClipMarker.of(clip).stream()
                .filter(marker -> marker.role() == FieldRole.EVENTS
                        && marker.covers(shown.playable().playOrder(clip).get(frame)))
                .forEach(marker -> addToLog(now, "event " + marker.name()));
        if (!running.isWalking()) return;
        side.flatMap(actionFrames -> model.strideOf(shown, actionFrames))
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
                    prints.addFirst(toYDown(now.position()).plus(foot).plus(new Vec2(0, feet.groundY())));
                    if (prints.size() > MOST_PRINTS) prints.removeLast();
                });
    }

    /** A quirk that happens again and again is explained only once, so that it does not hide the others. */
    private void explain(Set<GameQuirk> quirks) {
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

    private void addToLog(Playtest.State state, String what) {
        if (!options.log.get()) return;
        log.getItems()
                .add(
                        0,
                        String.format(
                                Locale.ROOT, "%.2f s   %s", Ticks.toSeconds(state.tick() * TuneViewModel.TICK), what));
        if (log.getItems().size() > MOST_EVENTS) log.getItems().remove(MOST_EVENTS);
    }

    @Override
    public Optional<CameraSetup> cameraSetup(TabSnapshot shown) {
        if (options.screen.get()) {
            return Optional.of(new CameraSetup("screen", PlaytestGround.SCREEN.grown(-120, -70), 0));
        }
        Rect size = PlaytestGround.walkBounds(shown.playable());
        return Optional.of(new CameraSetup(
                List.of("play", size),
                size.grown(size.height() * 1.5, size.height() * 0.6),
                PlaytestGround.texelSize(shown.playable())));
    }

    /** In the close view, the ground moves under the character. In the view of the whole screen, the character moves and wraps round. */
    @Override
    public ViewportItems buildContent(TabSnapshot shown, int index) {
        if (game == null) return new ViewportItems(List.of(), Optional.empty(), List.of(), "");
        Vec2 player = toYDown(game.state().position());
        Vec2 screen = new Vec2(PlaytestGround.SCREEN.width(), PlaytestGround.SCREEN.height());
        Vec2 centre = options.screen.get() ? player.over(screen).rint().times(screen) : player;
        Rect size = PlaytestGround.walkBounds(shown.playable());
        List<Overlay> ground = new ArrayList<>(PlaytestGround.grid(
                options.screen.get() ? PlaytestGround.SCREEN : size.grown(12 * size.height(), 8 * size.height()),
                centre));
        double radius = size.height() / 40;
        int age = 0;
        for (Vec2 print : options.footprints.get() ? prints : List.<Vec2>of()) {
            Vec2 at = print.minus(centre);
            ground.add(new Overlay(
                    Overlay.Shape.OVAL,
                    new Rect(at.x(), at.y(), 0, 0).grown(1.6 * radius, radius),
                    Argb.scale(PRINT, 170 * (MOST_PRINTS - age++) / MOST_PRINTS),
                    ""));
        }
        List<ViewportItems.TintedPose> actors = new ArrayList<>();
        game.pose()
                .or(() -> shown.playable()
                        .referenceClip()
                        .flatMap(clip -> ActionFrames.of(shown.playable(), clip, false))
                        .map(actionFrames -> actionFrames.poses().get(0)))
                .ifPresent(pose ->
                        actors.add(ViewportItems.TintedPose.of(shown, pose.moved(player.minus(centre)), Argb.WHITE)));
        if (fade > 0 && options.variants.get().contains(PlaytestRules.CROSS_FADE)) {
            fading.ifPresent(pose -> actors.add(ViewportItems.TintedPose.of(
                    shown, pose.moved(player.minus(centre)), Argb.scale(Argb.WHITE, (int) (255 * Math.min(1, fade))))));
        }
        String hint = shown.sheets().images().isEmpty()
                ? "The sheet is missing; see the Problems panel"
                : game.currentFrames().isEmpty()
                        ? "There is no " + game.state().move().title() + " animation to play"
                        : "";
        return new ViewportItems(ground, actors, Optional.empty(), List.of(), hint);
    }

    private static Vec2 toYDown(Vec2 world) {
        return new Vec2(world.x(), -world.y());
    }

    @Override
    public boolean playsWithArrowKeys() {
        return true;
    }
}
