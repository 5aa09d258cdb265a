package pegbar.io.paths;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Objects;

/** Writes paths with {@code /} on every system, as games and Pegbar's own files do. */
public final class SlashPaths {
    private SlashPaths() {}

    public static String of(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    /**
     * Returns the path from a file's folder to another file, or the absolute path if the two are on different drives.
     */
    public static String relativePath(Path file, Path other) {
        Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
        Path whole = other.toAbsolutePath().normalize();
        return of(Objects.equals(folder.getRoot(), whole.getRoot()) ? folder.relativize(whole) : whole);
    }

    /** Replaces the backslashes in a path that the user typed. */
    public static String of(String typed) {
        return typed.replace('\\', '/');
    }
}
