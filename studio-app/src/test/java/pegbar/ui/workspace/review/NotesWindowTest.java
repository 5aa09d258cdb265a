package pegbar.ui.workspace.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.review.NotesFile;
import pegbar.io.settings.Settings;
import pegbar.io.testing.Fixtures;
import pegbar.model.clip.Facing;
import pegbar.model.compare.NoteDrawing;
import pegbar.model.compare.NoteReply;
import pegbar.model.compare.NoteSeverity;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.Signature;
import pegbar.model.geom.Vec2;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

/** A tester writes and draws notes, and an artist answers them. */
@LongRun
class NotesWindowTest extends WindowTestBase {
    private NotesFile file;

    private void openJuno() {
        Path juno = sample(Sample.JUNO);
        file = new NotesFile(juno.resolveSibling("juno.notes.json"), null, Fixtures.WRITER);
        interact(() -> studio.settings().change(old -> old.with(Settings.AUTHOR, "Ana")));
        open(juno);
    }

    private void pushAll(KeyCode... keys) {
        for (KeyCode key : keys) push(key);
    }

    private void typeNote(String field, String text) {
        await("the field takes the keys", () -> lookup(field).query().isFocused());
        write(text, 0).push(KeyCode.ENTER);
        settle();
    }

    private ReviewNote saved(String what, Predicate<ReviewNote> condition) {
        await(what, () -> file.read().stream().anyMatch(condition));
        settle();
        return file.read().stream().filter(condition).findFirst().orElseThrow();
    }

    private boolean shows(NoteSeverity severity) {
        return IntStream.of(canvas().pixels())
                        .filter(pixel -> pixel == severity.colour())
                        .count()
                > 60;
    }

    @Test
    void aWholeNoteIsMadeWithTheKeyboardAlone() {
        openJuno();
        shortcut(KeyCode.DIGIT5);
        pushAll(KeyCode.HOME, KeyCode.RIGHT, KeyCode.RIGHT);
        push(KeyCode.SHIFT, KeyCode.B);
        pushAll(KeyCode.SPACE, KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.DOWN, KeyCode.SPACE);
        push(KeyCode.SHIFT, KeyCode.A);
        pushAll(KeyCode.SPACE, KeyCode.UP, KeyCode.SPACE);
        push(KeyCode.SHIFT, KeyCode.P);
        pushAll(KeyCode.SPACE, KeyCode.LEFT, KeyCode.UP, KeyCode.SPACE, KeyCode.SPACE, KeyCode.LEFT, KeyCode.SPACE);
        saved("four drawings", note -> note.drawings().size() == 4);
        pushAll(KeyCode.BACK_SPACE, KeyCode.SPACE, KeyCode.DOWN, KeyCode.ESCAPE);
        shortcut(KeyCode.N);
        typeNote("#note-text", "The hand pops");
        push(KeyCode.SHIFT, KeyCode.S);
        pushAll(KeyCode.RIGHT, KeyCode.RIGHT);
        push(KeyCode.SHIFT, KeyCode.E).push(KeyCode.SHIFT, KeyCode.R);
        typeNote("#note-text", "Also at half speed");
        ReviewNote note = saved("the reply", own -> !own.replies().isEmpty());
        assertEquals(1, file.read().size());
        assertEquals(
                List.of(
                        "The hand pops",
                        "Ana",
                        NoteSeverity.MAJOR,
                        2,
                        new ReviewNote.Reach(0, 2),
                        "Also at half speed"),
                List.of(
                        note.text(),
                        note.written().author(),
                        note.severity(),
                        note.frame(),
                        note.reach(),
                        note.replies().get(0).text()));
        assertEquals(
                List.of(NoteDrawing.Kind.BOX, NoteDrawing.Kind.ARROW, NoteDrawing.Kind.PEN),
                note.drawings().stream().map(NoteDrawing::kind).toList());
        Vec2 size = note.drawings()
                .get(0)
                .lastPoint()
                .minus(note.drawings().get(0).points().get(0));
        assertEquals(2, Math.abs(size.x()) / size.y(), 0.05);
        await("it shows on the last frame of its range", () -> shows(NoteSeverity.MAJOR));
        push(KeyCode.RIGHT);
        await("and not after it", () -> !shows(NoteSeverity.MAJOR));
        assertFalse(fx(() -> shown().editor().isUnsaved()));
    }

    @Test
    void aDragInsideTheLoopedRangeMakesANoteOnThatRangeWhichTheReportsHold() throws IOException {
        openJuno();
        shortcut(KeyCode.DIGIT5);
        pushAll(KeyCode.HOME, KeyCode.RIGHT, KeyCode.I, KeyCode.RIGHT, KeyCode.RIGHT);
        push(KeyCode.SHIFT, KeyCode.I).push(KeyCode.SHIFT, KeyCode.A);
        drag("#viewport").dropBy(60, 40);
        ReviewNote note = saved("the arrow", own -> own.drawings().size() == 1);
        assertEquals("idle, frames 1–3", ReviewNote.Location.asWritten(note).title());
        shortcut(KeyCode.J);
        for (String name : List.of("report.html", "notes.csv", "notes.md")) {
            Path output = folder.resolve(name);
            chosen = output;
            await("the note is listed", () -> text("all-notes-count").startsWith("1 listed"));
            clickOn(name.endsWith("html") ? "Save a Report…" : name.endsWith("csv") ? "CSV…" : "Markdown…");
            await(name, () -> Files.exists(output));
            assertTrue(Files.readString(output).contains("Ana"), name);
        }
        push(KeyCode.ESCAPE);
        await("the list closes", () -> !lookup("#all-notes").query().isVisible());
        shortcut(KeyCode.Z);
        await("a note with nothing in it goes", () -> file.read().isEmpty());
    }

    @Test
    void theArtistFindsANoteInTheListAndAnswersItInAnimate() {
        openJuno();
        ReviewNote note = new ReviewNote(
                        "1", "juno", "singUP", Facing.DOWN, 2, 0, Signature.NONE, new Vec2(99, 99), "Thin line")
                .withSeverity(NoteSeverity.BLOCKER);
        file.put(note);
        file.put(new ReviewNote("2", "juno", "idle", Facing.DOWN, 0, 0, Signature.NONE, Vec2.ZERO, "Other"));
        await("they arrive", () -> text("open-notes").contains("2 open"));
        shortcut(KeyCode.J);
        await("they are listed", () -> text("all-notes-count").startsWith("2 listed"));
        write("thin", 0);
        await("one fits", () -> text("all-notes-count").startsWith("1 listed"));
        push(KeyCode.ENTER);
        await(
                "its frame",
                () -> shown().clip().orElseThrow().name().equals("singUP")
                        && studio.tabs().frame().getValue() == 2);
        await("its mark", () -> shows(NoteSeverity.BLOCKER));
        assertEquals("Animate", fx(() -> studio.workspace().name().get()));
        push(KeyCode.SHIFT, KeyCode.R);
        file.update(note, note.plus(new NoteReply("r", Signature.NONE, "From another desk")));
        typeNote("#artist-note-text", "Redrawn");
        shortcut(KeyCode.ENTER);
        ReviewNote resolved = saved("it is resolved", ReviewNote::resolved);
        assertEquals("Ana", resolved.resolution().author());
        assertEquals(
                List.of("From another desk", "Redrawn"),
                resolved.replies().stream().map(NoteReply::text).toList());
        push(KeyCode.N);
        await("the next open note", () -> shown().clip().orElseThrow().name().equals("idle"));
        assertTrue(fx(() -> text("open-notes").contains("1 open")));
    }
}
