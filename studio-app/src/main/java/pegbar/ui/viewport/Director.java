package pegbar.ui.viewport;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.state.Shown;

/** What a workspace puts on the viewport's stage, and what the left button does there. */
public interface Director {
    /**
     * A press of the left button.
     *
     * @param point on the stage
     * @param reach how near, on the stage, counts as hitting something
     */
    record Press(Vec2 point, double reach, int clicks) {}

    /**
     * A camera of the workspace's own. Each key keeps its own pan and zoom.
     *
     * @param area what it is fitted to at first
     * @param texel the size on the stage of a texel that should stay whole pixels; 0 for none
     */
    record Shot(Object key, Rect area, double texel) {}

    /** Empty for the clip's own camera, with the checkerboard, the frame box and the other aids. */
    default Optional<Shot> shot(Shown shown) {
        return Optional.empty();
    }

    /** Hears where on the stage the pointer is, or null when it has left. Gives whether the picture depends on that. */
    default boolean hover(@Nullable Vec2 point) {
        return false;
    }

    /** The picture, given the position of the playhead. */
    Staging stage(Shown shown, int index);

    /** Takes a press, and gives what hears how far it has been dragged, in stage pixels. Empty lets it pan. */
    default Optional<Consumer<Vec2>> press(Shown shown, Press press) {
        return Optional.empty();
    }
}
