package pegbar.model.stage;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;

/**
 * The frames and pixels of a prop.
 *
 * @param pages the image of each page; empty while it is loading, or if it is missing
 */
public record PropSheet(Atlas atlas, IntFunction<Optional<Page>> pages) {
    /** The atlas of a whole image, which has one frame. */
    public static Atlas wholeImage(int width, int height) {
        return new Atlas(List.of(new Frame(0, "", 0, new Rect(0, 0, width, height), false, null)));
    }

    /** The size that Flixel gives a sprite with these frames, before any animation plays. */
    public static Vec2 sizeOf(Atlas atlas) {
        Rect box = atlas.frames().isEmpty() ? Rect.EMPTY : atlas.frames().get(0).box();
        return new Vec2(box.width(), box.height());
    }
}
