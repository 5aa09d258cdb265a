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
 * @param fresh its new bytes, beside it
 * @param old its old ones, beside it, if they may be needed again
 * @param stamp its size and time before
 */
record Replacement(Path target, Path fresh, @Nullable Path old, String stamp) {
    static Replacement of(Path target, boolean undoable) {
        return new Replacement(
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

    boolean isAsItWas() {
        return stamp(target).equals(stamp);
    }

    void tidy() {
        Stream.of(fresh, old).filter(Objects::nonNull).forEach(Folders::remove);
    }
}
