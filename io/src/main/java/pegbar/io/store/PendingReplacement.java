package pegbar.io.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file that is about to be replaced.
 *
 * @param newCopy a temporary file beside the target, with the new bytes
 * @param oldCopy a temporary file beside the target, with the old bytes, if a rollback may need them
 * @param stamp the target's size and modification time before the save
 */
record PendingReplacement(
        Path target, Path newCopy, @Nullable Path oldCopy, String stamp) {
    static PendingReplacement of(Path target, boolean undoable) {
        return new PendingReplacement(
                target, beside(target), undoable && Files.exists(target) ? beside(target) : null, stamp(target));
    }

    private static Path beside(Path target) {
        return target.resolveSibling(
                ".pegbar-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    /** Returns a file's size and modification time as text, or an empty string if the file does not exist. */
    static String stamp(Path file) {
        try {
            return Files.size(file) + " " + Files.getLastModifiedTime(file).toMillis();
        } catch (IOException e) {
            return "";
        }
    }

    boolean isTargetUnchanged() {
        return stamp(target).equals(stamp);
    }

    void deleteTempFiles() {
        Stream.of(newCopy, oldCopy).filter(Objects::nonNull).forEach(OwnFolders::remove);
    }
}
