package pegbar.ui.navigation;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Shows a file in the operating system's file manager. The file itself is never opened or run. */
final class FileManager {
    private FileManager() {}

    static void show(Path file) throws IOException {
        new ProcessBuilder(command(System.getProperty("os.name"), file.toAbsolutePath()))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    static List<String> command(String system, Path file) {
        if (system.startsWith("Windows")) return List.of("explorer.exe", "/select,", file.toString());
        if (system.startsWith("Mac")) return List.of("open", "-R", file.toString());
        // Linux has no common way to select a file, so its folder is opened.
        Path folder = Files.isDirectory(file) ? file : requireNonNullElse(file.getParent(), file);
        return List.of("xdg-open", folder.toString());
    }
}
