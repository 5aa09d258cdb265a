package pegbar.io.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheStoreTest {
    @TempDir
    Path home;

    @Test
    void staysWithinItsLimitAndKeepsWhatIsStillRead() throws IOException {
        Random random = new Random(3);
        CacheStore cache = new CacheStore(UserFolders.in(home), 10_000);
        cache.write("favourite", out -> out.writeInt(7));
        for (int i = 0; i < 25; i++) {
            for (Path file : files()) {
                Files.setLastModifiedTime(
                        file,
                        FileTime.fromMillis(Files.getLastModifiedTime(file).toMillis() - 5000));
            }
            assertEquals(Optional.of(7), cache.read("favourite", DataInputStream::readInt));
            byte[] noise = new byte[1000];
            random.nextBytes(noise);
            cache.write("entry " + i, out -> out.write(noise));
            assertTrue(
                    files().stream().mapToLong(file -> file.toFile().length()).sum() <= 10_000);
        }
        assertTrue(cache.read("entry 0", DataInputStream::readInt).isEmpty());
        assertTrue(cache.read("entry 24", DataInputStream::readInt).isPresent());
    }

    @Test
    void aDamagedEntryIsAbsent() throws IOException {
        CacheStore cache = new CacheStore(UserFolders.in(home), 10_000);
        cache.write("key", out -> out.writeInt(7));
        Path file = files().get(0);
        byte[] bytes = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(bytes, bytes.length - 1));
        assertEquals(Optional.empty(), cache.read("key", DataInputStream::readInt));
    }

    @Test
    void aStoreThatCannotBeWrittenStaysEmpty() throws IOException {
        Files.writeString(home.resolve("cache"), "a file in the way");
        CacheStore cache = new CacheStore(UserFolders.in(home), 10_000);
        cache.write("key", out -> out.writeInt(7));
        assertEquals(Optional.empty(), cache.read("key", DataInputStream::readInt));
    }

    private List<Path> files() {
        return OwnFolders.entries(home.resolve("cache"));
    }
}
