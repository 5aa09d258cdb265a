package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import pegbar.io.InputException;

/**
 * Keeps results that Pegbar can make again, such as pictures, in the user's folder. Past a size limit, the entries that
 * were used longest ago are deleted. An entry that is damaged, or that cannot be written, is simply absent. Any thread.
 */
public final class CacheStore {
    /** The limit of the window's store. */
    public static final long USUAL_LIMIT = 128L << 20;

    /** Reads a value from an entry's bytes. */
    public interface Decoder<T> {
        T read(DataInputStream in) throws IOException;
    }

    /** Writes an entry's bytes. */
    public interface Encoder {
        void write(DataOutputStream out) throws IOException;
    }

    private record StoredFile(Path path, long size, long lastUsed) {}

    private final Path folder;
    private final long limit;

    /** The size of the store as far as this object knows; negative until the first write. */
    private long size = -1;

    public CacheStore(UserFolders home, long limit) {
        this(home.data().resolve("cache"), limit);
    }

    /** Makes a store with a folder and a limit of its own, so that other results cannot push its entries out. */
    public CacheStore(Path folder, long limit) {
        this.folder = folder;
        this.limit = limit;
    }

    /** Marks an entry as used now, without reading it. Returns false if there is no such entry. */
    public boolean touch(String key) {
        return folder.resolve(digest(key)).toFile().setLastModified(System.currentTimeMillis());
    }

    /** Returns a short text that stands for a long one in a key. */
    public static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
    }

    /** Reads an entry. The key must name everything that the value depends on, and the version of its layout. */
    public <T> Optional<T> read(String key, Decoder<T> decoder) {
        Path file = folder.resolve(digest(key));
        // The whole entry is inflated first, because its checksum is at the end.
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))) {
            T value = decoder.read(new DataInputStream(new ByteArrayInputStream(in.readAllBytes())));
            file.toFile().setLastModified(System.currentTimeMillis());
            return Optional.of(value);
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    public void write(String key, Encoder encoder) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (DataOutputStream out = new DataOutputStream(new DeflaterOutputStream(bytes))) {
                encoder.write(out);
            }
            store(folder.resolve(digest(key)), bytes.toByteArray());
        } catch (IOException | InputException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a cache entry was not written", e);
        }
    }

    private synchronized void store(Path file, byte[] bytes) {
        AtomicWriter.PLAIN.write(file, bytes);
        if (size < 0 || size + bytes.length > limit) {
            deleteOldestPastLimit();
        } else {
            size += bytes.length;
        }
    }

    private void deleteOldestPastLimit() {
        List<StoredFile> files = OwnFolders.entries(folder).stream()
                .map(path -> {
                    File file = path.toFile();
                    return new StoredFile(path, file.length(), file.lastModified());
                })
                .sorted(Comparator.comparingLong(StoredFile::lastUsed))
                .toList();
        size = files.stream().mapToLong(StoredFile::size).sum();
        if (size <= limit) return;
        // A quarter of the store is freed, so that the folder is not listed again at the next write.
        for (StoredFile oldest : files) {
            if (size <= limit * 3 / 4) return;
            OwnFolders.remove(oldest.path);
            size -= oldest.size;
        }
    }
}
