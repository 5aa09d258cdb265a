package pegbar.io.document;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pegbar.io.image.ImageFile;

/**
 * A document at one moment, with the saved state that its edits started from. It is immutable, so other threads may use it.
 *
 * @param mine the document with the user's edits, including any imported pixels
 */
public record EditedFile<D>(SavedDocument<D> base, D mine) {
    public Path path() {
        return base.path();
    }

    public DocumentKind<D> kind() {
        return base.kind();
    }

    /** The bytes to save. Throws an {@link InputException} if the file cannot hold an edit. */
    public byte[] bytes() {
        return kind().bytes(mine);
    }

    public List<ImageFile> unsavedImages() {
        return kind().unsavedImages(mine);
    }

    /** Whether saving would change the values in the file. */
    public boolean hasEditsToSave() {
        return !kind().hasSameSavedValues(mine, base.document());
    }

    /**
     * Reads what the file holds now. A deleted file counts as unchanged. If its folder is missing too, reading fails,
     * because the folder may be on a drive that is not connected.
     */
    public SavedDocument<D> onDisk() {
        boolean deleted = !Files.exists(path()) && Files.isDirectory(path().resolveSibling("."));
        return deleted ? base : SavedDocument.read(kind(), path());
    }
}
