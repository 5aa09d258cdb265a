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
 * A handle to an image. It is equal to another only while the file is unchanged, and holds no pixels.
 *
 * @param size with {@code modified}, tells one state of the file from another; negative if there is no file yet
 * @param premultiplied whether its colours are stored multiplied by their alpha
 * @param unsavedPixels the PNG that is to replace the file, and that this handle stands for until then
 * @param colours what is done to its pixels as they are decoded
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
    /** Compressed pixels that are on no disk. It is equal only to itself. */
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

    /** A PNG that will be written where there is no file yet. */
    public static ImageFile ofNewFile(Path path, byte[] png) {
        return new ImageFile(path, 1, 1, -1, FileTime.fromMillis(0), false, null, Recolouring.NONE).replacedBy(png);
    }

    public static boolean isPng(byte[] bytes) {
        return PngHeader.hasSignature(bytes);
    }

    /** Whether a PNG may be written under its name. */
    public boolean hasPngName() {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".png");
    }

    /** An image that will be written over this file. */
    public ImageFile replacedBy(byte[] bytes) {
        IntRect bounds = bounds(path, bytes);
        return new ImageFile(
                path, bounds.width(), bounds.height(), size, modified, false, new UnsavedPixels(bytes), colours);
    }

    /** The same unsaved pixels, to be written over another state of the file. */
    public ImageFile withFileState(ImageFile disk) {
        return new ImageFile(path, width, height, disk.size, disk.modified, premultiplied, unsavedPixels, colours);
    }

    public ImageFile premultiplied(boolean stored) {
        return new ImageFile(path, width, height, size, modified, stored, unsavedPixels, colours);
    }

    public ImageFile recoloured(Recolouring other) {
        return new ImageFile(path, width, height, size, modified, premultiplied, unsavedPixels, other);
    }

    /** Whether the file is no longer the one that this handle was made for. One that is gone has nothing to lose. */
    public boolean wasChangedOutside() {
        try {
            return Files.size(path) != size || !Files.getLastModifiedTime(path).equals(modified);
        } catch (IOException e) {
            return Files.exists(path);
        }
    }

    /** The bytes of its file, which the caller must not change. */
    public byte[] read() {
        return unsavedPixels == null ? Limits.read(path, Limits.IMAGE_BYTES) : unsavedPixels.png;
    }

    /** Its stored pixels as a PNG file: its own bytes, if it is one. */
    public byte[] readAsPng() {
        byte[] bytes = read();
        return isPng(bytes) ? bytes : PngEncoder.encode(ImageDecoders.texture(path, bytes));
    }

    /**
     * Decodes it to straight alpha.
     *
     * @param early is given the page as soon as others may watch it fill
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

    /** The memory that its pixels take. */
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
