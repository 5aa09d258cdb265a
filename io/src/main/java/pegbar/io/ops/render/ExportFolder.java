package pegbar.io.ops.render;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import pegbar.io.assets.GameFolders;

/**
 * Chooses where pictures and reports go unless the user chooses another place. Games load whatever lies in their data
 * folders, so an export never goes there.
 */
public final class ExportFolder {
    private static final String NAME = "exports";
    private static final Set<String> DATA_FOLDERS = Set.of("characters", "data", "images", "assets");

    /** A data folder may lie this many levels inside another, as {@code images} does in {@code assets/shared}. */
    private static final int NESTING = 2;

    /** A folder further above a file than this is not taken for one of its game's data folders. */
    private static final int DEPTH = 6;

    private ExportFolder() {}

    /**
     * Returns the folder {@code exports} beside the data folders that hold a file or a folder. If that place cannot be
     * written to, the result is a folder in the user's home. The folder may not exist yet.
     */
    public static Path of(Path source) {
        Path absolute = source.toAbsolutePath().normalize();
        Path start =
                Files.isDirectory(absolute) ? absolute : Objects.requireNonNullElse(absolute.getParent(), absolute);
        List<Path> above =
                Stream.iterate(start, Objects::nonNull, Path::getParent).toList();
        Path game = GameFolders.gameOf(start.resolve(NAME)).orElse(null);
        Path top = game == null ? start : game;
        int reach = DEPTH;
        for (int level = 0; level <= reach && level + 1 < above.size(); level++) {
            Path folder = above.get(level);
            if (DATA_FOLDERS.contains(String.valueOf(folder.getFileName()).toLowerCase(Locale.ROOT))) {
                top = above.get(level + 1);
                reach = level + NESTING;
            } else if (folder.equals(game)) {
                break;
            }
        }
        return Files.isWritable(top) ? top.resolve(NAME) : Path.of(System.getProperty("user.home"), "pegbar-exports");
    }
}
