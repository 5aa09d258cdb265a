package pegbar.ui.workspace.layers;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import pegbar.io.ops.create.NewCharacter;
import pegbar.io.write.PlanWriter;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.widgets.Action;

/** Creates a layered character in a new file, and opens it in the Layers workspace. */
public final class NewLayeredCharacter {
    private final FileOpener opener;
    private final Prompts prompts;
    private final BackgroundJobs jobs;
    private final ActiveWorkspace activeWorkspace;
    private final PlanWriter writer;

    public NewLayeredCharacter(
            FileOpener opener,
            Prompts prompts,
            BackgroundJobs jobs,
            ActiveWorkspace activeWorkspace,
            PlanWriter writer) {
        this.opener = opener;
        this.prompts = prompts;
        this.jobs = jobs;
        this.activeWorkspace = activeWorkspace;
        this.writer = writer;
    }

    public Action action() {
        return new Action("New Layered Character…", this::askForFile);
    }

    private void askForFile() {
        Path folder = requireNonNullElse(opener.folder().get(), Path.of("").toAbsolutePath());
        prompts.fileToSave("Save the new character as", folder.resolve("hero.character.json"))
                .ifPresent(this::create);
    }

    private void create(Path chosen) {
        jobs.runShortTask(
                "Starting a character",
                () -> NewCharacter.createLayered(chosen, writer),
                file -> opener.open(file, tab -> activeWorkspace.name().set("Layers")));
    }
}
