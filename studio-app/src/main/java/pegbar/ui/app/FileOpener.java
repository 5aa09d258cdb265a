package pegbar.ui.app;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.OpenFile;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.io.image.ImageDecoders;
import pegbar.io.ops.create.ArtFolder;
import pegbar.io.ops.create.FileSelection;
import pegbar.io.ops.create.GridImport;
import pegbar.io.review.FrameAddress;
import pegbar.io.scene.Project;
import pegbar.io.stageview.ModScanner;
import pegbar.io.stageview.StageRequest;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Severity;
import pegbar.model.clip.Facing;
import pegbar.samples.JobSample;
import pegbar.samples.Sample;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;

/** Opens whatever the user chooses: a file in a tab, a folder in the file tree, a project, or a bare image. */
public final class FileOpener {
    private static final int MOST_NAMED = 4;

    private final OpenTabs tabs;
    private final ProjectSession projectSession;
    private final ActiveWorkspace workspace;
    private final UserSettings settings;
    private final UserFolders home;
    private final BackgroundJobs jobs;
    private final ImageLoader images;
    private final Notices notices;
    private final Prompts prompts;

    private final ObjectProperty<Path> folder;
    private final ObjectProperty<Path> bareImage = new SimpleObjectProperty<>();
    private final ObjectProperty<StageRequest> stageRequest = new SimpleObjectProperty<>();
    private final ModScanner modScanner = new ModScanner();
    private final ObjectProperty<List<Path>> art = new SimpleObjectProperty<>();
    private Consumer<DocumentTab> onImagesOpened = tab -> {};
    private @Nullable Path wantedAhead;
    private final ObjectProperty<LoadedAhead> ahead = new SimpleObjectProperty<>();
    private String lastOpening = "";

    FileOpener(
            OpenTabs tabs,
            ProjectSession projectSession,
            ActiveWorkspace workspace,
            UserSettings settings,
            UserFolders home,
            BackgroundJobs jobs,
            ImageLoader images,
            Notices notices,
            Prompts prompts,
            ObjectProperty<Path> folder) {
        this.tabs = tabs;
        this.projectSession = projectSession;
        this.workspace = workspace;
        this.settings = settings;
        this.home = home;
        this.jobs = jobs;
        this.images = images;
        this.notices = notices;
        this.prompts = prompts;
        this.folder = folder;
    }

    /** The root of the file tree; null if there is none. */
    public ObjectProperty<Path> folder() {
        return folder;
    }

    /** An image without an atlas that the user has asked to open; null if there is none. */
    public ObjectProperty<Path> bareImage() {
        return bareImage;
    }

    /** The stage or chart that the user has opened, until the Stage workspace takes it; otherwise null. */
    public ObjectProperty<StageRequest> stageRequest() {
        return stageRequest;
    }

    /** The scanner that lists a mod's stages, characters and songs. It remembers the charts that it has read. */
    public ModScanner modScanner() {
        return modScanner;
    }

    /** A folder of strips or frames, or several images and folders, that the user wants to make a character of; otherwise null. */
    public ObjectProperty<List<Path>> art() {
        return art;
    }

    /** Sets what happens after an animated image, or some numbered images, have been opened in a tab. */
    void setOnImagesOpened(Consumer<DocumentTab> then) {
        onImagesOpened = then;
    }

    /** Plays a folder of numbered frames, or offers to make a character of any other folder of images. */
    public void openArt(Path path) {
        Path real = FileCache.realPath(path);
        jobs.runShortTask(
                "Reading " + real.getFileName(),
                () -> ArtFolder.firstFrame(real),
                first -> first.ifPresentOrElse(frame -> open(frame, onImagesOpened), () -> art.set(List.of(real))));
    }

    /** Opens files and folders that were chosen together. */
    public void openAll(List<Path> paths) {
        openAll(paths, any -> false);
    }

    /** The same, unless {@code importer} takes them and returns true. A game's folder is always opened. */
    public void openAll(List<Path> paths, Predicate<List<Path>> importer) {
        if (paths.isEmpty()) return;
        jobs.runShortTask("Looking at the files", () -> FileSelection.of(paths), sorted -> {
            if (!sorted.holdsGame() && importer.test(paths)) return;
            sorted.toOpen().forEach(this::open);
            // Short tasks take turns, so the card and the message come after the tabs, which would take them away.
            jobs.runShortTask("Opening", () -> sorted, same -> {
                if (!same.art().isEmpty()) art.set(same.art());
                if (!same.unsupported().isEmpty()) {
                    notices.say(Severity.WARNING, describeUnsupported(same.unsupported()));
                }
            });
        });
    }

    private static String describeUnsupported(List<Path> files) {
        String names = files.stream()
                .limit(MOST_NAMED)
                .map(file -> String.valueOf(file.getFileName()))
                .collect(Collectors.joining(", "));
        return "Pegbar cannot open " + names
                + (files.size() > MOST_NAMED ? " and " + (files.size() - MOST_NAMED) + " more" : "")
                + ". It opens characters, atlases, images, stages, songs and folders.";
    }

    /** Opens a file in a tab, or a folder in the overview and the file tree. A folder that holds only art is opened as art. */
    public void open(Path path) {
        if (Project.isProject(path)) {
            projectSession.open(path, () -> {});
        } else if (Files.isDirectory(path)) {
            folder.set(FileCache.realPath(path));
            settings.rememberRecent(folder.get());
            // The overview is in front while no tab is active.
            if (projectSession.project().get() == null) tabs.active().set(null);
            Path opened = folder.get();
            if (workspace.isScene()) {
                notices.say(
                        Severity.NOTE,
                        opened.getFileName() + " is now the open game. To see it, choose Project > Close the Project.");
            }
            jobs.runShortTask("Reading " + opened.getFileName(), () -> ArtFolder.holdsOnlyArt(opened), onlyArt -> {
                if (onlyArt && opened.equals(folder.get()) && tabs.active().get() == null) openArt(opened);
            });
        } else if (!Document.mainFile(path).equals(path)) {
            open(Document.mainFile(path));
        } else if (ImageDecoders.hasImageName(path)) {
            GridImport.atlasOf(path).ifPresentOrElse(this::open, () -> openImage(FileCache.realPath(path)));
        } else {
            openAnyFile(path, tab -> {});
        }
    }

    /** Opens a file that may be a stage or a chart. Those are shown in the tab of a character of their mod, and {@code withOwnTab} is not called for them. */
    public void openAnyFile(Path file, Consumer<DocumentTab> withOwnTab) {
        Path inFront = tabs.current().map(shown -> shown.editor().path()).orElse(null);
        AtomicReference<Optional<StageRequest>> found = new AtomicReference<>(Optional.empty());
        open(
                file,
                () -> {
                    Optional<StageRequest> request = StageRequest.of(file, inFront, modScanner);
                    found.set(request);
                    return SavedDocument.read(
                            request.map(StageRequest::character).orElse(file));
                },
                tab -> requireNonNull(found.get())
                        .ifPresentOrElse(
                                request -> {
                                    stageRequest.set(request);
                                    workspace.name().set(ActiveWorkspace.STAGE);
                                    settings.rememberRecent(FileCache.realPath(file));
                                },
                                () -> withOwnTab.accept(tab)));
    }

    /** Opens a file, or the atlas of an image. An image without an atlas is opened as usual, and {@code then} is not called. */
    public void openWithItsAtlas(Path file, Consumer<DocumentTab> then) {
        Optional<Path> atlas = ImageDecoders.hasImageName(file) ? GridImport.atlasOf(file) : Optional.of(file);
        atlas.map(Document::mainFile).ifPresentOrElse(found -> openAnyFile(found, then), () -> open(file));
    }

    private void openImage(Path image) {
        jobs.runShortTask(
                "Opening " + image.getFileName(),
                () -> ArtFolder.animationOf(image),
                animation -> animation.ifPresentOrElse(file -> open(file, onImagesOpened), () -> bareImage.set(image)));
    }

    /** Opens a file at one frame, for review. */
    public void open(Path file, FrameAddress at) {
        open(Document.mainFile(file), tab -> {
            CharacterDef character = tab.snapshotOfWholeFile().character(at.character());
            tab.select(
                    character.id(),
                    tab.snapshotOfWholeFile().clip(character, at.clip()).id());
            tab.setSideAndFacing(
                    requireNonNullElse(at.side(), character.engine().likelySide(character)),
                    requireNonNullElse(at.facing(), Facing.DOWN));
            if (at.frame() != null) tab.playback().seek(at.frame());
            workspace.name().set("Review");
        });
    }

    /** Opens a file, and then does something with its tab. */
    public void open(Path file, Consumer<DocumentTab> then) {
        open(file, () -> SavedDocument.read(file), then);
    }

    /** The same for contents that {@code contents} gives on another thread. If no such file exists, Save writes it. */
    public void open(Path file, Supplier<SavedDocument<Document>> contents, Consumer<DocumentTab> then) {
        notices.current().set(null);
        List<Path> roots = settings.roots();
        LoadedAhead ready = ahead.get();
        lastOpening = "Opening " + file.getFileName();
        jobs.runShortTask(
                lastOpening,
                () -> {
                    SavedDocument<Document> disk = contents.get();
                    if (ready != null && ready.fits(disk)) {
                        return Map.entry(ready.disk(), ready.file().sheets());
                    }
                    OpenFile opened = OpenFile.resolve(disk.path(), disk.document(), () -> roots);
                    images.prefetch(opened);
                    return Map.entry(disk, opened.sheets());
                },
                read -> {
                    // Another file that was opened together with this one may have failed.
                    notices.keepErrorDuring(() -> {
                        tabs.active()
                                .set(tabs.tabOf(read.getKey().path())
                                        .orElseGet(() -> add(read.getKey(), read.getValue())));
                        if (workspace.isScene()) workspace.name().set("Animate");
                    });
                    then.accept(tabs.active().get());
                });
    }

    /** The file that has been loaded ahead; null if there is none. */
    public ObservableValue<OpenFile> loadedAhead() {
        return ahead.map(LoadedAhead::file);
    }

    /** Whether the file that was last asked for is still being read. */
    public boolean isOpening() {
        return jobs.tasks().contains(lastOpening);
    }

    /** Reads a file and decodes its sheets, so that it opens quickly. It replaces the file that was loaded ahead before; null frees that. */
    public void loadAhead(@Nullable Path file) {
        if (Objects.equals(file, wantedAhead)) return;
        wantedAhead = file;
        ahead.set(null);
        if (file == null) {
            tabs.keepAhead(Set.of());
            return;
        }
        List<Path> roots = settings.roots();
        jobs.runWithoutProgress(
                () -> {
                    try {
                        return Optional.of(LoadedAhead.read(file, roots));
                    } catch (InputException e) {
                        // The failure is reported if the user does open the file.
                        return Optional.<LoadedAhead>empty();
                    }
                },
                found -> found.filter(any -> file.equals(wantedAhead)).ifPresent(loaded -> {
                    tabs.keepAhead(loaded.images());
                    if (images.decodeAhead(loaded.images())) ahead.set(loaded);
                }));
    }

    public void open(Sample sample) {
        jobs.runShortTask(
                "Opening " + sample.title(),
                () -> sample.copyTo(home.samples(), AtomicWriter.PLAIN::write),
                this::open);
    }

    /** Completes the user's copy of a job's sample. Then gives the copy's folder, and the file to open, to {@code then}. */
    public void prepare(JobSample sample, BiConsumer<Path, Path> then) {
        jobs.runShortTask(
                "Opening the sample",
                () -> {
                    Path file = sample.copyTo(home.samples(), AtomicWriter.PLAIN::write);
                    return Map.entry(FileCache.realPath(sample.folderIn(home.samples())), file);
                },
                copy -> then.accept(copy.getKey(), copy.getValue()));
    }

    /** Asks for a folder to find sheets in, and remembers it. */
    public void askForRoot() {
        prompts.folder("Add a folder that holds the game's images", folder.get())
                .ifPresent(root -> {
                    settings.change(old -> old.withRoot(FileCache.realPath(root)));
                    tabs.reloadSheets();
                });
    }

    private DocumentTab add(SavedDocument<Document> disk, Map<Integer, CharacterSheets> sheets) {
        DocumentTab tab = tabs.add(disk, sheets);
        // A folder without an active tab would bring up the overview, so the tab comes first.
        tabs.active().set(tab);
        // The open game stays open when a file from outside it is opened.
        if (folder.get() == null) folder.set(FolderListing.folderToShowFor(disk.path()));
        if (!tabs.isDeleted(disk.path())) settings.rememberRecent(disk.path());
        return tab;
    }
}
