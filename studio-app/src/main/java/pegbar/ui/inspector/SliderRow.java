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
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldValue;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/** A number with a slider and a field, and its saved value beside it once it has been changed. */
public final class SliderRow {
    private final FieldBinding binding;
    private final double usualMost;
    private final ValueField field;
    private final Slider slider = new Slider();
    private final Button saved = StyleClass.styled(new Button("", Icon.REVERT.node()), StyleClass.TOOL);
    private final Label complaint = Nodes.wrapped("", StyleClass.ERROR);
    private final VBox row;
    private FieldBinding.@Nullable EditGesture editGesture;
    private boolean showing;

    /**
     * The slider runs from {@code least} to {@code most}, and further if the value is outside that range. The last
     * argument is the number of decimal places of a step.
     */
    public SliderRow(FieldBinding binding, double least, double most, int places) {
        this.binding = binding;
        usualMost = most;
        field = new ValueField(binding, why -> {
            complaint.setText(why);
            Nodes.setShown(complaint, !why.isEmpty());
        });
        Label label = Nodes.label(binding.spec().label(), StyleClass.MUTED);
        label.setTooltip(new Tooltip(binding.spec().help()));
        field.enableDragOn(label);
        field.node().setPrefWidth(64);
        field.node().setMinWidth(64);
        HBox.setHgrow(field.node(), Priority.NEVER);
        saved.setTooltip(new Tooltip("The saved value. Click to go back to it."));
        saved.setFocusTraversable(false);
        saved.setId(binding.id() + "-saved");
        Nodes.withIdAndName(slider, binding.id() + "-slider", binding.spec().label());
        slider.setMin(least);
        slider.setBlockIncrement(binding.spec().step());
        slider.valueProperty().subscribe((before, now) -> {
            if (showing) return;
            FieldBinding.EditGesture running =
                    editGesture == null || !editGesture.isCurrent() ? binding.beginGesture() : editGesture;
            editGesture = running;
            running.applyText(DecimalText.formatRounded(now.doubleValue(), places));
        });
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> editGesture = null);
        HBox line = new HBox(4, label, Nodes.spacer(), saved, field.node());
        line.setAlignment(Pos.CENTER_LEFT);
        row = new VBox(2, line, slider, complaint);
    }

    public Node node() {
        return row;
    }

    /** Shows the current value, and the saved value if it differs. */
    public void refresh(Optional<FieldValue> onDisk) {
        field.refresh();
        double value = binding.value() instanceof FieldValue.NumberValue number && Double.isFinite(number.number())
                ? number.number()
                : 0;
        showing = true;
        if (!slider.isValueChanging()) {
            slider.setMax(Math.max(usualMost, value));
            slider.setValue(value);
        }
        showing = false;
        Optional<FieldValue> other = onDisk.filter(was -> !was.equals(binding.value()));
        saved.setVisible(other.isPresent());
        saved.setText(other.map(FieldValue::display).orElse(""));
        saved.setAccessibleText("Go back to the saved " + binding.spec().label());
        saved.setOnAction(event -> other.ifPresent(was -> binding.beginGesture().applyText(was.display())));
    }
}
