package pegbar.io.ops.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an export was last made from, and what it wrote. It is saved with the export, so that a fresh clone knows it too.
 *
 * @param sourceHash one hash of the settings and of every source file; empty if the export was never built
 * @param furtherSources the files that were read besides the inputs, such as a character's sheets
 * @param files the hash of each file that was written
 * @param leftOver the same for files that only an earlier build wrote, and that a later one may therefore replace
 */
record BuildRecord(String sourceHash, List<Path> furtherSources, Map<Path, String> files, Map<Path, String> leftOver) {
    static final BuildRecord NONE = new BuildRecord("", List.of(), Map.of(), Map.of());

    /** The hash that a file had when the export wrote it, or null if it never did. */
    @Nullable
    String hashOf(Path file) {
        return files.getOrDefault(file, leftOver.get(file));
    }
}
