package pegbar.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.inspect.Inspection;
import pegbar.io.ops.inspect.StageInspection;
import pegbar.io.rules.Rules;
import pegbar.io.stage.OpenStage;
import pegbar.io.stage.StageFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "inspect", sortOptions = false, description = "Show what a file holds, as the game would resolve it.")
final class InspectCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "An atlas, a character file or a stage.")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Print JSON, with every frame.")
    private boolean json;

    @Mixin
    private final ProfileOption profile = new ProfileOption();

    @Mixin
    private final CommandContext context;

    InspectCommand(CommandContext context) {
        this.context = context;
    }

    /**
     * Reads {@code inspect FILE} and {@code inspect FILE --json}, which editors and scripts run for one file after another.
     * Starting the general parser would take a third of such a run. Any other command line gives an empty result.
     */
    static Optional<Runnable> ofPlainForm(String[] args, CommandContext context) {
        boolean json = args.length == 3 && args[2].equals("--json");
        if (!(args.length == 2 || json) || !args[0].equals("inspect") || args[1].startsWith("-")) {
            return Optional.empty();
        }
        if (!new File(args[1]).isFile()) return Optional.empty();
        InspectCommand command = new InspectCommand(context);
        command.file = Path.of(args[1]);
        command.json = json;
        return Optional.of(command);
    }

    @Override
    public void run() {
        if (StageFiles.isStage(file)) {
            List<Path> roots = context.roots();
            StageInspection stage = new StageInspection(OpenStage.open(file, new FileCache(() -> roots)));
            context.out.print(json ? stage.json() : stage.text());
            context.out.flush();
            context.report(stage.open().problems());
            return;
        }
        OpenFile opened = context.open(file).withProfile(profile.chosen);
        Inspection inspection = new Inspection(opened);
        context.out.print(json ? inspection.json() : inspection.text());
        context.out.flush();
        context.report(Rules.checkText(opened));
    }
}
