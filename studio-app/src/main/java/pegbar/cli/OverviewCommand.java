package pegbar.cli;

import java.nio.file.Path;
import pegbar.io.catalogue.GameScanner;
import pegbar.io.catalogue.OverviewReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "overview", sortOptions = false, description = "List a game's characters and atlases, largest first.")
final class OverviewCommand implements Runnable {
    @Parameters(paramLabel = "DIR", description = "The folder of a game or a mod.")
    private Path folder = Path.of("");

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Mixin
    private final CommandContext context;

    OverviewCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public void run() {
        OverviewReport report = new OverviewReport(new GameScanner(folder, context::roots).scan());
        context.out.print(json ? report.json() : report.text());
        context.out.flush();
    }
}
