package pegbar.cli;

import pegbar.io.ops.batch.BatchJob;
import pegbar.io.ops.batch.BatchReport;
import pegbar.model.field.DecimalText;
import pegbar.model.work.Progress;

/** Runs a job on many characters for a command, and prints its report. */
final class BatchOutput {
    private BatchOutput() {}

    /** Returns the exit status. A dry run gives the status that the job would give. */
    static int runAndPrint(BatchJob job, boolean dryRun, CommandContext context) {
        Progress progress = new ProgressBar(context.err);
        BatchReport report = dryRun ? job.plan(context.writer(), progress) : job.run(context.writer(), progress);
        for (BatchReport.Change change : report.changes()) {
            change.losses()
                    .forEach(loss -> context.err.println(change.characters().get(0) + ": " + loss));
        }
        report.notes().forEach(note -> context.err.println("pegbar: " + note));
        report.skipped()
                .forEach(one -> context.err.println(one.character() + ": left as it is, because " + one.reason()));
        report.failures().forEach(one -> context.err.println(one.character() + ": failed: " + one.problem()));
        if (!report.room().isEnough()) {
            context.err.println("pegbar: " + report.room().shortageText());
        } else if (report.room().jobsPushedOut() > 0) {
            context.err.println("pegbar: to make room, the previous versions lose their oldest jobs: "
                    + report.room().jobsPushedOut());
        }
        context.err.flush();
        report.files().forEach(context.out::println);
        context.out.println(report.title() + ": " + report.changedCharacters() + (dryRun ? " to do, " : " done, ")
                + report.skipped().size() + " left as they are, "
                + report.failures().size() + " failed; video memory "
                + megabytes(report.videoBytesBefore()) + " before, " + megabytes(report.videoBytesAfter()) + " after");
        return report.failures().isEmpty() && report.room().isEnough() ? 0 : Cli.EXIT_BAD_INPUT;
    }

    private static String megabytes(long bytes) {
        return DecimalText.formatRounded(bytes / 1048576.0, 1) + " MB";
    }
}
