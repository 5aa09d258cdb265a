package pegbar.io.ops;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.store.AtomicWriter;

/**
 * What a file held when it was last read or saved.
 *
 * @param path its real path
 */
public record DiskCopy(Path path, Document document, ByteBuffer bytes) {
    public static DiskCopy read(Path file) {
        byte[] bytes = Limits.read(file, Limits.TEXT_BYTES);
        Path real = realPath(file);
        return new DiskCopy(real, Document.read(real, bytes), ByteBuffer.wrap(bytes));
    }

    /** Saves a document atomically. */
    public static DiskCopy write(Path file, Document document) {
        byte[] bytes = document.bytes();
        AtomicWriter.STANDARD.write(file, bytes);
        return new DiskCopy(realPath(file), document, ByteBuffer.wrap(bytes));
    }

    /** One name for a file however it is reached; a file that does not exist keeps the name given. */
    public static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            return file.toAbsolutePath().normalize();
        }
    }

    /** Whether another program has since put something else in the file. */
    public boolean wasChangedOutside() {
        return Files.exists(path)
                && !ByteBuffer.wrap(Limits.read(path, Limits.TEXT_BYTES)).equals(bytes);
    }
}
