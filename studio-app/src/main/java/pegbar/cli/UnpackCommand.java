package pegbar.cli;

import java.nio.file.Path;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.unpack.UnpackJob;
import pegbar.io.write.WritePlan;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "unpack",
        sortOptions = false,
        description = "Write one upright, untrimmed PNG for each frame, named after it.")
final class UnpackCommand implements Runnable {
    @Parameters(paramLabel = "ATLAS", description = "An atlas, or a character for all its sheets.")
    private Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder for the frames.")
    private Path folder = Path.of("");

    @Option(names = "--force", description = "Replace files that exist.")
    private boolean force;

    @Mixin
    private final CommandContext context;

    UnpackCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public void run() {
        OpenFile opened = context.open(file);
        WritePlan outputs = UnpackJob.plan(opened, folder, PackRequest.decoder(), new ProgressBar(context.err));
        context.report(opened.document().problems());
        context.write(folder, outputs, force, false);
        outputs.files().forEach(context.out::println);
    }
}
