package pegbar.cli;

import java.nio.file.Path;
import pegbar.io.ops.OpenFile;
import pegbar.io.ops.PackRequest;
import pegbar.io.ops.Unpacking;
import pegbar.io.write.Outputs;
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
    private final Common common;

    UnpackCommand(Common common) {
        this.common = common;
    }

    @Override
    public void run() {
        OpenFile opened = common.open(file);
        Outputs outputs = Unpacking.plan(opened, folder, PackRequest.decoder(), new Bar(common.err));
        common.report(opened.document().problems());
        common.write(folder, outputs, force, false);
        outputs.files().forEach(common.out::println);
    }
}
