package pegbar.io.ops;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.workspace.Shelf;
import pegbar.io.write.Outputs;
import pegbar.io.write.PlanWriter;
import pegbar.model.work.Progress;

/**
 * What a file held when it was last read or saved.
 *
 * @param path its real path
 */
public record DiskCopy(Path path, Document document, ByteBuffer bytes) {
    public static DiskCopy read(Path file) {
        byte[] bytes = Limits.read(file, Limits.TEXT_BYTES);
        Path real = Shelf.realPath(file);
        return new DiskCopy(real, Document.read(real, bytes), ByteBuffer.wrap(bytes));
    }

    /** A file that holds a document's bytes. */
    public static DiskCopy of(Path realPath, Document document) {
        return new DiskCopy(realPath, document, ByteBuffer.wrap(document.bytes()));
    }

    /** Saves a document under a name that the user chose. It replaces any file there that nothing else uses. */
    public static DiskCopy write(Path file, Document document) {
        byte[] bytes = document.bytes();
        Outputs plan = new Outputs().put(file, bytes);
        PlanWriter.standard().write(plan, true, Progress.NONE);
        return new DiskCopy(Shelf.realPath(plan.files().get(0)), document, ByteBuffer.wrap(bytes));
    }

    /** Whether two hold the same, in the file and in any others that it consists of. */
    public boolean isSameAs(DiskCopy other) {
        return bytes.equals(other.bytes) && document.companions().equals(other.document.companions());
    }

    /** Whether another program has since put something else in the file. */
    public boolean wasChangedOutside() {
        return Files.exists(path)
                && !ByteBuffer.wrap(Limits.read(path, Limits.TEXT_BYTES)).equals(bytes);
    }
}
