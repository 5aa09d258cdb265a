package pegbar.ui.app;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.document.DocumentKinds;
import pegbar.io.format.Document;
import pegbar.io.format.Formats;
import pegbar.io.ops.create.NewCharacter;
import pegbar.io.ops.edit.CharacterRelocation;
import pegbar.io.session.Session;
import pegbar.io.session.SessionTab;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;

/**
 * The window's Save, Revert and Close commands. The session does the work on another thread, so each future completes
 * later, with false if the user cancelled or a failure was shown.
 */
@SuppressWarnings("FutureReturnValueIgnored") // The session's queue reports every failure.
public final class SaveActions {
    private final Session session;
    private final OpenTabs tabs;
    private final ProjectSession project;
    private final FileOpener opener;
    private final UserSettings settings;
    private final Prompts prompts;
    private final Notices notices;
    private final BackgroundJobs jobs;
    private final BooleanProperty onChange = new SimpleBooleanProperty();
    private final PauseTransition pause = new PauseTransition(javafx.util.Duration.millis(200));
    private CompletableFuture<Boolean> quitting = completedFuture(false);

    SaveActions(
            Session session,
            OpenTabs tabs,
            ProjectSession project,
            FileOpener opener,
            UserSettings settings,
            Prompts prompts,
            Notices notices,
            BackgroundJobs jobs) {
        this.session = session;
        this.tabs = tabs;
        this.project = project;
        this.opener = opener;
        this.settings = settings;
        this.prompts = prompts;
        this.notices = notices;
        this.jobs = jobs;
        // A scene is not saved automatically while it plays.
        project.playing().subscribe((before, now) -> restartPause());
        opener.setOnImagesOpened(this::offerToSaveAsCharacter);
        pause.setOnFinished(event -> session.saveWithoutAsking());
        Stream.<ObservableValue<?>>of(tabs.editCount(), project.version(), onChange)
                .forEach(value -> value.subscribe((before, now) -> restartPause()));
    }

    /** Whether every edit is saved after a short pause, for a game that reloads its files. */
    public BooleanProperty onChange() {
        return onChange;
    }

    private void offerToSaveAsCharacter(DocumentTab tab) {
        notices.current()
                .set(new Notice(
                        Severity.NOTE,
                        "These images play as they are. To keep names, timing and offsets, save them as a character.",
                        new Notice.Offer("Save as Character…", () -> {
                            if (tabs.all().contains(tab)) saveAs(tab);
                        })));
    }

    private void restartPause() {
        pause.stop();
        if (onChange.get()) pause.play();
    }

    /** Saves a tab with the atlases that it has changed. An atlas cannot hold clips, so edited clips become a new character. */
    public CompletableFuture<Boolean> save(DocumentTab tab) {
        Document document = tab.document();
        boolean needsNewCharacter = document.format().isAtlas()
                && (!session.files().isUnsaved(tab.path()) || !document.hasSameValues(document.withSuggestedClips()));
        CompletableFuture<Boolean> saved = session.save(tab.sessionTab());
        return needsNewCharacter ? session.ifDone(saved, () -> saveAs(tab)) : saved;
    }

    private CompletableFuture<Boolean> saveAnyKind(SessionTab<?> tab) {
        return tabs.tabOf(tab.path()).map(this::save).orElseGet(() -> session.save(tab));
    }

    public CompletableFuture<Boolean> saveAll() {
        return session.saveEach(tab -> true, this::saveAnyKind);
    }

    /** Saves those of some files' tabs that are unsaved. */
    CompletableFuture<Boolean> saveEach(List<Path> files) {
        return session.saveEach(tab -> files.contains(tab.path()), this::saveAnyKind);
    }

    /** Writes an edited copy of a tab's file under a name that the user chooses, and opens the copy. */
    public void saveCopy(DocumentTab tab, Document copy, String title, Path suggestion, Consumer<DocumentTab> then) {
        askForTarget(title, suggestion)
                .filter(target -> isFree(tab, target))
                .ifPresent(target ->
                        session.whenDone(session.saveCopy(DocumentKinds.ANIMATION, target, () -> copy), () -> {
                            settings.borrowRoot(FolderListing.folderToShowFor(tab.path()));
                            opener.open(target, then);
                        }));
    }

    public CompletableFuture<Boolean> saveAs(DocumentTab tab) {
        Document document = tab.document();
        boolean isAtlas = document.format().isAtlas();
        Optional<Path> chosen = isAtlas
                ? askForTarget(
                        "Save as a new "
                                + Formats.characterFormatFor(document.format()).title(),
                        NewCharacter.suggestedFile(tab.path(), document.format()))
                : askForTarget("Save as", tab.path());
        if (chosen.isEmpty()) return completedFuture(false);
        Path target = chosen.get();
        if (target.equals(tab.path()) && !isAtlas) return save(tab);
        if (!isFree(tab, target)) return completedFuture(false);
        return isAtlas
                ? session.ifDone(session.save(tab.sessionTab()), () -> saveNewCharacter(tab, target))
                : move(tab, target);
    }

    private Optional<Path> askForTarget(String title, Path suggestion) {
        return prompts.fileToSave(title, suggestion).map(FileCache::realPath);
    }

    /** Returns whether a tab may be saved as {@code target}. If it may not, the user is told why. */
    private boolean isFree(DocumentTab tab, Path target) {
        boolean inUse = session.files().holds(target)
                || tab.shown().get().sheets().files().stream()
                        .map(FileCache::realPath)
                        .anyMatch(target::equals);
        if (inUse) {
            notices.say(
                    Severity.ERROR,
                    Problem.error(
                                    ProblemCode.IN_USE,
                                    FilePosition.of(target.toString()),
                                    "this file is open, or is this character's sheet, so it was not replaced; choose another name")
                            .toString());
        }
        return !inUse;
    }

    private CompletableFuture<Boolean> move(DocumentTab tab, Path target) {
        Path old = tab.path();
        CharacterSheets sheets = tab.shown().get().sheets();
        CompletableFuture<Boolean> moved = session.saveAs(
                tab.sessionTab(), target, document -> CharacterRelocation.of(old, document, sheets, target));
        session.whenDone(moved, () -> {
            settings.borrowRoot(FolderListing.folderToShowFor(old));
            tab.reloadSheets();
            settings.change(values -> values.withRecent(tab.path()));
        });
        return moved;
    }

    private CompletableFuture<Boolean> saveNewCharacter(DocumentTab tab, Path target) {
        Path atlas = tab.path();
        Document source = tab.document();
        return session.ifDone(
                session.saveCopy(DocumentKinds.ANIMATION, target, () -> NewCharacter.of(target, atlas, source)), () -> {
                    settings.borrowRoot(FolderListing.folderToShowFor(atlas));
                    // If the atlas was edited during the save, its tab stays open, because the new character lacks that
                    // edit.
                    if (tabs.all().contains(tab)
                            && tab.document().equals(source)
                            && tab.files().stream().noneMatch(session.files()::isUnsaved)) {
                        tabs.discard(tab);
                    }
                    opener.open(target);
                    if (source.format().findsFramesByPrefix()) {
                        jobs.runShortTask(
                                "Checking the sheet",
                                () -> NewCharacter.advice(target, atlas),
                                advice -> advice.ifPresent(text -> notices.say(Severity.NOTE, text)));
                    }
                    return completedFuture(true);
                });
    }

    /** Reads the file again, with the atlases that it has changed. Undo brings the edits back. */
    public void revert(DocumentTab tab) {
        session.whenDone(session.revert(tab.sessionTab()), tab::reloadSheets);
    }

    public CompletableFuture<Boolean> close(DocumentTab tab) {
        return session.closeTabs(tab.sessionTab()::equals, this::saveAnyKind, () -> tabs.discard(tab));
    }

    /** Closes the tabs of all characters and atlases, after one question about all of their unsaved work. */
    public CompletableFuture<Boolean> closeAll() {
        return session.closeTabs(tab -> tab.kind().equals(DocumentKinds.ANIMATION), this::saveAnyKind, () -> {
            // With no active tab, the remaining tabs are not brought to the front one after another.
            tabs.active().set(null);
            List.copyOf(tabs.all()).forEach(tabs::discard);
        });
    }

    /** Runs {@code quit} once all work is saved, or the user has chosen to discard it. */
    public void whenReadyToQuit(Runnable quit) {
        if (!quitting.isDone()) return;
        project.playing().set(false);
        quitting = session.closeTabs(tab -> true, this::saveAnyKind, quit);
    }
}
