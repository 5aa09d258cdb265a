package pegbar.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.io.assets.FolderListing;
import pegbar.io.review.CharacterNotes;
import pegbar.io.review.NotesFolder;
import pegbar.io.settings.Settings;
import pegbar.model.check.Severity;
import pegbar.ui.state.DocumentTab;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Nodes;

/** Moves the notes when the user chooses another place for them, in the Review menu or in Preferences. */
final class NotesMover {
    private NotesMover() {}

    static void install(Studio studio) {
        studio.settings()
                .values()
                .map(settings -> settings.choice(Settings.NOTES_FOLDER))
                .subscribe((before, now) -> move(studio, NotesFolder.of(before), NotesFolder.of(now)));
    }

    private static void move(Studio studio, NotesFolder from, NotesFolder to) {
        Optional<Path> front = Optional.ofNullable(studio.tabs().active().get()).map(DocumentTab::path);
        List<Path> games = Stream.concat(
                        Stream.ofNullable(studio.opener().folder().get()),
                        studio.tabs().all().stream().map(DocumentTab::path).map(FolderListing::folderToShowFor))
                .distinct()
                .toList();
        studio.jobs()
                .runShortTask(
                        "Moving the notes",
                        () -> {
                            if (to.equals(NotesFolder.BESIDE_CHARACTERS)) {
                                front.ifPresent(file -> new CharacterNotes(file, from).moveSharedTo(to));
                            }
                            return from.moveTo(to, games);
                        },
                        moveResult -> report(studio, moveResult, to));
    }

    private static void report(Studio studio, NotesFolder.MoveResult moveResult, NotesFolder to) {
        String done = "Notes are now kept " + (to.folder() == null ? "beside their files" : "in " + to.folder())
                + ". Moved: " + Nodes.count(moveResult.files(), "file") + ".";
        if (moveResult.problems().isEmpty()) {
            studio.notices().say(Severity.NOTE, done);
        } else {
            studio.notices()
                    .say(
                            Severity.WARNING,
                            done + " Not moved: "
                                    + Nodes.count(moveResult.problems().size(), "file") + ". "
                                    + moveResult.problems().get(0));
        }
    }
}
