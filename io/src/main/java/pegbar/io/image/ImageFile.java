package pegbar.io.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.aseprite.AsepriteSheet;
import pegbar.io.aseprite.AsepriteSprite;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Recolouring;

/**
 * A handle to an image file, without its decoded pixels. Two handles are equal only if the file did not change between
 * them.
 *
 * @param size the file's size, or negative if there is no file yet; with {@code modified}, it identifies the file's
 *     state
 * @param premultiplied whether the colours are stored multiplied by their alpha
 * @param unsavedPixels a PNG that will replace the file, and that is read in place of the file until then
 * @param colours the recolouring that is applied when the pixels are decoded
 */
public record ImageFile(
        Path path,
        int width,
        int height,
        long size,
        FileTime modified,
        boolean premultiplied,
        @Nullable UnsavedPixels unsavedPixels,
        Recolouring colours) {
    /** Compressed pixels that are not saved yet. An instance is equal only to itself. */
    public static final class UnsavedPixels {
        private final byte[] png;

        private UnsavedPixels(byte[] png) {
            this.png = png;
        }
    }

    /** Reads an image's header, or the structure of an Aseprite file. */
    public static ImageFile of(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] start = in.readNBytes(PngHeader.BYTES);
            IntRect bounds = bounds(path, isPng(start) ? start : Limits.read(path, Limits.IMAGE_BYTES));
            return new ImageFile(
                    path,
                    bounds.width(),
                    bounds.height(),
                    Files.size(path),
                    Files.getLastModifiedTime(path),
                    false,
                    null,
                    Recolouring.NONE);
        } catch (IOException e) {
            throw InputException.ofReadFailure(path, e);
        }
    }

    /** Returns a handle to a PNG that will be written where there is no file yet. */
    public static ImageFile ofNewFile(Path path, byte[] png) {
        return new ImageFile(path, 1, 1, -1, FileTime.fromMillis(0), false, null, Recolouring.NONE).replacedBy(png);
    }

    public static boolean isPng(byte[] bytes) {
        return PngHeader.hasSignature(bytes);
    }

    /** Returns true if the file's name ends in {@code .png}, so that a PNG may be written to it. */
    public boolean hasPngName() {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".png");
    }

    /** Returns a handle to an unsaved image that will replace this file. */
    public ImageFile replacedBy(byte[] bytes) {
        IntRect bounds = bounds(path, bytes);
        return new ImageFile(
                path, bounds.width(), bounds.height(), size, modified, false, new UnsavedPixels(bytes), colours);
    }

    /** Returns a handle with the same unsaved pixels, but with the file size and time of {@code disk}. */
    public ImageFile withFileState(ImageFile disk) {
        return new ImageFile(path, width, height, disk.size, disk.modified, premultiplied, unsavedPixels, colours);
    }

    public ImageFile premultiplied(boolean stored) {
        return new ImageFile(path, width, height, size, modified, stored, unsavedPixels, colours);
    }

    public ImageFile recoloured(Recolouring other) {
        return new ImageFile(path, width, height, size, modified, premultiplied, unsavedPixels, other);
    }

    /**
     * Returns true if the file changed after this handle was made. A deleted file counts as unchanged, because writing
     * it loses nothing.
     */
    public boolean wasChangedOutside() {
        try {
            return Files.size(path) != size || !Files.getLastModifiedTime(path).equals(modified);
        } catch (IOException e) {
            return Files.exists(path);
        }
    }

    /** Returns the bytes of the file, or of its unsaved replacement. The caller must not change them. */
    public byte[] read() {
        return unsavedPixels == null ? Limits.read(path, Limits.IMAGE_BYTES) : unsavedPixels.png;
    }

    /** Returns the stored pixels as a PNG file. A PNG's bytes are returned unchanged. */
    public byte[] readAsPng() {
        byte[] bytes = read();
        return isPng(bytes) ? bytes : PngEncoder.encode(ImageDecoders.texture(path, bytes));
    }

    /**
     * Decodes the image to straight alpha.
     *
     * @param early receives the page as soon as other threads may read it while it fills
     * @param beforeStall runs before an allocation that stalls every thread
     */
    public Page decode(Consumer<Page> early, Runnable beforeStall) {
        byte[] bytes = read();
        Page page;
        if (AsepriteSprite.hasSignature(bytes)) {
            page = new AsepriteSheet(AsepriteSprite.read(path, bytes)).page();
        } else if (!isPng(bytes)) {
            page = ImageDecoders.texture(path, bytes);
        } else {
            PngDecoder decoder = new PngDecoder(path, bytes);
            if (!premultiplied && colours.equals(Recolouring.NONE)) early.accept(decoder.page());
            page = decoder.decode(beforeStall);
        }
        int[] pixels = page.pixels();
        if (premultiplied) Arrays.setAll(pixels, i -> Argb.unpremultiply(pixels[i]));
        colours.apply(pixels);
        return page;
    }

    /** Returns the memory that the decoded pixels need. */
    public long memoryBytes() {
        return 4L * width * height;
    }

    private static IntRect bounds(Path path, byte[] bytes) {
        if (AsepriteSprite.hasSignature(bytes)) {
            AsepriteSheet sheet = new AsepriteSheet(AsepriteSprite.read(path, bytes));
            return new IntRect(0, 0, sheet.width(), sheet.height());
        }
        if (!isPng(bytes)) return ForeignImages.bounds(path, bytes);
        PngHeader header = PngHeader.parse(path, bytes);
        return new IntRect(0, 0, header.width(), header.height());
    }
}
