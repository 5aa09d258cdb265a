package pegbar.ui.stage;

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
import java.util.concurrent.TimeUnit;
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
import pegbar.io.script.Play;
import pegbar.io.stage.Project;
import pegbar.io.stage.ProjectAssets;
import pegbar.io.stage.StageFrame;
import pegbar.io.store.Settings;
import pegbar.io.workspace.Watcher;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.stage.EntityDef;
import pegbar.model.stage.SceneDef;
import pegbar.model.stage.World;
import pegbar.ui.state.SceneTab;
import pegbar.ui.state.Scenery;
import pegbar.ui.state.Studio;

/** What the parts of the Stage workspace share: the world on show, its assets, the selection, and the play that may be running. */
final class Backstage {
    private static final long ERROR_SECONDS = 6;
    private static final int ERRORS = 6;

    final Studio studio;
    final Scenery scenery;

    /** The selected entity's id; null for none. */
    final ObjectProperty<Integer> selected = new SimpleObjectProperty<>();

    /** The entities as they are on show. In a play it is renewed a few times a second. */
    final ObjectProperty<List<EntityDef>> entities = new SimpleObjectProperty<>(List.of());

    final ObjectProperty<List<Project.Asset>> listing = new SimpleObjectProperty<>(List.of());

    /** Changes when the picture may have. */
    final LongProperty picture = new SimpleLongProperty();

    /** From 0 to 1; 1 when nothing is loading. */
    final DoubleProperty progress = new SimpleDoubleProperty(1);

    final StringProperty errors = new SimpleStringProperty("");

    World world = new World();

    @Nullable
    ProjectAssets assets;

    @Nullable
    StageFrame frame;

    @Nullable
    Play play;

    private final Watcher watcher = new Watcher(changed -> Platform.runLater(() -> follow(changed)));
    private final Map<String, Long> recentErrors = new LinkedHashMap<>();
    private final Set<String> effectErrors = new LinkedHashSet<>();
    private Set<Path> watched = Set.of();
    private @Nullable SceneTab played;
    private boolean loading;
    private boolean inUse;

    Backstage(Studio studio) {
        this.studio = studio;
        scenery = studio.scenery();
        Stream.<ObservableValue<?>>of(
                        scenery.project().map(Project::root), studio.settings().map(Settings::assetRoots))
                .forEach(value -> value.subscribe(any -> {
                    scenery.playing().set(false);
                    assets = scenery.project().get() == null
                            ? null
                            : new ProjectAssets(scenery.project().get(), studio.roots());
                    listing.set(List.of());
                    list();
                    rebuild();
                }));
        scenery.tabs().subscribe(this::watch);
        scenery.project().subscribe(project -> readEffects());
        scenery.front().subscribe(tab -> selected.set(null));
        scenery.playing().subscribe((before, now) -> {
            if (!now) stop();
        });
        Stream.<ObservableValue<?>>of(scenery.version(), studio.shown())
                .forEach(value -> value.subscribe(this::rebuild));
        studio.whenClosed(watcher::close);
    }

    void setInUse(boolean on) {
        inUse = on;
        scenery.playing().set(false);
        rebuild();
        if (on) list();
    }

    Optional<EntityDef> selection() {
        return entities.get().stream()
                .filter(entity -> Objects.equals(selected.get(), entity.id()))
                .findFirst();
    }

    void edit(String label, UnaryOperator<EntityDef> change, @Nullable Object gesture) {
        selection().ifPresent(entity -> scenery.edit(label, scene -> scene.with(entity.id(), change), gesture));
    }

    void add(String label, EntityDef entity) {
        scenery.edit(label, scene -> scene.plus(entity), null);
        scenery.scene().entities().stream().reduce((first, last) -> last).ifPresent(last -> selected.set(last.id()));
    }

    /** Reads the folder again. */
    void list() {
        Project project = scenery.project().get();
        if (project == null) return;
        studio.jobs().inBackground("Reading the project", project::assets, found -> {
            if (scenery.project().get() != null
                    && scenery.project().get().root().equals(project.root())) {
                listing.set(found);
            }
            watch();
        });
    }

    private void readEffects() {
        effectErrors.clear();
        Set<Problem> told = ConcurrentHashMap.newKeySet();
        StageFrame[] own = new StageFrame[1];
        own[0] = scenery.project().get() == null
                ? null
                : new StageFrame(scenery.project().get(), problem -> {
                    if (told.add(problem)) {
                        Platform.runLater(() -> {
                            if (Objects.equals(frame, own[0])) effectErrors.add(problem.toString());
                            showErrors();
                        });
                    }
                });
        frame = own[0];
        showErrors();
        watch();
        picture.set(picture.get() + 1);
    }

    private void watch() {
        Project project = scenery.project().get();
        watched = project == null || assets == null || frame == null
                ? Set.of()
                : Stream.of(
                                assets.files().stream(),
                                frame.files().stream(),
                                scenery.tabs().stream().map(SceneTab::path),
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

    private void follow(Set<Path> changed) {
        Project project = scenery.project().get();
        if (project == null || assets == null || frame == null) return;
        if (changed.contains(project.root().resolve(Project.FILE))) {
            studio.jobs().inBackground("Reading the project", () -> Project.open(project.root()), read -> {
                if (project.equals(scenery.project().get())) scenery.project().set(read);
            });
        }
        if (!Collections.disjoint(changed, frame.files())) readEffects();
        scenery.reload();
        if (assets.forget(changed)) rebuild();
        list();
    }

    /** The old world stays on show until the assets of the new one are in. */
    private void rebuild() {
        ProjectAssets own = assets;
        if (!inUse || own == null) return;
        SceneDef scene = play == null ? scenery.scene() : new SceneDef(entities.get());
        if (play == null) own.follow(studio.documents());
        if (!loading && !own.missingFrom(scene).isEmpty()) {
            loading = true;
            progress.set(0);
            studio.jobs()
                    .apart(
                            "Loading assets",
                            () -> {
                                try {
                                    return own.load(
                                            scene,
                                            (done, total) -> Platform.runLater(
                                                    () -> progress.set(0.99 * done / Math.max(1, total))));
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
                                        .ifPresent(problem -> studio.say(Severity.WARNING, problem.toString()));
                                watch();
                                rebuild();
                            });
        }
        if (play != null) return;
        own.dropUnusedCutouts(scene);
        world = new World();
        world.add(scene, own);
        entities.set(scene.entities());
        picture.set(picture.get() + 1);
    }

    /** A script that changes scene reads the saved file, so unsaved work is asked about first. */
    void start() {
        if (!studio.saving().readyToPlay() || assets == null) return;
        played = scenery.front().get();
        Play started = new Play(scenery.project().get(), assets, scenery.scene(), error -> {
            recentErrors.put(error.toString(), System.nanoTime());
            if (recentErrors.size() > ERRORS) {
                recentErrors.remove(recentErrors.keySet().iterator().next());
            }
        });
        play = started;
        world = started.world();
        scenery.playing().set(true);
        publish();
    }

    /** Tells the panels how the play stands. */
    void publish() {
        entities.set(world.entities().stream().map(world::describe).toList());
        showErrors();
    }

    private void stop() {
        Play ended = play;
        play = null;
        recentErrors.clear();
        showErrors();
        boolean failures =
                ended != null && !ended.withoutFailures(scenery.scene()).equals(scenery.scene());
        if (!failures) scenery.reload();
        if (ended != null && played != null) {
            scenery.edit(played, "Untick failing scripts", ended::withoutFailures, null);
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
        return listing.get().stream().filter(asset -> asset.kind() == kind).map(Project.Asset::path);
    }
}
