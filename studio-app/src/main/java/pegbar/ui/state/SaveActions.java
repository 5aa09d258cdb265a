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
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.format.Document;
import pegbar.io.format.Formats;
import pegbar.io.ops.create.NewCharacter;
import pegbar.io.ops.edit.CharacterRelocation;
import pegbar.io.recovery.DiscardedWork.Reason;
import pegbar.io.session.SavedDocument;
import pegbar.model.character.Clip;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;

/** Saving, reverting and closing. Work that is thrown away is copied first. Each gives false if the work was not saved. */
public final class SaveActions {
    private final Studio studio;

    private final BooleanProperty onChange = new SimpleBooleanProperty();
    private final PauseTransition pause = new PauseTransition(javafx.util.Duration.millis(200));

    SaveActions(Studio studio) {
        this.studio = studio;
        pause.setOnFinished(event -> {
            unsaved().forEach(this::saveUnasked);
            studio.projectSession().saveUnasked();
        });
        studio.projectSession().version().subscribe((before, now) -> edited());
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
    private void saveUnasked(DocumentTab editor) {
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
            studio.tabs().all().forEach(DocumentTab::refresh);
            return true;
        });
    }

    /** The animation names that the file on the disk does not have, and that the game may refuse. */
    private List<String> unknownKeys(DocumentTab editor) {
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

    private boolean mayWriteKeys(DocumentTab editor) {
        List<String> keys = unknownKeys(editor);
        return keys.isEmpty() || studio.prompts().writeUnknownKeys(editor.name(), keys);
    }

    /** Saves a tab with the atlases that it has changed. An atlas holds no clips, so its edited ones become a new character. */
    public boolean save(DocumentTab editor) {
        if (!editor.document().format().isAtlas()) {
            return mayWriteKeys(editor) && attempt(() -> write(editor, editor.files()));
        }
        boolean frames = studio.files().isUnsaved(editor.path());
        return attempt(() -> write(editor, editor.files())) && ((frames && !editor.isUnsaved()) || saveAs(editor));
    }

    /** Writes an edited copy of a tab's file under a name that the user chooses, and opens it. */
    public void saveCopy(DocumentTab editor, Document copy, String title, Path suggestion, Consumer<DocumentTab> then) {
        studio.prompts()
                .fileToSave(title, suggestion)
                .map(FileCache::realPath)
                .ifPresent(target -> attempt(() -> {
                    refuseInUse(editor, target);
                    SavedDocument.write(target, copy);
                    studio.settings().borrowRoot(FolderListing.folderToShowFor(editor.path()));
                    studio.opener().open(target, then);
                    return true;
                }));
    }

    /** Writes those of some files that need it, all or none. */
    private boolean write(DocumentTab editor, Set<Path> paths) {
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
        studio.tabs().all().forEach(DocumentTab::refresh);
        return true;
    }

    /** Once images are replaced, the handles of the old ones must go at once. */
    private void store(List<Path> due) {
        if (!studio.files().write(due)) return;
        studio.tabs().all().stream()
                .filter(editor -> !Collections.disjoint(editor.files(), due))
                .forEach(DocumentTab::findSheetsNow);
        studio.tabs().keepImagesInUse();
    }

    private void refuseInUse(DocumentTab editor, Path target) {
        if (studio.files().holds(target)
                || editor.shown().get().sheets().files().stream()
                        .map(FileCache::realPath)
                        .anyMatch(target::equals)) {
            throw new InputException(
                    ProblemCode.IN_USE,
                    target,
                    "this file is open, or is this character's sheet, so it was not replaced; choose another name");
        }
    }

    public boolean saveAs(DocumentTab editor) {
        boolean atlas = editor.document().format().isAtlas();
        Path suggestion = atlas
                ? NewCharacter.suggestedFile(editor.path(), editor.document().format())
                : editor.path();
        Optional<Path> chosen = studio.prompts()
                .fileToSave(
                        atlas
                                ? "Save as a new "
                                        + Formats.characterFormatFor(
                                                        editor.document().format())
                                                .title()
                                : "Save as",
                        suggestion)
                .map(FileCache::realPath);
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
        return saveEach(unsaved(), studio.projectSession().unsaved());
    }

    /** Reads the file again, with the atlases that it has changed. Undo brings the edits back. */
    public void revert(DocumentTab editor) {
        Set<Path> paths = editor.files();
        studio.jobs()
                .runShortTask(
                        "Reading " + editor.name(),
                        () -> paths.stream().map(SavedDocument::read).toList(),
                        disks -> {
                            if (!studio.tabs().all().contains(editor)
                                    || !editor.files().equals(paths)
                                    || !studio.recovery().mayDiscard(List.of(editor), List.of(), Reason.REVERTED)) {
                                return;
                            }
                            disks.forEach(studio.files()::markSaved);
                            editor.replace(
                                    "Revert",
                                    disks.stream()
                                            .collect(Collectors.toMap(SavedDocument::path, SavedDocument::document)),
                                    null);
                            editor.reloadSheets();
                        });
    }

    public boolean close(DocumentTab editor) {
        if (!settle(editor.isUnsaved() ? List.of(editor) : List.of(), List.of())) return false;
        if (studio.tabs().all().contains(editor)) studio.tabs().discard(editor);
        return true;
    }

    /** Whether the window may close. */
    public boolean readyToQuit() {
        studio.projectSession().playing().set(false);
        return settle(unsaved(), studio.projectSession().unsaved());
    }

    public boolean readyToPlay() {
        return ask(
                studio.prompts()::playUnsaved,
                unsaved(),
                studio.projectSession().unsaved(),
                () -> true);
    }

    boolean settle(List<DocumentTab> editors, List<SceneTab> scenes) {
        return ask(
                studio.prompts()::unsaved,
                editors,
                scenes,
                () -> studio.recovery().mayDiscard(editors, scenes, Reason.CLOSED));
    }

    private boolean ask(
            Function<List<String>, Prompts.Answer> question,
            List<DocumentTab> editors,
            List<SceneTab> scenes,
            BooleanSupplier withoutSaving) {
        List<String> names = Stream.concat(
                        editors.stream().map(DocumentTab::name), scenes.stream().map(SceneTab::name))
                .toList();
        return names.isEmpty()
                || switch (question.apply(names)) {
                    case SAVE -> saveEach(editors, scenes);
                    case DISCARD -> withoutSaving.getAsBoolean();
                    case CANCEL -> false;
                };
    }

    /** One failure does not stop the rest from being saved. */
    private boolean saveEach(List<DocumentTab> editors, List<SceneTab> scenes) {
        int saved = 0;
        for (DocumentTab editor : editors) saved += save(editor) ? 1 : 0;
        for (SceneTab scene : scenes) saved += studio.projectSession().save(scene) ? 1 : 0;
        return saved == editors.size() + scenes.size();
    }

    private List<DocumentTab> unsaved() {
        return studio.tabs().all().stream().filter(DocumentTab::isUnsaved).toList();
    }

    private void move(DocumentTab editor, Path target) {
        Path old = editor.path();
        Document moved = CharacterRelocation.of(
                old, editor.document(), editor.shown().get().sheets(), target);
        SavedDocument copy = SavedDocument.write(target, moved);
        studio.files().rename(old, copy);
        studio.settings().borrowRoot(FolderListing.folderToShowFor(old));
        editor.movedTo(copy.path());
        editor.editFile("Follow the sheets", moved);
        editor.reloadSheets();
        studio.settings().change(settings -> settings.withRecent(copy.path()));
    }

    private void saveNewCharacter(DocumentTab editor, Path target) {
        Path atlas = editor.path();
        boolean psych = editor.document().format().findsFramesByPrefix();
        SavedDocument.write(target, NewCharacter.of(target, atlas, editor.document()));
        studio.settings().borrowRoot(FolderListing.folderToShowFor(atlas));
        studio.tabs().discard(editor);
        studio.opener().open(target);
        if (!psych) return;
        studio.jobs()
                .runShortTask(
                        "Checking the sheet",
                        () -> NewCharacter.advice(target, atlas),
                        advice -> advice.ifPresent(
                                text -> studio.notices().current().set(new Notice(Severity.NOTE, text))));
    }

    boolean attempt(BooleanSupplier work) {
        try {
            return work.getAsBoolean();
        } catch (InputException e) {
            studio.notices()
                    .current()
                    .set(new Notice(Severity.ERROR, e.problem().toString()));
            return false;
        }
    }
}
