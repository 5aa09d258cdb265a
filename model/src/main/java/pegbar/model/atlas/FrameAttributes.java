package pegbar.model.atlas;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.Vec2;
import pegbar.model.rig.ComposedFrame;

/**
 * The extra data that some formats store for a frame.
 *
 * @param pivot in pixels of the frame's box
 * @param millis how long it lasts; 0 if its format has no timing
 * @param mask for a frame that was packed as a polygon, the corners of its triangles in the box, three at a time
 * @param extras fields that are kept but not understood, such as nine-slice borders, as their file spells them
 * @param composed what it shows, if it is composed of parts
 */
public record FrameAttributes(
        @Nullable Vec2 pivot,
        int millis,
        List<Vec2> mask,
        Map<String, String> extras,
        @Nullable ComposedFrame composed) {
    public static final FrameAttributes NONE = new FrameAttributes(null, 0, List.of(), Map.of(), null);

    public FrameAttributes withPivot(@Nullable Vec2 point) {
        return new FrameAttributes(point, millis, mask, extras, composed);
    }

    public FrameAttributes withDuration(int time) {
        return new FrameAttributes(pivot, time, mask, extras, composed);
    }

    public FrameAttributes withMask(List<Vec2> corners) {
        return new FrameAttributes(pivot, millis, corners, extras, composed);
    }

    public FrameAttributes withoutMask() {
        return withMask(List.of());
    }

    public FrameAttributes withExtras(Map<String, String> fields) {
        return new FrameAttributes(pivot, millis, mask, fields, composed);
    }

    public FrameAttributes withRig(@Nullable ComposedFrame parts) {
        return new FrameAttributes(pivot, millis, mask, extras, parts);
    }
}
