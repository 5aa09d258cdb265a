package pegbar.cli;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.review.DiffHtmlReport;
import pegbar.io.review.DiffJob;
import pegbar.io.review.DiffText;
import pegbar.io.review.GameReport;
import pegbar.io.review.NotesFolder;
import pegbar.io.review.OlderVersion;
import pegbar.io.settings.AuthorName;
import pegbar.io.settings.Settings;
import pegbar.io.settings.SettingsFile;
import pegbar.io.write.WritePlan;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.compare.Signature;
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
            description = "Also write one page with both versions playing, and the notes.")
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
        if (report != null) GameReport.Kind.HTML.checkName(report);
        List<Path> roots = context.roots();
        Function<ImageFile, Page> pages = PackRequest.decoder();
        try (OlderVersion baseline = revision == null
                ? OlderVersion.of(paths.get(0), paths.get(1), roots)
                : OlderVersion.atRevision(paths.get(0), revision, roots)) {
            DiffJob.Result result = DiffJob.run(baseline, roots, pages, new ProgressBar(context.err));
            if (report != null) {
                Settings settings = new SettingsFile(context.home).read();
                DiffHtmlReport page = new DiffHtmlReport(
                        baseline,
                        NotesFolder.of(settings.choice(Settings.NOTES_FOLDER), context.writer()),
                        roots,
                        pages,
                        Signature.at(AuthorName.of(settings), Instant.now()));
                context.writer().write(WritePlan.forRender().put(report, page.of(result, Progress.NONE)));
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
