package pegbar.io.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import pegbar.io.store.UserFolders;

/** Where unexpected failures are written down. */
public final class FailureLog {
    private static final long LONGEST = 1 << 20;

    private FailureLog() {}

    /** Gives whether it could. A long log is set aside first, in place of the one before. */
    public static synchronized boolean write(UserFolders home, Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        try {
            Files.createDirectories(home.data());
            if (home.log().toFile().length() > LONGEST) {
                Files.move(
                        home.log(), home.log().resolveSibling("pegbar.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.write(
                    home.log(),
                    (Instant.now() + " " + trace + "\n").getBytes(UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
