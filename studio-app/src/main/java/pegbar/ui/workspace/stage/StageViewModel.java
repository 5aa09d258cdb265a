package pegbar.ui.workspace.stage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FileWatcher;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.io.session.Session;
import pegbar.io.session.SessionTab;
import pegbar.io.settings.Settings;
import pegbar.io.stageview.CastMember;
import pegbar.io.stageview.LoadedSetup;
import pegbar.io.stageview.ModContents;
import pegbar.io.stageview.ModScanner;
import pegbar.io.stageview.StageRequest;
import pegbar.io.stageview.StageSetup;
import pegbar.model.character.StageSide;
import pegbar.model.stage.StageEngine;
import pegbar.model.stage.StageProp;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ShutdownTasks;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;

/**
 * The stage, characters and song that are shown for the active tab. They are read off the JavaFX thread, and again when
 * their files change. A file that is edited here joins the active tab, which then undoes, saves and recovers it.
 */
public final class StageViewModel {
    private static final String SETTING_PREFIX = "stage_setup:";

    private record Loading(ModContents mod, LoadedSetup setup) {}

    final OpenTabs tabs;
    final ObjectProperty<ModContents> mod = new SimpleObjectProperty<>(ModContents.EMPTY);

    /** What the user has chosen. It may still be loading. */
    final ObjectProperty<StageSetup> chosen = new SimpleObjectProperty<>(StageSetup.EMPTY);

    /** What is shown, with all unsaved edits; null until it has been loaded. */
    final ObjectProperty<LoadedSetup> shown = new SimpleObjectProperty<>();

    final ObjectProperty<StageSelection> selection =
            new SimpleObjectProperty<>(new StageSelection.OfSide(StageSide.OPPONENT));

    /** The side that the camera looks at while no song is chosen. */
    final ObjectProperty<StageSide> cameraSide = new SimpleObjectProperty<>(StageSide.OPPONENT);

    /** The active tab's files that have unsaved edits. */
    final ObjectProperty<List<Path>> unsavedFiles = new SimpleObjectProperty<>(List.of());

    private final Session session;
    private final FileOpener opener;
    private final OpenGame game;
    private final BackgroundJobs jobs;
    private final UserSettings settings;
    private final FileWatcher watcher = new FileWatcher(changed -> Platform.runLater(this::reload));

    /** The sides whose characters the user has picked from a list. Choosing a song leaves them alone. */
    private final Set<StageSide> pickedSides = EnumSet.noneOf(StageSide.class);

    private boolean isStagePicked;
    private Subscription whileInFront = Subscription.EMPTY;
    private @Nullable DocumentTab tab;
    private @Nullable Path tabFile;
    private @Nullable LoadedSetup loaded;
    private @Nullable Object runningLoad;
    private @Nullable Object lastGesture;
    private @Nullable LoadedSetup beforeGesture;
    private boolean songWasAskedFor;

    public StageViewModel(
            OpenTabs tabs,
            Session session,
            FileOpener opener,
            OpenGame game,
            BackgroundJobs jobs,
            UserSettings settings,
            ShutdownTasks shutdown) {
        this.tabs = tabs;
        this.session = session;
        this.opener = opener;
        this.game = game;
        this.jobs = jobs;
        this.settings = settings;
        shutdown.add(watcher::close);
    }

    void enter() {
        whileInFront = Subscription.combine(
                tabs.snapshot().subscribe((before, now) -> follow()),
                opener.stageRequest().subscribe((before, now) -> follow()),
                settings.values().map(Settings::assetRoots).subscribe((before, now) -> reload()),
                game.catalogue().subscribe((before, now) -> listModAgain()));
        follow();
    }

    void leave() {
        whileInFront.unsubscribe();
        forget();
        tabs.keepAlso(Set.of());
    }

    private void forget() {
        tab = null;
        loaded = null;
        runningLoad = null;
        lastGesture = null;
        beforeGesture = null;
        songWasAskedFor = false;
        isStagePicked = false;
        pickedSides.clear();
        watcher.watch(Set.of());
        shown.set(null);
    }

    Optional<LoadedSetup> current() {
        return Optional.ofNullable(shown.get());
    }

    /** Follows the active tab, its edits, and a stage or chart that was opened for it. */
    private void follow() {
        TabSnapshot now = tabs.current().filter(StageWorkspace::supports).orElse(null);
        if (now == null) {
            forget();
            return;
        }
        DocumentTab active = now.editor();
        StageRequest request = opener.stageRequest().get();
        boolean isRequested = request != null && request.character().equals(active.path());
        Path fileBefore = tabFile;
        tabFile = active.path();
        if (!isRequested && active.equals(tab)) {
            // Save As has given the tab another file.
            if (fileBefore != null && !fileBefore.equals(tabFile)) {
                choose(chosen.get().withFileReplaced(fileBefore, active.path()));
            }
            showEdits();
            return;
        }
        if (!active.equals(tab)) forget();
        tab = active;
        active.playback().playing().set(false);
        if (request != null && isRequested) {
            opener.stageRequest().set(null);
            songWasAskedFor = request.setup().chart() != null;
            choose(request.setup());
        } else {
            Optional<StageSetup> remembered = StageSetup.parse(settings.get().choice(SETTING_PREFIX + active.path()));
            StageSide side = now.playable().side();
            Path file = active.path();
            load(contents -> remembered
                    .filter(setup -> setup.files().allMatch(Files::exists))
                    .orElseGet(() -> contents.setupForCharacter(file, side)));
        }
    }

    /** Shows other files, and remembers them for the active tab's file. */
    void choose(StageSetup setup) {
        if (tab == null) return;
        String key = SETTING_PREFIX + tab.path();
        chosen.set(setup);
        settings.change(old -> old.with(key, setup.toText()));
        load(contents -> setup);
    }

    /** Shows another stage, or the engine's default one for null. */
    void pickStage(@Nullable Path stage) {
        isStagePicked = stage != null;
        choose(chosen.get().withStage(stage));
    }

    /** Puts a character on a side, or nobody for null. */
    void pickCharacter(StageSide side, @Nullable Path character) {
        pickedSides.add(side);
        choose(chosen.get().withCharacter(side, character));
    }

    /** Chooses a song with its stage and characters. The active tab's character, and whatever the user has picked, stay. */
    void chooseSong(ModContents.SongEntry song) {
        if (tab == null) return;
        Path own = tab.path();
        songWasAskedFor = true;
        StageSetup before = chosen.get();
        StageSetup next = before.sideOf(own)
                .map(side -> mod.get().setupForSong(song, own, side))
                .orElseGet(() -> mod.get().setupForSong(song));
        if (isStagePicked) next = next.withStage(before.stage());
        for (StageSide side : pickedSides) {
            next = next.withCharacter(side, before.cast().get(side));
        }
        // A pick may have taken the role that the song gives to the tab's character.
        Optional<StageSide> ownSide = before.sideOf(own);
        if (next.sideOf(own).isEmpty() && ownSide.isPresent()) next = next.withCharacter(ownSide.get(), own);
        choose(next);
    }

    /** Whether the user has just asked for the song that is shown, so that it should start. It is true only once. */
    boolean takeRequestToPlay() {
        boolean asked = songWasAskedFor && runningLoad == null;
        if (asked) songWasAskedFor = false;
        return asked;
    }

    /** Lets the lists offer files that were added to the mod. */
    private void listModAgain() {
        DocumentTab asking = tab;
        if (asking == null || loaded == null) return;
        Path file = asking.path();
        jobs.runWithoutProgress(() -> opener.modScanner().scan(file), contents -> {
            if (asking.equals(tab)) mod.set(contents);
        });
    }

    private void reload() {
        StageSetup setup = chosen.get();
        if (loaded != null) load(contents -> setup);
    }

    private void load(Function<ModContents, StageSetup> setupOf) {
        if (tab == null) return;
        Object token = new Object();
        runningLoad = token;
        Path file = tab.path();
        StageEngine engine = ModScanner.engineOf(tab.document()).orElseThrow();
        Map<Path, Object> edited = tab.sessionTab().openDocuments();
        Map<Path, SavedDocument<?>> saved = session.files().savedDocuments();
        List<Path> roots = settings.roots();
        ModScanner scanner = opener.modScanner();
        jobs.runLongTask(
                "Loading the stage",
                () -> {
                    ModContents contents = scanner.scan(file);
                    return new Loading(
                            contents,
                            LoadedSetup.load(
                                    setupOf.apply(contents), engine, saved, edited, new FileCache(() -> roots)));
                },
                result -> {
                    if (token.equals(runningLoad)) show(result, file);
                });
    }

    private void show(Loading result, Path ownFile) {
        StageSetup setup = result.setup().setup();
        Optional<StageSide> sideBefore =
                Optional.ofNullable(loaded).flatMap(old -> old.setup().sideOf(ownFile));
        runningLoad = null;
        loaded = result.setup();
        watcher.watch(result.setup().files(), false);
        mod.set(result.mod());
        chosen.set(setup);
        setup.sideOf(ownFile)
                .filter(side -> !sideBefore.equals(Optional.of(side)))
                .ifPresent(side -> {
                    selection.set(new StageSelection.OfSide(side));
                    cameraSide.set(side);
                });
        if (selection.get() instanceof StageSelection.OfProp one
                && prop(result.setup(), one.id()).isEmpty()) {
            selection.set(new StageSelection.OfSide(setup.sideOf(ownFile).orElse(StageSide.OPPONENT)));
        }
        showEdits();
    }

    private void showEdits() {
        if (tab == null) return;
        unsavedFiles.set(tab.files().stream().filter(session.files()::isUnsaved).toList());
        LoadedSetup read = loaded;
        if (read == null) return;
        LoadedSetup now = read.with(tab.sessionTab().openDocuments());
        tabs.keepAlso(now.images());
        shown.set(now);
        if (runningLoad == null && !now.namesSameArtAs(read)) reload();
    }

    /**
     * Makes an edit. Edits in a row with an equal {@code gesture} are one step to undo, and each of them starts again from
     * what was shown before the first.
     */
    void edit(String label, @Nullable Object gesture, Function<LoadedSetup, Map<Path, Object>> change) {
        LoadedSetup now = shown.get();
        if (now == null) return;
        if (gesture == null || !gesture.equals(lastGesture) || beforeGesture == null) beforeGesture = now;
        lastGesture = gesture;
        apply(label, gesture, change.apply(beforeGesture));
    }

    /** Gives an action that takes back what a gesture changes from now on. */
    Runnable cancellerOf(Object gesture) {
        DocumentTab owner = tab;
        if (owner == null) return () -> {};
        Map<Path, Object> before = owner.sessionTab().openDocuments();
        return () -> {
            if (owner.equals(tab) && gesture.equals(lastGesture)) {
                owner.sessionTab().restore(before, gesture);
            }
        };
    }

    /** Makes an edit of what is shown now. Edits in a row with an equal {@code gesture} add up, and are one step to undo. */
    void editFurther(String label, Object gesture, Function<LoadedSetup, Map<Path, Object>> change) {
        current().ifPresent(now -> apply(label, gesture, change.apply(now)));
    }

    private void apply(String label, @Nullable Object gesture, Map<Path, Object> changes) {
        LoadedSetup now = shown.get();
        if (tab == null || now == null) return;
        SessionTab<Document> owner = tab.sessionTab();
        List<SavedDocument<?>> files = new ArrayList<>();
        now.cast().values().forEach(member -> files.add(member.saved()));
        if (now.savedStage() != null) files.add(now.savedStage());
        // A gesture can outlast a change of the stage, and must then leave the old stage's file alone.
        if (changes.isEmpty()
                || !files.stream().map(SavedDocument::path).toList().containsAll(changes.keySet())) return;
        boolean joined = false;
        for (SavedDocument<?> file : files) {
            if (changes.containsKey(file.path()) && !file.path().equals(owner.path())) {
                joined |= owner.include(file.path(), () -> file);
            }
        }
        owner.edit(label, changes, gesture);
        if (joined) session.updateWatchedFiles();
    }

    /** Opens a character in a tab of its own, on the same stage. */
    void openInOwnTab(Path character) {
        StageSetup setup = chosen.get();
        settings.change(old -> old.with(SETTING_PREFIX + character, setup.toText()));
        opener.open(character);
    }

    Optional<CastMember> selectedMember() {
        return current()
                .flatMap(now -> selection.get() instanceof StageSelection.OfSide one
                        ? now.member(one.side())
                        : Optional.empty());
    }

    Optional<StageProp> selectedProp() {
        return current()
                .flatMap(now ->
                        selection.get() instanceof StageSelection.OfProp one ? prop(now, one.id()) : Optional.empty());
    }

    static Optional<StageProp> prop(LoadedSetup setup, String id) {
        return setup.stage().item(id).filter(StageProp.class::isInstance).map(StageProp.class::cast);
    }

    /** The name of the stage's file; empty for the engine's default stage. */
    String stageFileName() {
        return current()
                .map(LoadedSetup::savedStage)
                .map(file -> nameOf(file.path()))
                .orElse("");
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
