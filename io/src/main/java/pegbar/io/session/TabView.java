package pegbar.io.session;

import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.check.Problem;

/** Whatever shows a {@link SessionTab}. Its methods are called on the thread that owns the session. */
public interface TabView<D> {
    /**
     * The result of reading a view's sheets or other used files again.
     *
     * @param replaced whether a file that the older versions of the document rely on has been overwritten
     * @param trouble why one of the files could not be used; null if all could
     * @param show shows the files, and runs the given change of the documents at the same moment
     */
    record UsedFiles(
            boolean changed, boolean replaced, @Nullable Problem trouble, Consumer<Runnable> show) {}

    /** The other documents that it shows, such as atlases. If they are being edited, they are saved with this tab. */
    default Stream<Path> usedDocuments() {
        return Stream.empty();
    }

    /** Every further file that it uses or has looked for. The session watches them. */
    default Stream<Path> usedFiles() {
        return Stream.empty();
    }

    /** While this is true, the tab is neither reloaded nor saved automatically. */
    default boolean isPaused() {
        return false;
    }

    /** Runs a change of the tab's documents, and shows the result. */
    default void showChange(Runnable change) {
        change.run();
    }

    /** Is called after a save or a closed tab, which may have changed whether this tab is unsaved. */
    default void refresh() {}

    /** Is called after recovered work has changed these files. */
    default void recovered(Set<Path> files) {}

    /** Prepares to read the used files after a change on disk. The supplier runs on the disk thread. */
    default Supplier<UsedFiles> prepareReload(D document) {
        return () -> new UsedFiles(false, false, null, this::showChange);
    }

    /**
     * Prepares for a save that replaces images. The function runs on the disk thread after the save, and gets the tab's
     * document. Its result runs on the owner's thread, and must drop the handles of the old images.
     */
    default Function<D, Runnable> prepareForNewImages() {
        return document -> () -> {};
    }
}
