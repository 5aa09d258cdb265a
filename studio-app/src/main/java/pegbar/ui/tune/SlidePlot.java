package pegbar.ui.tune;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.edit.Edit;
import pegbar.model.field.Decimals;
import pegbar.model.field.Role;
import pegbar.model.playtest.Footwork;
import pegbar.model.playtest.Move;
import pegbar.model.playtest.Pace;
import pegbar.model.playtest.Reel;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Shown;
import pegbar.ui.widgets.Nodes;

/** How far the planted foot slips in each frame of a walk or a run, and the two values that would stop it. */
final class SlidePlot {
    private static final double HEIGHT = 36;

    /** A slip under this share of the stride cannot be seen. */
    private static final double PLANTED = 0.05;

    private final Bench bench;
    private final Label words;
    private final Pane plot = new Pane();
    private final Button byTime;
    private final Button bySpeed;
    private final HBox buttons;
    private final VBox box;
    private List<Double> shares = List.of();

    SlidePlot(Bench bench, Clip clip) {
        this.bench = bench;
        words = Nodes.named(Nodes.wrapped(""), "slide-" + clip.name(), "Foot slide");
        byTime = Nodes.named(new Button(), "plant-time-" + clip.name(), "Plant the feet by the frame time");
        bySpeed = Nodes.named(new Button(), "plant-speed-" + clip.name(), "Plant the feet by the speed");
        Stream.of(byTime, bySpeed).forEach(button -> button.setFocusTraversable(false));
        buttons = new HBox(6, byTime, bySpeed);
        plot.setMinHeight(HEIGHT);
        plot.setPrefSize(0, HEIGHT);
        plot.widthProperty().subscribe(this::draw);
        Tooltip.install(
                plot,
                new Tooltip("The planted foot's slip in each frame: above the line forwards, below it backwards"));
        box = StyleClass.styled(new VBox(words, plot, buttons), StyleClass.INLINE_NOTE);
    }

    Node node() {
        return box;
    }

    void refresh(Shown shown, Clip clip) {
        Optional<Reel> side = Move.of(clip)
                .filter(move -> move == Move.WALK || move == Move.RUN)
                .flatMap(move -> Reel.of(shown.figure(), move, Facing.RIGHT))
                .filter(reel -> reel.clip().id() == clip.id());
        Footwork feet = side.flatMap(reel -> bench.footwork(shown, reel)).orElse(null);
        double speed = Pace.speed(shown.character(), clip);
        Nodes.show(box, side.isPresent());
        Nodes.show(plot, feet != null);
        Nodes.show(buttons, false);
        if (feet == null) {
            words.setText(
                    bench.isMeasuring()
                            ? "Looking for the stride…"
                            : "No stride was found: no foot can be followed along the ground in the side view.");
            return;
        }
        Timeline timeline = side.orElseThrow().timeline();
        double each = Ticks.toSeconds(timeline.duration()) / timeline.size();
        double slip = speed * each - feet.perFrame();
        boolean planted = Math.abs(slip) < PLANTED * feet.perFrame();
        words.setText("The stride is " + Decimals.rounded(feet.perFrame() * timeline.size(), 1) + " units a cycle. "
                + (planted
                        ? "The feet are planted."
                        : "The feet slide " + Decimals.rounded(Math.abs(slip), 1)
                                + (slip > 0 ? " forwards" : " backwards") + " a frame."));
        shares = feet.slide(speed, timeline).stream()
                .map(slide -> slide / Math.max(feet.perFrame(), Math.abs(slip)))
                .toList();
        draw();
        if (planted || !(speed > 0 && each > 0)) return;
        double time = Decimals.round(Pace.frameTime(clip) * feet.perFrame() / (speed * each), 4);
        CharacterDef slower = Pace.withSpeed(shown.character(), clip, feet.perFrame() / each);
        boolean base = Pace.speed(slower, false) != Pace.speed(shown.character(), false);
        byTime.setText("Frame time " + Decimals.plain(time));
        // The game shows at most one frame a tick.
        boolean playable = time >= Ticks.toSeconds(Bench.TICK);
        byTime.setDisable(!playable);
        if (!playable) {
            words.setText(words.getText() + " No frame time that the game can play keeps up with this speed.");
        }
        byTime.setOnAction(event -> shown.editor()
                .edit(
                        new Edit<>(
                                "Plant the feet", now -> now.withClip(clip.id(), old -> Pace.withFrameTime(old, time))),
                        null));
        bySpeed.setText(
                base
                        ? "Speed " + Decimals.plain(Pace.speed(slower, false))
                        : "Multiplier " + Decimals.plain(slower.fields().number(Role.RUN_MULTIPLIER)));
        bySpeed.setOnAction(event -> shown.editor().edit(new Edit<>("Plant the feet", now -> slower), null));
        Nodes.show(buttons, true);
    }

    private void draw() {
        Region axis = StyleClass.styled(new Region(), StyleClass.CHIP);
        plot.getChildren().setAll(place(axis, 0, HEIGHT / 2, plot.getWidth(), 1));
        double pitch = plot.getWidth() / Math.max(1, shares.size());
        for (int i = 0; i < shares.size(); i++) {
            double share = Math.max(-1, Math.min(1, shares.get(i)));
            if (Double.isNaN(share)) continue;
            Region bar = StyleClass.styled(new Region(), StyleClass.SLIP);
            bar.pseudoClassStateChanged(StyleClass.INVALID, Math.abs(share) >= PLANTED);
            double height = Math.max(3, Math.abs(share) * HEIGHT / 2);
            plot.getChildren()
                    .add(place(
                            bar,
                            i * pitch + 1,
                            share >= PLANTED ? HEIGHT / 2 - height : HEIGHT / 2 - 1,
                            Math.max(1, pitch - 2),
                            height));
        }
    }

    private static Region place(Region region, double x, double y, double width, double height) {
        region.setManaged(false);
        region.resizeRelocate(Math.rint(x), Math.rint(y), Math.rint(width), Math.rint(height));
        return region;
    }
}
