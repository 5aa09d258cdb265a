package pegbar.ui.review;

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
import pegbar.io.review.CharacterNotes;
import pegbar.io.review.NotesFile;
import pegbar.io.review.NotesFolder;
import pegbar.io.store.Settings;
import pegbar.io.workspace.Watcher;
import pegbar.model.character.Clip;
import pegbar.model.check.Severity;
import pegbar.model.compare.Footage;
import pegbar.model.compare.Note;
import pegbar.model.field.Decimals;
import pegbar.model.geom.Vec2;
import pegbar.ui.state.Notice;
import pegbar.ui.state.Studio;

/** The notes on the character in front. Each change is saved at once, and another program's shows by itself. */
final class Notebook {
    private static final String FOLDER = Settings.NOTES_FOLDER;

    final ObjectProperty<List<Note.Pin>> pins = new SimpleObjectProperty<>(List.of());

    /** Where the next note goes; null for the middle of the frame at the playhead. */
    final ObjectProperty<Spot> draft = new SimpleObjectProperty<>();

    /** A point of the stage in one frame. */
    record Spot(Roll.Cut cut, Vec2 point) {}

    private record Reading(List<Note.Pin> pins, Set<String> ofUnknownGame, Optional<NotesFile> ofAnotherBuild) {}

    private final Set<CharacterNotes> offered = new HashSet<>();
    private Set<String> ofUnknownGame = Set.of();
    private final Lightbox box;
    private final Studio studio;
    private final Watcher watcher = new Watcher(changed -> Platform.runLater(this::reload));

    Notebook(Lightbox box) {
        this.box = box;
        studio = box.studio;
        box.footage.subscribe(now -> {
            pins.set(List.of());
            draft.set(null);
            reload();
        });
        studio.settings().map(settings -> settings.choice(FOLDER)).subscribe((before, now) -> reload());
        studio.whenClosed(watcher::close);
        Stream.<ObservableValue<?>>of(box.roll, box.head.index)
                .forEach(value -> value.subscribe(any -> draft.set(null)));
    }

    private Optional<CharacterNotes> file() {
        NotesFolder place = NotesFolder.of(studio.settings().getValue().choice(FOLDER));
        return box.current().map(shown -> new CharacterNotes(shown.editor().path(), place));
    }

    /** Whether a note is from a file of the first release that does not say which game it belongs to. */
    boolean isOfUnknownGame(Note note) {
        return ofUnknownGame.contains(note.id());
    }

    /** Notes of another folder are never shown unasked, because only the user knows whether it holds the same game. */
    private void offerCopy(CharacterNotes notes, NotesFile other) {
        if (studio.notice().get() != null || !offered.add(notes)) return;
        studio.notice()
                .set(new Notice(
                        Severity.NOTE,
                        "Another build or game has notes on these same pictures, in " + other.path() + ".",
                        new Notice.Offer(
                                "Copy Them to This Build",
                                () -> change((file, footage) -> notes.copyFrom(other), () -> {}))));
    }

    void keepElsewhere() {
        studio.prompts()
                .folder(
                        "Choose a folder for notes, outside the build",
                        studio.folder().get())
                .ifPresent(folder -> studio.changeSettings(old -> old.with(FOLDER, folder.toString())));
    }

    void keepBeside() {
        studio.changeSettings(old -> old.with(FOLDER, ""));
    }

    ObservableValue<Boolean> areBeside() {
        return studio.settings().map(settings -> settings.choice(FOLDER).isEmpty());
    }

    private void reload() {
        watcher.watch(file().stream()
                .flatMap(own -> own.files().stream())
                .map(NotesFile::path)
                .collect(Collectors.toSet()));
        change((file, footage) -> {}, () -> {});
    }

    /** {@code saved} runs only if it was, so that the words of a note that could not be saved stay in their field. */
    void add(String text, Runnable saved) {
        Spot spot = requireNonNullElseGet(
                draft.get(),
                () -> box.cut()
                        .map(cut -> new Spot(cut, cut.pose().drawn().centre()))
                        .orElseThrow());
        Roll.Cut cut = spot.cut;
        Vec2 point = cut.pose().inBox(spot.point);
        change(
                (file, footage) -> file.put(new Note(
                        NotesFile.newId(),
                        footage.figure().character().name(),
                        cut.clip().name(),
                        footage.figure().facing(),
                        cut.index(),
                        footage.print(cut.pose().frame()),
                        new Vec2(Decimals.round(point.x(), 1), Decimals.round(point.y(), 1)),
                        text,
                        false)),
                () -> {
                    draft.set(null);
                    saved.run();
                });
    }

    void put(Note note, Runnable saved) {
        change((file, footage) -> file.put(note), saved);
    }

    void remove(Note note) {
        file().ifPresent(own -> change(
                (file, footage) -> file.remove(note),
                () -> studio.notice()
                        .set(new Notice(
                                Severity.NOTE,
                                "The note is deleted.",
                                new Notice.Offer(
                                        "Put It Back", () -> change((file, footage) -> own.put(note), () -> {}))))));
    }

    void reveal(Note.Pin pin) {
        Clip clip = pin.clip();
        if (clip == null) return;
        box.current()
                .filter(shown -> clip.isDirectional())
                .ifPresent(shown ->
                        shown.editor().stand(shown.figure().side(), pin.note().facing()));
        box.reveal(clip, pin.frame());
    }

    /** The notes of a clip, as it faces now. */
    Stream<Note.Pin> of(Clip clip) {
        return pins.get().stream()
                .filter(pin -> clip.equals(pin.clip())
                        && (!clip.isDirectional()
                                || box.current()
                                        .filter(shown -> shown.figure().facing()
                                                == pin.note().facing())
                                        .isPresent()));
    }

    private void change(BiConsumer<CharacterNotes, Footage> change, Runnable then) {
        Footage footage = box.footage.get();
        boolean alone = box.current()
                .filter(shown -> shown.document().characters().size() == 1)
                .isPresent();
        if (footage == null) return;
        file().ifPresent(file -> studio.jobs()
                .inBackground(
                        "Reading the notes",
                        () -> {
                            change.accept(file, footage);
                            Set<String> unclaimed = file.claim(footage);
                            List<Note.Pin> all = file.read().stream()
                                    .filter(note -> alone
                                            || note.character()
                                                    .equals(footage.figure()
                                                            .character()
                                                            .name()))
                                    .map(note -> note.pin(footage))
                                    .sorted(Comparator.comparing(
                                                    (Note.Pin pin) -> pin.note().resolved())
                                            .thenComparing(pin -> pin.note().clip())
                                            .thenComparingInt(Note.Pin::frame))
                                    .toList();
                            return new Reading(all, unclaimed, file.ofAnotherBuild(footage));
                        },
                        found -> {
                            if (footage.equals(box.footage.get())) {
                                ofUnknownGame = found.ofUnknownGame;
                                pins.set(found.pins);
                                found.ofAnotherBuild.ifPresent(other -> offerCopy(file, other));
                            }
                            then.run();
                        }));
    }
}
