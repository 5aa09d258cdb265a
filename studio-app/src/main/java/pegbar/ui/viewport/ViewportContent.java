package pegbar.ui.viewport;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.app.tabs.TabSnapshot;

/**
 * What a workspace shows in the viewport, and what the left button does there. Positions are world coordinates, before
 * pan and zoom.
 */
public interface ViewportContent {
    /**
     * A press of the left button.
     *
     * @param point in world coordinates
     * @param hitRadius how near the press must be to something to hit it, in world units
     */
    record MousePress(Vec2 point, double hitRadius, int clicks) {}

    /**
     * A camera that belongs to the workspace. The viewport keeps a separate pan and zoom for each key.
     *
     * @param area the area that the camera is fitted to at first
     * @param texelSize the size in world units of a texel that should stay a whole number of pixels; 0 for none
     */
    record CameraSetup(Object key, Rect area, double texelSize) {}

    /**
     * The workspace's own camera. If it is empty, the viewport uses the clip's camera and draws the checkerboard, the
     * frame box and the other aids.
     */
    default Optional<CameraSetup> cameraSetup(TabSnapshot shown) {
        return Optional.empty();
    }

    /** The area of the world that fills the game's screen, if the viewport is to look through the game's camera. */
    default Optional<Rect> gameCamera() {
        return Optional.empty();
    }

    /**
     * Receives the pointer's position, or null when the pointer has left. Returns true if the picture must be redrawn.
     */
    default boolean hover(@Nullable Vec2 point) {
        return false;
    }

    /** Returns what to draw for a position of the playhead. */
    ViewportItems buildContent(TabSnapshot shown, int index);

    /**
     * Handles a press. Returns a listener for the distance dragged, in world units, or empty to let the drag pan the
     * view.
     */
    default Optional<Consumer<Vec2>> press(TabSnapshot shown, MousePress mousePress) {
        return Optional.empty();
    }

    /** Is called when a mouse button is released, after the last move of a drag. */
    default void release() {}

    /** What the keyboard can move, in the order in which K chooses it. Whatever {@link #press} can drag must be here too. */
    default List<ViewportHandle> handles(TabSnapshot shown) {
        return List.of();
    }

    /** Whether the arrow keys play a game here, so that they cannot move the view. */
    default boolean playsWithArrowKeys() {
        return false;
    }
}
