package pegbar.io.image;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ObjIntConsumer;
import pegbar.model.image.Page;

/** Decodes an image in any supported format, which it detects from the content. Decoding a PNG never loads ImageIO. */
public final class ImageDecoders {
    /** The endings of image files, the most usual first. */
    public static final List<String> ENDINGS =
            List.of(".png", ".webp", ".jpg", ".jpeg", ".jfif", ".jpe", ".tga", ".gif", ".bmp", ".apng");

    /** The kinds of image that are read, for messages. */
    public static final String KINDS = "PNG, JPEG, WebP, TGA, GIF or BMP";

    private ImageDecoders() {}

    public static boolean hasImageName(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return ENDINGS.stream().anyMatch(name::endsWith);
    }

    /** Returns true if the bytes start with the signature of a PNG, JPEG or WebP image. */
    public static boolean hasSignature(byte[] bytes) {
        return PngHeader.hasSignature(bytes) || isJpeg(bytes) || WebpFrames.isOne(bytes);
    }

    /**
     * Passes each frame to {@code each} as an image viewer would show it, with its duration in milliseconds. A still
     * image has a duration of 0.
     */
    public static void frames(Path file, byte[] bytes, ObjIntConsumer<Page> each) {
        if (PngHeader.hasSignature(bytes)) {
            ApngFrames.read(file, bytes, each);
        } else if (isJpeg(bytes)) {
            each.accept(ExifOrientation.applied(ForeignImages.still(file, bytes), bytes), 0);
        } else if (WebpFrames.isOne(bytes)) {
            new WebpFrames(file, bytes).read(each);
        } else {
            ForeignImages.read(file, bytes, each);
        }
    }

    /**
     * Returns the picture that a game loads as a texture. This is the first frame as it is stored, ignoring any EXIF
     * orientation.
     */
    public static Page texture(Path file, byte[] bytes) {
        if (PngHeader.hasSignature(bytes)) return new PngDecoder(file, bytes).decode();
        if (isJpeg(bytes)) return ForeignImages.still(file, bytes);
        List<Page> first = new ArrayList<>();
        frames(file, bytes, (page, millis) -> {
            if (first.isEmpty()) first.add(page);
        });
        return first.get(0);
    }

    private static boolean isJpeg(byte[] bytes) {
        return bytes.length > 2 && bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xD8 && bytes[2] == (byte) 0xFF;
    }
}
