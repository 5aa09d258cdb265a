package pegbar.ui.viewport;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.state.TabSnapshot;

/** What a workspace puts on the viewport's stage, and what the left button does there. */
public interface ViewportContent {
    /**
     * A press of the left button.
     *
     * @param point on the stage
     * @param hitRadius how near, on the stage, counts as hitting something
     */
    record MousePress(Vec2 point, double hitRadius, int clicks) {}

    /**
     * A camera of the workspace's own. Each key keeps its own pan and zoom.
     *
     * @param area what it is fitted to at first
     * @param texelSize the size on the stage of a texel that should stay whole pixels; 0 for none
     */
    record CameraSetup(Object key, Rect area, double texelSize) {}

    /** Empty for the clip's own camera, with the checkerboard, the frame box and the other aids. */
    default Optional<CameraSetup> cameraSetup(TabSnapshot shown) {
        return Optional.empty();
    }

    /** Hears where on the stage the pointer is, or null when it has left. Gives whether the picture depends on that. */
    default boolean hover(@Nullable Vec2 point) {
        return false;
    }

    /** The picture, given the position of the playhead. */
    ViewportItems buildContent(TabSnapshot shown, int index);

    /** Takes a press, and gives what hears how far it has been dragged, in stage pixels. Empty lets it pan. */
    default Optional<Consumer<Vec2>> press(TabSnapshot shown, MousePress mousePress) {
        return Optional.empty();
    }
}
