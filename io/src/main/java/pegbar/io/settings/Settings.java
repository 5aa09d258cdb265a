package pegbar.io.settings;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What Pegbar remembers for a user.
 *
 * @param recent files, newest first
 * @param assetRoots further folders to find images in
 * @param choices everything else, by key
 */
public record Settings(boolean lightTheme, List<Path> recent, List<Path> assetRoots, Map<String, String> choices) {
    public static final Settings DEFAULT = new Settings(false, List.of(), List.of(), Map.of());

    public static final String TEXT_EDITOR = "text_editor";
    public static final String NOTES_FOLDER = "notes_folder";

    private static final int MAX_RECENT = 10;

    public Settings {
        recent = List.copyOf(recent);
        assetRoots = List.copyOf(assetRoots);
        choices = Collections.unmodifiableMap(new TreeMap<>(choices));
    }

    public Settings withLightTheme(boolean light) {
        return new Settings(light, recent, assetRoots, choices);
    }

    public Settings withRecent(Path file) {
        return new Settings(
                lightTheme,
                Stream.concat(Stream.of(file), recent.stream())
                        .distinct()
                        .limit(MAX_RECENT)
                        .toList(),
                assetRoots,
                choices);
    }

    public Settings withRoot(Path root) {
        return new Settings(
                lightTheme,
                recent,
                Stream.concat(assetRoots.stream(), Stream.of(root)).distinct().toList(),
                choices);
    }

    public Settings withoutRoot(Path root) {
        return new Settings(
                lightTheme,
                recent,
                assetRoots.stream().filter(other -> !other.equals(root)).toList(),
                choices);
    }

    /** Empty if none was made. */
    public String choice(String key) {
        return choices.getOrDefault(key, "");
    }

    /** An empty value forgets the choice. */
    public Settings with(String key, String value) {
        Map<String, String> changed = new HashMap<>(choices);
        changed.compute(key, (same, old) -> value.isEmpty() ? null : value);
        return new Settings(lightTheme, recent, assetRoots, changed);
    }
}
