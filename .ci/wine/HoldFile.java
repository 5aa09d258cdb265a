import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Holds a file open as a game does, so that Windows cannot replace it. It lets go when its marker file is deleted. */
public final class HoldFile {
    public static void main(String[] args) throws IOException, InterruptedException {
        try (InputStream held = new FileInputStream(args[0])) {
            Path marker = Files.createFile(Path.of(args[1]));
            while (Files.exists(marker)) Thread.sleep(100);
        }
    }
}
