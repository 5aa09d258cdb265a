package pegbar.cli;

import java.nio.file.Path;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.inspect.Inspection;
import pegbar.io.rules.Rules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "inspect", sortOptions = false, description = "Show what a file holds, as the game would resolve it.")
final class InspectCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "An atlas or a character file.")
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

    @Override
    public void run() {
        OpenFile opened = context.open(file).withProfile(profile.chosen);
        Inspection inspection = new Inspection(opened);
        context.out.print(json ? inspection.json() : inspection.text());
        context.out.flush();
        context.report(Rules.checkText(opened));
    }
}
