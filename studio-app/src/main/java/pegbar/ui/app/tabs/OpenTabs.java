package pegbar.ui.app.tabs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.rules.AcceptedFindings;
import pegbar.io.rules.Finding;
import pegbar.io.session.Session;
import pegbar.io.session.SessionTab;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;

/** The tabs that are open, and which of them is active. JavaFX thread only. */
public final class OpenTabs {
    private final Session session;
    private final ImageLoader images;
    private final UserSettings settings;
    private final BackgroundJobs jobs;
    private final Notices notices;
    private final FrameClock clock;
    private final ReexportOffer reexportOffer;
    private final LongProperty editCount = new SimpleLongProperty();
    private final ObservableList<DocumentTab> all = FXCollections.observableArrayList();
    private final ObjectProperty<DocumentTab> active = new SimpleObjectProperty<>();
    private final ObservableValue<TabSnapshot> snapshot = active.flatMap(DocumentTab::shown);
    private final ObservableValue<Integer> frame =
            active.flatMap(tab -> tab.playback().frame()).map(Number::intValue).orElse(0);

    /** The characters that have no tab, but were edited because an atlas that they use was edited. */
    private final Map<Path, OpenFile> dependents = new HashMap<>();

    /** The images that the workspace in front shows besides those of the active tab. */
    private Set<ImageFile> alsoShown = Set.of();

    /** The images of the file that the user will probably open next. */
    private Set<ImageFile> ahead = Set.of();

    private TabProblemFilter problemFilter = new TabProblemFilter(List.of());

    public OpenTabs(
            Session session,
            ImageLoader images,
            UserSettings settings,
            BackgroundJobs jobs,
            Notices notices,
            FrameClock clock) {
        this.session = session;
        this.images = images;
        this.settings = settings;
        this.jobs = jobs;
        this.notices = notices;
        this.clock = clock;
        reexportOffer = new ReexportOffer(this, images, jobs, notices);
        active.subscribe((before, now) -> {
            if (before != null) before.playback().setInFront(false);
            if (now != null) now.playback().setInFront(true);
            if (now != null) now.startSlowChecks();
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
        return session.files().documents(DocumentKinds.ANIMATION);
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

    /** Reads the accepted findings again, and gives the tabs' problems the severities that these findings of the game have. */
    public void applyGameFindings(List<Finding> findings) {
        problemFilter = new TabProblemFilter(findings);
        all.stream().filter(DocumentTab::hasFindings).toList().forEach(DocumentTab::refresh);
    }

    /** The accepted findings that the tabs leave out. It is a new object after each {@link #applyGameFindings}. */
    public AcceptedFindings acceptedFindings() {
        return problemFilter.accepted();
    }

    TabProblemFilter problemFilter() {
        return problemFilter;
    }

    public void refreshAll() {
        all.forEach(DocumentTab::refresh);
    }

    public Optional<DocumentTab> tabOf(Path realPath) {
        return all.stream().filter(tab -> tab.path().equals(realPath)).findFirst();
    }

    /** Adds a tab for a file that has none. A file that is not on the disk is unsaved from the start. */
    public DocumentTab add(SavedDocument<Document> contents, Map<Integer, CharacterSheets> found) {
        SessionTab<Document> opened = session.open(contents, null);
        DocumentTab tab = new DocumentTab(
                opened,
                session.files(),
                this,
                images,
                notices,
                clock,
                onLoaded -> new LoadedSheets(
                        session.files(), this, jobs, images, settings, contents.document(), found, onLoaded));
        opened.setView(new DocumentTabView(tab, this, images, settings, reexportOffer));
        all.add(tab);
        tab.refresh();
        return tab;
    }

    /** A number that grows with every edit, undo and reload in any tab. */
    public ObservableValue<Number> editCount() {
        return editCount;
    }

    void countEdit() {
        editCount.set(editCount.get() + 1);
    }

    public boolean isDeleted(Path file) {
        return session.files().isDeleted(file);
    }

    /** Closes a tab without asking. */
    public void discard(DocumentTab tab) {
        int at = all.indexOf(tab);
        if (at < 0) return;
        if (tab.equals(active.get())) active.set(all.size() == 1 ? null : all.get(at == 0 ? 1 : at - 1));
        all.remove(tab);
        reexportOffer.forget(tab);
        notices.forget(tab);
        session.remove(tab.sessionTab());
        keepImagesInUse();
    }

    /** Keeps the pixels of images that are shown but belong to no tab, in place of those that were kept before. */
    public void keepAlso(Set<ImageFile> shown) {
        if (shown.equals(alsoShown)) return;
        alsoShown = Set.copyOf(shown);
        keepImagesInUse();
    }

    /** Keeps the pixels of a file that is loaded ahead, in place of those that were kept for that reason before. */
    public void keepAhead(Set<ImageFile> next) {
        ahead = Set.copyOf(next);
        keepImagesInUse();
    }

    /** Frees the pixels and textures that no tab uses, and watches the files that some tab uses. */
    void keepImagesInUse() {
        session.updateWatchedFiles();
        images.keep(
                Stream.of(all.stream().flatMap(DocumentTab::images), alsoShown.stream(), ahead.stream())
                        .flatMap(some -> some)
                        .collect(Collectors.toSet()),
                Stream.concat(current().stream().flatMap(now -> now.sheets().images().stream()), alsoShown.stream())
                        .toList());
    }
}
