package pegbar.ui.workspace.tune;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.edit.Edit;
import pegbar.model.field.DecimalText;
import pegbar.model.playtest.FootSlideAdvice;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.Nodes;

/** One slider that trades the speed of a walk or a run against its frame time, within the bounds of the advice. */
final class FootSlideControl {
    private final TuneViewModel model;
    private final int clipId;
    private final Label obstacle;
    private final Label title = Nodes.wrapped("", StyleClass.MUTED);
    private final Slider slider = new Slider();
    private final Label slowest = Nodes.label("", StyleClass.MUTED);
    private final Label fastest = Nodes.label("", StyleClass.MUTED);
    private final VBox range = new VBox(slider, new HBox(slowest, Nodes.spacer(), fastest));
    private final Button use;
    private final VBox box;
    private @Nullable FootSlideAdvice advice;

    /** The numbers that this control set last. While the character has them, the bounds stay where they are. */
    private List<Double> applied = List.of();

    private Object gesture = new Object();
    private boolean showing;

    FootSlideControl(TuneViewModel model, Clip clip) {
        this.model = model;
        clipId = clip.id();
        obstacle = Nodes.withIdAndName(Nodes.wrapped(""), "plant-obstacle-" + clip.name(), "Why the feet still slide");
        Nodes.withIdAndName(slider, "plant-slider-" + clip.name(), "Speed against frame time for " + clip.name());
        slider.setTooltip(new Tooltip("Sets the speed and the frame time together. A higher speed has faster legs."));
        slider.setBlockIncrement(1);
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> gesture = new Object());
        slider.valueProperty().subscribe((before, now) -> {
            if (!showing) apply();
        });
        use = Nodes.withIdAndName(
                Nodes.button("", this::apply), "plant-" + clip.name(), "Use this speed and frame time");
        use.setTooltip(new Tooltip("Uses the setting that is nearest to the present speed."));
        use.setFocusTraversable(false);
        box = new VBox(4, obstacle, title, range, use);
    }

    Node node() {
        return box;
    }

    void refresh(CharacterDef character, Clip clip, FootSlideAdvice.Pace pace, double stride) {
        FootSlideAdvice before = advice;
        boolean setHere = before != null
                && applied.equals(numbers(character, clip))
                && before.stride() == stride
                && Math.abs(before.from().frames() - pace.frames()) < 0.01;
        if (!setHere) {
            advice = FootSlideAdvice.of(pace, stride).orElse(null);
            applied = List.of();
            gesture = new Object();
        }
        FootSlideAdvice now = advice;
        Nodes.setShown(box, now != null);
        if (now == null) return;
        obstacle.setText(now.obstacle());
        Nodes.setShown(obstacle, !now.plants());
        title.setText(now.plants() ? "Speeds that keep the feet planted:" : "Playable speeds, with some slide:");
        slowest.setText(setting(now, now.slowest()));
        fastest.setText(setting(now, now.fastest()));
        Nodes.setShown(range, now.slowest() < now.fastest());
        double speed = now.speedNear(pace.speed());
        showing = true;
        slider.setMin(now.slowest());
        slider.setMax(now.fastest());
        if (!slider.isValueChanging()) slider.setValue(speed);
        showing = false;
        boolean inUse = setHere
                || pace.plants(stride)
                || numbers(character, clip).equals(numbers(now.applyTo(character, clip, speed), clip));
        use.setText((inUse ? "In use: speed " : "Use speed ")
                + DecimalText.formatRounded(inUse ? pace.speed() : speed, 1) + ", frame time "
                + DecimalText.formatRounded(inUse ? pace.frameTime() : now.frameTimeAt(speed), 4));
        DisabledReasons.set(use, inUse, "The character already has this speed and frame time.");
    }

    /** Returns true if there is a setting on offer that is not in use. */
    boolean hasOffer() {
        return box.isVisible() && !use.isDisable();
    }

    boolean isRun() {
        return advice != null && advice.from().isRun();
    }

    /** Uses the setting on offer, if there is one, as part of a larger step to undo. */
    void useOffer(Object step) {
        gesture = step;
        if (hasOffer()) apply();
        gesture = new Object();
    }

    private void apply() {
        TabSnapshot shown = model.shown.get();
        FootSlideAdvice now = advice;
        if (shown == null || now == null) return;
        Clip clip = shown.character().clip(clipId).orElseThrow();
        double wanted = slider.getValue();
        applied = numbers(now.applyTo(shown.character(), clip, wanted), clip);
        shown.editor().edit(new Edit<>("Change speed and frame time", old -> now.applyTo(old, clip, wanted)), gesture);
    }

    private static List<Double> numbers(CharacterDef character, Clip clip) {
        return List.of(
                MovementSpeeds.speed(character, false),
                MovementSpeeds.speed(character, clip),
                MovementSpeeds.frameTime(character.clip(clip.id()).orElseThrow()));
    }

    private static String setting(FootSlideAdvice advice, double speed) {
        return DecimalText.formatRounded(speed, 1) + " at " + DecimalText.format(advice.frameTimeAt(speed)) + " s";
    }
}
