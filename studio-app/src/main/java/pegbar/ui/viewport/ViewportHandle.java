package pegbar.ui.viewport;

import pegbar.model.geom.Vec2;

/**
 * Something in the viewport that the arrow keys can move, such as the corner of a box.
 *
 * @param id stays the same while the handle is moved
 * @param name completes "Arrows move …", such as "the camera target"
 * @param point where the handle is, in world coordinates
 * @param onChosen runs when the user chooses the handle
 * @param onLeft runs when the user lets go of the handle with Escape or Enter
 * @param enterEffect completes "Enter …", such as "removes it"; empty if Enter only lets go of the handle
 */
public record ViewportHandle(
        String id,
        String name,
        Vec2 point,
        Mover mover,
        Runnable onChosen,
        Runnable onLeft,
        String enterEffect,
        Runnable onEnter) {
    /** Moves a handle from where it is now. */
    public interface Mover {
        /**
         * Makes one move.
         *
         * @param steps whole steps to the right and down on the screen
         * @param gesture is equal for the moves that are one step to undo
         */
        void moveBy(Vec2 steps, Object gesture);
    }

    public ViewportHandle(String id, String name, Vec2 point, Mover mover) {
        this(id, name, point, mover, () -> {}, () -> {}, "", () -> {});
    }

    public ViewportHandle whenChosen(Runnable work) {
        return new ViewportHandle(id, name, point, mover, work, onLeft, enterEffect, onEnter);
    }

    public ViewportHandle whenLeft(Runnable work) {
        return new ViewportHandle(id, name, point, mover, onChosen, work, enterEffect, onEnter);
    }

    public ViewportHandle withEnter(String effect, Runnable work) {
        return new ViewportHandle(id, name, point, mover, onChosen, onLeft, effect, work);
    }
}
