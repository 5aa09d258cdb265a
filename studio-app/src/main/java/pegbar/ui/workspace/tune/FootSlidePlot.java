package pegbar.ui.workspace.tune;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.model.character.Clip;
import pegbar.model.clip.Facing;
import pegbar.model.playtest.ActionFrames;
import pegbar.model.playtest.FootSlideAdvice;
import pegbar.model.playtest.PlayerAction;
import pegbar.model.playtest.StrideMeasurement;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Nodes;

/** Plots how far the planted foot slides in each frame of a walk or a run, above the control that reduces the sliding. */
final class FootSlidePlot {
    private static final double HEIGHT = 36;

    private final TuneViewModel model;
    private final Label words;
    private final Pane plot = new Pane();
    private final FootSlideControl control;
    private final VBox box;
    private List<Double> shares = List.of();

    FootSlidePlot(TuneViewModel model, Clip clip) {
        this.model = model;
        words = Nodes.withIdAndName(Nodes.wrapped(""), "slide-" + clip.name(), "Foot slide");
        control = new FootSlideControl(model, clip);
        plot.setMinHeight(HEIGHT);
        plot.setPrefSize(0, HEIGHT);
        plot.widthProperty().subscribe(this::draw);
        Tooltip.install(
                plot,
                new Tooltip(
                        "Each bar is the planted foot's slide on one frame. A bar above the line is a slide forward."));
        box = StyleClass.styled(new VBox(words, plot, control.node()), StyleClass.INLINE_NOTE);
    }

    Node node() {
        return box;
    }

    FootSlideControl control() {
        return control;
    }

    void refresh(TabSnapshot shown, Clip clip) {
        Optional<ActionFrames> side = PlayerAction.of(clip)
                .filter(move -> move == PlayerAction.WALK || move == PlayerAction.RUN)
                .flatMap(move -> ActionFrames.of(shown.playable(), move, Facing.RIGHT))
                .filter(actionFrames -> actionFrames.clip().id() == clip.id());
        StrideMeasurement feet = side.flatMap(actionFrames -> model.strideOf(shown, actionFrames))
                .orElse(null);
        Nodes.setShown(box, side.isPresent());
        Nodes.setShown(plot, feet != null);
        if (feet == null) {
            Nodes.setShown(control.node(), false);
            words.setText(
                    model.isMeasuring()
                            ? "Looking for the stride…"
                            : "No stride was found. Pegbar cannot follow a foot along the ground in the frames that face right. Clothes or wings may hide the feet.");
            return;
        }
        FootSlideAdvice.Pace pace = FootSlideAdvice.Pace.of(shown.character(), side.orElseThrow());
        words.setText(FootSlideAdvice.describe(pace, feet));
        double fullBar = Math.max(feet.stride(), pace.travel()) / feet.steps().size();
        shares = feet.slidePerFrame(pace.speed(), side.orElseThrow().timeline()).stream()
                .map(slide -> slide / fullBar)
                .toList();
        draw();
        control.refresh(shown.character(), clip, pace, feet.stride());
    }

    private void draw() {
        Region axis = StyleClass.styled(new Region(), StyleClass.CHIP);
        plot.getChildren().setAll(place(axis, 0, HEIGHT / 2, plot.getWidth(), 1));
        double pitch = plot.getWidth() / Math.max(1, shares.size());
        for (int i = 0; i < shares.size(); i++) {
            double share = Math.max(-1, Math.min(1, shares.get(i)));
            if (Double.isNaN(share)) continue;
            Region bar = StyleClass.styled(new Region(), StyleClass.SLIP);
            bar.pseudoClassStateChanged(StyleClass.INVALID, Math.abs(share) >= FootSlideAdvice.PLANTED);
            double height = Math.max(3, Math.abs(share) * HEIGHT / 2);
            plot.getChildren()
                    .add(place(
                            bar,
                            i * pitch + 1,
                            share >= FootSlideAdvice.PLANTED ? HEIGHT / 2 - height : HEIGHT / 2 - 1,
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
