package pegbar.io.store;

import java.nio.file.Path;

/** Paths as games and our own files spell them: with {@code /} on every system. */
public final class Slashes {
    private Slashes() {}

    public static String of(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    /** A path that a person typed. */
    public static String of(String typed) {
        return typed.replace('\\', '/');
    }
}
