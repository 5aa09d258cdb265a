package pegbar.io.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import pegbar.io.InputException;
import pegbar.model.check.ProblemCode;

/** A temporary folder that is deleted when it is closed. */
public final class TemporaryFolder implements AutoCloseable {
    private final Path folder;

    public TemporaryFolder() {
        try {
            folder = Files.createTempDirectory("pegbar-").toRealPath();
        } catch (IOException e) {
            throw failure(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    public Path folder() {
        return folder;
    }

    /** Writes a file without syncing it, because nothing in this folder needs to survive a crash. */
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
                ProblemCode.UNWRITABLE,
                file,
                "a temporary file could not be written (" + InputException.reason(cause) + "); make room on that disk");
    }

    @Override
    public void close() {
        OwnFolders.remove(folder);
    }
}
