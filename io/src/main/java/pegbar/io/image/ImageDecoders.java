package pegbar.io.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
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

    /** The endings of the images that the window offers to open, as a sheet or as an animation. */
    public static final List<String> OPENED_ENDINGS = List.of(".png", ".gif", ".apng");

    /** The kinds of image that are read, for messages. */
    public static final String KINDS = "PNG, JPEG, WebP, TGA, GIF or BMP";

    private static final int HEADER_BYTES = 1 << 16;
    private static final String APNG_CHUNK = "\0\0\0\bacTL";
    private static final String WEBP_CHUNK = "ANIM\6\0\0\0";

    private ImageDecoders() {}

    public static boolean hasImageName(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return ENDINGS.stream().anyMatch(name::endsWith);
    }

    /** Returns true if the bytes start with the signature of a PNG, JPEG or WebP image. */
    public static boolean hasSignature(byte[] bytes) {
        return PngHeader.hasSignature(bytes) || isJpeg(bytes) || WebpFrames.isOne(bytes);
    }

    /** Returns true if an image is a GIF, or has the chunk that starts a PNG or WebP animation near its start. */
    public static boolean mayBeAnimated(byte[] bytes) {
        String start = start(bytes);
        return start.startsWith("GIF8")
                || (hasSignature(bytes) && (start.contains(APNG_CHUNK) || start.contains(WEBP_CHUNK)));
    }

    /** The same for a file. One that cannot be read is not animated, and is reported by whatever opens it. */
    public static boolean mayBeAnimated(Path image) {
        try (InputStream in = Files.newInputStream(image)) {
            return mayBeAnimated(in.readNBytes(HEADER_BYTES));
        } catch (IOException e) {
            return false;
        }
    }

    /** Returns true if an animated image stops at its end. A GIF loops only if it has the block that says so. */
    public static boolean playsOnce(byte[] bytes) {
        String start = start(bytes);
        if (start.startsWith("GIF8")) return !start.contains("NETSCAPE2.0") && !start.contains("ANIMEXTS1.0");
        // In both chunks, the number of plays follows four other bytes.
        return PngHeader.hasSignature(bytes)
                ? start.startsWith("\0\0\0\1", start.indexOf(APNG_CHUNK) + APNG_CHUNK.length() + 4)
                : start.startsWith("\1\0", start.indexOf(WEBP_CHUNK) + WEBP_CHUNK.length() + 4);
    }

    private static String start(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, HEADER_BYTES), ISO_8859_1);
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
