package pegbar.model.stage;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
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
    private static final int MAX_CELLS = 10_000;

    /** The atlas of a whole image, which has one frame. */
    public static Atlas wholeImage(int width, int height) {
        return new Atlas(List.of(new Frame(0, "", 0, new Rect(0, 0, width, height), false, null)));
    }

    /** The size that Flixel gives a sprite with these frames, before any animation plays. */
    public static Vec2 sizeOf(Atlas atlas) {
        Rect box = atlas.frames().isEmpty() ? Rect.EMPTY : atlas.frames().get(0).box();
        return new Vec2(box.width(), box.height());
    }

    /** The atlas that a prop makes of an image without an atlas file: its cells in rows, or else the whole image. */
    public static Atlas ofImage(PropArt art, int width, int height) {
        if (!(art instanceof PropArt.Animated animated) || animated.cell().equals(Vec2.ZERO)) {
            return wholeImage(width, height);
        }
        int shorter = Math.min(width, height);
        int cellWidth = animated.cell().x() < 1
                ? shorter
                : (int) Math.min(width, animated.cell().x());
        int cellHeight = animated.cell().y() < 1
                ? shorter
                : (int) Math.min(height, animated.cell().y());
        int columns = width / cellWidth;
        return new Atlas(IntStream.range(0, Math.min(MAX_CELLS, columns * (height / cellHeight)))
                .mapToObj(i -> new Frame(
                        i,
                        "",
                        0,
                        new Rect(
                                i % columns * cellWidth, Math.floorDiv(i, columns) * cellHeight, cellWidth, cellHeight),
                        false,
                        null))
                .toList());
    }
}
