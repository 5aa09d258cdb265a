package pegbar.model.stage;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Pose;
import pegbar.model.draw.Blend;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Painter;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;

/**
 * One prop or character in the picture of a stage.
 *
 * @param item the prop, or the slot that the character stands on
 * @param actor null for a prop
 * @param pose where the camera sees it, in world coordinates
 * @param tint premultiplied
 */
public record StageLayer(
        StageItem item,
        @Nullable StageActor actor,
        Pose pose,
        IntFunction<Optional<Page>> pages,
        Filter filter,
        int tint) {
    /** Fainter pixels than this let a click through to what is behind them. */
    private static final int CLICKABLE_ALPHA = 32;

    /** The bounds of its pixels in the world. */
    public Rect bounds() {
        return pose.drawnBounds();
    }

    /** Whether it has a pixel at a world point. A composed frame counts as its whole bounds. */
    public boolean covers(Vec2 world) {
        if (tint >>> 24 == 0 || !bounds().contains(world)) return false;
        return pose.frame().rig().isPresent()
                || pages.apply(pose.frame().page())
                        .filter(page -> page.rowsReady() < page.height()
                                || pose.colourAt(page, world) >>> 24 >= CLICKABLE_ALPHA)
                        .isPresent();
    }

    /** The drawing of this layer, with a further matrix applied. It draws nothing if a page is not there. */
    DrawList drawing(Matrix3x2dc outer) {
        Map<Integer, Page> found = new HashMap<>();
        boolean ready = pose.frame().pages().allMatch(number -> {
            pages.apply(number).ifPresent(page -> found.put(number, page));
            return found.containsKey(number);
        });
        if (!ready || tint == 0 || pose.frame().isBlank()) return painter -> {};
        Pose placed = pose.transformedBy(outer);
        DrawList plain = painter -> paint(painter, placed, number -> Objects.requireNonNull(found.get(number)));
        Blend blend = item.look().blend();
        return blend == Blend.NORMAL ? plain : painter -> painter.group(placed.drawnBounds(), blend, plain);
    }

    private void paint(Painter painter, Pose placed, IntFunction<Page> images) {
        Matrix3x2dc matrix = placed.matrix();
        boolean solid = item instanceof StageProp prop && prop.art() instanceof PropArt.Solid;
        if (solid && matrix.m01() == 0 && matrix.m10() == 0) {
            Rect area = placed.drawnBounds();
            painter.fillRect(area.x(), area.y(), area.width(), area.height(), tint);
        } else {
            painter.setFilter(filter);
            placed.paint(painter, images, tint);
        }
    }
}
