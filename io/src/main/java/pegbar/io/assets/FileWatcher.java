package pegbar.io.assets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reports files that have changed and have then stayed unchanged for a moment. It polls the disk. Unlike the operating
 * systems' notifications, polling works the same for network drives, replaced folders and files that do not exist yet.
 */
public final class FileWatcher implements AutoCloseable {
    private static final long PERIOD_MILLIS = 50;

    /** An exporter writes its files one after another, and they have to be read together. */
    private static final int QUIET_POLLS = 3;

    private final Consumer<Set<Path>> listener;
    private final Map<Path, Object> stamps = new HashMap<>();
    private final Set<Path> changed = new HashSet<>();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread daemon = new Thread(work, "pegbar-watch");
        daemon.setDaemon(true);
        return daemon;
    });
    private volatile Set<Path> watched = Set.of();
    private @Nullable ScheduledFuture<?> polling;
    private int quiet;
    private volatile boolean reportsNew;

    /** The listener is called on the watcher's thread. */
    public FileWatcher(Consumer<Set<Path>> listener) {
        this.listener = listener;
    }

    /** Watches these files in place of the others. A new one is reported once, as it may have changed since it was read. */
    public void watch(Set<Path> files) {
        watch(files, true);
    }

    /** The same, but a newly watched file is reported only if {@code reportNew} is true. */
    public void watch(Set<Path> files, boolean reportNew) {
        reportsNew = reportNew;
        watched = Set.copyOf(files);
        if (polling == null && !thread.isShutdown()) {
            polling = thread.scheduleWithFixedDelay(this::poll, 0, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void poll() {
        Set<Path> files = watched;
        stamps.keySet().retainAll(files);
        quiet++;
        for (Path file : files) {
            Object stamp = stamp(file);
            Object before = stamps.put(file, stamp);
            if (stamp.equals(before) || (before == null && !reportsNew)) continue;
            changed.add(file);
            quiet = 0;
        }
        if (changed.isEmpty() || quiet < QUIET_POLLS) return;
        listener.accept(Set.copyOf(changed));
        changed.clear();
    }

    private static Object stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return Arrays.asList(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
        } catch (IOException e) {
            return "absent";
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
