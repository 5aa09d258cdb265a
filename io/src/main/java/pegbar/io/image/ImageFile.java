package pegbar.io.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import pegbar.io.InputException;

/** A handle to an image on disk. It is equal to another only while the file is unchanged, and holds no pixels. */
public record ImageFile(Path path, int width, int height, long size, FileTime modified) {
    /** Reads the header alone. */
    public static ImageFile of(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            PngHeader header = PngHeader.parse(path, in.readNBytes(PngHeader.BYTES));
            return new ImageFile(
                    path, header.width(), header.height(), Files.size(path), Files.getLastModifiedTime(path));
        } catch (IOException e) {
            throw InputException.reading(path, e);
        }
    }

    public static boolean isPng(byte[] bytes) {
        return PngHeader.hasSignature(bytes);
    }

    /** The memory that its pixels take. */
    public long bytes() {
        return 4L * width * height;
    }
}
