package pegbar.io.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Lets only one thread of one running Pegbar replace files at a time. The system frees the lock when a process ends in
 * any way. The lock is a file in the per-user folder, so that nothing is left in a game's folder after a crash.
 */
final class WriteLock implements AutoCloseable {
    static final WriteLock NONE = new WriteLock(null);

    private static final long WAIT_NANOS = TimeUnit.SECONDS.toNanos(60);

    /** The operating system's file lock belongs to a whole process, so its threads need this lock as well. */
    private static final ReentrantLock THREADS = new ReentrantLock();

    private final @Nullable FileChannel channel;

    private WriteLock(@Nullable FileChannel channel) {
        this.channel = channel;
    }

    /** Waits until no other Pegbar is replacing files. */
    @SuppressWarnings("LockNotBeforeTry") // The returned object unlocks when it is closed.
    static WriteLock acquire(UserFolders home) throws IOException {
        THREADS.lock();
        FileChannel channel = null;
        try {
            Files.createDirectories(home.data());
            channel = FileChannel.open(home.writeLock(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            long start = System.nanoTime();
            while (channel.tryLock() == null) {
                if (System.nanoTime() - start > WAIT_NANOS) {
                    throw new IOException("another Pegbar has been saving for over a minute");
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
            }
            return new WriteLock(channel);
        } catch (IOException | RuntimeException e) {
            release(channel);
            throw e;
        }
    }

    @Override
    public void close() {
        if (channel != null) release(channel);
    }

    private static void release(@Nullable FileChannel channel) {
        try {
            if (channel != null) channel.close();
        } catch (IOException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a lock stays until the process ends", e);
        } finally {
            THREADS.unlock();
        }
    }
}
