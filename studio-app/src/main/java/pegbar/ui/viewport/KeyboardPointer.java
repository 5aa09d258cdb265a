package pegbar.ui.viewport;

import java.util.function.Consumer;
import pegbar.model.character.Pose;
import pegbar.model.geom.Vec2;

/** Stands in for the mouse pointer where a tool needs a click on the art. */
public final class KeyboardPointer {
    static final String ID = "pointer";

    private final Consumer<Vec2> onMoved;
    private Vec2 point = Vec2.ZERO;

    /** {@code onMoved} receives each new position, in world coordinates. */
    public KeyboardPointer(Consumer<Vec2> onMoved) {
        this.onMoved = onMoved;
    }

    /** The pointer as a handle. It starts in the middle of a pose's art, and one step is one pixel of that art. */
    public ViewportHandle over(Pose pose, String enterEffect, Consumer<Vec2> click) {
        Vec2 middle = pose.frame().drawnBounds().centre();
        Vec2 start = new Vec2(Math.floor(middle.x()) + 0.5, Math.floor(middle.y()) + 0.5).under(pose.matrix());
        double pixel = Math.abs(pose.matrix().m00());
        return new ViewportHandle(ID, "the pointer", point, (steps, gesture) -> moveTo(point.plus(steps.times(pixel))))
                .whenChosen(() -> moveTo(start))
                .withEnter(enterEffect, () -> click.accept(point));
    }

    private void moveTo(Vec2 next) {
        point = next;
        onMoved.accept(next);
    }
}
