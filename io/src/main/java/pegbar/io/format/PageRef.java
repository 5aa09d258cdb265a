package pegbar.io.format;

import org.jspecify.annotations.Nullable;
import pegbar.io.image.ImageFile;

/**
 * One page as its atlas names it.
 *
 * @param width with {@code height}, the size that the atlas states; 0 if it states none
 * @param unsaved pixels that have been edited, and that saving will write; null if the image is as on the disk
 */
public record PageRef(
        String image,
        int width,
        int height,
        boolean premultiplied,
        @Nullable ImageFile unsaved) {
    PageRef(String image) {
        this(image, 0, 0, false, null);
    }

    /** A page with new pixels. */
    public static PageRef of(String image, ImageFile unsaved) {
        return new PageRef(image, unsaved.width(), unsaved.height(), false, unsaved);
    }

    public PageRef with(@Nullable ImageFile pixels) {
        return new PageRef(image, width, height, premultiplied, pixels);
    }
}
