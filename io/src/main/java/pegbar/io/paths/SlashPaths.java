package pegbar.io.paths;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Objects;

/** Paths as games and our own files spell them: with {@code /} on every system. */
public final class SlashPaths {
    private SlashPaths() {}

    public static String of(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    /** The path from a file's folder to another file; the whole of it if they are on different drives. */
    public static String relativePath(Path file, Path other) {
        Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
        Path whole = other.toAbsolutePath().normalize();
        return of(Objects.equals(folder.getRoot(), whole.getRoot()) ? folder.relativize(whole) : whole);
    }

    /** A path that a person typed. */
    public static String of(String typed) {
        return typed.replace('\\', '/');
    }
}
