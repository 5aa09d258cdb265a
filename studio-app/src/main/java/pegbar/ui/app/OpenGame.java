package pegbar.ui.app;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.catalogue.CatalogueItem;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.catalogue.GameScanner;
import pegbar.model.check.WindowText;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.DaemonThreads;
import pegbar.ui.app.services.UserSettings;

/** The game whose folder is open: its catalogue, which follows the disk, and the selected items. JavaFX thread only. */
public final class OpenGame implements AutoCloseable {
    private static final long LONGEST_WAIT_SECONDS = 5;
    private static final long SHORTEST_PAUSE_MILLIS = 1000;

    /** The pause between two looks at the disk is this many times as long as a look, so large folders cost little. */
    private static final int PAUSE_FACTOR = 20;

    private final ObservableValue<Path> folder;
    private final UserSettings settings;
    private final BackgroundJobs jobs;
    private final ObjectProperty<GameCatalogue> catalogue = new SimpleObjectProperty<>();
    private final ObjectProperty<String> failure = new SimpleObjectProperty<>();
    private final ObservableList<Path> selection = FXCollections.observableArrayList();
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("pegbar-catalogue"));

    private volatile @Nullable GameScanner scanner;
    private volatile int textureLimit;

    OpenGame(ObservableValue<Path> folder, UserSettings settings, BackgroundJobs jobs) {
        this.folder = folder;
        this.settings = settings;
        this.jobs = jobs;
        settings.textureLimit().subscribe(limit -> textureLimit = limit);
        folder.subscribe(this::startScanning);
    }

    /** The game's folder; null if none is open. */
    public ObservableValue<Path> folder() {
        return folder;
    }

    /** The catalogue of the folder; null until its first scan has ended. It shows the disk, without unsaved edits. */
    public ObservableValue<GameCatalogue> catalogue() {
        return catalogue;
    }

    /** Why the folder has no catalogue; null if nothing went wrong. */
    public ObservableValue<String> failure() {
        return failure;
    }

    /** The files of the selected items. A file that leaves the catalogue also leaves this list. */
    public ObservableList<Path> selection() {
        return selection;
    }

    public List<CatalogueItem> selectedItems() {
        GameCatalogue now = catalogue.get();
        return now == null
                ? List.of()
                : selection.stream().flatMap(file -> now.item(file).stream()).toList();
    }

    /** Starts no scan until more urgent work has ended, or until a few seconds have passed. */
    public void waitFor(Future<?> urgent) {
        thread.execute(() -> {
            try {
                urgent.get(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } catch (ExecutionException | TimeoutException e) {
                System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "the scan waits no longer", e);
            }
        });
    }

    /** Looks for changes now, instead of at the next regular time. */
    public void refresh() {
        GameScanner current = scanner;
        if (current != null && !thread.isShutdown()) thread.execute(() -> scan(current));
    }

    private void startScanning(@Nullable Path newFolder) {
        GameScanner next = newFolder == null ? null : new GameScanner(newFolder, settings::roots);
        scanner = next;
        selection.clear();
        failure.set(null);
        catalogue.set(null);
        if (next != null) scheduleScan(next, 0, null);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A scan reports its own failures.
    private synchronized void scheduleScan(GameScanner own, long pauseMillis, @Nullable GameCatalogue before) {
        if (thread.isShutdown() || own != scanner) return;
        thread.schedule(
                () -> {
                    long start = System.nanoTime();
                    GameCatalogue now = scan(own);
                    long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
                    // A scan that found a change also read files, so its time says nothing about the cost of looking.
                    boolean changed = now != null && now != before;
                    scheduleScan(own, Math.max(SHORTEST_PAUSE_MILLIS, changed ? 0 : PAUSE_FACTOR * millis), now);
                },
                pauseMillis,
                TimeUnit.MILLISECONDS);
    }

    /** Scans on the catalogue's thread, and returns null if that fails. */
    private @Nullable GameCatalogue scan(GameScanner own) {
        if (own != scanner) return null;
        try {
            GameCatalogue found = own.scan(textureLimit);
            Platform.runLater(() -> show(own, found, null));
            return found;
        } catch (InputException e) {
            Platform.runLater(() -> show(own, null, WindowText.of(e.problem())));
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            Platform.runLater(() -> {
                if (own != scanner) return;
                show(own, null, "The folder could not be read. Open another folder, and then this one again.");
                scanner = null;
                jobs.reportUnexpected(e);
            });
        }
        return null;
    }

    private void show(GameScanner own, @Nullable GameCatalogue found, @Nullable String reason) {
        if (own != scanner) return;
        selection.removeIf(file -> found == null || found.item(file).isEmpty());
        failure.set(reason);
        catalogue.set(found);
    }

    @Override
    public synchronized void close() {
        scanner = null;
        thread.shutdownNow();
    }
}
