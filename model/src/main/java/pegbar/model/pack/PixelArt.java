package pegbar.model.pack;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells small pixel art from painted art, for files that do not say whether their art should be smoothed. */
public final class PixelArt {
    private static final int LARGEST = 256;
    private static final int MOST_COLOURS = 256;

    /** Pixel art may have a few translucent colours for shadows and glows. Smooth edges need many more. */
    private static final int MOST_ALPHAS = 8;

    private PixelArt() {}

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
