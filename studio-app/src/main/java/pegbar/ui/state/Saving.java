package pegbar.ui.state;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import pegbar.io.InputException;
import pegbar.io.ops.DiskCopy;
import pegbar.io.ops.NewCharacter;
import pegbar.io.workspace.FolderListing;
import pegbar.model.check.Severity;

/** Saving, reverting and closing. Nothing here loses work without asking. Each gives false if the work was not saved. */
public final class Saving {
    private final Studio studio;

    Saving(Studio studio) {
        this.studio = studio;
    }

    /** Saves a tab. An atlas holds no clips, so its edited ones are saved as a new character. */
    public boolean save(Editor editor) {
        if (editor.document().format().isAtlas()) return saveAs(editor);
        return attempt(() -> {
            if (!editor.isUnsaved() && Files.exists(editor.path())) return true;
            if (editor.disk().wasChangedOutside() && !studio.prompts().replaceOutsideChange(editor.name())) {
                return false;
            }
            editor.saved(DiskCopy.write(editor.path(), editor.document()));
            return true;
        });
    }

    public boolean saveAs(Editor editor) {
        boolean atlas = editor.document().format().isAtlas();
        Path suggestion = atlas ? NewCharacter.suggestedFile(editor.path()) : editor.path();
        Optional<Path> chosen = studio.prompts()
                .fileToSave(atlas ? "Save as a new Psych Engine character" : "Save as", suggestion)
                .map(DiskCopy::realPath);
        if (chosen.isEmpty()) return false;
        Path target = chosen.get();
        if (target.equals(editor.path()) && !atlas) return save(editor);
        return attempt(() -> {
            if (studio.editorOf(target).isPresent()
                    || editor.shown().get().sheets().files().stream()
                            .map(DiskCopy::realPath)
                            .anyMatch(target::equals)) {
                throw new InputException(
                        "in-use",
                        target,
                        "this file is open, or is this character's sheet, so it was not replaced; choose another name");
            }
            if (atlas) {
                saveNewCharacter(editor, target);
            } else {
                move(editor, target);
            }
            return true;
        });
    }

    public boolean saveAll() {
        return saveEach(unsaved());
    }

    /** Reads the file again. Undo brings the edits back. */
    public void revert(Editor editor) {
        Path path = editor.path();
        studio.inBackground("Reading " + editor.name(), () -> DiskCopy.read(path), disk -> {
            if (!studio.editorOf(disk.path()).equals(Optional.of(editor))) return;
            editor.replace("Revert", disk.document(), null);
            editor.saved(disk);
            editor.reloadSheets();
        });
    }

    public boolean close(Editor editor) {
        if (!settle(editor.isUnsaved() ? List.of(editor) : List.of())) return false;
        if (studio.editors().contains(editor)) studio.discard(editor);
        return true;
    }

    /** Whether the window may close. */
    public boolean readyToQuit() {
        return settle(unsaved());
    }

    private boolean settle(List<Editor> unsaved) {
        if (unsaved.isEmpty()) return true;
        return switch (studio.prompts()
                .unsaved(unsaved.stream().map(Editor::name).toList())) {
            case SAVE -> saveEach(unsaved);
            case DISCARD -> true;
            case CANCEL -> false;
        };
    }

    /** One failure does not stop the rest from being saved. */
    private boolean saveEach(List<Editor> editors) {
        int saved = 0;
        for (Editor editor : editors) saved += save(editor) ? 1 : 0;
        return saved == editors.size();
    }

    private List<Editor> unsaved() {
        return studio.editors().stream().filter(Editor::isUnsaved).toList();
    }

    private void move(Editor editor, Path target) {
        Path old = editor.path();
        DiskCopy copy = DiskCopy.write(target, editor.document().movedTo(target));
        studio.history().rename(old, copy.path(), document -> document.movedTo(target));
        studio.borrowRoot(FolderListing.homeOf(old));
        editor.saved(copy);
        editor.reloadSheets();
        studio.changeSettings(settings -> settings.withRecent(copy.path()));
    }

    private void saveNewCharacter(Editor editor, Path target) {
        Path atlas = editor.path();
        DiskCopy.write(target, NewCharacter.psych(target, atlas, editor.document()));
        studio.borrowRoot(FolderListing.homeOf(atlas));
        studio.discard(editor);
        studio.open(target);
        studio.inBackground(
                "Checking the sheet",
                () -> NewCharacter.advice(target, atlas),
                advice -> advice.ifPresent(text -> studio.notice().set(new Notice(Severity.NOTE, text))));
    }

    private boolean attempt(BooleanSupplier work) {
        try {
            return work.getAsBoolean();
        } catch (InputException e) {
            studio.notice().set(new Notice(Severity.ERROR, e.problem().toString()));
            return false;
        }
    }
}
