package pegbar.cli;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pegbar.io.review.GameReport;
import pegbar.io.write.WritePlan;
import pegbar.model.work.Progress;
import picocli.CommandLine.Option;

/** The options that write the reports of a review. */
final class ReportOptions {
    @Option(
            names = "--report",
            paramLabel = "OUT.html",
            description = "Also write one page with states, notes and playing animations.")
    private @Nullable Path html;

    @Option(names = "--csv", paramLabel = "OUT.csv", description = "Also write the notes as a table.")
    private @Nullable Path csv;

    @Option(
            names = "--markdown",
            paramLabel = "OUT.md",
            description = "Also write the notes as Markdown, with their pictures in OUT-pictures.")
    private @Nullable Path markdown;

    /** Refuses a wrong name. Call this before anything is changed. */
    void check() {
        wanted().forEach(GameReport.Kind::checkName);
    }

    /** Writes all the reports that were asked for, or none. */
    void write(GameReport report, CommandContext context, Progress progress) {
        if (wanted().isEmpty()) return;
        WritePlan plan = WritePlan.forRender();
        wanted().forEach((kind, file) -> report.plan(plan, kind, file, progress));
        context.writer().write(plan);
    }

    private Map<GameReport.Kind, Path> wanted() {
        Map<GameReport.Kind, Path> files = new EnumMap<>(GameReport.Kind.class);
        if (html != null) files.put(GameReport.Kind.HTML, html);
        if (csv != null) files.put(GameReport.Kind.CSV, csv);
        if (markdown != null) files.put(GameReport.Kind.MARKDOWN, markdown);
        return files;
    }
}
