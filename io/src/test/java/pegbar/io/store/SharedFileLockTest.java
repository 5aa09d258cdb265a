package pegbar.io.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedFileLockTest {
    @Test
    void aLockThatACrashLeftIsTakenOverAndRemoved(@TempDir Path folder) throws IOException {
        Files.createFile(folder.resolve(".hero.notes.json.lock"));
        List<String> during = new ArrayList<>();
        SharedFileLock.whileHeld(
                folder.resolve("hero.notes.json"),
                Duration.ofMillis(30),
                () -> during.addAll(List.of(folder.toFile().list())));
        assertEquals(List.of(".hero.notes.json.lock"), during);
        assertEquals(List.of(), List.of(folder.toFile().list()));
    }
}
