package pegbar.io.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Lists and clears folders of our own. Neither ever fails. */
final class OwnFolders {
    private OwnFolders() {}

    /** By their real paths, in order; none if the folder cannot be read. */
    static List<Path> entries(Path folder) {
        try (Stream<Path> all = Files.list(folder.toRealPath())) {
            return all.sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** Deletes a file or folder of our own with all that is in it, as far as it can. */
    static void remove(Path folder) {
        if (!Files.exists(folder)) return;
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.sorted(Comparator.reverseOrder()).toList()) Files.deleteIfExists(path);
        } catch (IOException | UncheckedIOException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a temporary folder stays", e);
        }
    }
}
