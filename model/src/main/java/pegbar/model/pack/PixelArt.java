package pegbar.model.pack;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.geom.Rect;

/** Tells small pixel art from painted art, for files that do not say whether their art should be smoothed. */
public final class PixelArt {
    /** Frames that are stored no larger than this count as pixel art when their pixels are not known. */
    private static final int SMALL = 64;

    private static final int LARGEST = 256;
    private static final int MOST_COLOURS = 256;

    /** Pixel art may have a few translucent colours for shadows and glows. Smooth edges need many more. */
    private static final int MOST_ALPHAS = 8;

    private PixelArt() {}

    /** Whether all the frames of an atlas are very small. */
    public static boolean isLikely(Atlas atlas) {
        return !atlas.frames().isEmpty()
                && !atlas.isComposed()
                && atlas.frames().stream().map(Frame::rect).allMatch(PixelArt::isSmall);
    }

    /** Whether a frame that is stored in this rectangle is very small. */
    public static boolean isSmall(Rect stored) {
        return Math.max(stored.width(), stored.height()) <= SMALL;
    }

    /** Whether most of some images are small, and have few colours and hard edges. */
    public static boolean isLikely(List<FrameImage> images) {
        List<PixelBlock> blocks =
                images.stream().map(FrameImage::block).distinct().toList();
        return 2 * blocks.stream().filter(PixelArt::isLikely).count() > blocks.size();
    }

    private static boolean isLikely(PixelBlock block) {
        if (Math.max(block.visibleBounds().width(), block.visibleBounds().height()) > LARGEST) return false;
        Set<Integer> colours = new HashSet<>();
        Set<Integer> alphas = new HashSet<>();
        int last = 0;
        for (int pixel : block.pixels) {
            if (pixel == last || pixel >>> 24 == 0) continue;
            last = pixel;
            colours.add(pixel);
            alphas.add(pixel >>> 24);
            if (colours.size() > MOST_COLOURS || alphas.size() > MOST_ALPHAS) return false;
        }
        return true;
    }
}
