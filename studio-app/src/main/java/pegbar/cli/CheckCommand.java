package pegbar.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pegbar.about.BuildInfo;
import pegbar.io.InputException;
import pegbar.io.ops.check.CheckJob;
import pegbar.io.ops.check.CheckReport;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", sortOptions = false, description = "Find the problems in files or whole folders.")
final class CheckCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Characters, atlases, or a mod's folder.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Option(names = "--sarif", description = "Print SARIF 2.1.0.")
    private boolean sarif;

    @Option(names = "--fix", description = "Apply the fixes that are safe, and report what remains.")
    private boolean fix;

    @Option(names = "--strict", description = "Count warnings as errors.")
    private boolean strict;

    @Option(names = "--pixels", description = "Also run the checks that decode images.")
    private boolean pixels;

    @Option(
            names = "--max-size",
            paramLabel = "N",
            description = "The largest texture side that the game's devices take.")
    private @Nullable Integer maxSize;

    @Mixin
    private final ProfileOption profile = new ProfileOption();

    @Mixin
    private final CommandContext context;

    CheckCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        if (json && sarif) {
            throw new InputException(
                    ProblemCode.USAGE,
                    FilePosition.of("pegbar"),
                    "--json and --sarif both want standard output; choose one");
        }
        if (maxSize != null && maxSize < 1) {
            throw new InputException(
                    ProblemCode.USAGE,
                    FilePosition.of("pegbar"),
                    "--max-size is a side in pixels; give one such as 4096");
        }
        CheckJob.Options options = new CheckJob.Options(pixels, requireNonNullElse(maxSize, 0), profile.chosen);
        CheckJob.Result result = fix
                ? CheckJob.fix(paths, options, context.roots(), context.writer())
                : CheckJob.check(paths, options, context.roots());
        CheckReport report = new CheckReport(result, Path.of("").toAbsolutePath());
        context.out.print(json ? report.json() : sarif ? report.sarif(BuildInfo.version()) : report.text());
        context.out.flush();
        if (!json && !sarif) context.err.println(report.summary());
        return result.count(Severity.ERROR) + (strict ? result.count(Severity.WARNING) : 0) > 0
                ? Cli.EXIT_PROBLEMS_FOUND
                : 0;
    }
}
