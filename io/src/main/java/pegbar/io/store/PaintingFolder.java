package pegbar.io.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The folder of the PNGs that painting programs edit. A file that the user has changed is never replaced or deleted,
 * because it may be the only copy of their work.
 */
public final class PaintingFolder {
    private final Path folder;
    private final Map<Path, byte[]> written = new HashMap<>();

    public PaintingFolder(UserFolders home) {
        folder = home.paintings();
    }

    /** Writes a PNG under a name that no file has yet, and returns its path. {@code name} must be safe as a file name. */
    public synchronized Path add(String name, byte[] png) {
        Path file = folder.resolve(name + ".png");
        for (int number = 2; Files.exists(file) || written.containsKey(file); number++) {
            file = folder.resolve(name + " (" + number + ").png");
        }
        AtomicWriter.PLAIN.write(file, png);
        written.put(file, png);
        return file;
    }

    /** Deletes the files that still hold exactly what {@link #add} wrote. */
    public synchronized void removeUnchangedFiles() {
        written.forEach((file, png) -> {
            try {
                if (Files.size(file) == png.length && Arrays.equals(Files.readAllBytes(file), png)) Files.delete(file);
            } catch (IOException e) {
                System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a working picture stays", e);
            }
        });
        written.clear();
    }
}
