package pegbar.io.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A folder that one running Pegbar has locked for its own use. The operating system frees the lock however the process
 * ends, so an unlocked folder was left by a process that has ended.
 */
public final class LockedFolder implements AutoCloseable {
    private static final String LOCK = "lock";

    /**
     * The folders that this process has locked. Closing any channel to a file releases the process's lock on that file,
     * so these lock files must never be opened twice.
     */
    private static final Set<Path> OWN = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel channel;

    private LockedFolder(Path folder, FileChannel channel) {
        this.folder = folder;
        this.channel = channel;
    }

    /**
     * Creates and locks a new folder. The lock file gets its final name only after it is locked, so that no other
     * process mistakes the new folder for an abandoned one.
     */
    public static LockedFolder create(Path parent) throws IOException {
        Path folder = Files.createDirectories(parent.resolve(System.currentTimeMillis() + "-"
                        + Long.toHexString(ThreadLocalRandom.current().nextLong())))
                .toRealPath();
        OWN.add(folder);
        LockedFolder lockedFolder = new LockedFolder(
                folder,
                FileChannel.open(folder.resolve("new"), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE));
        try {
            lockedFolder.channel.lock();
            Files.move(folder.resolve("new"), folder.resolve(LOCK), StandardCopyOption.ATOMIC_MOVE);
            return lockedFolder;
        } catch (IOException e) {
            lockedFolder.releaseAndDelete();
            throw e;
        }
    }

    /** Locks and returns the folders that ended processes left behind, oldest first. */
    public static List<LockedFolder> takeOverAbandoned(Path parent) {
        List<LockedFolder> found = new ArrayList<>();
        for (Path folder : OwnFolders.entries(parent)) {
            if (!Files.exists(folder.resolve(LOCK)) || !OWN.add(folder)) continue;
            try {
                LockedFolder lockedFolder =
                        new LockedFolder(folder, FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE));
                if (lockedFolder.channel.tryLock() == null) {
                    lockedFolder.close();
                } else {
                    found.add(lockedFolder);
                }
            } catch (IOException e) {
                OWN.remove(folder);
            }
        }
        return found;
    }

    public Path folder() {
        return folder;
    }

    /** Releases the lock and deletes the folder. */
    public void releaseAndDelete() {
        OwnFolders.entries(folder).stream().filter(file -> !file.endsWith(LOCK)).forEach(OwnFolders::remove);
        close();
        OwnFolders.remove(folder);
    }

    /**
     * Releases the lock and keeps the folder for the user. {@link #takeOverAbandoned} will not find the folder again.
     */
    public void releaseAndKeep() {
        close();
        OwnFolders.remove(folder.resolve(LOCK));
    }

    /** Releases the lock and keeps the folder, so that {@link #takeOverAbandoned} finds it again. */
    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a lock stays until the process ends", e);
        }
        OWN.remove(folder);
    }
}
