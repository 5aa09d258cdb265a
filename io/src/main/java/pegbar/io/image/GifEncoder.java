package pegbar.io.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import pegbar.model.clip.RoundedFrameDelays;
import pegbar.model.image.Page;
import pegbar.model.image.Palette;

/**
 * Encodes a GIF with one palette. Each frame is a whole picture, and is cleared before the next.
 *
 * <p>The JDK's writer encodes each frame as a separate GIF, so that frames can be encoded on several threads. These
 * GIFs all have the same header and palette, so only the first frame keeps them. The trailer byte is written once, at
 * the end.
 */
public record GifEncoder(int width, int height, RoundedFrameDelays delays, Palette palette)
        implements AnimationEncoder {
    private static final int HEADER_BYTES = 13;

    /** The byte of the header whose lowest three bits give the size of the palette. */
    private static final int PALETTE_SIZE_AT = 10;

    private static final byte TRAILER = 0x3B;

    /** Returns no bytes, because the header is written with the first frame. */
    @Override
    public byte[] header() {
        return new byte[0];
    }

    @Override
    public byte[] encodeFrame(int step, Page picture) {
        byte[] gif = encode(step, indexed(picture));
        int paletteBytes = 3 * (2 << (gif[PALETTE_SIZE_AT] & 7));
        return Arrays.copyOfRange(gif, step == 0 ? 0 : HEADER_BYTES + paletteBytes, gif.length - 1);
    }

    @Override
    public byte[] trailer() {
        return new byte[] {TRAILER};
    }

    private BufferedImage indexed(Page picture) {
        // GIF's compression needs codes of at least two bits, which is four entries.
        int[] colours = Arrays.copyOf(
                palette.colours().stream().mapToInt(Integer::intValue).toArray(),
                Math.max(4, palette.colours().size()));
        BufferedImage image = new BufferedImage(
                width,
                height,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(8, colours.length, colours, 0, false, Palette.CLEAR, DataBuffer.TYPE_BYTE));
        byte[] entries = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        int[] pixels = picture.pixels();
        for (int i = 0; i < pixels.length; i++) {
            entries[i] = i > 0 && pixels[i] == pixels[i - 1] ? entries[i - 1] : (byte) palette.entry(pixels[i]);
        }
        return image;
    }

    private byte[] encode(int step, BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageWriteParam notInterlaced = writer.getDefaultWriteParam();
            notInterlaced.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), notInterlaced);
            String format = metadata.getNativeMetadataFormatName();
            IIOMetadataNode tree = new IIOMetadataNode(format);
            tree.appendChild(timing(step));
            if (step == 0 && delays.loops()) tree.appendChild(repeatForever());
            metadata.mergeTree(format, tree);
            writer.setOutput(out);
            // The writer puts the palette into the header only when it writes a sequence.
            writer.prepareWriteSequence(null);
            writer.writeToSequence(new IIOImage(image, null, metadata), notInterlaced);
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private IIOMetadataNode timing(int step) {
        IIOMetadataNode control = new IIOMetadataNode("GraphicControlExtension");
        control.setAttribute("disposalMethod", "restoreToBackgroundColor");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "TRUE");
        control.setAttribute("transparentColorIndex", Integer.toString(Palette.CLEAR));
        control.setAttribute(
                "delayTime", Integer.toString(delays.steps().get(step).units()));
        return control;
    }

    /** Returns the Netscape loop extension with a count of 0, which means forever. */
    private static IIOMetadataNode repeatForever() {
        IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
        loop.setAttribute("applicationID", "NETSCAPE");
        loop.setAttribute("authenticationCode", "2.0");
        loop.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
        extensions.appendChild(loop);
        return extensions;
    }
}
