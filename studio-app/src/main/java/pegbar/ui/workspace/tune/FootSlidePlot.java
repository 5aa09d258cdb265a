package pegbar.ui.workspace.tune;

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
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.playtest.ActionFrames;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.model.playtest.PlayerAction;
import pegbar.model.playtest.StrideMeasurement;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Nodes;

/** Plots how far the planted foot slides in each frame of a walk or a run, and offers the two values that would stop the sliding. */
final class FootSlidePlot {
    private static final double HEIGHT = 36;

    /** Sliding by less than this share of the stride cannot be seen. */
    private static final double PLANTED = 0.05;

    private final TuneViewModel model;
    private final Label words;
    private final Pane plot = new Pane();
    private final Button byTime;
    private final Button bySpeed;
    private final HBox buttons;
    private final VBox box;
    private List<Double> shares = List.of();

    FootSlidePlot(TuneViewModel model, Clip clip) {
        this.model = model;
        words = Nodes.withIdAndName(Nodes.wrapped(""), "slide-" + clip.name(), "Foot slide");
        byTime = Nodes.withIdAndName(new Button(), "plant-time-" + clip.name(), "Plant the feet by the frame time");
        bySpeed = Nodes.withIdAndName(new Button(), "plant-speed-" + clip.name(), "Plant the feet by the speed");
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

    void refresh(TabSnapshot shown, Clip clip) {
        Optional<ActionFrames> side = PlayerAction.of(clip)
                .filter(move -> move == PlayerAction.WALK || move == PlayerAction.RUN)
                .flatMap(move -> ActionFrames.of(shown.playable(), move, Facing.RIGHT))
                .filter(actionFrames -> actionFrames.clip().id() == clip.id());
        StrideMeasurement feet = side.flatMap(actionFrames -> model.strideOf(shown, actionFrames))
                .orElse(null);
        double speed = MovementSpeeds.speed(shown.character(), clip);
        Nodes.setShown(box, side.isPresent());
        Nodes.setShown(plot, feet != null);
        Nodes.setShown(buttons, false);
        if (feet == null) {
            words.setText(
                    model.isMeasuring()
                            ? "Looking for the stride…"
                            : "No stride was found: no foot can be followed along the ground in the side view.");
            return;
        }
        Timeline timeline = side.orElseThrow().timeline();
        double each = Ticks.toSeconds(timeline.duration()) / timeline.size();
        double slip = speed * each - feet.typicalStep();
        boolean planted = Math.abs(slip) < PLANTED * feet.typicalStep();
        words.setText("The stride is " + DecimalText.formatRounded(feet.typicalStep() * timeline.size(), 1)
                + " units a cycle. "
                + (planted
                        ? "The feet are planted."
                        : "The feet slide " + DecimalText.formatRounded(Math.abs(slip), 1)
                                + (slip > 0 ? " forwards" : " backwards") + " a frame."));
        shares = feet.slidePerFrame(speed, timeline).stream()
                .map(slide -> slide / Math.max(feet.typicalStep(), Math.abs(slip)))
                .toList();
        draw();
        if (planted || !(speed > 0 && each > 0)) return;
        double time = DecimalText.round(MovementSpeeds.frameTime(clip) * feet.typicalStep() / (speed * each), 4);
        CharacterDef slower = MovementSpeeds.withSpeed(shown.character(), clip, feet.typicalStep() / each);
        boolean base = MovementSpeeds.speed(slower, false) != MovementSpeeds.speed(shown.character(), false);
        byTime.setText("Frame time " + DecimalText.format(time));
        // The game shows at most one frame a tick.
        boolean playable = time >= Ticks.toSeconds(TuneViewModel.TICK);
        byTime.setDisable(!playable);
        if (!playable) {
            words.setText(words.getText() + " No frame time that the game can play keeps up with this speed.");
        }
        byTime.setOnAction(event -> shown.editor()
                .edit(
                        new Edit<>(
                                "Plant the feet",
                                now -> now.withClip(clip.id(), old -> MovementSpeeds.withFrameTime(old, time))),
                        null));
        bySpeed.setText(
                base
                        ? "Speed " + DecimalText.format(MovementSpeeds.speed(slower, false))
                        : "Multiplier " + DecimalText.format(slower.fields().number(FieldRole.RUN_MULTIPLIER)));
        bySpeed.setOnAction(event -> shown.editor().edit(new Edit<>("Plant the feet", now -> slower), null));
        Nodes.setShown(buttons, true);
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
