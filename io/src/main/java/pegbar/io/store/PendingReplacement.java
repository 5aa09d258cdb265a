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
 * @param newCopy its new bytes, beside it
 * @param oldCopy its old ones, beside it, if they may be needed again
 * @param stamp its size and time before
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

    /** Empty if there is no file. */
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
