package pegbar.io.document;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import pegbar.io.image.ImageFile;

/**
 * What a session must know about one kind of document. A new kind implements the five abstract methods and joins
 * {@link DocumentKinds#ALL}. It then has undo, saving, reloading, merging and recovery. Any thread may call any method.
 *
 * @param <D> an immutable document, which remembers the text that it was read from
 */
public interface DocumentKind<D> {
    /** The name of this kind in recovery files. It must never change. */
    String id();

    Class<D> type();

    /** Reads a document. Throws an {@link InputException} if the bytes cannot be used. */
    D read(Path file, byte[] bytes);

    /** The bytes to save. Throws an {@link InputException} if the file cannot hold an edit. */
    byte[] bytes(D document);

    /** Combines the user's edits of {@code base} with the changes that another program made to it. */
    MergeResult<D> merge(Path file, D base, D mine, D theirs);

    /** Whether two documents hold the same values, however their texts are written. */
    default boolean hasSameValues(D first, D second) {
        return first.equals(second);
    }

    /** Whether two documents hold the same values, apart from those that the file has no place for. */
    default boolean hasSameSavedValues(D first, D second) {
        return hasSameValues(first, second);
    }

    /** The document without the edits that its file has no place for. */
    default D savedPart(D document) {
        return document;
    }

    /** The document after its file got another name. */
    default D movedTo(D document, Path file) {
        return document;
    }

    /** Adapts an undo step's version of a document after its file was read again as {@code reread}. */
    default D afterReread(D version, D reread) {
        return version;
    }

    /** Throws an {@link InputException} if a file has changed so much that its tab cannot show it. */
    default void requireSameFormat(Path file, D before, D now) {}

    /** The other files that were read as parts of a document, each with the time of its last change. */
    default Map<Path, FileTime> companionFiles(D document) {
        return Map.of();
    }

    /** The new names that could stop the game from loading the file. The user is asked before they are saved. */
    default List<String> riskyNames(D saved, D edited) {
        return List.of();
    }

    /** The edited images that are saved together with a document. */
    default List<ImageFile> unsavedImages(D document) {
        return List.of();
    }

    /**
     * Is called just before a save, while the old files still exist. The supplier is called after the save, and its
     * function is applied to every version of the document, so that Undo can go back past the save.
     */
    default Supplier<UnaryOperator<D>> beforeSave(Path file, D saved, D edited) {
        return UnaryOperator::identity;
    }
}
