package pegbar.model.scene;

import pegbar.model.clip.Facing;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** What an entity looks like. Its asset is named by its path from the project's root. */
public sealed interface Renderable {
    String path();

    /**
     * The quad from 0, 0 to its size in the entity's own x and y.
     *
     * @param width with {@code height}; if either is 0, the longer side is 1
     * @param source empty for the whole texture
     * @param tint straight
     */
    record Picture(String path, double width, double height, IntRect source, int tint) implements Renderable {
        public static Picture of(String path) {
            return new Picture(path, 0, 0, IntRect.EMPTY, Argb.WHITE);
        }

        public Vec2 size(Page shown) {
            return width > 0 && height > 0
                    ? new Vec2(width, height)
                    : new Vec2(shown.width(), shown.height()).times(1.0 / Math.max(shown.width(), shown.height()));
        }
    }

    /** An OBJ model. */
    record Model(String path) implements Renderable {}

    /** A character, with its feet at the entity's origin. An empty name or clip means the first one. */
    record AnimatedCharacter(String path, String character, String clip, Facing facing) implements Renderable {}
}
