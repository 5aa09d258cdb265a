package pegbar.ui.inspector;

import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.model.field.Decimals;
import pegbar.model.field.Value;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/** A number with a slider and a field, and its saved value beside it once it has been changed. */
public final class SliderRow {
    private final Slot slot;
    private final double usualMost;
    private final ValueField field;
    private final Slider slider = new Slider();
    private final Button saved = StyleClass.styled(new Button("", Icon.REVERT.node()), StyleClass.TOOL);
    private final Label complaint = Nodes.wrapped("", StyleClass.ERROR);
    private final VBox row;
    private Slot.@Nullable Gesture gesture;
    private boolean showing;

    /** The slider runs from {@code least} to {@code most}, and further if the value does, in steps of so many decimal places. */
    public SliderRow(Slot slot, double least, double most, int places) {
        this.slot = slot;
        usualMost = most;
        field = new ValueField(slot, why -> {
            complaint.setText(why);
            Nodes.show(complaint, !why.isEmpty());
        });
        Label label = Nodes.label(slot.spec().label(), StyleClass.MUTED);
        label.setTooltip(new Tooltip(slot.spec().help()));
        field.scrubBy(label);
        field.node().setPrefWidth(64);
        field.node().setMinWidth(64);
        HBox.setHgrow(field.node(), Priority.NEVER);
        saved.setTooltip(new Tooltip("The saved value. Click to go back to it."));
        saved.setFocusTraversable(false);
        saved.setId(slot.id() + "-saved");
        Nodes.named(slider, slot.id() + "-slider", slot.spec().label());
        slider.setMin(least);
        slider.setBlockIncrement(slot.spec().step());
        slider.valueProperty().subscribe((before, now) -> {
            if (showing) return;
            Slot.Gesture running = gesture == null || !gesture.isCurrent() ? slot.begin() : gesture;
            gesture = running;
            running.type(Decimals.rounded(now.doubleValue(), places));
        });
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> gesture = null);
        HBox line = new HBox(4, label, Nodes.spring(), saved, field.node());
        line.setAlignment(Pos.CENTER_LEFT);
        row = new VBox(2, line, slider, complaint);
    }

    public Node node() {
        return row;
    }

    /** Shows the value now, and the one that the file has. */
    public void refresh(Optional<Value> onDisk) {
        field.refresh();
        double value =
                slot.value() instanceof Value.Num number && Double.isFinite(number.number()) ? number.number() : 0;
        showing = true;
        if (!slider.isValueChanging()) {
            slider.setMax(Math.max(usualMost, value));
            slider.setValue(value);
        }
        showing = false;
        Optional<Value> other = onDisk.filter(was -> !was.equals(slot.value()));
        saved.setVisible(other.isPresent());
        saved.setText(other.map(Value::display).orElse(""));
        saved.setAccessibleText("Go back to the saved " + slot.spec().label());
        saved.setOnAction(event -> other.ifPresent(was -> slot.begin().type(was.display())));
    }
}
