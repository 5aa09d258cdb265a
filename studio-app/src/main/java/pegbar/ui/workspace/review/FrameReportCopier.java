package pegbar.ui.workspace.review;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import pegbar.io.assets.OpenFile;
import pegbar.io.review.FrameAddress;
import pegbar.io.review.FrameReport;
import pegbar.io.store.UserFolders;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.Severity;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.notes.NotesViewModel;
import pegbar.ui.widgets.Nodes;

/** Copies a report on the frame at the playhead to the clipboard, with its notes, suspects and changes. */
public final class FrameReportCopier {
    private final ReviewViewModel model;
    private final ComparisonViewModel comparison;
    private final NotesViewModel notesModel;
    private final BackgroundJobs jobs;
    private final ImageLoader images;
    private final UserFolders home;
    private final Notices notices;

    public FrameReportCopier(
            ReviewViewModel model,
            ComparisonViewModel comparison,
            NotesViewModel notesModel,
            BackgroundJobs jobs,
            ImageLoader images,
            UserFolders home,
            Notices notices) {
        this.model = model;
        this.comparison = comparison;
        this.notesModel = notesModel;
        this.jobs = jobs;
        this.images = images;
        this.home = home;
        this.notices = notices;
    }

    void copy() {
        TabSnapshot shown = model.shown.get();
        ReviewedClips.SequenceFrame sequenceFrame = model.currentFrame().orElse(null);
        if (sequenceFrame == null) return;
        PlayableCharacter playable = shown.playable();
        List<FrameReport.Remark> remarks = new ArrayList<>();
        notesModel
                .of(sequenceFrame.clip())
                .filter(location -> location.containsFrame(sequenceFrame.index()))
                .forEach(location -> remarks.add(new FrameReport.Remark(
                        (location.note().resolved() ? "Resolved: " : "")
                                + location.note().text(),
                        location.note().marksOn(sequenceFrame.pose()),
                        location.note().colour())));
        model.analysis.get().in(sequenceFrame.clip()).stream()
                .filter(suspect -> suspect.frame() == sequenceFrame.index())
                .forEach(suspect ->
                        remarks.add(new FrameReport.Remark("Suspect: " + suspect.message(), suspect.point())));
        comparison.of(sequenceFrame.clip()).stream()
                .filter(change -> change.location().containsFrame(sequenceFrame.index()))
                .forEach(change -> remarks.add(new FrameReport.Remark(
                        "Since " + comparison.baseline.get().title() + ": " + change.message(),
                        change.area().isEmpty() ? null : change.area().centre())));
        FrameAddress address = new FrameAddress(
                shown.document().characters().size() > 1 ? playable.character().name() : null,
                sequenceFrame.clip().name(),
                sequenceFrame.index(),
                playable.side() == playable.engine().likelySide(playable.character()) ? null : playable.side(),
                sequenceFrame.clip().isDirectional() ? playable.facing() : null);
        OpenFile file = shown.editor().snapshot();
        jobs.runShortTask(
                "Making the report",
                () -> FrameReport.of(
                        file,
                        playable,
                        sequenceFrame.clip(),
                        sequenceFrame.index(),
                        address,
                        remarks,
                        images::await,
                        home.reports()),
                report -> {
                    ClipboardContent content = new ClipboardContent();
                    content.putString(report.markdown());
                    content.putImage(Nodes.image(report.picture()));
                    Clipboard.getSystemClipboard().setContent(content);
                    notices.say(Severity.NOTE, "The report is copied: paste it as Markdown, or as a picture.");
                });
    }
}
