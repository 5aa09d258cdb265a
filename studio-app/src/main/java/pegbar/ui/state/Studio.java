package pegbar.ui.state;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.ops.create.GridImport;
import pegbar.io.review.FrameAddress;
import pegbar.io.scene.Project;
import pegbar.io.session.SavedDocument;
import pegbar.io.settings.Settings;
import pegbar.io.settings.SettingsFile;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Severity;
import pegbar.model.clip.Facing;
import pegbar.model.image.Page;
import pegbar.samples.Sample;
import pegbar.styles.Theme;

/** Everything that is open, and the user's settings. */
public final class Studio implements AutoCloseable {
    private final UserFolders home;
    private final Prompts prompts;
    private final SettingsFile settingsFile;
    private final ImageLoader images;
    private final BackgroundJobs jobs;
    private final SaveActions saving;
    private final OpenFiles files = new OpenFiles();
    private final ProjectSession projectSession = new ProjectSession(this);
    private final RecoveryKeeper recovery = new RecoveryKeeper(this);
    private final FileReloader reloader = new FileReloader(this);
    private final ObjectProperty<Path> bareImage = new SimpleObjectProperty<>();
    private final ObjectProperty<Integer> textureLimit = new SimpleObjectProperty<>(0);
    private final ObservableList<DocumentTab> editors = FXCollections.observableArrayList();
    private final ObjectProperty<DocumentTab> active = new SimpleObjectProperty<>();
    private final ObservableValue<TabSnapshot> shown = active.flatMap(DocumentTab::shown);
    private final ObservableValue<Integer> frame = active.flatMap(
                    editor -> editor.playback().frame())
            .map(Number::intValue)
            .orElse(0);
    private final ObjectProperty<Path> folder = new SimpleObjectProperty<>();
    private final ObjectProperty<Notice> notice = new SimpleObjectProperty<>();
    private final ObjectProperty<Settings> settings = new SimpleObjectProperty<>();
    private final ObservableValue<Theme> theme = settings.map(now -> now.lightTheme() ? Theme.LIGHT : Theme.DARK);
    private final StringProperty workspace = new SimpleStringProperty("");
    private final Map<Path, OpenFile> followers = new HashMap<>();
    private final Set<Path> borrowedRoots = new LinkedHashSet<>();
    private final List<Runnable> atClose = new ArrayList<>();

    private final ExecutorService decoders = Executors.newFixedThreadPool(2, DaemonThreads.named("pegbar-decode"));

    /** {@code onForget} hears of each page that is no longer kept. */
    public Studio(UserFolders home, Prompts prompts, Consumer<Page> onForget) {
        this.home = home;
        this.prompts = prompts;
        jobs = new BackgroundJobs(home, notice::set);
        settingsFile = new SettingsFile(home);
        settings.set(settingsFile.read());
        images = new ImageLoader(decoders, onForget, () -> editors.forEach(DocumentTab::refresh));
        saving = new SaveActions(this);
        active.subscribe((before, now) -> {
            if (before != null) before.playback().setInFront(false);
            if (now != null) now.playback().setInFront(true);
            if (now != null) now.startDeepChecks();
            keepImagesInUse();
        });
        textureLimit.subscribe((before, now) -> editors.forEach(DocumentTab::refresh));
        recovery.start();
    }

    /** The largest texture side of the game's devices; 0 if it is not known. */
    public ObjectProperty<Integer> textureLimit() {
        return textureLimit;
    }

    public ObservableList<DocumentTab> editors() {
        return editors;
    }

    /** The tab in front; null if there is none. */
    public ObjectProperty<DocumentTab> active() {
        return active;
    }

    /** What that tab shows; null if there is none. */
    public ObservableValue<TabSnapshot> shown() {
        return shown;
    }

    public Optional<TabSnapshot> current() {
        return Optional.ofNullable(shown.getValue());
    }

    /** The position of that tab's playhead. */
    public ObservableValue<Integer> frame() {
        return frame;
    }

    /** The root of the file tree; null if there is none. */
    public ObjectProperty<Path> folder() {
        return folder;
    }

    /** An image without an atlas that the user has asked to open; null if there is none. */
    public ObjectProperty<Path> bareImage() {
        return bareImage;
    }

    public ObjectProperty<Notice> notice() {
        return notice;
    }

    public ObservableValue<Settings> settings() {
        return settings;
    }

    public ObservableValue<Theme> theme() {
        return theme;
    }

    public BackgroundJobs jobs() {
        return jobs;
    }

    public UserFolders home() {
        return home;
    }

    /** Adds to what is done when the window closes. */
    public void whenClosed(Runnable work) {
        atClose.add(work);
    }

    public ImageLoader images() {
        return images;
    }

    public ProjectSession projectSession() {
        return projectSession;
    }

    /** Whether the Stage is in front, so that Save and Undo are about its scene. */
    public boolean isStaging() {
        return workspace.get().equals(ProjectSession.WORKSPACE);
    }

    public RecoveryKeeper recovery() {
        return recovery;
    }

    public SaveActions saving() {
        return saving;
    }

    public Prompts prompts() {
        return prompts;
    }

    OpenFiles files() {
        return files;
    }

    /** Opens a file in a tab, or a folder in the file tree. */
    public void open(Path path) {
        if (Project.isProject(path)) {
            projectSession.open(path, () -> {});
        } else if (Files.isDirectory(path)) {
            folder.set(FileCache.realPath(path));
        } else if (!Document.mainFile(path).equals(path)) {
            open(Document.mainFile(path));
        } else if (GridImport.isImage(path)) {
            GridImport.atlasOf(path).ifPresentOrElse(this::open, () -> bareImage.set(FileCache.realPath(path)));
        } else {
            open(path, editor -> {});
        }
    }

    /** Opens a file at one frame, for review. */
    public void open(Path file, FrameAddress at) {
        open(Document.mainFile(file), editor -> {
            CharacterDef character = editor.snapshotOfWholeFile().character(at.character());
            editor.select(
                    character.id(),
                    editor.snapshotOfWholeFile().clip(character, at.clip()).id());
            editor.setSideAndFacing(
                    requireNonNullElse(at.side(), character.engine().likelySide(character)),
                    requireNonNullElse(at.facing(), Facing.DOWN));
            if (at.frame() != null) editor.playback().seek(at.frame());
            workspace.set("Review");
        });
    }

    /** Opens a file, and then does something with its tab. */
    public void open(Path file, Consumer<DocumentTab> then) {
        open(file, () -> SavedDocument.read(file), then);
    }

    /** The same for contents that {@code contents} gives on another thread. If no such file exists, Save writes it. */
    public void open(Path file, Supplier<SavedDocument> contents, Consumer<DocumentTab> then) {
        notice.set(null);
        List<Path> roots = roots();
        jobs.runShortTask(
                "Opening " + file.getFileName(),
                () -> {
                    SavedDocument disk = contents.get();
                    OpenFile opened = OpenFile.resolve(disk.path(), disk.document(), () -> roots);
                    images.prefetch(opened);
                    return Map.entry(disk, opened.sheets());
                },
                read -> {
                    active.set(editorOf(read.getKey().path()).orElseGet(() -> add(read.getKey(), read.getValue())));
                    if (isStaging()) workspace.set("Animate");
                    then.accept(active.get());
                });
    }

    public void open(Sample sample) {
        jobs.runShortTask(
                "Opening " + sample.title(),
                () -> sample.copyTo(home.samples(), AtomicWriter.PLAIN::write),
                this::open);
    }

    /** Takes a file in for editing. One that is not on the disk is unsaved from the start. */
    void hold(SavedDocument disk) {
        files.hold(disk);
        if (!Files.exists(disk.path())) files.setState(disk.path(), true, null);
    }

    private DocumentTab add(SavedDocument disk, Map<Integer, CharacterSheets> sheets) {
        hold(disk);
        DocumentTab editor = new DocumentTab(this, disk, sheets);
        editors.add(editor);
        editor.refresh();
        if (folder.get() == null || !disk.path().startsWith(folder.get())) {
            folder.set(FolderListing.folderToShowFor(disk.path()));
        }
        if (files.isDeleted(disk.path())) return editor;
        jobs.runShortTask(
                "Remembering the file",
                () -> settingsFile.update(old -> old.withRecent(disk.path())),
                saved -> settings.set(settingsFile.read()));
        return editor;
    }

    Optional<DocumentTab> editorOf(Path realPath) {
        return editors.stream().filter(editor -> editor.path().equals(realPath)).findFirst();
    }

    /** Closes a tab without asking. */
    void discard(DocumentTab editor) {
        int at = editors.indexOf(editor);
        if (editor.equals(active.get())) active.set(editors.size() == 1 ? null : editors.get(at == 0 ? 1 : at - 1));
        editors.remove(editor);
        files.keepOnly(
                editors.stream().flatMap(other -> other.files().stream()).collect(Collectors.toSet()), editor.path());
        editors.forEach(DocumentTab::refresh);
        keepImagesInUse();
    }

    /** Every document that is being edited, by its real path. */
    public Map<Path, Document> documents() {
        return files.history().documents();
    }

    /** The characters that are being edited: those in tabs, and those that have followed an atlas. */
    public List<OpenFile> snapshots() {
        List<OpenFile> all = new ArrayList<>(editors.stream()
                .filter(editor -> editor.shown().get() != null)
                .map(DocumentTab::snapshot)
                .toList());
        followers.keySet().retainAll(documents().keySet());
        documents().forEach((path, document) -> {
            if (document.format().isAtlas() || editorOf(path).isPresent()) return;
            all.add(followers
                    .computeIfAbsent(path, key -> OpenFile.resolve(path, document, this::roots))
                    .with(document));
        });
        return all;
    }

    /** The name of the workspace that is in use. Setting it turns to that one, if the tab in front suits it. */
    public StringProperty workspace() {
        return workspace;
    }

    /** The further folders to find sheets in. */
    public List<Path> roots() {
        return Stream.concat(borrowedRoots.stream(), settings.get().assetRoots().stream())
                .toList();
    }

    /** Looks for sheets in a folder too, until the window closes. */
    public void borrowRoot(Path root) {
        borrowedRoots.add(root);
    }

    /** Asks for a folder to find sheets in, and remembers it. */
    public void askForRoot() {
        prompts.folder("Add a folder that holds the game's images", folder.get())
                .ifPresent(root -> {
                    changeSettings(old -> old.withRoot(FileCache.realPath(root)));
                    reloadSheets();
                });
    }

    public void reloadSheets() {
        editors.forEach(DocumentTab::reloadSheets);
    }

    public void changeSettings(UnaryOperator<Settings> change) {
        try {
            settings.set(settingsFile.update(change));
        } catch (InputException e) {
            settings.set(change.apply(settings.get()));
            notice.set(new Notice(Severity.WARNING, e.problem().toString()));
        }
    }

    public void say(Severity severity, String text) {
        notice.set(new Notice(severity, text));
    }

    /** Frees the pixels and textures that no tab uses, and watches the files that some tab does. */
    void keepImagesInUse() {
        reloader.watch();
        images.keep(
                editors.stream().flatMap(DocumentTab::images).collect(Collectors.toSet()),
                current().map(now -> now.sheets().images()).orElse(List.of()));
    }

    @Override
    public void close() {
        if (jobs.isClosed()) return;
        active.set(null);
        recovery.close();
        atClose.forEach(Runnable::run);
        reloader.close();
        saving.onChange().set(false);
        jobs.close();
        decoders.shutdownNow();
    }
}
