package pegbar.io.session;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import pegbar.io.Limits;
import pegbar.io.assets.FileCache;
import pegbar.io.format.Document;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.work.Progress;

/**
 * What a file held when it was last read or saved.
 *
 * @param path its real path
 */
public record SavedDocument(Path path, Document document, ByteBuffer bytes) {
    public static SavedDocument read(Path file) {
        byte[] bytes = Limits.read(file, Limits.TEXT_BYTES);
        Path real = FileCache.realPath(file);
        return new SavedDocument(real, Document.read(real, bytes), ByteBuffer.wrap(bytes));
    }

    /** A file that holds a document's bytes. */
    public static SavedDocument of(Path realPath, Document document) {
        return new SavedDocument(realPath, document, ByteBuffer.wrap(document.bytes()));
    }

    /** Saves a document under a name that the user chose. It replaces any file there that nothing else uses. */
    public static SavedDocument write(Path file, Document document) {
        byte[] bytes = document.bytes();
        WritePlan plan = new WritePlan().put(file, bytes);
        PlanWriter.standard().write(plan, true, Progress.NONE);
        return new SavedDocument(FileCache.realPath(plan.files().get(0)), document, ByteBuffer.wrap(bytes));
    }

    /** Whether two hold the same, in the file and in any others that it consists of. */
    public boolean isSameAs(SavedDocument other) {
        return bytes.equals(other.bytes) && document.companionFiles().equals(other.document.companionFiles());
    }

    /** Whether another program has since put something else in the file. */
    public boolean wasChangedOutside() {
        return Files.exists(path)
                && !ByteBuffer.wrap(Limits.read(path, Limits.TEXT_BYTES)).equals(bytes);
    }
}
