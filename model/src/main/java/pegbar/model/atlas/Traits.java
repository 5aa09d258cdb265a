package pegbar.model.atlas;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.Vec2;
import pegbar.model.rig.Rig;

/**
 * What some formats say of a frame besides where its pixels are.
 *
 * @param pivot in pixels of the frame's box
 * @param millis how long it lasts; 0 if its format has no timing
 * @param mask for a frame that was packed as a polygon, the corners of its triangles in the box, three at a time
 * @param extras fields that are kept but not understood, such as nine-slice borders, as their file spells them
 * @param rig what it shows, if it is composed of parts
 */
public record Traits(
        @Nullable Vec2 pivot,
        int millis,
        List<Vec2> mask,
        Map<String, String> extras,
        @Nullable Rig rig) {
    public static final Traits NONE = new Traits(null, 0, List.of(), Map.of(), null);

    public Traits withPivot(@Nullable Vec2 point) {
        return new Traits(point, millis, mask, extras, rig);
    }

    public Traits lasting(int time) {
        return new Traits(pivot, time, mask, extras, rig);
    }

    public Traits unmasked() {
        return new Traits(pivot, millis, List.of(), extras, rig);
    }

    public Traits withExtras(Map<String, String> fields) {
        return new Traits(pivot, millis, mask, fields, rig);
    }

    public Traits composedOf(@Nullable Rig parts) {
        return new Traits(pivot, millis, mask, extras, parts);
    }
}
