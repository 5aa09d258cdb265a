package pegbar.ui.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.SavedDocument;
import pegbar.io.document.SceneDocument;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectFiles;
import pegbar.io.session.Session;
import pegbar.io.session.SessionTab;
import pegbar.io.session.TabView;
import pegbar.io.write.PlanWriter;
import pegbar.model.check.Severity;
import pegbar.model.scene.SceneDef;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;

/** The scene project that is open, and the tabs of its scenes. The session undoes, saves, reloads and recovers them. */
@SuppressWarnings("FutureReturnValueIgnored") // The session's queue reports every failure.
public final class ProjectSession {
    public static final String WORKSPACE = "Scene";

    private final Session session;
    private final PlanWriter writer;
    private final BackgroundJobs jobs;
    private final Prompts prompts;
    private final Notices notices;
    private final UserSettings settings;
    private final ActiveWorkspace workspace;
    private final ObservableValue<Path> browsedFolder;
    private final ObjectProperty<Project> project = new SimpleObjectProperty<>();
    private final ObservableList<SceneTab> tabs = FXCollections.observableArrayList();
    private final ObjectProperty<SceneTab> front = new SimpleObjectProperty<>();
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final LongProperty version = new SimpleLongProperty();

    /** The folder choosers start in {@code browsedFolder}. */
    ProjectSession(
            Session session,
            PlanWriter writer,
            BackgroundJobs jobs,
            Prompts prompts,
            Notices notices,
            UserSettings settings,
            ActiveWorkspace workspace,
            ObservableValue<Path> browsedFolder) {
        this.session = session;
        this.writer = writer;
        this.jobs = jobs;
        this.prompts = prompts;
        this.notices = notices;
        this.settings = settings;
        this.workspace = workspace;
        this.browsedFolder = browsedFolder;
        front.subscribe(() -> playing.set(false));
        Stream.<ObservableValue<?>>of(front, playing).forEach(value -> value.subscribe(this::changed));
        playing.subscribe((before, now) -> {
            if (!now) reload();
        });
    }

    /** The open project; null if there is none. */
    public ObjectProperty<Project> project() {
        return project;
    }

    public ObservableList<SceneTab> tabs() {
        return tabs;
    }

    /** The scene in front; null if no scene is open. */
    public ObjectProperty<SceneTab> front() {
        return front;
    }

    /** While this is true, scenes are not reloaded or saved automatically. */
    public BooleanProperty playing() {
        return playing;
    }

    /** A number that changes whenever anything else here may have changed. */
    public ObservableValue<Number> version() {
        return version;
    }

    private void changed() {
        version.set(version.get() + 1);
    }

    public SceneDef scene() {
        return front.get() == null
                ? SceneDef.EMPTY
                : front.get().sessionTab().document().scene();
    }

    /** The open scenes by their files, with their unsaved edits. */
    public Map<Path, SceneDef> openScenes() {
        return tabs.stream()
                .collect(Collectors.toMap(
                        SceneTab::path, tab -> tab.sessionTab().document().scene()));
    }

    public boolean isUnsaved(SceneTab tab) {
        return tabs.contains(tab) && tab.sessionTab().isUnsaved();
    }

    public List<SceneTab> unsaved() {
        return tabs.stream().filter(this::isUnsaved).toList();
    }

    public void create() {
        prompts.folder("Choose an empty folder for the project", browsedFolder.getValue())
                .ifPresent(folder -> jobs.runShortTask(
                        "Making the project", () -> Project.create(folder, writer), made -> switchTo(made, () -> {})));
    }

    public void choose() {
        prompts.folder("Choose a project's folder", browsedFolder.getValue())
                .ifPresent(folder -> open(folder, () -> {}));
    }

    void open(Path path, Runnable then) {
        jobs.runShortTask("Opening the project", () -> Project.open(path), opened -> switchTo(opened, then));
    }

    private void switchTo(Project next, Runnable then) {
        if (project.get() != null && project.get().root().equals(next.root())) {
            workspace.name().set(WORKSPACE);
            then.run();
            return;
        }
        closeProjectThen(() -> {
            project.set(next);
            settings.change(old -> old.withRecent(next.root().resolve(Project.FILE)));
            jobs.runShortTask("Opening the scene", () -> next.file(next.startScene()), this::openScene);
            workspace.name().set(WORKSPACE);
            then.run();
        });
    }

    public void closeProject() {
        closeProjectThen(() -> {});
    }

    private void closeProjectThen(Runnable then) {
        playing.set(false);
        session.closeTabs(tab -> tab.kind().equals(DocumentKinds.SCENE), session::save, () -> {
            List.copyOf(tabs).forEach(this::discard);
            project.set(null);
            then.run();
        });
    }

    public void openScene(Path file) {
        jobs.runShortTask(
                "Opening " + file.getFileName(),
                () -> SavedDocument.read(DocumentKinds.SCENE, file),
                read -> show(read, tab -> {}));
    }

    /** Brings a scene's tab to the front. If the scene has no tab yet, it gets one with these contents. */
    void show(SavedDocument<SceneDocument> contents, Consumer<SceneTab> then) {
        if (project.get() == null || !contents.path().startsWith(project.get().root())) return;
        playing.set(false);
        front.set(tabs.stream()
                .filter(tab -> tab.path().equals(contents.path()))
                .findFirst()
                .orElseGet(() -> add(contents)));
        then.accept(front.get());
    }

    private SceneTab add(SavedDocument<SceneDocument> contents) {
        SessionTab<SceneDocument> opened = session.open(contents, project.get().root());
        opened.setView(new TabView<>() {
            private List<Object> shown = List.of();

            @Override
            public boolean isPaused() {
                return playing.get();
            }

            @Override
            public void showChange(Runnable change) {
                change.run();
                shown = List.of();
                refresh();
            }

            @Override
            public void refresh() {
                List<Object> now = List.of(opened.document(), opened.isUnsaved());
                if (now.equals(shown)) return;
                shown = now;
                changed();
            }
        });
        SceneTab tab = new SceneTab(opened);
        tabs.add(tab);
        contents.document()
                .source()
                .problems()
                .forEach(problem -> notices.sayAbout(tab, new Notice(Severity.WARNING, problem.toString())));
        return tab;
    }

    /** Edits the scene in front. Edits in a row with an equal {@code gesture} are one step to undo. */
    public void edit(String label, UnaryOperator<SceneDef> change, @Nullable Object gesture) {
        if (front.get() != null) edit(front.get(), label, change, gesture);
    }

    public void edit(SceneTab tab, String label, UnaryOperator<SceneDef> change, @Nullable Object gesture) {
        if (!tabs.contains(tab)) return;
        SceneDocument before = tab.sessionTab().document();
        tab.sessionTab().edit(label, Map.of(tab.path(), before.with(change.apply(before.scene()))), gesture);
    }

    public Optional<String> undoLabel() {
        return Optional.ofNullable(front.get()).flatMap(tab -> tab.sessionTab().undoLabel());
    }

    public Optional<String> redoLabel() {
        return Optional.ofNullable(front.get()).flatMap(tab -> tab.sessionTab().redoLabel());
    }

    public void undo(SceneTab tab) {
        tab.sessionTab().undo();
    }

    public void redo(SceneTab tab) {
        tab.sessionTab().redo();
    }

    public void save(SceneTab tab) {
        session.save(tab.sessionTab());
    }

    /** Reads the file again. Undo brings the edits back. */
    public void revert(SceneTab tab) {
        playing.set(false);
        session.revert(tab.sessionTab());
    }

    /** Takes in what other programs wrote to the open scenes, for example while a scene was playing. */
    public void reload() {
        session.reload(tabs.stream().map(SceneTab::path).collect(Collectors.toSet()));
    }

    public void close(SceneTab tab) {
        playing.set(false);
        session.closeTabs(tab.sessionTab()::equals, session::save, () -> discard(tab));
    }

    /** Closes all scenes, after one question about all of their unsaved work. The project stays open. */
    public void closeAllScenes() {
        playing.set(false);
        session.closeTabs(
                tab -> tab.kind().equals(DocumentKinds.SCENE),
                session::save,
                () -> List.copyOf(tabs).forEach(this::discard));
    }

    private void discard(SceneTab tab) {
        if (tab.equals(front.get())) {
            front.set(tabs.stream()
                    .filter(other -> !other.equals(tab))
                    .findFirst()
                    .orElse(null));
        }
        tabs.remove(tab);
        session.remove(tab.sessionTab());
    }

    /** Renames a script. The saved scenes, the open scenes and their undo steps all get the new name. */
    public void renameScript(String from, String name) {
        ProjectFiles files = new ProjectFiles(project.get(), writer);
        List<Path> openScenes = tabs.stream().map(SceneTab::path).toList();
        session.whenDone(
                session.rewriteFiles(DocumentKinds.SCENE, () -> {
                    String to = files.renameScript(from, name, openScenes);
                    return document -> document.with(document.scene().withScriptRenamed(from, to));
                }),
                this::changed);
    }

    /** Changes the project's own file, and saves it at once. */
    public void changeProject(UnaryOperator<Project> change) {
        try {
            Project next = change.apply(Project.open(project.get().root()));
            next.save(writer);
            project.set(next);
        } catch (InputException e) {
            notices.say(Severity.ERROR, e.problem().toString());
        }
    }
}
