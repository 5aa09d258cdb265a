package pegbar.io.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.ObjIntConsumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import pegbar.io.InputException;
import pegbar.io.LfsPointer;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** Reads GIF, BMP, JPEG, WebP and TGA images through ImageIO, to which TwelveMonkeys adds the last three. */
final class ForeignImages {
    private interface Step<T> {
        T with(ImageReader reader) throws IOException;
    }

    private ForeignImages() {}

    /** Returns the image's bounds. It reads only the header. */
    static IntRect bounds(Path file, byte[] bytes) {
        return open(file, bytes, reader -> {
            IntRect bounds = bounds(reader);
            PngHeader.checkSize(file, bounds.width(), bounds.height());
            return bounds;
        });
    }

    static Page still(Path file, byte[] bytes) {
        return open(file, bytes, reader -> decode(file, reader, 0));
    }

    /**
     * Passes each frame of a GIF to {@code each}, with its duration in milliseconds. Any other image has one frame,
     * with a duration of 0.
     */
    static void read(Path file, byte[] bytes, ObjIntConsumer<Page> each) {
        open(file, bytes, reader -> {
            if (isGif(reader)) {
                frames(file, reader, each);
            } else {
                each.accept(decode(file, reader, 0), 0);
            }
            return true;
        });
    }

    static InputException damaged(Path file) {
        return PngHeader.damagedFileError(file, "it is cut short, or its data is not valid");
    }

    private static <T> T open(Path file, byte[] bytes, Step<T> step) {
        LfsPointer.refuseIfPointer(file.toString(), bytes);
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new InputException(
                        ProblemCode.BAD_IMAGE,
                        file,
                        "this is not a " + ImageDecoders.KINDS
                                + " image, whatever its name says; export it again as PNG");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                // The JPEG decoder only warns of a missing end, and fills the rest of the picture with grey.
                List<String> warnings = new ArrayList<>();
                reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
                T result = step.with(reader);
                if (warnings.stream().anyMatch(warning -> warning.contains("premature end"))) throw damaged(file);
                return result;
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException e) {
            // The readers throw many kinds of exception for damaged data.
            throw e instanceof InputException known ? known : damaged(file);
        }
    }

    private static boolean isGif(ImageReader reader) throws IOException {
        return reader.getFormatName().equalsIgnoreCase("gif");
    }

    private static IntRect bounds(ImageReader reader) throws IOException {
        if (!isGif(reader)) return new IntRect(0, 0, reader.getWidth(0), reader.getHeight(0));
        IIOMetadata screen = reader.getStreamMetadata();
        return new IntRect(
                0,
                0,
                Math.max(reader.getWidth(0), number(screen, "LogicalScreenDescriptor", "logicalScreenWidth")),
                Math.max(reader.getHeight(0), number(screen, "LogicalScreenDescriptor", "logicalScreenHeight")));
    }

    private static void frames(Path file, ImageReader reader, ObjIntConsumer<Page> each) throws IOException {
        int width = bounds(reader).width();
        int height = bounds(reader).height();
        PngHeader.checkSize(file, width, height);
        int count = reader.getNumImages(true);
        if (count == 0) throw damaged(file);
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
        PngHeader.checkSize(file, reader.getWidth(index), reader.getHeight(index));
        BufferedImage image = reader.read(index);
        int width = image.getWidth();
        // getRGB would treat a grey image's values as linear light, and brighten them.
        boolean grey = image.getType() == BufferedImage.TYPE_BYTE_GRAY;
        int[] pixels = grey
                ? image.getRaster().getSamples(0, 0, width, image.getHeight(), 0, (int[]) null)
                : image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        if (grey) Arrays.setAll(pixels, i -> Argb.pack(255, pixels[i], pixels[i], pixels[i]));
        return Page.of(width, image.getHeight(), pixels);
    }

    private static String text(IIOMetadata metadata, String element, String attribute) {
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        return root.getElementsByTagName(element).item(0) instanceof IIOMetadataNode node
                ? node.getAttribute(attribute)
                : "";
    }

    private static int number(IIOMetadata metadata, String element, String attribute) {
        return (int) DecimalText.parse(text(metadata, element, attribute)).orElse(0);
    }
}
