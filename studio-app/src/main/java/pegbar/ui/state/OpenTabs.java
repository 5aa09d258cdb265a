package pegbar.ui.state;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.session.SavedDocument;

/** The tabs that are open, and which of them is active. JavaFX thread only. */
public final class OpenTabs {
    private final OpenFiles files;
    private final ImageLoader images;
    private final UserSettings settings;
    private final Runnable watchFiles;
    private final ObservableList<DocumentTab> all = FXCollections.observableArrayList();
    private final ObjectProperty<DocumentTab> active = new SimpleObjectProperty<>();
    private final ObservableValue<TabSnapshot> snapshot = active.flatMap(DocumentTab::shown);
    private final ObservableValue<Integer> frame =
            active.flatMap(tab -> tab.playback().frame()).map(Number::intValue).orElse(0);

    /** The characters that have no tab, but were edited because an atlas that they use was edited. */
    private final Map<Path, OpenFile> dependents = new HashMap<>();

    /** {@code watchFiles} is called whenever the set of files that the tabs use may have changed. */
    OpenTabs(OpenFiles files, ImageLoader images, UserSettings settings, Runnable watchFiles) {
        this.files = files;
        this.images = images;
        this.settings = settings;
        this.watchFiles = watchFiles;
        active.subscribe((before, now) -> {
            if (before != null) before.playback().setInFront(false);
            if (now != null) now.playback().setInFront(true);
            if (now != null) now.startDeepChecks();
            keepImagesInUse();
        });
        settings.textureLimit().subscribe((before, now) -> refreshAll());
    }

    public ObservableList<DocumentTab> all() {
        return all;
    }

    /** The tab in front; null if there is none. */
    public ObjectProperty<DocumentTab> active() {
        return active;
    }

    /** What the active tab shows; null if there is no tab. */
    public ObservableValue<TabSnapshot> snapshot() {
        return snapshot;
    }

    /** The value of {@link #snapshot} now. */
    public Optional<TabSnapshot> current() {
        return Optional.ofNullable(snapshot.getValue());
    }

    /** The position of the active tab's playhead. */
    public ObservableValue<Integer> frame() {
        return frame;
    }

    /** Every document that is being edited, by its real path. */
    public Map<Path, Document> documents() {
        return files.history().documents();
    }

    /** The characters that are being edited: those in tabs, and those that were changed together with an atlas. */
    public List<OpenFile> editedFiles() {
        List<OpenFile> edited = new ArrayList<>(all.stream()
                .filter(tab -> tab.shown().get() != null)
                .map(DocumentTab::snapshot)
                .toList());
        dependents.keySet().retainAll(documents().keySet());
        documents().forEach((path, document) -> {
            if (document.format().isAtlas() || tabOf(path).isPresent()) return;
            edited.add(dependents
                    .computeIfAbsent(path, key -> OpenFile.resolve(path, document, settings::roots))
                    .with(document));
        });
        return edited;
    }

    public void reloadSheets() {
        all.forEach(DocumentTab::reloadSheets);
    }

    void refreshAll() {
        all.forEach(DocumentTab::refresh);
    }

    Optional<DocumentTab> tabOf(Path realPath) {
        return all.stream().filter(tab -> tab.path().equals(realPath)).findFirst();
    }

    /** Starts editing a file. A file that is not on the disk is unsaved from the start. */
    void hold(SavedDocument disk) {
        files.hold(disk);
        if (!Files.exists(disk.path())) files.setState(disk.path(), true, null);
    }

    boolean isDeleted(Path file) {
        return files.isDeleted(file);
    }

    /** Closes a tab without asking. */
    void discard(DocumentTab tab) {
        int at = all.indexOf(tab);
        if (tab.equals(active.get())) active.set(all.size() == 1 ? null : all.get(at == 0 ? 1 : at - 1));
        all.remove(tab);
        files.keepOnly(all.stream().flatMap(other -> other.files().stream()).collect(Collectors.toSet()), tab.path());
        refreshAll();
        keepImagesInUse();
    }

    /** Frees the pixels and textures that no tab uses, and watches the files that some tab uses. */
    void keepImagesInUse() {
        watchFiles.run();
        images.keep(
                all.stream().flatMap(DocumentTab::images).collect(Collectors.toSet()),
                current().map(now -> now.sheets().images()).orElse(List.of()));
    }
}
