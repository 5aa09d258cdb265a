package pegbar.ui.notes;

import java.nio.file.Path;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileWatcher;
import pegbar.io.review.CharacterNotes;
import pegbar.io.review.NotesFile;
import pegbar.io.review.NotesFolder;
import pegbar.io.review.ReadableArt;
import pegbar.io.settings.AuthorName;
import pegbar.io.settings.Settings;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.Clip;
import pegbar.model.check.Severity;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.compare.NoteReply;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.Signature;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.ShutdownTasks;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;

/**
 * The notes on the character in the active tab, and the selected one. Each change is saved at once, and changes by other
 * people are read automatically.
 */
public final class NotesViewModel {
    private record LoadedNotes(
            List<ReviewNote.Location> located, Set<String> ofUnknownGame, Optional<NotesFile> ofAnotherBuild) {}

    private final ObjectProperty<List<ReviewNote.Location>> located = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<String> selectedId = new SimpleObjectProperty<>("");
    private final ObservableValue<ReviewNote.Location> selected =
            Bindings.createObjectBinding(() -> find(selectedId.get()).orElse(null), located, selectedId);
    private final Set<CharacterNotes> offered = new HashSet<>();
    private final NoteHistory history = new NoteHistory();
    private final OpenTabs tabs;
    private final UserSettings settings;
    private final BackgroundJobs jobs;
    private final ImageLoader images;
    private final Notices notices;
    private final PlanWriter writer;
    private final Clock clock;
    private final FileWatcher watcher = new FileWatcher(changed -> Platform.runLater(this::reload));

    private Set<String> ofUnknownGame = Set.of();
    private Consumer<ReviewNote.Location> afterReveal = location -> {};
    private Object shownCharacter = "";
    private Object shownFrames = "";
    private String toReveal = "";

    public NotesViewModel(
            OpenTabs tabs,
            UserSettings settings,
            BackgroundJobs jobs,
            ImageLoader images,
            Notices notices,
            ShutdownTasks shutdown,
            PlanWriter writer,
            Clock clock) {
        this.tabs = tabs;
        this.settings = settings;
        this.jobs = jobs;
        this.images = images;
        this.notices = notices;
        this.writer = writer;
        this.clock = clock;
        tabs.snapshot().subscribe(this::follow);
        // After an edit of the file itself, Undo takes back that edit.
        tabs.snapshot().map(TabSnapshot::document).subscribe((before, now) -> history.clear());
        settings.values().map(values -> values.choice(Settings.NOTES_FOLDER)).subscribe((before, now) -> reload());
        shutdown.add(watcher::close);
    }

    /** The notes at their present places, in the order of the clips. */
    public ObservableValue<List<ReviewNote.Location>> located() {
        return located;
    }

    /** The selected note; null if there is none. */
    public ObservableValue<ReviewNote.Location> selected() {
        return selected;
    }

    /** The id of the selected note, which may still be on its way to the disk. It is empty if none is selected. */
    public ObjectProperty<String> selectedId() {
        return selectedId;
    }

    /** The notes of a clip, for the facing that is shown. */
    public Stream<ReviewNote.Location> of(Clip clip) {
        return tabs.current().stream()
                .flatMap(shown -> located.get().stream()
                        .filter(location -> location.clip() != null
                                && location.clip().id() == clip.id()
                                && (!clip.isDirectional()
                                        || shown.playable().facing()
                                                == location.note().facing())));
    }

    /** Whether a note is from a file of the first release that does not say which game it belongs to. */
    boolean isOfUnknownGame(ReviewNote note) {
        return ofUnknownGame.contains(note.id());
    }

    /** Where notes are kept now. */
    NotesFolder place() {
        return NotesFolder.of(settings.get().choice(Settings.NOTES_FOLDER), writer);
    }

    /** The user's name, with the time now. */
    public Signature signature() {
        return Signature.at(AuthorName.of(settings.get()), clock.instant());
    }

    /**
     * Adds a note and selects it. {@code note} runs on another thread, because it may wait for pixels. {@code saved}
     * runs only if saving succeeds.
     */
    public void add(String id, Function<CharacterPixels, ReviewNote> note, Runnable saved) {
        selectedId.set(id);
        tabs.current().ifPresent(shown -> {
            CharacterPixels pixels = pixelsOf(shown);
            changeNote(id, file -> file.put(note.apply(pixels)), saved);
        });
    }

    /** Changes the note with an id, as it is saved by then. */
    public void edit(String id, UnaryOperator<ReviewNote> edit, Runnable saved) {
        Optional<ReviewNote> known = find(id).map(ReviewNote.Location::note);
        changeNote(
                id,
                file -> file.read().stream()
                        .filter(note -> note.id().equals(id))
                        .findFirst()
                        .or(() -> known)
                        .ifPresent(note -> file.update(note, edit.apply(note))),
                saved);
    }

    public void editSelected(UnaryOperator<ReviewNote> edit) {
        edit(selectedId.get(), edit, () -> {});
    }

    /** Gives other words to the version of a note that the user saw. */
    public void reword(ReviewNote seen, String text, Runnable saved) {
        changeNote(seen.id(), file -> file.update(seen, seen.withText(text)), saved);
    }

    void reply(ReviewNote note, String text, Runnable saved) {
        NoteReply reply = new NoteReply(NotesFile.newId(), signature(), text);
        changeNote(note.id(), file -> file.update(note, note.plus(reply)), saved);
    }

    /** Resolves an open note of any file, or opens a resolved one again. */
    void toggleResolved(Path character, ReviewNote note, Runnable saved) {
        ReviewNote toggled = note.withResolution(note.resolved() ? null : signature());
        if (file().filter(own -> own.character().equals(character)).isPresent()) {
            changeNote(note.id(), file -> file.update(note, toggled), saved);
        } else {
            change(new CharacterNotes(character, place()), file -> file.update(note, toggled), saved);
        }
    }

    void toggleResolved(ReviewNote note) {
        tabs.current().ifPresent(shown -> toggleResolved(shown.editor().path(), note, () -> {}));
    }

    public void remove(ReviewNote note) {
        file().ifPresent(own -> changeNote(
                note.id(),
                file -> file.remove(note),
                () -> offer("The note is deleted.", "Put It Back", own, file -> file.update(note, note))));
    }

    /** Removes a note's last drawing, and offers to put it back. A note that would be left with nothing is deleted. */
    public void removeLastDrawing(ReviewNote note) {
        if (note.drawings().isEmpty()) return;
        ReviewNote less =
                note.withDrawings(note.drawings().subList(0, note.drawings().size() - 1));
        if (less.drawings().isEmpty() && note.text().isEmpty() && note.replies().isEmpty()) {
            remove(note);
            return;
        }
        file().ifPresent(own -> changeNote(
                note.id(),
                file -> file.update(note, less),
                () -> offer("The drawing is removed.", "Put It Back", own, file -> file.update(less, note))));
    }

    /** Whether a note of this character has been changed since it came to the front, or since its file was last edited. */
    public BooleanExpression canUndo() {
        return history.hasSteps();
    }

    public void undo() {
        change(history.takeBack(), () -> notices.say(Severity.NOTE, "The last change to a note was undone."));
    }

    /** Leaves Undo to something that the user has done since the last change to a note. */
    public void forgetChanges() {
        history.clear();
    }

    /** Runs something once the changes that were asked for have been saved, or have failed. */
    public void afterSaving(Runnable then) {
        jobs.runShortTask("Saving the note", () -> true, any -> then.run());
    }

    /** Selects a note, and pauses on its frame. */
    void reveal(ReviewNote.Location location) {
        selectedId.set(location.note().id());
        Clip clip = location.clip();
        TabSnapshot shown = tabs.snapshot().getValue();
        if (clip == null || shown == null) return;
        if (clip.isDirectional()) {
            shown.editor()
                    .setSideAndFacing(shown.playable().side(), location.note().facing());
        }
        shown.editor().selectClip(clip.id());
        shown.editor().playback().playing().set(false);
        shown.editor().playback().seek(location.frame());
        afterReveal.accept(location);
    }

    /** Goes to a note of the active tab as soon as its notes have been read. */
    void revealWhenRead(String id) {
        toReveal = id;
        reload();
    }

    /** Lets a workspace with a playhead of its own follow when a note is gone to. */
    public void setAfterReveal(Consumer<ReviewNote.Location> listener) {
        afterReveal = listener;
    }

    /** Goes to the next or the previous open note, wrapping round. If all are resolved, it goes through those. */
    void step(int by) {
        List<ReviewNote.Location> all = located.get();
        boolean anyOpen = all.stream().anyMatch(location -> !location.note().resolved());
        int at = find(selectedId.get()).map(all::indexOf).orElse(by > 0 ? -1 : 0);
        for (int i = 1; i <= all.size(); i++) {
            ReviewNote.Location next = all.get(Math.floorMod(at + i * by, all.size()));
            if (!anyOpen || !next.note().resolved()) {
                reveal(next);
                return;
            }
        }
    }

    /** Identifies the character whose notes are shown. It is the same again when that character is opened again. */
    ObservableValue<Object> subject() {
        return tabs.snapshot()
                .<Object>map(shown ->
                        List.of(shown.editor().path(), shown.character().id()))
                .orElse("");
    }

    private Optional<ReviewNote.Location> find(String id) {
        return located.get().stream()
                .filter(location -> location.note().id().equals(id))
                .findFirst();
    }

    private Optional<CharacterNotes> file() {
        return tabs.current().map(shown -> new CharacterNotes(shown.editor().path(), place()));
    }

    private CharacterPixels pixelsOf(TabSnapshot shown) {
        return new ReadableArt(shown.sheets(), images::await).characterPixels(shown.playable());
    }

    /** Reads the notes again for another character, or when an edit may have moved them. A drag of an offset does not. */
    private void follow(@Nullable TabSnapshot shown) {
        Object character = shown == null
                ? ""
                : List.of(
                        shown.editor(), shown.editor().path(), shown.character().id());
        if (!character.equals(shownCharacter)) {
            shownCharacter = character;
            history.clear();
            selectedId.set("");
            located.set(List.of());
            reload();
        } else if (shown != null && !located.get().isEmpty() && !framesOf(shown).equals(shownFrames)) {
            shownFrames = framesOf(shown);
            reload();
        }
    }

    private static Object framesOf(TabSnapshot shown) {
        return List.of(
                shown.sheets(),
                shown.character().clips().stream()
                        .map(clip -> List.of(
                                clip.id(),
                                clip.name(),
                                shown.playable().timeline(clip).frames()))
                        .toList());
    }

    private void reload() {
        file().ifPresentOrElse(own -> change(own, file -> {}, () -> {}), () -> watcher.watch(Set.of()));
    }

    /** Changes one note of the active tab, as a step that can be undone. */
    private void changeNote(String id, Consumer<CharacterNotes> change, Runnable saved) {
        file().ifPresent(own -> change(own, history.recording(id, change), saved));
    }

    private void change(Consumer<CharacterNotes> change, Runnable saved) {
        file().ifPresent(own -> change(own, change, saved));
    }

    /** Makes a change to the notes of any file, and then reads those of the active tab. */
    private void change(CharacterNotes target, Consumer<CharacterNotes> change, Runnable saved) {
        Optional<TabSnapshot> shown = tabs.current();
        Optional<CharacterNotes> front = file();
        Object character = shownCharacter;
        jobs.runShortTask(
                "Reading the notes",
                () -> {
                    change.accept(target);
                    return front.map(own -> load(own, shown.orElseThrow()));
                },
                found -> {
                    if (found.isPresent() && character.equals(shownCharacter)) {
                        show(front.orElseThrow(), shown.orElseThrow(), found.orElseThrow());
                    }
                    saved.run();
                });
    }

    private LoadedNotes load(CharacterNotes file, TabSnapshot shown) {
        watcher.watch(file.files().stream().map(NotesFile::path).collect(Collectors.toSet()));
        CharacterPixels pixels = pixelsOf(shown);
        Set<String> unclaimed = file.adoptMatchingNotes(pixels);
        return new LoadedNotes(
                file.locate(pixels, shown.document().characters().size() == 1),
                unclaimed,
                file.findInAnotherBuild(pixels));
    }

    private void show(CharacterNotes file, TabSnapshot readFor, LoadedNotes found) {
        ofUnknownGame = found.ofUnknownGame;
        shownFrames = found.located.isEmpty() ? "" : framesOf(readFor);
        located.set(found.located);
        find(toReveal).ifPresent(location -> {
            toReveal = "";
            reveal(location);
        });
        // They are not shown without asking, because only the user knows whether that folder holds the same game.
        found.ofAnotherBuild
                .filter(other -> notices.current().get() == null && offered.add(file))
                .ifPresent(other -> offer(
                        "Another build or game has notes on these same pictures, in " + other.path() + ".",
                        "Copy Them to This Build",
                        file,
                        own -> own.copyFrom(other)));
        follow(tabs.snapshot().getValue());
    }

    private void offer(String text, String button, CharacterNotes file, Consumer<CharacterNotes> change) {
        notices.current()
                .set(new Notice(Severity.NOTE, text, new Notice.Offer(button, () -> change(file, change, () -> {}))));
    }
}
