package pegbar.io.image;

import java.nio.file.Path;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** Builds the frames of an animated PNG or WebP file, in which each frame draws only the part that changes. */
final class AnimationCanvas {
    /** What happens to a frame's area after the frame was shown. */
    enum Disposal {
        KEEP,
        CLEAR,
        RESTORE
    }

    private final Path file;
    private final int width;
    private final int height;
    private final int[] pixels;

    AnimationCanvas(Path file, int width, int height) {
        PngHeader.checkSize(file, width, height);
        this.file = file;
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
    }

    /** Draws a part, and returns the whole picture. A part that does not blend replaces the pixels under it. */
    Page show(Page part, int left, int top, boolean blends, Disposal disposal) {
        if (left < 0 || top < 0 || left > width - part.width() || top > height - part.height()) {
            throw PngHeader.damagedFileError(file, "one of its frames lies outside the picture");
        }
        int[] shown = pixels.clone();
        for (int y = 0; y < part.height(); y++) {
            for (int x = 0; x < part.width(); x++) {
                int at = (top + y) * width + left + x;
                shown[at] = blends ? over(part.pixel(x, y), shown[at]) : part.pixel(x, y);
                if (disposal != Disposal.RESTORE) pixels[at] = disposal == Disposal.CLEAR ? Argb.CLEAR : shown[at];
            }
        }
        return Page.of(width, height, shown);
    }

    /** Blends one colour over another. Neither is premultiplied, so faint pixels keep their colour. */
    private static int over(int above, int below) {
        int own = (above >>> 24) * 255;
        if (own == 0) return below;
        int rest = (below >>> 24) * (255 - (above >>> 24));
        int all = own + rest;
        int result = ((all + 127) / 255) << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= (((above >> shift & 255) * own + (below >> shift & 255) * rest + all / 2) / all) << shift;
        }
        return result;
    }
}
