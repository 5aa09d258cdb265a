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

/** Writes unexpected failures to the log file. */
public final class FailureLog {
    private static final long MAX_BYTES = 1 << 20;

    private FailureLog() {}

    /**
     * Appends a failure to the log. Returns true if it was written. A log that is too long first replaces
     * {@code pegbar.old.log}.
     */
    public static synchronized boolean write(UserFolders home, Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        try {
            Files.createDirectories(home.data());
            if (home.log().toFile().length() > MAX_BYTES) {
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
