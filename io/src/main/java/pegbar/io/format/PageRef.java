package pegbar.io.format;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import pegbar.io.image.ImageFile;

/**
 * One page as its atlas names it.
 *
 * @param width with {@code height}, the size that the atlas states; 0 if it states none
 * @param unsaved pixels that have been edited, and that saving will write; null if the image is as on the disk
 * @param settings its other fields, such as filters, as its file spells them; pages whose settings differ stay apart
 */
public record PageRef(
        String image,
        int width,
        int height,
        boolean premultiplied,
        @Nullable ImageFile unsaved,
        Map<String, String> settings) {
    public PageRef(String image, int width, int height, boolean premultiplied, @Nullable ImageFile unsaved) {
        this(image, width, height, premultiplied, unsaved, Map.of());
    }

    public PageRef(String image) {
        this(image, 0, 0, false, null);
    }

    /** A page with new pixels. */
    public static PageRef of(String image, ImageFile unsaved) {
        return new PageRef(image, unsaved.width(), unsaved.height(), false, unsaved);
    }

    /** A page with the same settings, for another image. */
    public PageRef repainted(String name, int newWidth, int newHeight) {
        return new PageRef(name, newWidth, newHeight, premultiplied, null, settings);
    }

    /** The same page with new pixels, which are stored as the old ones were. */
    public PageRef repainted(ImageFile pixels) {
        return repainted(image, pixels.width(), pixels.height()).with(pixels);
    }

    /** The same page in another image file. */
    public PageRef named(String other) {
        return new PageRef(other, width, height, premultiplied, unsaved);
    }

    public PageRef with(@Nullable ImageFile pixels) {
        return new PageRef(image, width, height, premultiplied, pixels, settings);
    }
}
