package pegbar.io.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Lists and deletes Pegbar's own folders. Its methods ignore I/O errors. */
final class OwnFolders {
    private OwnFolders() {}

    /** Returns the real paths of a folder's entries, sorted. The list is empty if the folder cannot be read. */
    static List<Path> entries(Path folder) {
        try (Stream<Path> all = Files.list(folder.toRealPath())) {
            return all.sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** Deletes one of Pegbar's own files, or a folder with all its contents. It stops quietly at the first error. */
    static void remove(Path folder) {
        if (!Files.exists(folder)) return;
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.sorted(Comparator.reverseOrder()).toList()) Files.deleteIfExists(path);
        } catch (IOException | UncheckedIOException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a temporary folder stays", e);
        }
    }
}
