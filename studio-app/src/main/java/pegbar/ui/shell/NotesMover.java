package pegbar.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.io.assets.FolderListing;
import pegbar.io.review.CharacterNotes;
import pegbar.io.review.NotesFolder;
import pegbar.io.settings.Settings;
import pegbar.io.write.PlanWriter;
import pegbar.model.check.Severity;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.widgets.Nodes;

/** Moves the notes when the user chooses another place for them, in the Review menu or in Preferences. */
public final class NotesMover {
    private final UserSettings userSettings;
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final BackgroundJobs jobs;
    private final Notices notices;
    private final PlanWriter writer;

    public NotesMover(
            UserSettings userSettings,
            OpenTabs tabs,
            FileOpener opener,
            BackgroundJobs jobs,
            Notices notices,
            PlanWriter writer) {
        this.writer = writer;
        this.userSettings = userSettings;
        this.tabs = tabs;
        this.opener = opener;
        this.jobs = jobs;
        this.notices = notices;
    }

    /** Starts to follow the setting. */
    public void install() {
        userSettings
                .values()
                .map(settings -> settings.choice(Settings.NOTES_FOLDER))
                .subscribe((before, now) -> move(NotesFolder.of(before, writer), NotesFolder.of(now, writer)));
    }

    private void move(NotesFolder from, NotesFolder to) {
        Optional<Path> front = Optional.ofNullable(tabs.active().get()).map(DocumentTab::path);
        List<Path> games = Stream.concat(
                        Stream.ofNullable(opener.folder().get()),
                        tabs.all().stream().map(DocumentTab::path).map(FolderListing::folderToShowFor))
                .distinct()
                .toList();
        jobs.runShortTask(
                "Moving the notes",
                () -> {
                    if (to.folder() == null) {
                        front.ifPresent(file -> new CharacterNotes(file, from).moveSharedTo(to));
                    }
                    return from.moveTo(to, games);
                },
                moveResult -> report(moveResult, to));
    }

    private void report(NotesFolder.MoveResult moveResult, NotesFolder to) {
        String done = "Notes are now kept " + (to.folder() == null ? "beside their files" : "in " + to.folder())
                + ". Moved: " + Nodes.count(moveResult.files(), "file") + ".";
        if (moveResult.problems().isEmpty()) {
            notices.say(Severity.NOTE, done);
        } else {
            notices.say(
                    Severity.WARNING,
                    done + " Not moved: "
                            + Nodes.count(moveResult.problems().size(), "file") + ". "
                            + moveResult.problems().get(0));
        }
    }
}
