package pegbar.io.store;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Pegbar's per-user folders. They are created when something is first written there.
 *
 * @param config holds the settings
 * @param data holds everything else
 */
public record UserFolders(Path config, Path data) {
    /** Returns the operating system's usual folders, unless {@code PEGBAR_HOME} overrides them. */
    public static UserFolders standard() {
        return of(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
    }

    public static UserFolders in(Path folder) {
        return new UserFolders(folder, folder);
    }

    static UserFolders of(Map<String, String> environment, String system, Path user) {
        BiFunction<String, String, Path> folder = (variable, usual) -> {
            String given = environment.getOrDefault(variable, "");
            return given.isBlank()
                    ? user.resolve(usual)
                    : user.getFileSystem().getPath(given).toAbsolutePath();
        };
        if (!environment.getOrDefault("PEGBAR_HOME", "").isBlank()) return in(folder.apply("PEGBAR_HOME", ""));
        if (system.startsWith("Windows")) {
            return new UserFolders(
                    folder.apply("APPDATA", "AppData/Roaming").resolve("Pegbar"),
                    folder.apply("LOCALAPPDATA", "AppData/Local").resolve("Pegbar"));
        }
        if (system.startsWith("Mac")) return in(user.resolve("Library/Application Support/Pegbar"));
        return new UserFolders(
                folder.apply("XDG_CONFIG_HOME", ".config").resolve("pegbar"),
                folder.apply("XDG_DATA_HOME", ".local/share").resolve("pegbar"));
    }

    public Path settings() {
        return config.resolve("settings.json");
    }

    public Path samples() {
        return data.resolve("samples");
    }

    /** Returns the folder for the pictures of frame reports that were copied to the clipboard. */
    public Path reports() {
        return data.resolve("reports");
    }

    /** Returns the folder for the frames that are given to a painting program. */
    public Path paintings() {
        return data.resolve("painting");
    }

    Path journals() {
        return data.resolve("journal");
    }

    Path versions() {
        return data.resolve("versions");
    }

    Path renderVersions() {
        return data.resolve("render-versions");
    }

    Path writeLock() {
        return data.resolve("write.lock");
    }

    public Path recoveries() {
        return data.resolve("recovery");
    }

    public Path log() {
        return data.resolve("pegbar.log");
    }

    public Path glState() {
        return data.resolve("gl");
    }
}
