package pegbar.ui.workspace.tune;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Clip;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.field.FieldRole;
import pegbar.model.playtest.AttackPhases;
import pegbar.model.playtest.PlatformerGame;
import pegbar.model.playtest.PlatformerHero;
import pegbar.model.playtest.PlatformerRole;
import pegbar.model.playtest.PlatformerSession;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/** Under the side view: the strip on which events flash, the frames of each attack, and the keys. */
final class SideViewFooter {
    private static final String KEYS = "Left and Right, or A and D, run. Space jumps, E attacks, and R restarts.";
    private static final double STRIP_STEPS = 240;
    private static final double FLASH_STEPS = 12;
    private static final int LANES = 2;
    private static final double LANE_HEIGHT = 17;
    private static final double LABEL_WIDTH = 64;
    private static final double CELLS_WIDTH = 120;
    private static final int MOST_CELLS = 60;
    private static final PseudoClass FLASHING = PseudoClass.getPseudoClass("chosen");

    private final Pane strip = Nodes.withIdAndName(
            StyleClass.styled(Nodes.growing(new Pane()), StyleClass.LANE), "event-strip", "Events and hits");
    private final Label noEvents = Nodes.label("", StyleClass.MUTED);
    private final IdentityHashMap<PlatformerGame.Signal, Label> chips = new IdentityHashMap<>();
    private final VBox attacks = new VBox(2);
    private final Map<Clip, List<Region>> cells = new HashMap<>();
    private final Label keys = Nodes.withIdAndName(Nodes.wrapped(KEYS, StyleClass.MUTED), "side-keys", "The controls");
    private final VBox footer;
    private int nextLane;

    SideViewFooter(SideViewModel model) {
        strip.setMinSize(0, LANES * LANE_HEIGHT);
        strip.setPrefSize(0, LANES * LANE_HEIGHT);
        Rectangle edges = new Rectangle();
        edges.widthProperty().bind(strip.widthProperty());
        edges.heightProperty().bind(strip.heightProperty());
        strip.setClip(edges);
        noEvents.relocate(6, LANE_HEIGHT / 2);
        strip.getChildren().add(noEvents);
        Tooltip.install(
                strip, new Tooltip("The events and hits of the last four seconds. The newest is at the right."));
        ScrollPane attackList = new ScrollPane(attacks);
        attackList.setFitToWidth(true);
        attackList.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        attackList.setMinHeight(0);
        attackList.setMaxHeight(64);
        footer = StyleClass.styled(
                new VBox(4, row("Events", strip), attackList, keys), StyleClass.TRANSPORT, StyleClass.FORM);
        VBox.setMargin(footer.getChildren().get(0), new Insets(6, 0, 0, 0));
        model.subject.subscribe(this::showAttacks);
    }

    Node node() {
        return footer;
    }

    void showGamepad(String name) {
        keys.setText(name.isEmpty() ? KEYS : KEYS + " " + name + ": the lower button jumps, and the left one attacks.");
    }

    /** Moves the events along, and marks the attack's frame that shows. */
    void refresh(PlatformerSession session) {
        PlatformerGame game = session.game();
        IdentityHashMap<PlatformerGame.Signal, Label> earlier = new IdentityHashMap<>(chips);
        for (PlatformerGame.Signal signal : session.signals()) {
            long age = game.steps() - signal.step();
            if (age > STRIP_STEPS) continue;
            earlier.remove(signal);
            Label chip = chips.computeIfAbsent(signal, this::newChip);
            chip.setTranslateX((strip.getWidth() - 100) * (1 - age / STRIP_STEPS));
            chip.setOpacity(Math.min(1, 2 * (1 - age / STRIP_STEPS)));
            chip.pseudoClassStateChanged(FLASHING, age < FLASH_STEPS);
        }
        earlier.keySet().forEach(chips::remove);
        strip.getChildren().removeAll(earlier.values());
        noEvents.setVisible(chips.isEmpty());
        Optional<Clip> playing = game.move().map(PlatformerHero.Move::clip);
        cells.forEach((clip, row) -> {
            for (int i = 0; i < row.size(); i++) {
                row.get(i).pseudoClassStateChanged(FLASHING, playing.equals(Optional.of(clip)) && i == game.frame());
            }
        });
    }

    private Label newChip(PlatformerGame.Signal signal) {
        Label chip = Nodes.label(
                signal.isHit() ? "Hit: " + signal.name() : signal.name(),
                StyleClass.CHIP,
                signal.isHit() ? "hit" : "event",
                StyleClass.SIGNAL);
        chip.setLayoutY(1 + nextLane * LANE_HEIGHT);
        nextLane = (nextLane + 1) % LANES;
        strip.getChildren().add(chip);
        return chip;
    }

    private void showAttacks(SideViewModel.@Nullable Subject subject) {
        attacks.getChildren().clear();
        cells.clear();
        if (subject == null) return;
        boolean hasEvents = subject.character().clips().stream()
                .anyMatch(clip -> !clip.fields().rows(FieldRole.EVENTS).isEmpty());
        noEvents.setText(
                hasEvents
                        ? "Events flash here as they happen."
                        : "No animation has events yet. Add them with Boxes, in Animate.");
        if (PlatformerRole.ATTACK.clipOf(subject.character()).isEmpty()) {
            attacks.getChildren()
                    .add(row(
                            "Attack",
                            Nodes.withIdAndName(
                                    Nodes.label(
                                            "E does nothing yet. Choose an animation for Attack, under Roles.",
                                            StyleClass.MUTED),
                                    "no-attack",
                                    "The attack")));
        }
        for (AttackPhases attack : AttackPhases.allOf(subject.playable())) {
            String name = attack.move().clip().name();
            Label words = Nodes.withIdAndName(Nodes.label(describe(attack)), "phases-" + name, "The frames of " + name);
            words.setTooltip(new Tooltip(describe(attack)
                    + "\nStart-up is before the first frame with a hit box, and recovery is after the last one."));
            attacks.getChildren().add(row(name, cellsOf(attack), words));
        }
    }

    private Node cellsOf(AttackPhases attack) {
        Timeline timeline = attack.move().timeline();
        List<Region> row = new ArrayList<>();
        for (int i = 0; i < timeline.size() && timeline.size() <= MOST_CELLS; i++) {
            String phase = i < attack.startUp() ? "attach" : i < attack.startUp() + attack.active() ? "hit" : "event";
            Region cell = StyleClass.styled(new Region(), StyleClass.CHIP, phase, StyleClass.SIGNAL);
            double share = timeline.duration() > 0 ? timeline.secondsOf(i) / Ticks.toSeconds(timeline.duration()) : 0;
            cell.setMinSize(1, 14);
            cell.setPrefWidth(share * CELLS_WIDTH);
            row.add(cell);
        }
        cells.put(attack.move().clip(), row);
        HBox bar = new HBox(1, row.toArray(Node[]::new));
        bar.setMinWidth(CELLS_WIDTH);
        bar.setMaxSize(CELLS_WIDTH, 14);
        return bar;
    }

    private static String describe(AttackPhases attack) {
        if (attack.active() == 0) return "It has no hit box yet. Add one with Boxes, in Animate.";
        return "Frames: start-up " + phase(attack.startUp(), attack.startUpSeconds()) + ", active "
                + phase(attack.active(), attack.activeSeconds()) + ", recovery "
                + phase(attack.recovery(), attack.recoverySeconds());
    }

    private static String phase(int frames, double seconds) {
        return frames + " (" + Math.round(seconds * 1000) + " ms)";
    }

    private static HBox row(String title, Node... parts) {
        Label label = Nodes.label(title, StyleClass.MUTED);
        label.setMinWidth(LABEL_WIDTH);
        HBox row = new HBox(8, label);
        row.getChildren().addAll(parts);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }
}
