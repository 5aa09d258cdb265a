package pegbar.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.review.DiffHtmlReport;
import pegbar.io.review.DiffJob;
import pegbar.io.review.DiffText;
import pegbar.io.review.OlderVersion;
import pegbar.io.write.WritePlan;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.image.Page;
import pegbar.model.work.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        sortOptions = false,
        description = "Say what a player would see differently in two files, two folders, or since a git revision.")
final class DiffCommand implements Callable<Integer> {
    @Parameters(arity = "1..2", paramLabel = "PATH", description = "OLD and NEW; with --rev, only NEW.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--rev",
            paramLabel = "REV",
            description = "Compare with this git revision of the file and its sheets.")
    private @Nullable String revision;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Option(
            names = "--report",
            paramLabel = "OUT.html",
            description = "Also write one page with both versions playing.")
    private @Nullable Path report;

    @Mixin
    private final CommandContext context;

    DiffCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        if (paths.size() != (revision == null ? 2 : 1)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    FilePosition.of("pegbar"),
                    "there is nothing to compare; give OLD and NEW, or one path and --rev");
        }
        if (report != null && !report.toString().toLowerCase(Locale.ROOT).matches(".*\\.html?")) {
            throw new InputException(ProblemCode.USAGE, report, "a report is a web page; end its name in .html");
        }
        List<Path> roots = context.roots();
        Function<ImageFile, Page> pages = PackRequest.decoder();
        try (OlderVersion baseline = revision == null
                ? OlderVersion.of(paths.get(0), paths.get(1), roots)
                : OlderVersion.atRevision(paths.get(0), revision, roots)) {
            DiffJob.Result result = DiffJob.run(baseline, roots, pages, new ProgressBar(context.err));
            if (report != null) {
                context.writer()
                        .write(WritePlan.forRender()
                                .put(report, DiffHtmlReport.of(baseline, result, pages, Progress.NONE)));
            }
            context.report(result.warnings());
            DiffText text = new DiffText(result);
            context.out.print(json ? text.json() : text.text());
            context.out.flush();
            if (!json) context.err.println(text.summary());
            if (result.incompleteCount() > 0) return Cli.EXIT_BAD_INPUT;
            return result.changeCount() > 0 ? Cli.EXIT_PROBLEMS_FOUND : 0;
        }
    }
}
