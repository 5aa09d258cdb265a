package pegbar.cli;

import java.nio.file.Path;
import pegbar.io.ops.Inspection;
import pegbar.io.ops.OpenFile;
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
    private final Common common;

    InspectCommand(Common common) {
        this.common = common;
    }

    @Override
    public void run() {
        OpenFile opened = common.open(file).under(profile.chosen);
        Inspection inspection = new Inspection(opened);
        common.out.print(json ? inspection.json() : inspection.text());
        common.out.flush();
        common.report(opened.problems());
    }
}
