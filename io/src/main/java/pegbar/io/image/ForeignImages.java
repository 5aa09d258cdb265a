package pegbar.io.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.ObjIntConsumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.model.field.Decimals;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** Reads GIF, JPEG and BMP files, through the JDK's own readers. */
public final class ForeignImages {
    private ForeignImages() {}

    /** Gives each frame in turn as a viewer would show it, with its milliseconds; 0 for a still. */
    public static void read(Path file, byte[] bytes, ObjIntConsumer<Page> each) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new InputException(
                        "bad-image", file, "this is not a PNG, GIF, JPEG or BMP image; export it again as PNG");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                if (reader.getFormatName().equalsIgnoreCase("gif")) {
                    frames(file, reader, each);
                } else {
                    each.accept(decode(file, reader, 0), 0);
                }
            } finally {
                reader.dispose();
            }
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | NegativeArraySizeException e) {
            throw PngHeader.damaged(file, "it is cut short, or its data is not valid");
        }
    }

    private static void frames(Path file, ImageReader reader, ObjIntConsumer<Page> each) throws IOException {
        int width = Math.max(
                reader.getWidth(0),
                number(reader.getStreamMetadata(), "LogicalScreenDescriptor", "logicalScreenWidth"));
        int height = Math.max(
                reader.getHeight(0),
                number(reader.getStreamMetadata(), "LogicalScreenDescriptor", "logicalScreenHeight"));
        checkSize(file, width, height);
        int count = reader.getNumImages(true);
        int[] canvas = new int[width * height];
        for (int i = 0; i < count; i++) {
            IIOMetadata about = reader.getImageMetadata(i);
            Page part = decode(file, reader, i);
            int left = number(about, "ImageDescriptor", "imageLeftPosition");
            int top = number(about, "ImageDescriptor", "imageTopPosition");
            String disposal = text(about, "GraphicControlExtension", "disposalMethod");
            int[] shown = canvas.clone();
            for (int y = top; y < Math.min(height, top + part.height()); y++) {
                for (int x = left; x < Math.min(width, left + part.width()); x++) {
                    int pixel = part.pixel(x - left, y - top);
                    if (pixel >>> 24 != 0) shown[y * width + x] = pixel;
                    if (!disposal.equals("restoreToPrevious")) {
                        canvas[y * width + x] =
                                disposal.equals("restoreToBackgroundColor") ? Argb.CLEAR : shown[y * width + x];
                    }
                }
            }
            int delay = number(about, "GraphicControlExtension", "delayTime");
            each.accept(Page.of(width, height, shown), count == 1 ? 0 : 10 * (delay < 2 ? 10 : delay));
        }
    }

    private static Page decode(Path file, ImageReader reader, int index) throws IOException {
        checkSize(file, reader.getWidth(index), reader.getHeight(index));
        BufferedImage image = reader.read(index);
        int width = image.getWidth();
        // getRGB would take a grey image's values for linear light, and brighten them.
        boolean grey = image.getType() == BufferedImage.TYPE_BYTE_GRAY;
        int[] pixels = grey
                ? image.getRaster().getSamples(0, 0, width, image.getHeight(), 0, (int[]) null)
                : image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        if (grey) Arrays.setAll(pixels, i -> Argb.pack(255, pixels[i], pixels[i], pixels[i]));
        return Page.of(width, image.getHeight(), pixels);
    }

    private static void checkSize(Path file, int width, int height) {
        if (!Limits.allowsImage(width, height)) {
            throw new InputException(
                    "too-large",
                    file,
                    "the image is " + width + " x " + height + ", more than " + Limits.imageLimit()
                            + "; make it smaller");
        }
    }

    private static String text(IIOMetadata metadata, String element, String attribute) {
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        return root.getElementsByTagName(element).item(0) instanceof IIOMetadataNode node
                ? node.getAttribute(attribute)
                : "";
    }

    private static int number(IIOMetadata metadata, String element, String attribute) {
        return (int) Decimals.parse(text(metadata, element, attribute)).orElse(0);
    }
}
