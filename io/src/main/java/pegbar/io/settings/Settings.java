package pegbar.io.settings;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A user's settings.
 *
 * @param recent the recently opened files, newest first
 * @param assetRoots further folders in which to look for images
 * @param choices all other settings, by key
 */
public record Settings(boolean lightTheme, List<Path> recent, List<Path> assetRoots, Map<String, String> choices) {
    public static final Settings DEFAULT = new Settings(false, List.of(), List.of(), Map.of());

    public static final String TEXT_EDITOR = "text_editor";
    public static final String PAINTING_PROGRAM = "painting_program";
    public static final String NOTES_FOLDER = "notes_folder";
    public static final String AUTHOR = "author";
    public static final String LAST_PACK_DESTINATION = "last_pack_destination";
    public static final String LAST_CONVERT_ENGINE = "last_convert_engine";
    public static final String LAST_ANIMATION_EXPORT = "last_animation_export";

    private static final int MAX_RECENT = 10;

    public Settings {
        recent = List.copyOf(recent);
        assetRoots = List.copyOf(assetRoots);
        choices = Collections.unmodifiableMap(new TreeMap<>(choices));
    }

    public Settings withLightTheme(boolean light) {
        return new Settings(light, recent, assetRoots, choices);
    }

    /** Puts a file first. A recent folder that holds it comes next, so that a game's own files never push it out. */
    public Settings withRecent(Path file) {
        return new Settings(
                lightTheme,
                Stream.of(
                                Stream.of(file),
                                recent.stream()
                                        .filter(other -> !other.equals(file) && file.startsWith(other))
                                        .limit(1),
                                recent.stream())
                        .flatMap(some -> some)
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

    /** Returns the setting for a key, or an empty string if it is not set. */
    public String choice(String key) {
        return choices.getOrDefault(key, "");
    }

    /** Returns a copy with one setting changed. An empty value removes the setting. */
    public Settings with(String key, String value) {
        Map<String, String> changed = new HashMap<>(choices);
        changed.compute(key, (same, old) -> value.isEmpty() ? null : value);
        return new Settings(lightTheme, recent, assetRoots, changed);
    }
}
