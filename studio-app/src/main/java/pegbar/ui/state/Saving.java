package pegbar.ui.state;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.ops.DiskCopy;
import pegbar.io.ops.NewCharacter;
import pegbar.io.ops.Relocation;
import pegbar.io.recovery.DiscardedWork.Reason;
import pegbar.io.workspace.FolderListing;
import pegbar.io.workspace.Shelf;
import pegbar.model.character.Clip;
import pegbar.model.check.Severity;

/** Saving, reverting and closing. Work that is thrown away is copied first. Each gives false if the work was not saved. */
public final class Saving {
    private final Studio studio;

    private final BooleanProperty onChange = new SimpleBooleanProperty();
    private final PauseTransition pause = new PauseTransition(javafx.util.Duration.millis(200));

    Saving(Studio studio) {
        this.studio = studio;
        pause.setOnFinished(event -> {
            unsaved().forEach(this::saveUnasked);
            studio.scenery().saveUnasked();
        });
        studio.scenery().version().subscribe((before, now) -> edited());
        onChange.subscribe(on -> edited());
    }

    /** Whether every edit is saved as soon as it rests, for a game that reloads its files. */
    public BooleanProperty onChange() {
        return onChange;
    }

    void edited() {
        pause.stop();
        if (onChange.get()) pause.play();
    }

    /** Saves only what raises no question. The rest stays marked as unsaved. */
    private void saveUnasked(Editor editor) {
        OpenFiles files = studio.files();
        attempt(() -> {
            List<Path> due = editor.files().stream().filter(files::isUnsaved).toList();
            if (due.stream()
                            .anyMatch(path -> files.isDeleted(path)
                                    || !files.changedOutside(path).isEmpty())
                    || !unknownKeys(editor).isEmpty()) {
                return false;
            }
            store(due);
            studio.editors().forEach(Editor::refresh);
            return true;
        });
    }

    /** The animation names that the file on the disk does not have, and that the game may refuse. */
    private List<String> unknownKeys(Editor editor) {
        Function<Document, Stream<String>> names = document -> document.characters().stream()
                .filter(character -> character.engine().isStrict())
                .flatMap(character -> character.clips().stream()
                        .map(Clip::name)
                        .filter(name -> !character
                                .engine()
                                .declaredClipNames()
                                .orElse(character.engine().usualClipNames())
                                .contains(name)));
        Set<String> known =
                names.apply(studio.files().disk(editor.path()).document()).collect(Collectors.toSet());
        return names.apply(editor.document())
                .distinct()
                .filter(name -> !known.contains(name))
                .toList();
    }

    private boolean mayWriteKeys(Editor editor) {
        List<String> keys = unknownKeys(editor);
        return keys.isEmpty() || studio.prompts().writeUnknownKeys(editor.name(), keys);
    }

    /** Saves a tab with the atlases that it has changed. An atlas holds no clips, so its edited ones become a new character. */
    public boolean save(Editor editor) {
        if (!editor.document().format().isAtlas()) {
            return mayWriteKeys(editor) && attempt(() -> write(editor, editor.files()));
        }
        boolean frames = studio.files().isUnsaved(editor.path());
        return attempt(() -> write(editor, editor.files())) && ((frames && !editor.isUnsaved()) || saveAs(editor));
    }

    /** Writes an edited copy of a tab's file under a name that the user chooses, and opens it. */
    public void saveCopy(Editor editor, Document copy, String title, Path suggestion, Consumer<Editor> then) {
        studio.prompts()
                .fileToSave(title, suggestion)
                .map(Shelf::realPath)
                .ifPresent(target -> attempt(() -> {
                    refuseInUse(editor, target);
                    DiskCopy.write(target, copy);
                    studio.borrowRoot(FolderListing.homeOf(editor.path()));
                    studio.open(target, then);
                    return true;
                }));
    }

    /** Writes those of some files that need it, all or none. */
    private boolean write(Editor editor, Set<Path> paths) {
        OpenFiles files = studio.files();
        List<Path> due = paths.stream()
                .filter(path -> files.isUnsaved(path) || (path.equals(editor.path()) && !Files.exists(path)))
                .toList();
        for (Path path : due.stream()
                .flatMap(file -> files.changedOutside(file).stream())
                .toList()) {
            if (!studio.prompts().replaceOutsideChange(String.valueOf(path.getFileName()))) return false;
        }
        store(due);
        files.history().endGesture();
        studio.editors().forEach(Editor::refresh);
        return true;
    }

    /** Once images are replaced, the handles of the old ones must go at once. */
    private void store(List<Path> due) {
        if (!studio.files().write(due)) return;
        studio.editors().stream()
                .filter(editor -> !Collections.disjoint(editor.files(), due))
                .forEach(Editor::findSheetsNow);
        studio.keepImagesInUse();
    }

    private void refuseInUse(Editor editor, Path target) {
        if (studio.files().holds(target)
                || editor.shown().get().sheets().files().stream()
                        .map(Shelf::realPath)
                        .anyMatch(target::equals)) {
            throw new InputException(
                    "in-use",
                    target,
                    "this file is open, or is this character's sheet, so it was not replaced; choose another name");
        }
    }

    public boolean saveAs(Editor editor) {
        boolean atlas = editor.document().format().isAtlas();
        Path suggestion = atlas
                ? NewCharacter.suggestedFile(editor.path(), editor.document().format())
                : editor.path();
        Optional<Path> chosen = studio.prompts()
                .fileToSave(
                        atlas
                                ? "Save as a new "
                                        + (editor.document().format().isFlixels() ? Format.PSYCH : Format.NATIVE)
                                                .title()
                                : "Save as",
                        suggestion)
                .map(Shelf::realPath);
        if (chosen.isEmpty()) return false;
        Path target = chosen.get();
        if (target.equals(editor.path()) && !atlas) return save(editor);
        return attempt(() -> {
            refuseInUse(editor, target);
            if (!mayWriteKeys(editor)
                    || !write(
                            editor,
                            editor.files().stream()
                                    .filter(path -> atlas || !path.equals(editor.path()))
                                    .collect(Collectors.toSet()))) {
                return false;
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
        return saveEach(unsaved(), studio.scenery().unsaved());
    }

    /** Reads the file again, with the atlases that it has changed. Undo brings the edits back. */
    public void revert(Editor editor) {
        Set<Path> paths = editor.files();
        studio.jobs()
                .inBackground(
                        "Reading " + editor.name(),
                        () -> paths.stream().map(DiskCopy::read).toList(),
                        disks -> {
                            if (!studio.editors().contains(editor)
                                    || !editor.files().equals(paths)
                                    || !studio.recovery().mayDiscard(List.of(editor), List.of(), Reason.REVERTED)) {
                                return;
                            }
                            disks.forEach(studio.files()::markSaved);
                            editor.replace(
                                    "Revert",
                                    disks.stream().collect(Collectors.toMap(DiskCopy::path, DiskCopy::document)),
                                    null);
                            editor.reloadSheets();
                        });
    }

    public boolean close(Editor editor) {
        if (!settle(editor.isUnsaved() ? List.of(editor) : List.of(), List.of())) return false;
        if (studio.editors().contains(editor)) studio.discard(editor);
        return true;
    }

    /** Whether the window may close. */
    public boolean readyToQuit() {
        studio.scenery().playing().set(false);
        return settle(unsaved(), studio.scenery().unsaved());
    }

    public boolean readyToPlay() {
        return ask(studio.prompts()::playUnsaved, unsaved(), studio.scenery().unsaved(), () -> true);
    }

    boolean settle(List<Editor> editors, List<SceneTab> scenes) {
        return ask(
                studio.prompts()::unsaved,
                editors,
                scenes,
                () -> studio.recovery().mayDiscard(editors, scenes, Reason.CLOSED));
    }

    private boolean ask(
            Function<List<String>, Prompts.Answer> question,
            List<Editor> editors,
            List<SceneTab> scenes,
            BooleanSupplier withoutSaving) {
        List<String> names = Stream.concat(
                        editors.stream().map(Editor::name), scenes.stream().map(SceneTab::name))
                .toList();
        return names.isEmpty()
                || switch (question.apply(names)) {
                    case SAVE -> saveEach(editors, scenes);
                    case DISCARD -> withoutSaving.getAsBoolean();
                    case CANCEL -> false;
                };
    }

    /** One failure does not stop the rest from being saved. */
    private boolean saveEach(List<Editor> editors, List<SceneTab> scenes) {
        int saved = 0;
        for (Editor editor : editors) saved += save(editor) ? 1 : 0;
        for (SceneTab scene : scenes) saved += studio.scenery().save(scene) ? 1 : 0;
        return saved == editors.size() + scenes.size();
    }

    private List<Editor> unsaved() {
        return studio.editors().stream().filter(Editor::isUnsaved).toList();
    }

    private void move(Editor editor, Path target) {
        Path old = editor.path();
        Document moved =
                Relocation.of(old, editor.document(), editor.shown().get().sheets(), target);
        DiskCopy copy = DiskCopy.write(target, moved);
        studio.files().rename(old, copy);
        studio.borrowRoot(FolderListing.homeOf(old));
        editor.movedTo(copy.path());
        editor.editFile("Follow the sheets", moved);
        editor.reloadSheets();
        studio.changeSettings(settings -> settings.withRecent(copy.path()));
    }

    private void saveNewCharacter(Editor editor, Path target) {
        Path atlas = editor.path();
        boolean psych = editor.document().format().isFlixels();
        DiskCopy.write(target, NewCharacter.of(target, atlas, editor.document()));
        studio.borrowRoot(FolderListing.homeOf(atlas));
        studio.discard(editor);
        studio.open(target);
        if (!psych) return;
        studio.jobs()
                .inBackground(
                        "Checking the sheet",
                        () -> NewCharacter.advice(target, atlas),
                        advice -> advice.ifPresent(text -> studio.notice().set(new Notice(Severity.NOTE, text))));
    }

    boolean attempt(BooleanSupplier work) {
        try {
            return work.getAsBoolean();
        } catch (InputException e) {
            studio.notice().set(new Notice(Severity.ERROR, e.problem().toString()));
            return false;
        }
    }
}
