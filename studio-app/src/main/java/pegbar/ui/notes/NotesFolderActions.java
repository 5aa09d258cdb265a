package pegbar.ui.notes;

import javafx.beans.value.ObservableValue;
import pegbar.io.settings.Settings;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.widgets.Action;

/** The two choices of where notes are kept. */
public record NotesFolderActions(Action besideFiles, Action inAnotherFolder) {
    public static NotesFolderActions of(UserSettings settings, FileOpener opener, Prompts prompts) {
        ObservableValue<Boolean> beside = settings.values()
                .map(values -> values.choice(Settings.NOTES_FOLDER).isEmpty());
        return new NotesFolderActions(
                new Action(
                                "Keep Notes Beside the Files",
                                () -> settings.change(old -> old.with(Settings.NOTES_FOLDER, "")))
                        .checkedWhen(beside),
                new Action(
                                "Keep Notes in Another Folder…",
                                () -> prompts.folder(
                                                "Choose a folder for notes, outside the build",
                                                opener.folder().get())
                                        .ifPresent(folder -> settings.change(
                                                old -> old.with(Settings.NOTES_FOLDER, folder.toString()))))
                        .checkedWhen(beside.map(is -> !is)));
    }
}
