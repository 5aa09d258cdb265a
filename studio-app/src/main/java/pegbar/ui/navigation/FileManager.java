package pegbar.ui.navigation;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pegbar.model.check.Severity;
import pegbar.ui.app.services.Notices;

/** Shows a file in the operating system's file manager. The file itself is never opened or run. */
public final class FileManager {
    private FileManager() {}

    public static void show(Path file, Notices notices) {
        try {
            new ProcessBuilder(command(System.getProperty("os.name"), file.toAbsolutePath()))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            notices.say(Severity.ERROR, "The file manager could not be started. The path is " + file + ".");
        }
    }

    static List<String> command(String system, Path file) {
        if (system.startsWith("Windows")) return List.of("explorer.exe", "/select,", file.toString());
        if (system.startsWith("Mac")) return List.of("open", "-R", file.toString());
        // Linux has no common way to select a file, so its folder is opened.
        Path folder = Files.isDirectory(file) ? file : requireNonNullElse(file.getParent(), file);
        return List.of("xdg-open", folder.toString());
    }
}
