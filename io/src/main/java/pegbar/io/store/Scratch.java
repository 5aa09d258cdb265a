package pegbar.io.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import pegbar.io.InputException;

/** A temporary folder that goes when it is closed. */
public final class Scratch implements AutoCloseable {
    private final Path folder;

    public Scratch() {
        try {
            folder = Files.createTempDirectory("pegbar-").toRealPath();
        } catch (IOException e) {
            throw failure(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    public Path folder() {
        return folder;
    }

    /** Nothing here is worth syncing. */
    public void put(Path file, byte[] bytes) {
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.write(file, bytes);
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    private static InputException failure(Path file, IOException cause) {
        return new InputException(
                "unwritable",
                file,
                "a temporary file could not be written (" + InputException.reason(cause) + "); make room on that disk");
    }

    @Override
    public void close() {
        remove(folder);
    }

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
