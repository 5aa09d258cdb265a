package pegbar.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import pegbar.model.field.Decimals;
import pegbar.model.field.Kind;
import pegbar.model.field.Value;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/**
 * A text field that edits as you type. Enter or leaving it ends the step, and Escape takes it back. For a number, the
 * arrows step it and dragging its label scrubs it; with Shift, ten times as far.
 */
final class ValueField {
    private static final int WHOLE = -1;
    private static final double PIXELS_A_STEP = 3;

    private final Slot slot;
    private final int part;
    private final Consumer<String> onComplaint;
    private final TextField field = new TextField();
    private Slot.@Nullable Gesture gesture;
    private boolean changing;
    private boolean showing;

    ValueField(Slot slot, Consumer<String> onComplaint) {
        this(slot, WHOLE, "", onComplaint);
    }

    /** A field for one number of a list. */
    ValueField(Slot slot, int part, String partName, Consumer<String> onComplaint) {
        this.slot = slot;
        this.part = part;
        this.onComplaint = onComplaint;
        Nodes.named(
                Nodes.growing(field),
                slot.id() + (part == WHOLE ? "" : "-" + part),
                (slot.spec().label() + " " + partName).strip());
        field.setPrefWidth(40);
        field.setEditable(slot.spec().kind() != Kind.RAW || slot.spec().isFreeForm());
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
        if (!changing && !(gesture != null && gesture.isCurrent())) finish();
    }

    /** Lets a label be dragged to change the number. */
    void scrubBy(Node label) {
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
    void complete(String text) {
        field.setText(text);
        field.end();
    }

    private void key(KeyEvent event) {
        KeyCode code = event.getCode();
        if ((code == KeyCode.UP || code == KeyCode.DOWN) && (part != WHOLE || slot.value() instanceof Value.Num)) {
            set(number() + (code == KeyCode.UP ? 1 : -1) * step(event.isShiftDown()));
            field.end();
            event.consume();
        } else if (code == KeyCode.ESCAPE && gesture != null) {
            gesture.cancel();
            finish();
        } else if (code == KeyCode.ENTER) {
            finish();
        }
    }

    private double step(boolean large) {
        return slot.spec().step() * (large ? 10 : 1);
    }

    private double number() {
        return Decimals.parse(shownValue()).orElse(0);
    }

    /** Stepping stops at the end of a field's range. */
    private void set(double number) {
        String text = Decimals.rounded(number, 6);
        String last = shownValue();
        field.setText(text);
        if (field.getPseudoClassStates().contains(StyleClass.INVALID)) field.setText(last);
    }

    private void apply(String text) {
        Slot.Gesture running = gesture == null ? slot.begin() : gesture;
        gesture = running;
        changing = true;
        try {
            complain(running.type(part == WHOLE ? text : withPart(text))
                    .map(Nodes::sentence)
                    .orElse(""));
        } finally {
            changing = false;
        }
    }

    private String withPart(String text) {
        List<String> parts = new ArrayList<>(((Value.Nums) slot.value())
                .numbers().stream()
                        .limit(slot.spec().kind() == Kind.COLOUR ? 3 : 2)
                        .map(Decimals::plain)
                        .toList());
        parts.set(
                part,
                Decimals.parse(text).stream()
                        .mapToObj(Decimals::plain)
                        .findFirst()
                        .orElse("?"));
        return String.join(",", parts);
    }

    private void finish() {
        gesture = null;
        complain("");
        showing = true;
        if (!field.getText().equals(shownValue())) {
            field.setText(shownValue());
            if (field.isFocused()) field.end();
        }
        showing = false;
    }

    private String shownValue() {
        Value value = slot.value();
        return part == WHOLE
                ? slot.spec().kind().display(value)
                : Decimals.plain(((Value.Nums) value).numbers().get(part));
    }

    private void complain(String why) {
        field.pseudoClassStateChanged(StyleClass.INVALID, !why.isEmpty());
        onComplaint.accept(why);
    }
}
