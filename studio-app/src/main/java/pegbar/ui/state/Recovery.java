package pegbar.ui.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.ops.AtlasChange;
import pegbar.io.ops.DiskCopy;
import pegbar.io.recovery.RecoveryFile;
import pegbar.io.recovery.Unsaved;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.Lease;
import pegbar.model.check.Severity;

/** Keeps a copy of unsaved work a moment behind the edits, and offers the copies that crashes have left. */
public final class Recovery implements AutoCloseable {
    private static final long PERIOD_MILLIS = 1500;

    /** Work that a process left behind. While it is offered here, no other copy of Pegbar sees it. */
    public record Offer(Lease lease, Unsaved work) {}

    private final Studio studio;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("pegbar-recovery"));
    private final ObservableList<Offer> offers = FXCollections.observableArrayList();
    private final AtomicBoolean asked = new AtomicBoolean();
    private volatile Object written = List.of(List.of(), List.of());
    private boolean warned;

    /** Only the thread uses it. */
    private @Nullable Lease own;

    Recovery(Studio studio) {
        this.studio = studio;
    }

    void start() {
        studio.quietly(thread, this::look, offers::setAll);
        thread.scheduleWithFixedDelay(
                        () -> {
                            if (asked.compareAndSet(false, true)) {
                                Platform.runLater(() -> {
                                    asked.set(false);
                                    copy(() -> {});
                                });
                            }
                        },
                        PERIOD_MILLIS,
                        PERIOD_MILLIS,
                        TimeUnit.MILLISECONDS)
                .isDone();
    }

    public ObservableList<Offer> offers() {
        return offers;
    }

    private List<Offer> look() {
        List<Offer> found = new ArrayList<>();
        for (Lease lease : Lease.abandoned(studio.home().recoveries())) {
            Path file = lease.folder().resolve(RecoveryFile.NAME);
            try {
                if (Files.exists(file)) {
                    found.add(new Offer(lease, RecoveryFile.read(file)));
                } else {
                    lease.discard();
                }
            } catch (InputException e) {
                lease.retire();
                Platform.runLater(() -> studio.say(Severity.WARNING, e.getMessage()));
            }
        }
        return found;
    }

    /** {@code then} runs on the thread once the work as it is now is on the disk. */
    private void copy(Runnable then) {
        if (thread.isShutdown()) return;
        OpenFiles files = studio.files();
        List<Unsaved.Tab> tabs = studio.editors().stream()
                .filter(Editor::isUnsaved)
                .map(editor -> new Unsaved.Tab(
                        editor.path(),
                        editor.files().stream()
                                .filter(path -> path.equals(editor.path()) || files.isUnsaved(path))
                                .map(path -> new Unsaved.Edited(files.disk(path), files.document(path)))
                                .toList()))
                .toList();
        Scenery scenery = studio.scenery();
        List<Scenery.Pending> scenes = scenery.pending();
        Path project = scenes.isEmpty() ? null : scenery.project().get().root();
        thread.execute(() -> {
            Object state = List.of(tabs, scenes);
            try {
                if (!state.equals(written)) {
                    write(new Unsaved(
                            tabs,
                            project,
                            scenes.stream().map(Scenery.Pending::text).toList()));
                }
                written = state;
                warned = false;
                then.run();
            } catch (IOException | InputException e) {
                if (!warned) {
                    Platform.runLater(() -> studio.say(
                            Severity.WARNING,
                            "No recovery copy of your work can be kept (" + e.getMessage() + "); save often."));
                }
                warned = true;
            }
        });
    }

    private void write(Unsaved work) throws IOException {
        if (work.names().isEmpty()) {
            forget();
        } else {
            if (own == null) own = Lease.fresh(studio.home().recoveries());
            RecoveryFile.write(own.folder().resolve(RecoveryFile.NAME), work);
        }
    }

    private void forget() {
        if (own != null) own.discard();
        own = null;
    }

    /** Opens the work as unsaved edits. The old copy goes only once all of it is in this process's own. */
    public void recover(Offer offer) {
        offers.remove(offer);
        studio.whenClosed(offer.lease::close);
        AtomicInteger left = new AtomicInteger(offer.work.names().size());
        Runnable done = () -> {
            if (left.decrementAndGet() == 0) copy(offer.lease::discard);
        };
        for (Unsaved.Tab tab : offer.work.tabs()) {
            studio.inBackground(
                    "Recovering " + tab.path().getFileName(),
                    () -> tab.files().stream()
                            .map(file -> {
                                if (!Files.exists(file.base().path())) {
                                    AtomicWriter.STANDARD.write(
                                            file.base().path(),
                                            file.base().bytes().array());
                                }
                                return DiskCopy.read(file.base().path());
                            })
                            .toList(),
                    disks -> studio.open(tab.path(), editor -> {
                        apply(editor, tab, disks);
                        done.run();
                    }));
        }
        Path project = offer.work.project();
        if (project != null) {
            studio.scenery()
                    .open(
                            project,
                            () -> offer.work
                                    .scenes()
                                    .forEach(scene -> studio.scenery().recover(scene, done)));
        }
    }

    private void apply(Editor editor, Unsaved.Tab tab, List<DiskCopy> disks) {
        Map<Path, Document> now = new HashMap<>();
        Map<Path, Document> next = new HashMap<>();
        for (int i = 0; i < disks.size(); i++) {
            Unsaved.Edited file = tab.files().get(i);
            DiskCopy disk = disks.get(i);
            boolean edited = studio.files().holds(disk.path()) && studio.files().isUnsaved(disk.path());
            Document theirs = edited ? studio.files().document(disk.path()) : disk.document();
            now.put(disk.path(), theirs);
            next.put(
                    disk.path(),
                    !edited && disk.bytes().equals(file.base().bytes())
                            ? file.mine()
                            : Reloader.merged(
                                    studio.prompts(), disk.path(), file.base().document(), file.mine(), theirs));
        }
        editor.apply("Recover", new AtlasChange(next, now, List.of()));
    }

    public void discard(Offer offer) {
        offers.remove(offer);
        thread.execute(offer.lease::discard);
    }

    /** The window is closing as the user wished, so its own copy goes. What was only offered is offered again. */
    @Override
    public void close() {
        if (thread.isShutdown()) return;
        offers.forEach(offer -> offer.lease.close());
        thread.execute(this::forget);
        thread.shutdown();
        try {
            thread.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
