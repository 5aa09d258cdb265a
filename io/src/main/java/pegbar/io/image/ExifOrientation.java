package pegbar.io.image;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import pegbar.model.image.Page;

/** Turns a JPEG picture the way that its EXIF data says, as image viewers do. */
final class ExifOrientation {
    private static final int UPRIGHT = 1;

    private ExifOrientation() {}

    static Page applied(Page stored, byte[] jpeg) {
        int orientation = of(jpeg);
        if (orientation <= UPRIGHT || orientation > 8) return stored;
        boolean swapped = orientation >= 5;
        boolean fromRight = List.of(2, 3, 7, 8).contains(orientation);
        boolean fromBottom = List.of(3, 4, 6, 7).contains(orientation);
        int width = swapped ? stored.height() : stored.width();
        int[] pixels = new int[stored.width() * stored.height()];
        Arrays.setAll(pixels, i -> {
            int x = swapped ? i / width : i % width;
            int y = swapped ? i % width : i / width;
            return stored.pixel(fromRight ? stored.width() - 1 - x : x, fromBottom ? stored.height() - 1 - y : y);
        });
        return Page.of(width, pixels.length / width, pixels);
    }

    private static int of(byte[] jpeg) {
        try {
            List<JPEGSegment> segments =
                    JPEGSegmentUtil.readSegments(new ByteArrayImageInputStream(jpeg), JPEG.APP1, "Exif");
            if (segments.isEmpty()) return UPRIGHT;
            byte[] exif = segments.get(0).data().readAllBytes();
            // One byte of padding comes before the TIFF data.
            Entry entry = new TIFFReader()
                    .read(new ByteArrayImageInputStream(exif, 1, exif.length - 1))
                    .getEntryById(TIFF.TAG_ORIENTATION);
            return entry != null && entry.getValue() instanceof Number number ? number.intValue() : UPRIGHT;
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            // Viewers also show a picture as it is stored when its EXIF data is damaged.
            return UPRIGHT;
        }
    }
}
