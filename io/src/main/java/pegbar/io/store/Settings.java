package pegbar.io.store;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What Pegbar remembers for a user.
 *
 * @param recent files, newest first
 * @param assetRoots further folders to find images in
 */
public record Settings(boolean lightTheme, List<Path> recent, List<Path> assetRoots) {
    public static final Settings DEFAULT = new Settings(false, List.of(), List.of());

    private static final int MAX_RECENT = 10;

    public Settings {
        recent = List.copyOf(recent);
        assetRoots = List.copyOf(assetRoots);
    }

    public Settings withLightTheme(boolean light) {
        return new Settings(light, recent, assetRoots);
    }

    public Settings withRecent(Path file) {
        return new Settings(
                lightTheme,
                Stream.concat(Stream.of(file), recent.stream())
                        .distinct()
                        .limit(MAX_RECENT)
                        .toList(),
                assetRoots);
    }

    public Settings withRoot(Path root) {
        return new Settings(
                lightTheme,
                recent,
                Stream.concat(assetRoots.stream(), Stream.of(root)).distinct().toList());
    }

    public Settings withoutRoot(Path root) {
        return new Settings(
                lightTheme,
                recent,
                assetRoots.stream().filter(other -> !other.equals(root)).toList());
    }
}
