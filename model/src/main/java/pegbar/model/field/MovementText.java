package pegbar.model.field;

import java.util.ArrayList;
import java.util.List;
import pegbar.model.geom.Vec2;

/** Puts a movement on the screen into words. */
public final class MovementText {
    private MovementText() {}

    /** Returns a text such as "24 px left and 3 px up". A direction that rounds to 0 at {@code places} is left out. */
    public static String of(Vec2 by, int places) {
        List<String> parts = new ArrayList<>();
        double x = DecimalText.round(by.x(), places);
        double y = DecimalText.round(by.y(), places);
        if (x != 0) parts.add(DecimalText.format(Math.abs(x)) + (x < 0 ? " px left" : " px right"));
        if (y != 0) parts.add(DecimalText.format(Math.abs(y)) + (y < 0 ? " px up" : " px down"));
        return parts.isEmpty() ? "0 px" : String.join(" and ", parts);
    }
}
