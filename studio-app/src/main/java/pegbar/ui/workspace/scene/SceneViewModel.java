package pegbar.ui.workspace.scene;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileWatcher;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectAssets;
import pegbar.io.scene.SceneFramePainter;
import pegbar.io.script.BackgroundScenePlayer;
import pegbar.io.script.LiveEdits;
import pegbar.io.script.PlayedFrame;
import pegbar.io.script.ScriptError;
import pegbar.io.settings.Settings;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.check.WindowText;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.SceneDef;
import pegbar.model.scene.ScriptInput;
import pegbar.model.scene.World;
import pegbar.ui.app.ProjectSession;
import pegbar.ui.app.SceneTab;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.DaemonThreads;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.ShutdownTasks;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.OpenTabs;

/** The state that the views of the Scene workspace share: the world that is shown, its assets, the selection, and the running play. */
public final class SceneViewModel {
    static final String NOT_EDITABLE = "A script brought this entity into the play, so it cannot be edited.";

    private static final long ERROR_SECONDS = 6;
    private static final int ERRORS = 6;
    private static final long PANEL_UPDATE_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final OpenTabs tabs;

    private final BackgroundJobs jobs;
    private final Notices notices;
    final ProjectSession projectSession;

    /** The selected entity's id; null for none. */
    final ObjectProperty<Integer> selected = new SimpleObjectProperty<>();

    /** The entities that are shown. During a play, the list is updated a few times a second. */
    final ObjectProperty<List<EntityDef>> entities = new SimpleObjectProperty<>(List.of());

    final ObjectProperty<List<Project.Asset>> projectFiles = new SimpleObjectProperty<>(List.of());

    /** Changes whenever the picture of the edited scene may have changed. */
    final LongProperty pictureVersion = new SimpleLongProperty();

    /** From 0 to 1; 1 when nothing is loading. */
    final DoubleProperty progress = new SimpleDoubleProperty(1);

    final StringProperty errors = new SimpleStringProperty("");

    World world = new World();

    @Nullable
    ProjectAssets assets;

    @Nullable
    SceneFramePainter frame;

    /** The latest frame of the play; null while nothing plays, and until the first frame is done. */
    final ObjectProperty<PlayedFrame> playedFrame = new SimpleObjectProperty<>();

    private @Nullable BackgroundScenePlayer player;

    /** A script that cannot be interrupted keeps its thread, and the next play gets a new one. */
    private final ExecutorService scriptThreads = Executors.newCachedThreadPool(DaemonThreads.named("pegbar-script"));

    private long panelsUpdatedAt;

    private final FileWatcher watcher = new FileWatcher(changed -> Platform.runLater(() -> filesChanged(changed)));
    private final Map<String, Long> recentErrors = new LinkedHashMap<>();
    private final Set<String> effectErrors = new LinkedHashSet<>();
    private Set<Path> watched = Set.of();
    private @Nullable SceneTab played;

    /** The version of the edited scene that the play has been told about. */
    private SceneDef sceneInPlay = SceneDef.EMPTY;

    private boolean loading;
    private boolean inUse;

    public SceneViewModel(
            ProjectSession projectSession,
            OpenTabs tabs,
            UserSettings settings,
            BackgroundJobs jobs,
            Notices notices,
            ShutdownTasks shutdown) {
        this.tabs = tabs;

        this.jobs = jobs;
        this.notices = notices;
        this.projectSession = projectSession;
        Stream.<ObservableValue<?>>of(
                        projectSession.project().map(Project::root),
                        settings.values().map(Settings::assetRoots))
                .forEach(value -> value.subscribe(any -> {
                    projectSession.playing().set(false);
                    assets = projectSession.project().get() == null
                            ? null
                            : new ProjectAssets(projectSession.project().get(), settings.roots());
                    projectFiles.set(List.of());
                    refreshProjectFiles();
                    rebuild();
                }));
        projectSession.tabs().subscribe(this::watch);
        projectSession.project().subscribe(project -> readEffects());
        projectSession.front().subscribe(tab -> selected.set(null));
        projectSession.playing().subscribe((before, now) -> {
            if (!now) stop();
        });
        Stream.<ObservableValue<?>>of(projectSession.version(), tabs.snapshot())
                .forEach(value -> value.subscribe(this::rebuild));
        shutdown.add(() -> {
            watcher.close();
            if (player != null) player.stop();
            scriptThreads.shutdown();
        });
    }

    void setInUse(boolean on) {
        inUse = on;
        projectSession.playing().set(false);
        rebuild();
        if (!on) return;
        // The active tab is out of sight, so its clip need not keep the clock running.
        tabs.current().ifPresent(tab -> tab.editor().playback().playing().set(false));
        refreshProjectFiles();
    }

    Optional<EntityDef> selection() {
        return entities.get().stream()
                .filter(entity -> Objects.equals(selected.get(), entity.id()))
                .findFirst();
    }

    /** The selected entity as the scene holds it. It is empty for an entity that a script has brought into the play. */
    Optional<EntityDef> editedSelection() {
        PlayedFrame now = playedFrame.get();
        return projectSession.scene().entities().stream()
                .filter(entity -> Objects.equals(selected.get(), entity.id()))
                .filter(entity -> now == null || now.editedIds().contains(entity.id()))
                .findFirst();
    }

    /**
     * Edits the selected entity. During a play, the panels show what the scripts have made of it. Then only the values
     * that this edit changes are put into the scene.
     */
    void edit(String label, UnaryOperator<EntityDef> change, @Nullable Object gesture) {
        EntityDef before =
                selection().filter(any -> editedSelection().isPresent()).orElse(null);
        if (before == null) return;
        if (player == null) {
            projectSession.edit(label, scene -> scene.with(before.id(), change), gesture);
            return;
        }
        EntityDef after = change.apply(before);
        player.sendEdit(edits -> edits.changeValues(before, after));
        // The frame that is on its way still has the old values, so the panels skip it.
        panelsUpdatedAt = System.nanoTime();
        entities.set(entities.get().stream()
                .map(entity -> entity.equals(before) ? after : entity)
                .toList());
        projectSession.edit(label, scene -> scene.with(before.id(), own -> own.withChanges(before, after)), gesture);
    }

    void editScripts(String label, Consumer<List<EntityDef.ScriptRef>> change) {
        editedSelection()
                .ifPresent(entity -> projectSession.edit(
                        label, scene -> scene.with(entity.id(), own -> own.withScripts(change)), null));
    }

    /** The play is told as well, because it may have turned off a script that is still ticked in the scene. */
    void switchScript(int index, boolean on) {
        editScripts(
                "Switch script",
                all -> all.set(index, new EntityDef.ScriptRef(all.get(index).path(), on)));
        BackgroundScenePlayer to = player;
        if (to != null) {
            editedSelection().ifPresent(entity -> to.sendEdit(edits -> edits.switchScript(entity.id(), index, on)));
        }
    }

    void add(String label, EntityDef entity) {
        projectSession.edit(label, scene -> scene.withAdded(entity), null);
        projectSession.scene().entities().stream()
                .reduce((first, last) -> last)
                .ifPresent(last -> selected.set(last.id()));
    }

    /** Lists the project's files again. */
    void refreshProjectFiles() {
        Project project = projectSession.project().get();
        if (project == null) return;
        jobs.runShortTask("Reading the project", project::assets, found -> {
            if (projectSession.project().get() != null
                    && projectSession.project().get().root().equals(project.root())) {
                projectFiles.set(found);
            }
            watch();
        });
    }

    private void readEffects() {
        effectErrors.clear();
        Set<Problem> reported = ConcurrentHashMap.newKeySet();
        SceneFramePainter[] own = new SceneFramePainter[1];
        own[0] = projectSession.project().get() == null
                ? null
                : new SceneFramePainter(projectSession.project().get(), problem -> {
                    if (reported.add(problem)) {
                        Platform.runLater(() -> {
                            if (Objects.equals(frame, own[0])) effectErrors.add(WindowText.of(problem));
                            showErrors();
                        });
                    }
                });
        frame = own[0];
        showErrors();
        watch();
        pictureVersion.set(pictureVersion.get() + 1);
    }

    private void watch() {
        Project project = projectSession.project().get();
        watched = project == null || assets == null || frame == null
                ? Set.of()
                : Stream.of(
                                assets.files().stream(),
                                frame.files().stream(),
                                paths(Project.Kind.SCRIPT).map(project.root()::resolve),
                                projectSession.tabs().stream().map(SceneTab::path),
                                Stream.of(
                                                Project.FILE,
                                                "scripts",
                                                "scenes",
                                                "effects",
                                                "assets/textures",
                                                "assets/models")
                                        .map(project.root()::resolve))
                        .flatMap(Function.identity())
                        .collect(Collectors.toSet());
        watcher.watch(watched, false);
    }

    private void filesChanged(Set<Path> changed) {
        Project project = projectSession.project().get();
        if (project == null || assets == null || frame == null) return;
        if (changed.contains(project.root().resolve(Project.FILE))) {
            jobs.runShortTask("Reading the project", () -> Project.open(project.root()), read -> {
                if (project.equals(projectSession.project().get())) {
                    projectSession.project().set(read);
                }
            });
        }
        if (!Collections.disjoint(changed, frame.files())) readEffects();
        BackgroundScenePlayer to = player;
        for (String script : paths(Project.Kind.SCRIPT).toList()) {
            if (to == null || !changed.contains(project.root().resolve(script))) continue;
            recentErrors.keySet().removeIf(error -> error.startsWith(script + ":"));
            to.sendEdit(edits -> edits.reloadScript(script));
        }
        projectSession.reload();
        if (assets.invalidate(changed)) rebuild();
        refreshProjectFiles();
    }

    /** Builds the world from the edited scene, and starts loading the assets that are missing. */
    private void rebuild() {
        ProjectAssets own = assets;
        if (!inUse || own == null) return;
        if (player != null) sendSceneChanges(player);
        SceneDef scene = player == null ? projectSession.scene() : new SceneDef(entities.get());
        if (player == null) own.useOpenDocuments(tabs.documents());
        if (!loading && !own.missingFrom(scene).isEmpty()) {
            loading = true;
            progress.set(0);
            jobs.runLongTask(
                    "Loading assets",
                    () -> {
                        try {
                            return own.load(
                                    scene,
                                    (done, total) ->
                                            Platform.runLater(() -> progress.set(0.99 * done / Math.max(1, total))));
                        } finally {
                            Platform.runLater(() -> {
                                loading = false;
                                progress.set(1);
                            });
                        }
                    },
                    problems -> {
                        problems.stream()
                                .findFirst()
                                .ifPresent(problem -> notices.say(Severity.WARNING, problem.toString()));
                        watch();
                        rebuild();
                    });
        }
        if (player != null) return;
        own.dropUnusedCutouts(scene);
        world = new World();
        world.add(scene, own);
        entities.set(scene.entities());
        pictureVersion.set(pictureVersion.get() + 1);
    }

    void startPlaying() {
        if (assets == null
                || projectSession.playing().get()
                || projectSession.front().get() == null) return;
        played = projectSession.front().get();
        sceneInPlay = projectSession.scene();
        player = new BackgroundScenePlayer(
                projectSession.project().get(),
                assets,
                sceneInPlay,
                openScenes(),
                scriptThreads,
                Platform::runLater,
                new BackgroundScenePlayer.Listener() {
                    @Override
                    public void frameDone(PlayedFrame done) {
                        showPlayedFrame(done);
                    }

                    @Override
                    public void failed(Throwable cause) {
                        projectSession.playing().set(false);
                        jobs.reportUnexpected(cause);
                    }
                });
        projectSession.playing().set(true);
    }

    private Consumer<LiveEdits> openScenes() {
        Map<Path, SceneDef> scenes = projectSession.openScenes();
        Path edited = projectSession.front().get().path();
        return edits -> edits.useOpenScenes(scenes, edited);
    }

    /** Tells the play about edits, undo and redo. */
    private void sendSceneChanges(BackgroundScenePlayer to) {
        SceneDef before = sceneInPlay;
        SceneDef after = projectSession.scene();
        if (before.equals(after)
                || !Objects.equals(played, projectSession.front().get())) return;
        sceneInPlay = after;
        to.sendEdit(openScenes().andThen(edits -> edits.changeScene(before, after)));
    }

    boolean isPlaying() {
        return player != null;
    }

    /** Lets time pass in the play. It never waits for the scripts. */
    void advancePlay(double seconds) {
        if (player != null) player.advance(seconds);
    }

    /** Passes a change of the keys or the pointer to the play, if there is one. */
    void sendInput(Consumer<ScriptInput> change) {
        if (player != null) player.sendInput(change);
    }

    /** The picture shows every frame, but the panels are updated only a few times a second. */
    private void showPlayedFrame(PlayedFrame done) {
        long now = System.nanoTime();
        for (ScriptError error : done.errors()) {
            recentErrors.put(error.toString(), now);
            if (recentErrors.size() > ERRORS) {
                recentErrors.remove(recentErrors.keySet().iterator().next());
            }
        }
        boolean isFirst = playedFrame.get() == null;
        playedFrame.set(done);
        if (isFirst || now - panelsUpdatedAt >= PANEL_UPDATE_NANOS) {
            panelsUpdatedAt = now;
            entities.set(done.entities());
            showErrors();
        }
    }

    private void stop() {
        BackgroundScenePlayer ended = player;
        if (ended != null) ended.stop();
        player = null;
        playedFrame.set(null);
        recentErrors.clear();
        showErrors();
        boolean failures = ended != null
                && !ended.sceneWithFailedScriptsDisabled(projectSession.scene()).equals(projectSession.scene());
        if (!failures) projectSession.reload();
        if (ended != null && played != null) {
            projectSession.edit(played, "Untick failing scripts", ended::sceneWithFailedScriptsDisabled, null);
        }
        rebuild();
        watch();
    }

    private void showErrors() {
        recentErrors.values().removeIf(at -> System.nanoTime() - at > TimeUnit.SECONDS.toNanos(ERROR_SECONDS));
        errors.set(Stream.concat(effectErrors.stream(), recentErrors.keySet().stream())
                .collect(Collectors.joining("\n")));
    }

    Stream<String> paths(Project.Kind kind) {
        return projectFiles.get().stream().filter(asset -> asset.kind() == kind).map(Project.Asset::path);
    }
}
