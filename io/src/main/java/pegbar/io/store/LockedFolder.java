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
 * A folder that belongs to one running copy of Pegbar. The system frees its lock when that process ends in any way, so a
 * folder whose lock can be had was left behind.
 */
public final class LockedFolder implements AutoCloseable {
    private static final String LOCK = "lock";

    /** Closing any channel to a file drops the process's lock on it, so our own are never opened twice. */
    private static final Set<Path> OWN = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel channel;

    private LockedFolder(Path folder, FileChannel channel) {
        this.folder = folder;
        this.channel = channel;
    }

    /** The lock gets its name only once it is held, so that nobody takes a new folder for an abandoned one. */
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

    /** Takes over the folders that were left behind, oldest first. */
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

    /** Lets go, and deletes the folder. */
    public void releaseAndDelete() {
        OwnFolders.entries(folder).stream().filter(file -> !file.endsWith(LOCK)).forEach(OwnFolders::remove);
        close();
        OwnFolders.remove(folder);
    }

    /** Lets go, and leaves the folder for a person; it is not found again. */
    public void releaseAndKeep() {
        close();
        OwnFolders.remove(folder.resolve(LOCK));
    }

    /** Lets go, and leaves the folder to be found again. */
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
