package pegbar.io.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets people who share a folder take turns at changing one of its files. {@link WriteLock} cannot do that, because each
 * user has their own. The lock is a hidden file beside the changed file, which exists only during the change.
 */
public final class SharedFileLock {
    /** A lock that stays the same for this long was left by a crash. Only our own clock is used, as others may be wrong. */
    private static final Duration ABANDONED_AFTER = Duration.ofSeconds(15);

    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
    private static final int DENIED_ATTEMPTS = 30;

    private SharedFileLock() {}

    /** Runs a change while no other Pegbar changes the file. The change must not lock the same file again. */
    public static void whileHeld(Path file, Runnable change) {
        whileHeld(file, ABANDONED_AFTER, change);
    }

    static void whileHeld(Path file, Duration abandonedAfter, Runnable change) {
        Path lock = file.toAbsolutePath().resolveSibling("." + file.getFileName() + ".lock");
        boolean held = acquire(lock, abandonedAfter);
        try {
            change.run();
        } finally {
            if (held) release(lock);
        }
    }

    /** Returns false if the folder cannot be written. The change then fails too, and says why. */
    private static boolean acquire(Path lock, Duration abandonedAfter) {
        String seen = "";
        long seenSince = System.nanoTime();
        try {
            Path folder = lock.getParent();
            if (folder != null && !Files.isDirectory(folder)) Files.createDirectories(folder);
            while (!tryCreate(lock)) {
                String now = identity(lock);
                if (!now.equals(seen)) {
                    seen = now;
                    seenSince = System.nanoTime();
                } else if (System.nanoTime() - seenSince > abandonedAfter.toNanos()) {
                    Files.deleteIfExists(lock);
                }
                LockSupport.parkNanos(PAUSE_NANOS);
            }
            return true;
        } catch (IOException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a shared file cannot be locked", e);
            return false;
        }
    }

    private static boolean tryCreate(Path lock) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                Files.createFile(lock);
                return true;
            } catch (FileAlreadyExistsException e) {
                return false;
            } catch (AccessDeniedException e) {
                // Windows says this for a moment while the last holder's lock is being deleted.
                if (attempt == DENIED_ATTEMPTS) throw e;
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }

    private static String identity(Path lock) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(lock, BasicFileAttributes.class);
            return attributes.lastModifiedTime() + " " + attributes.fileKey();
        } catch (NoSuchFileException | AccessDeniedException e) {
            return "";
        }
    }

    private static void release(Path lock) {
        try {
            Files.deleteIfExists(lock);
        } catch (IOException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a lock stays until it counts as abandoned", e);
        }
    }
}
