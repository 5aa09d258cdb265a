package pegbar.io.document;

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
 * @param path the file's real path
 */
public record SavedDocument<D>(DocumentKind<D> kind, Path path, D document, ByteBuffer bytes) {
    public static <D> SavedDocument<D> read(DocumentKind<D> kind, Path file) {
        byte[] bytes = Limits.read(file, Limits.TEXT_BYTES);
        return parse(kind, FileCache.realPath(file), bytes);
    }

    /** Reads a character file or an atlas. */
    public static SavedDocument<Document> read(Path file) {
        return read(DocumentKinds.ANIMATION, file);
    }

    /** Describes a file that holds these bytes, without looking at the disk. */
    public static <D> SavedDocument<D> parse(DocumentKind<D> kind, Path realPath, byte[] bytes) {
        return new SavedDocument<>(kind, realPath, kind.read(realPath, bytes), ByteBuffer.wrap(bytes));
    }

    /** Describes a file that holds this character or atlas, without looking at the disk. */
    public static SavedDocument<Document> of(Path realPath, Document document) {
        return new SavedDocument<>(DocumentKinds.ANIMATION, realPath, document, ByteBuffer.wrap(document.bytes()));
    }

    /** Saves a document under a name that the user chose. It replaces any file there that nothing else uses. */
    public static <D> SavedDocument<D> write(PlanWriter writer, DocumentKind<D> kind, Path file, D document) {
        byte[] bytes = kind.bytes(document);
        WritePlan plan = new WritePlan().put(file, bytes);
        writer.write(plan, true, Progress.NONE);
        return new SavedDocument<>(kind, FileCache.realPath(plan.files().get(0)), document, ByteBuffer.wrap(bytes));
    }

    /** The same file after it was given other contents. */
    public SavedDocument<D> with(D otherDocument, ByteBuffer otherBytes) {
        return new SavedDocument<>(kind, path, otherDocument, otherBytes);
    }

    /** Whether both hold the same, in the file itself and in its companion files. */
    public boolean isSameAs(SavedDocument<D> other) {
        return bytes.equals(other.bytes) && kind.companionFiles(document).equals(kind.companionFiles(other.document));
    }

    /** Whether another program has since put something else in the file. */
    public boolean wasChangedOutside() {
        return Files.exists(path)
                && !ByteBuffer.wrap(Limits.read(path, Limits.TEXT_BYTES)).equals(bytes);
    }

    /** The same value, typed for a kind. It fails if the document is of another kind. */
    public <T> SavedDocument<T> as(DocumentKind<T> expected) {
        return new SavedDocument<>(expected, path, expected.type().cast(document), bytes);
    }
}
