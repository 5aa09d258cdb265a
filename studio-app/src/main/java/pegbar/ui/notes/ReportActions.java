package pegbar.ui.notes;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.ops.render.ExportFolder;
import pegbar.io.review.GameNotes;
import pegbar.io.review.GameReport;
import pegbar.io.review.NotesFolder;
import pegbar.io.review.ReviewFolders;
import pegbar.io.review.ReviewPass;
import pegbar.io.store.UserFolders;
import pegbar.io.write.WritePlan;
import pegbar.model.check.Severity;
import pegbar.model.compare.Signature;
import pegbar.model.work.Progress;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.navigation.FileManager;
import pegbar.ui.widgets.Action;

/** Saves the review of the open game as a web page, and its notes as a table or as Markdown. */
public final class ReportActions {
    public final Action html;
    public final Action csv;
    public final Action markdown;

    private final NotesViewModel notes;
    private final OpenGame game;
    private final OpenTabs tabs;
    private final Prompts prompts;
    private final UserSettings settings;
    private final BackgroundJobs jobs;
    private final ImageLoader images;
    private final Notices notices;
    private final UserFolders home;

    public ReportActions(
            NotesViewModel notes,
            OpenGame game,
            OpenTabs tabs,
            Prompts prompts,
            UserSettings settings,
            BackgroundJobs jobs,
            ImageLoader images,
            Notices notices,
            UserFolders home) {
        this.notes = notes;
        this.game = game;
        this.tabs = tabs;
        this.prompts = prompts;
        this.settings = settings;
        this.jobs = jobs;
        this.images = images;
        this.notices = notices;
        this.home = home;
        html = action("Save a Report of the Review…", GameReport.Kind.HTML, "-review");
        csv = action("Save the Notes as CSV…", GameReport.Kind.CSV, "-notes");
        markdown = action("Save the Notes as Markdown…", GameReport.Kind.MARKDOWN, "-notes");
    }

    public List<Node> buttons() {
        return List.of(html.toolButton("Save a Report…"), csv.toolButton("CSV…"), markdown.toolButton("Markdown…"));
    }

    private Action action(String name, GameReport.Kind kind, String suffix) {
        return new Action(name, () -> {
                    GameCatalogue catalogue = game.catalogue().getValue();
                    Path suggestion = ExportFolder.of(catalogue.folder())
                            .resolve(catalogue.folder().getFileName() + suffix + kind.ending());
                    prompts.fileToSave(name.replace("…", ""), suggestion)
                            .ifPresent(file -> save(catalogue, kind, file));
                })
                .enabledWhen(game.catalogue().map(catalogue -> true), "Open a game's folder first.");
    }

    private void save(GameCatalogue catalogue, GameReport.Kind kind, Path file) {
        NotesFolder place = notes.place();
        Signature made = notes.signature();
        ReviewFolders folders = ReviewFolders.of(settings.get());
        String unsaved = tabs.all().stream().anyMatch(DocumentTab::isUnsaved)
                ? " It shows the saved files, without your unsaved edits."
                : "";
        notes.afterSaving(() -> jobs.runLongTask(
                "Writing " + file.getFileName(),
                () -> {
                    ReviewPass pass =
                            ReviewPass.of(home, settings::roots, images::await).with(folders);
                    GameNotes all = GameNotes.of(catalogue, place);
                    WritePlan plan = WritePlan.forRender();
                    new GameReport(catalogue, pass, () -> pass.ofGame(catalogue, Progress.NONE), all, made)
                            .plan(plan, kind, file, Progress.NONE);
                    place.writer().write(plan);
                    return all.problems();
                },
                unread -> notices.current()
                        .set(new Notice(
                                unread.isEmpty() ? Severity.NOTE : Severity.WARNING,
                                "The report is in " + file + "." + unsaved
                                        + (unread.isEmpty() ? "" : " Some notes are not in it. " + unread.get(0)),
                                new Notice.Offer("Show in File Manager", () -> FileManager.show(file, notices))))));
    }
}
