package pegbar.ui.workspace.review;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.ops.render.ExportFolder;
import pegbar.io.review.DiffHtmlReport;
import pegbar.io.review.DiffJob;
import pegbar.io.review.NotesFolder;
import pegbar.io.review.OlderVersion;
import pegbar.io.settings.AuthorName;
import pegbar.io.settings.Settings;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.check.Severity;
import pegbar.model.compare.Signature;
import pegbar.model.work.Progress;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;

/** Saves the running comparison as an HTML report. */
public final class ComparisonReportSaver {
    private final ComparisonViewModel comparison;
    private final OpenTabs tabs;
    private final UserSettings settings;
    private final Prompts prompts;
    private final BackgroundJobs jobs;
    private final ImageLoader images;
    private final PlanWriter writer;
    private final Notices notices;

    public ComparisonReportSaver(
            ComparisonViewModel comparison,
            OpenTabs tabs,
            UserSettings settings,
            Prompts prompts,
            BackgroundJobs jobs,
            ImageLoader images,
            PlanWriter writer,
            Notices notices) {
        this.comparison = comparison;
        this.tabs = tabs;
        this.settings = settings;
        this.prompts = prompts;
        this.jobs = jobs;
        this.images = images;
        this.writer = writer;
        this.notices = notices;
    }

    /** Asks where to save it. The report includes unsaved edits, as the screen does. */
    void save() {
        OlderVersion base = comparison.baseline.get();
        List<Path> roots = settings.roots();
        List<OpenFile> open =
                tabs.all().stream().map(DocumentTab::snapshotOfWholeFile).toList();
        Map<Path, Document> edited = tabs.documents();
        DiffHtmlReport page = new DiffHtmlReport(
                base,
                NotesFolder.of(settings.get().choice(Settings.NOTES_FOLDER), writer),
                roots,
                images::await,
                Signature.at(AuthorName.of(settings.get()), Instant.now()));
        prompts.fileToSave(
                        "Save the report as",
                        ExportFolder.of(base.newerPath())
                                .resolve(Document.baseNameOf(base.newerPath()) + "-changes.html"))
                .ifPresent(file -> jobs.runLongTask(
                        "Writing the report",
                        () -> {
                            writer.write(WritePlan.forRender()
                                    .put(
                                            file,
                                            page.of(
                                                    DiffJob.run(
                                                            base, roots, open, edited, images::await, Progress.NONE),
                                                    Progress.NONE)));
                            return file;
                        },
                        done -> notices.say(Severity.NOTE, "The report is in " + done + ".")));
    }
}
