package pegbar.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.ops.batch.BatchJob;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "shrink",
        sortOptions = false,
        description = "Resample characters' sheets in place. Everything keeps its size and place on screen.")
final class ShrinkCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Characters, or the folder of a mod.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--scale",
            paramLabel = "K",
            converter = OptionConverters.ScaleConverter.class,
            description = "Resample every sheet by this factor, which is below 1, such as 0.5 or 50%%.")
    private @Nullable Double scale;

    @Option(
            names = "--max-size",
            paramLabel = "N",
            description = "Resample only the sheets with a longer side, until they fit.")
    private @Nullable Integer maxSize;

    @Option(names = "--dry-run", description = "List the files and the memory saved, and write nothing.")
    private boolean dryRun;

    @Mixin
    private final CommandContext context;

    ShrinkCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        if ((scale == null) == (maxSize == null)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    FilePosition.of("pegbar"),
                    "give either --scale or --max-size; see 'pegbar shrink --help'");
        }
        BatchJob job = scale != null
                ? BatchJob.shrinkBy(paths, scale, context::roots)
                : BatchJob.shrinkToFit(paths, requireNonNull(maxSize), context::roots);
        return BatchOutput.runAndPrint(job, dryRun, context);
    }
}
