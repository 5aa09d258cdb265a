package pegbar.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.io.review.CharacterNotes;
import pegbar.io.review.NotesFolder;
import pegbar.io.store.Settings;
import pegbar.io.workspace.FolderListing;
import pegbar.model.check.Severity;
import pegbar.ui.state.Editor;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Nodes;

/** Moves the notes when the user chooses another place for them, in the Review menu or in Preferences. */
final class NotesMover {
    private NotesMover() {}

    static void install(Studio studio) {
        studio.settings()
                .map(settings -> settings.choice(Settings.NOTES_FOLDER))
                .subscribe((before, now) -> move(studio, NotesFolder.of(before), NotesFolder.of(now)));
    }

    private static void move(Studio studio, NotesFolder from, NotesFolder to) {
        Optional<Path> front = Optional.ofNullable(studio.active().get()).map(Editor::path);
        List<Path> games = Stream.concat(
                        Stream.ofNullable(studio.folder().get()),
                        studio.editors().stream().map(Editor::path).map(FolderListing::homeOf))
                .distinct()
                .toList();
        studio.jobs()
                .inBackground(
                        "Moving the notes",
                        () -> {
                            if (to.equals(NotesFolder.BESIDE)) {
                                front.ifPresent(file -> new CharacterNotes(file, from).moveSharedTo(to));
                            }
                            return from.moveTo(to, games);
                        },
                        moved -> report(studio, moved, to));
    }

    private static void report(Studio studio, NotesFolder.Moved moved, NotesFolder to) {
        String done = "Notes are now kept " + (to.folder() == null ? "beside their files" : "in " + to.folder())
                + ". Moved: " + Nodes.count(moved.files(), "file") + ".";
        if (moved.problems().isEmpty()) {
            studio.say(Severity.NOTE, done);
        } else {
            studio.say(
                    Severity.WARNING,
                    done + " Not moved: " + Nodes.count(moved.problems().size(), "file") + ". "
                            + moved.problems().get(0));
        }
    }
}
