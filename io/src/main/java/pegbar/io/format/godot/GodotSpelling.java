package pegbar.io.format.godot;

import java.util.List;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;

/** Spells values as Godot 4 does. */
final class GodotSpelling {
    private GodotSpelling() {}

    static String string(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    static String stringName(String text) {
        return "&" + string(text);
    }

    /** A float always has a decimal point. */
    static String real(double number) {
        return DecimalText.format(number) + (number == Math.rint(number) ? ".0" : "");
    }

    static String vector(List<Double> numbers) {
        return "Vector2(" + FieldValue.of(numbers).display() + ")";
    }

    static String rect(Rect rect) {
        return "Rect2("
                + FieldValue.of(List.of(rect.x(), rect.y(), rect.width(), rect.height()))
                        .display() + ")";
    }
}
