package pegbar.ui.state;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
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
import pegbar.io.Limits;
import pegbar.io.assets.FileCache;
import pegbar.io.recovery.DiscardedWork.Reason;
import pegbar.io.recovery.UnsavedWork;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectFiles;
import pegbar.io.scene.SceneFile;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.check.Severity;
import pegbar.model.edit.Edit;
import pegbar.model.edit.History;
import pegbar.model.scene.SceneDef;
import pegbar.model.scene.SceneMerge;

/** The scene project that is open, and its scenes in tabs. Nothing here loses work without asking. */
public final class ProjectSession {
    public static final String WORKSPACE = "Scene";

    private final Studio studio;
    private final History<Path, SceneDef> history = new History<>();
    private final ObjectProperty<Project> project = new SimpleObjectProperty<>();
    private final ObservableList<SceneTab> tabs = FXCollections.observableArrayList();
    private final ObjectProperty<SceneTab> front = new SimpleObjectProperty<>();
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final LongProperty version = new SimpleLongProperty();

    ProjectSession(Studio studio) {
        this.studio = studio;
        Stream.<ObservableValue<?>>of(front, playing).forEach(value -> value.subscribe(this::changed));
    }

    /** Null if none is open. */
    public ObjectProperty<Project> project() {
        return project;
    }

    public ObservableList<SceneTab> tabs() {
        return tabs;
    }

    /** Null if no scene is open. */
    public ObjectProperty<SceneTab> front() {
        return front;
    }

    /** While it is true, nothing is edited or saved. */
    public BooleanProperty playing() {
        return playing;
    }

    /** Changes whenever anything else here may have. */
    public ObservableValue<Number> version() {
        return version;
    }

    private void changed() {
        version.set(version.get() + 1);
    }

    public SceneDef scene() {
        return front.get() == null ? SceneDef.EMPTY : scene(front.get());
    }

    private SceneDef scene(SceneTab tab) {
        return requireNonNull(history.documents().get(tab.path));
    }

    public boolean isUnsaved(SceneTab tab) {
        return !scene(tab).equals(tab.saved);
    }

    public List<SceneTab> unsaved() {
        return tabs.stream().filter(this::isUnsaved).toList();
    }

    /** An unsaved scene, fixed for another thread. */
    record Pending(Path path, ByteBuffer base, SceneFile file, SceneDef scene) {
        UnsavedWork.Scene text() {
            return new UnsavedWork.Scene(path, base, ByteBuffer.wrap(file.bytes(scene)));
        }
    }

    List<Pending> pending(List<SceneTab> some) {
        return some.stream()
                .filter(this::isUnsaved)
                .map(tab -> new Pending(tab.path, ByteBuffer.wrap(tab.bytes), tab.file, scene(tab)))
                .toList();
    }

    void recover(UnsavedWork.Scene work, Runnable then) {
        studio.saving().attempt(() -> {
            SceneDef base = SceneFile.read(work.path(), work.base().array()).scene();
            SceneFile mine = SceneFile.read(work.path(), work.mine().array());
            openScene(work.path(), work::onDisk, tab -> {
                SceneDef theirs = scene(tab);
                if (!isUnsaved(tab) && Arrays.equals(tab.bytes, work.base().array())) {
                    history.rewrite(tab.path, old -> old.withIdsOf(mine.scene()));
                    tab.saved = tab.saved.withIdsOf(mine.scene());
                    tab.file = mine;
                    edit(tab, "Recover", old -> mine.scene(), null);
                } else {
                    SceneMerge keeping = new SceneMerge(true);
                    SceneDef kept = keeping.of(base, mine.scene(), theirs);
                    edit(tab, "Recover", old -> kept, null);
                    if (!keeping.conflicts().isEmpty()
                            && !studio.recovery()
                                    .keepsMine(
                                            tab.path,
                                            keeping.conflicts(),
                                            () -> UnsavedWork.of(project.get().root(), work))) {
                        edit(tab, "Merge", old -> new SceneMerge(false).of(base, mine.scene(), theirs), null);
                    }
                }
                then.run();
            });
            return true;
        });
    }

    public void create() {
        studio.prompts()
                .folder(
                        "Choose an empty folder for the project",
                        studio.opener().folder().get())
                .ifPresent(folder -> studio.jobs()
                        .runShortTask(
                                "Making the project",
                                () -> Project.create(folder, studio.writer()),
                                made -> take(made, () -> {})));
    }

    public void choose() {
        studio.prompts()
                .folder("Choose a project's folder", studio.opener().folder().get())
                .ifPresent(folder -> open(folder, () -> {}));
    }

    void open(Path path, Runnable then) {
        studio.jobs().runShortTask("Opening the project", () -> Project.open(path), opened -> take(opened, then));
    }

    private void take(Project next, Runnable then) {
        if (project.get() == null || !project.get().root().equals(next.root())) {
            if (!closeProject()) return;
            project.set(next);
            studio.settings().change(old -> old.withRecent(next.root().resolve(Project.FILE)));
            studio.jobs().runShortTask("Opening the scene", () -> next.file(next.startScene()), this::openScene);
        }
        studio.workspace().name().set(WORKSPACE);
        then.run();
    }

    public boolean closeProject() {
        playing.set(false);
        if (!studio.saving().settle(List.of(), unsaved())) return false;
        List.copyOf(tabs).forEach(this::discard);
        project.set(null);
        return true;
    }

    public void openScene(Path file) {
        openScene(file, tab -> {});
    }

    void openScene(Path file, Consumer<SceneTab> then) {
        openScene(file, () -> Limits.read(file, Limits.TEXT_BYTES), then);
    }

    private void openScene(Path file, Supplier<byte[]> contents, Consumer<SceneTab> then) {
        studio.jobs()
                .runShortTask(
                        "Opening " + file.getFileName(),
                        () -> new SceneTab(FileCache.realPath(file), contents.get()),
                        read -> {
                            if (project.get() == null
                                    || !read.path.startsWith(project.get().root())) {
                                return;
                            }
                            playing.set(false);
                            front.set(tabs.stream()
                                    .filter(tab -> tab.path.equals(read.path))
                                    .findFirst()
                                    .orElseGet(() -> {
                                        history.open(read.path, read.saved);
                                        tabs.add(read);
                                        read.file
                                                .problems()
                                                .forEach(problem ->
                                                        studio.notices().say(Severity.WARNING, problem.toString()));
                                        return read;
                                    }));
                            then.accept(front.get());
                        });
    }

    /** Edits the scene in front. Edits in a row with an equal {@code gesture} are one step to undo. */
    public void edit(String label, UnaryOperator<SceneDef> change, @Nullable Object gesture) {
        if (front.get() != null && !playing.get()) edit(front.get(), label, change, gesture);
    }

    public void edit(SceneTab tab, String label, UnaryOperator<SceneDef> change, @Nullable Object gesture) {
        if (!tabs.contains(tab)) return;
        history.commit(
                new Edit<>(label, all -> {
                    Map<Path, SceneDef> next = new HashMap<>(all);
                    next.put(tab.path, change.apply(scene(tab)));
                    return next;
                }),
                gesture);
        changed();
    }

    public Optional<String> undoLabel() {
        return Optional.ofNullable(front.get()).flatMap(tab -> history.undoLabel(tab.path));
    }

    public Optional<String> redoLabel() {
        return Optional.ofNullable(front.get()).flatMap(tab -> history.redoLabel(tab.path));
    }

    public void undo(SceneTab tab) {
        history.undo(tab.path);
        changed();
    }

    public void redo(SceneTab tab) {
        history.redo(tab.path);
        changed();
    }

    public boolean save(SceneTab tab) {
        return studio.saving().attempt(() -> {
            if (!isUnsaved(tab) && Files.exists(tab.path)) return true;
            WritePlan plan = WritePlan.forEdit().recordFileState(tab.path);
            if (tab.wasChangedOutside() && !studio.prompts().replaceOutsideChange(tab.name())) return false;
            byte[] bytes = tab.file.bytes(scene(tab));
            PlanWriter.standard().write(plan.put(tab.path, bytes));
            tab.bytes = bytes;
            tab.saved = scene(tab);
            history.endGesture();
            changed();
            return true;
        });
    }

    /** Reads the file again. Undo brings the edits back. */
    public void revert(SceneTab tab) {
        if (studio.recovery().mayDiscard(List.of(), List.of(tab), Reason.REVERTED)) read(tab, "Revert");
    }

    /** Takes in what other programs wrote to scenes that have no unsaved edits. */
    public void reload() {
        for (SceneTab tab : List.copyOf(tabs)) {
            studio.saving()
                    .attempt(() -> !isUnsaved(tab) && !playing.get() && tab.wasChangedOutside() && read(tab, "Reload"));
        }
    }

    /** Older steps name entities by their places in the text as it was, so each is given the id that its name has now. */
    private boolean read(SceneTab tab, String label) {
        return studio.saving().attempt(() -> {
            SceneTab read = new SceneTab(tab.path, Limits.read(tab.path, Limits.TEXT_BYTES));
            history.rewrite(tab.path, old -> old.withIdsOf(read.saved));
            tab.file = read.file;
            tab.bytes = read.bytes;
            tab.saved = read.saved;
            edit(tab, label, old -> read.saved, null);
            return true;
        });
    }

    /** For Save on Every Change: it saves only what raises no question. */
    void saveUnasked() {
        if (!playing.get()) {
            unsaved().forEach(tab -> studio.saving().attempt(() -> !tab.wasChangedOutside() && save(tab)));
        }
    }

    public void close(SceneTab tab) {
        playing.set(false);
        if (studio.saving().settle(List.of(), isUnsaved(tab) ? List.of(tab) : List.of())) discard(tab);
    }

    private void discard(SceneTab tab) {
        if (tab.equals(front.get())) {
            front.set(tabs.stream()
                    .filter(other -> !other.equals(tab))
                    .findFirst()
                    .orElse(null));
        }
        tabs.remove(tab);
        history.close(tab.path);
    }

    /** Saved scenes, open ones and their undo steps all follow. */
    public void renameScript(String from, String name) {
        studio.saving().attempt(() -> {
            List<SceneTab> current = tabs.stream()
                    .filter(tab -> Files.exists(tab.path) && !tab.wasChangedOutside())
                    .toList();
            String to = new ProjectFiles(project.get(), studio.writer())
                    .renameScript(from, name, tabs.stream().map(SceneTab::path).toList());
            for (SceneTab tab : tabs) {
                history.rewrite(tab.path, scene -> scene.withScriptRenamed(from, to));
                tab.saved = tab.saved.withScriptRenamed(from, to);
                if (current.contains(tab)) tab.bytes = Limits.read(tab.path, Limits.TEXT_BYTES);
            }
            changed();
            return true;
        });
    }

    public void changeProject(UnaryOperator<Project> change) {
        studio.saving().attempt(() -> {
            Project next = change.apply(Project.open(project.get().root()));
            next.save(studio.writer());
            project.set(next);
            return true;
        });
    }
}
