package pegbar.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldValue;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/**
 * A text field that edits as you type. Enter or leaving the field ends the undo step, and Escape cancels it. The arrow
 * keys, or dragging the label, change a number; Shift makes each step ten times as large.
 */
final class ValueField {
    private static final int WHOLE = -1;
    private static final double PIXELS_A_STEP = 3;

    private final FieldBinding binding;
    private final int part;
    private final Consumer<String> onComplaint;
    private final TextField field = new TextField();
    private FieldBinding.@Nullable EditGesture editGesture;
    private boolean changing;
    private boolean showing;

    ValueField(FieldBinding binding, Consumer<String> onComplaint) {
        this(binding, WHOLE, "", onComplaint);
    }

    /** A field for one number of a list. */
    ValueField(FieldBinding binding, int part, String partName, Consumer<String> onComplaint) {
        this.binding = binding;
        this.part = part;
        this.onComplaint = onComplaint;
        Nodes.withIdAndName(
                Nodes.growing(field),
                binding.id() + (part == WHOLE ? "" : "-" + part),
                (binding.spec().label() + " " + partName).strip());
        field.setPrefWidth(40);
        field.setEditable(
                binding.spec().kind() != FieldKind.RAW || binding.spec().isFreeForm());
        field.textProperty().subscribe((before, now) -> {
            if (!showing) apply(now);
        });
        field.focusedProperty().subscribe((before, now) -> {
            if (!now) finish();
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    TextField node() {
        return field;
    }

    /** Shows the file's value, unless this field is what just changed it. */
    void refresh() {
        if (!changing && !(editGesture != null && editGesture.isCurrent())) finish();
    }

    /** Lets a label be dragged to change the number. */
    void enableDragOn(Node label) {
        label.getStyleClass().add(StyleClass.SCRUB);
        label.setOnMousePressed(press -> {
            finish();
            double from = number();
            label.setOnMouseDragged(drag -> set(from
                    + Math.rint((drag.getScreenX() - press.getScreenX()) / PIXELS_A_STEP) * step(drag.isShiftDown())));
        });
        label.setOnMouseReleased(event -> finish());
    }

    /** Replaces the text as if it had been typed. */
    void replaceText(String text) {
        field.setText(text);
        field.end();
    }

    private void key(KeyEvent event) {
        KeyCode code = event.getCode();
        if ((code == KeyCode.UP || code == KeyCode.DOWN)
                && (part != WHOLE || binding.value() instanceof FieldValue.NumberValue)) {
            set(number() + (code == KeyCode.UP ? 1 : -1) * step(event.isShiftDown()));
            field.end();
            event.consume();
        } else if (code == KeyCode.ESCAPE && editGesture != null) {
            editGesture.cancel();
            finish();
        } else if (code == KeyCode.ENTER) {
            finish();
        }
    }

    private double step(boolean large) {
        return binding.spec().step() * (large ? 10 : 1);
    }

    private double number() {
        return DecimalText.parse(shownValue()).orElse(0);
    }

    /** Stepping stops at the end of a field's range. */
    private void set(double number) {
        String text = DecimalText.formatRounded(number, 6);
        String last = shownValue();
        field.setText(text);
        if (field.getPseudoClassStates().contains(StyleClass.INVALID)) field.setText(last);
    }

    private void apply(String text) {
        FieldBinding.EditGesture running = editGesture == null ? binding.beginGesture() : editGesture;
        editGesture = running;
        changing = true;
        try {
            showError(running.applyText(part == WHOLE ? text : withPart(text))
                    .map(Nodes::sentence)
                    .orElse(""));
        } finally {
            changing = false;
        }
    }

    private String withPart(String text) {
        List<String> parts = new ArrayList<>(((FieldValue.NumberList) binding.value())
                .numbers().stream()
                        .limit(binding.spec().kind() == FieldKind.COLOUR ? 3 : 2)
                        .map(DecimalText::format)
                        .toList());
        parts.set(
                part,
                (binding.spec().isScale() ? DecimalText.parseScale(text) : DecimalText.parse(text))
                        .stream().mapToObj(DecimalText::format).findFirst().orElse("?"));
        return String.join(",", parts);
    }

    private void finish() {
        editGesture = null;
        showError("");
        showing = true;
        if (!field.getText().equals(shownValue())) {
            field.setText(shownValue());
            if (field.isFocused()) field.end();
        }
        showing = false;
    }

    private String shownValue() {
        FieldValue value = binding.value();
        return part == WHOLE
                ? binding.spec().kind().display(value)
                : DecimalText.format(((FieldValue.NumberList) value).numbers().get(part));
    }

    private void showError(String why) {
        field.pseudoClassStateChanged(StyleClass.INVALID, !why.isEmpty());
        onComplaint.accept(why);
    }
}
