package pegbar.ui.workspace.scene;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectAssets;
import pegbar.io.scene.ProjectFiles;
import pegbar.io.scene.ProjectImport;
import pegbar.io.write.PlanWriter;
import pegbar.model.image.Page;
import pegbar.ui.app.ExternalProgram;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;

/** What the user can do with a project's files: import them, make them from templates, and open them for editing. */
public final class AssetsViewModel {
    private final SceneViewModel scene;
    private final FileOpener opener;
    private final Prompts prompts;
    private final UserSettings settings;
    private final BackgroundJobs jobs;
    private final PlanWriter writer;
    private final ExternalProgram textEditor;

    public AssetsViewModel(
            SceneViewModel scene,
            FileOpener opener,
            Prompts prompts,
            UserSettings settings,
            BackgroundJobs jobs,
            PlanWriter writer,
            Notices notices) {
        this.scene = scene;
        this.opener = opener;
        this.prompts = prompts;
        this.settings = settings;
        this.jobs = jobs;
        this.writer = writer;
        textEditor = new ExternalProgram(ExternalProgram.Role.TEXT_EDITOR, prompts, settings, notices);
    }

    private Project project() {
        return scene.projectSession.project().get();
    }

    List<Path> chooseFilesToImport() {
        return prompts.assetsToImport(opener.folder().get());
    }

    /** Copies files into the project. {@code then} gets the path of each copy in the project. */
    void importFiles(List<Path> files, Consumer<String> then) {
        Project project = project();
        List<Path> roots = settings.roots();
        for (Path file : files) {
            jobs.runShortTask(
                    "Importing " + file.getFileName(),
                    () -> ProjectImport.copyInto(project, file, roots, writer),
                    then.andThen(path -> scene.refreshProjectFiles()));
        }
    }

    /** Makes a scene, a script or an effect from its template. {@code then} gets its path in the project. */
    void createFile(String task, Project.Kind kind, Consumer<String> then) {
        ProjectFiles files = new ProjectFiles(project(), writer);
        jobs.runShortTask(task, () -> files.add(kind), then.andThen(path -> scene.refreshProjectFiles()));
    }

    /** Opens a character of the project in a tab. */
    void editCharacter(String path) {
        opener.open(project().file(path));
    }

    /** Opens a script or an effect of the project in the user's text editor. */
    void editText(String path) {
        textEditor.open(project().file(path));
    }

    void chooseTextEditor() {
        textEditor.choose();
    }

    /** Draws a square picture of an asset in the background. An asset that cannot be shown gives none. */
    void loadThumbnail(Project.Asset asset, int side, Consumer<Optional<Page>> then) {
        ProjectAssets assets = scene.assets;
        if (assets == null) return;
        ProjectAssets.renderable(asset)
                .ifPresent(renderable -> jobs.runWithoutProgress(() -> assets.thumbnail(renderable, side), then));
    }
}
