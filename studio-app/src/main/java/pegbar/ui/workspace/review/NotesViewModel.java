package pegbar.ui.workspace.review;

import static java.util.Objects.requireNonNullElseGet;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import pegbar.io.assets.FileWatcher;
import pegbar.io.review.CharacterNotes;
import pegbar.io.review.NotesFile;
import pegbar.io.review.NotesFolder;
import pegbar.io.settings.Settings;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.Clip;
import pegbar.model.check.Severity;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.compare.ReviewNote;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.ShutdownTasks;
import pegbar.ui.app.services.UserSettings;

/** The notes on the character in the active tab. Each change is saved at once, and changes by other programs are read automatically. */
public final class NotesViewModel {
    private static final String FOLDER = Settings.NOTES_FOLDER;

    final ObjectProperty<List<ReviewNote.Location>> locatedNotes = new SimpleObjectProperty<>(List.of());

    /** Where the next note goes; null for the middle of the frame at the playhead. */
    final ObjectProperty<FramePoint> nextNotePoint = new SimpleObjectProperty<>();

    /** A point in one frame, in the character's coordinates. */
    record FramePoint(ReviewedClips.SequenceFrame frame, Vec2 point) {}

    private record LoadedNotes(
            List<ReviewNote.Location> locatedNotes, Set<String> ofUnknownGame, Optional<NotesFile> ofAnotherBuild) {}

    private final Set<CharacterNotes> offered = new HashSet<>();
    private Set<String> ofUnknownGame = Set.of();
    private final ReviewViewModel model;
    private final FileOpener opener;
    private final Prompts prompts;
    private final UserSettings settings;
    private final BackgroundJobs jobs;
    private final Notices notices;
    private final PlanWriter writer;
    private final FileWatcher watcher = new FileWatcher(changed -> Platform.runLater(this::reload));

    public NotesViewModel(
            ReviewViewModel model,
            FileOpener opener,
            Prompts prompts,
            UserSettings settings,
            BackgroundJobs jobs,
            Notices notices,
            ShutdownTasks shutdown,
            PlanWriter writer) {
        this.writer = writer;
        this.model = model;
        this.opener = opener;
        this.prompts = prompts;
        this.settings = settings;
        this.jobs = jobs;
        this.notices = notices;
        model.characterPixels.subscribe(now -> {
            locatedNotes.set(List.of());
            nextNotePoint.set(null);
            reload();
        });
        settings.values().map(values -> values.choice(FOLDER)).subscribe((before, now) -> reload());
        shutdown.add(watcher::close);
        Stream.<ObservableValue<?>>of(model.sequence, model.playback.frame())
                .forEach(value -> value.subscribe(any -> nextNotePoint.set(null)));
    }

    private Optional<CharacterNotes> file() {
        NotesFolder place = NotesFolder.of(settings.get().choice(FOLDER), writer);
        return model.current().map(shown -> new CharacterNotes(shown.editor().path(), place));
    }

    /** Whether a note is from a file of the first release that does not say which game it belongs to. */
    boolean isOfUnknownGame(ReviewNote note) {
        return ofUnknownGame.contains(note.id());
    }

    /** Offers to copy the notes of another folder. They are not shown without asking, because only the user knows whether that folder holds the same game. */
    private void offerCopy(CharacterNotes notes, NotesFile other) {
        if (notices.current().get() != null || !offered.add(notes)) return;
        notices.current()
                .set(new Notice(
                        Severity.NOTE,
                        "Another build or game has notes on these same pictures, in " + other.path() + ".",
                        new Notice.Offer(
                                "Copy Them to This Build",
                                () -> change((file, characterPixels) -> notes.copyFrom(other), () -> {}))));
    }

    void chooseNotesFolder() {
        prompts.folder(
                        "Choose a folder for notes, outside the build",
                        opener.folder().get())
                .ifPresent(folder -> settings.change(old -> old.with(FOLDER, folder.toString())));
    }

    void storeBesideCharacters() {
        settings.change(old -> old.with(FOLDER, ""));
    }

    ObservableValue<Boolean> isStoredBesideCharacters() {
        return settings.values().map(values -> values.choice(FOLDER).isEmpty());
    }

    private void reload() {
        watcher.watch(file().stream()
                .flatMap(own -> own.files().stream())
                .map(NotesFile::path)
                .collect(Collectors.toSet()));
        change((file, characterPixels) -> {}, () -> {});
    }

    /** Adds a note. {@code saved} runs only if saving succeeds, so that the text of a note that could not be saved stays in its field. */
    void add(String text, Runnable saved) {
        FramePoint framePoint = requireNonNullElseGet(
                nextNotePoint.get(),
                () -> model.currentFrame()
                        .map(sequenceFrame -> new FramePoint(
                                sequenceFrame,
                                sequenceFrame.pose().drawnBounds().centre()))
                        .orElseThrow());
        ReviewedClips.SequenceFrame sequenceFrame = framePoint.frame;
        Vec2 point = sequenceFrame.pose().toBoxPoint(framePoint.point);
        change(
                (file, characterPixels) -> file.put(new ReviewNote(
                        NotesFile.newId(),
                        characterPixels.playable().character().name(),
                        sequenceFrame.clip().name(),
                        characterPixels.playable().facing(),
                        sequenceFrame.index(),
                        characterPixels.pixelHash(sequenceFrame.pose().frame()),
                        pegbar.model.compare.Signature.NONE,
                        new Vec2(DecimalText.round(point.x(), 1), DecimalText.round(point.y(), 1)),
                        text)),
                () -> {
                    nextNotePoint.set(null);
                    saved.run();
                });
    }

    /** Runs something once the changes that were asked for have been saved, or have failed. */
    void afterSaving(Runnable then) {
        jobs.runShortTask("Saving the note", () -> true, any -> then.run());
    }

    void put(ReviewNote note, Runnable saved) {
        change((file, characterPixels) -> file.put(note), saved);
    }

    void remove(ReviewNote note) {
        file().ifPresent(own -> change(
                (file, characterPixels) -> file.remove(note),
                () -> notices.current()
                        .set(new Notice(
                                Severity.NOTE,
                                "The note is deleted.",
                                new Notice.Offer(
                                        "Put It Back",
                                        () -> change((file, characterPixels) -> own.put(note), () -> {}))))));
    }

    void reveal(ReviewNote.Location location) {
        Clip clip = location.clip();
        if (clip == null) return;
        model.current()
                .filter(shown -> clip.isDirectional())
                .ifPresent(shown -> shown.editor()
                        .setSideAndFacing(
                                shown.playable().side(), location.note().facing()));
        model.goToFrame(clip, location.frame());
    }

    /** The notes of a clip, for the facing that is shown. */
    Stream<ReviewNote.Location> of(Clip clip) {
        return locatedNotes.get().stream()
                .filter(location -> clip.equals(location.clip())
                        && (!clip.isDirectional()
                                || model.current()
                                        .filter(shown -> shown.playable().facing()
                                                == location.note().facing())
                                        .isPresent()));
    }

    private void change(BiConsumer<CharacterNotes, CharacterPixels> change, Runnable then) {
        CharacterPixels characterPixels = model.characterPixels.get();
        boolean alone = model.current()
                .filter(shown -> shown.document().characters().size() == 1)
                .isPresent();
        if (characterPixels == null) return;
        file().ifPresent(file -> jobs.runShortTask(
                "Reading the notes",
                () -> {
                    change.accept(file, characterPixels);
                    Set<String> unclaimed = file.adoptMatchingNotes(characterPixels);
                    List<ReviewNote.Location> all = file.read().stream()
                            .filter(note -> alone
                                    || note.character()
                                            .equals(characterPixels
                                                    .playable()
                                                    .character()
                                                    .name()))
                            .map(note -> note.locate(characterPixels))
                            .sorted(Comparator.comparing((ReviewNote.Location location) ->
                                            location.note().resolved())
                                    .thenComparing(location -> location.note().clip())
                                    .thenComparingInt(ReviewNote.Location::frame))
                            .toList();
                    return new LoadedNotes(all, unclaimed, file.findInAnotherBuild(characterPixels));
                },
                found -> {
                    if (characterPixels.equals(model.characterPixels.get())) {
                        ofUnknownGame = found.ofUnknownGame;
                        locatedNotes.set(found.locatedNotes);
                        found.ofAnotherBuild.ifPresent(other -> offerCopy(file, other));
                    }
                    then.run();
                }));
    }
}
