package pegbar.ui.jobs;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import pegbar.io.ops.batch.BatchReport;
import pegbar.io.store.PreviousVersions;
import pegbar.io.write.PlanWriter;
import pegbar.model.work.Progress;

/** Plans and runs jobs with the window's writer and asset roots. Any thread. */
final class JobRunner {
    /**
     * What a job has done.
     *
     * @param version the job's entry among the previous versions; null if it wrote nothing
     */
    record Result(BatchReport report, PreviousVersions.@Nullable Version version) {}

    private final PlanWriter writer;
    private final JobForm.Request request;
    private final List<Path> roots;

    JobRunner(PlanWriter writer, JobForm.Request request, List<Path> roots) {
        this.writer = writer;
        this.request = request;
        this.roots = roots;
    }

    /** Plans as if replacing were allowed, so that the plan lists the files that need the user's agreement. */
    BatchReport plan(Progress progress) {
        return request.toJob(true, () -> roots).plan(writer, progress);
    }

    /** A job that is stopped gives a result too. */
    Result run(BatchReport plan, boolean replace, Progress progress) {
        List<PreviousVersions.Version> earlier = writer.allVersions();
        BatchReport report;
        try {
            report = request.toJob(replace, () -> roots).run(writer, progress);
        } catch (CancellationException e) {
            // The job was stopped before its first character.
            report = new BatchReport(plan.title(), List.of(), List.of(), List.of(), List.of(), 0, 0, plan.room(), true);
        }
        String title = report.title();
        return new Result(
                report,
                writer.allVersions().stream()
                        .filter(version -> title.equals(version.jobTitle()) && !earlier.contains(version))
                        .findFirst()
                        .orElse(null));
    }
}
