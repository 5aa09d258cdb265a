package pegbar.ui.workspace.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import pegbar.io.assets.OpenFile;
import pegbar.io.review.ApprovedPictures;
import pegbar.io.review.BoardRow;
import pegbar.io.review.NotesFile;
import pegbar.io.review.NotesFolder;
import pegbar.io.review.ReviewFolders;
import pegbar.io.review.ReviewPass;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.StageSide;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.Signature;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

@LongRun
class ReviewPassWindowTest extends WindowTestBase {
    private Path mod;

    @Test
    void aPassFromTheKeyboardIsSavedAndTheNextBuildShowsOnlyWhatChanged() throws IOException {
        openBoard();
        Files.writeString(
                mod.resolve("characters/lost.json"),
                Files.readString(mod.resolve("characters/juno.json")).replace("characters/juno", "characters/nowhere"));
        awaitStates("juno Unchecked, lost Unchecked, mochi Unchecked");
        assertEquals("3 of 3 left to review", fx(() -> text("board-progress")));

        shortcut(KeyCode.ENTER);
        awaitCharacter("juno");
        await("the next animation plays by itself", () -> !clipName().equals("idle"));
        push(KeyCode.Y);
        awaitCharacter("lost");
        push(KeyCode.Y);
        assertTrue(fx(() -> studio.notices().current().get().text()).startsWith("Cannot be approved: the atlas"));
        push(KeyCode.U);
        awaitCharacter("mochi");
        assertEquals(1, fx(() -> studio.tabs().all().size()));
        push(KeyCode.Y);
        awaitStates("juno Approved, lost Needs work, mochi Approved");
        assertEquals("Nothing left to review", fx(() -> text("board-progress")));

        BufferedImage approved = junoFrame("juno up0000");
        Path png = mod.resolve("images/characters/juno.png");
        BufferedImage sheet = ImageIO.read(png.toFile());
        OpenFile juno = Fixtures.open(mod.resolve("characters/juno.json"));
        Vec2 at = Fixtures.poses(Fixtures.playable(juno, StageSide.OPPONENT), "singUP")
                .get(0)
                .frame()
                .rect()
                .centre();
        await(
                "the pictures are stored",
                () -> new ApprovedPictures(UserFolders.in(folder), 1 << 30)
                        .load(
                                "juno",
                                ReviewFolders.USUAL
                                        .fileOf(juno, juno.character(null))
                                        .read()
                                        .approvedLook())
                        .filter(found -> found.playable().character().clips().size()
                                == juno.character(null).clips().size())
                        .isPresent());
        sheet.setRGB((int) at.x(), (int) at.y(), 0xFF00FF00);
        ImageIO.write(sheet, "png", png.toFile());
        awaitStates("juno Changed, lost Needs work, mochi Approved");

        push(KeyCode.DOWN).push(KeyCode.HOME).push(KeyCode.ENTER);
        awaitCharacter("juno");
        await("the change is listed", () -> text("changes-count").equals("1 change"));
        push(KeyCode.SHIFT, KeyCode.CLOSE_BRACKET);
        assertEquals("singUP", fx(this::clipName));
        push(KeyCode.B).push(KeyCode.DIGIT1);
        // Only the approved look still has the old colour in its middle.
        awaitPicture(approved.getSubimage(approved.getWidth() / 2 - 40, approved.getHeight() / 2 - 40, 80, 80));
        push(KeyCode.Y);
        awaitStates("juno Approved, lost Needs work, mochi Approved");
    }

    @Test
    void undoRestoresTheStateBeforeADecisionAndReturnsToItsCharacter() throws IOException {
        openBoard();
        awaitStates("juno Unchecked, mochi Unchecked");
        Path state = mod.resolve(".pegbar-review/characters/juno.json.review.json");
        shortcut(KeyCode.ENTER);
        awaitCharacter("juno");
        push(KeyCode.U);
        awaitCharacter("mochi");
        shortcut(KeyCode.Z);
        awaitCharacter("juno");
        assertTrue(Files.notExists(state));
        await("it is unchecked again", () -> text("review-state").equals("Unchecked"));
        push(KeyCode.Y);
        awaitCharacter("mochi");
        push(KeyCode.Y);
        awaitStates("juno Approved, mochi Approved");

        String approval = Files.readString(state);
        shortcut(KeyCode.A);
        push(KeyCode.U);
        awaitStates("juno Needs work, mochi Needs work");
        shortcut(KeyCode.Z);
        awaitStates("juno Approved, mochi Approved");
        assertEquals(approval, Files.readString(state));

        // The step before is the approval of mochi, about which someone else has now decided.
        Path other = state.resolveSibling("mochi.json.review.json");
        String theirs = Files.readString(other).replaceFirst("\"by\": \"", "\"by\": \"Not ");
        Files.writeString(other, theirs);
        shortcut(KeyCode.Z);
        await("it is refused", () -> studio.notices().current().get().text().contains("Nothing was undone"));
        assertEquals(theirs, Files.readString(other));
    }

    @Test
    void reviewOpensOnTheChangedClipAndUnsavedEditsAreNotApproved() throws IOException {
        openBoard();
        awaitStates("juno Unchecked, mochi Unchecked");
        shortcut(KeyCode.A);
        push(KeyCode.Y);
        awaitStates("juno Approved, mochi Approved");
        Path file = mod.resolve("characters/juno.json");
        Files.writeString(file, Files.readString(file).replace("\"singDOWN\"", "\"singLOW\""));
        open(file);
        shortcut(KeyCode.DIGIT5);
        await(
                "it goes to the new animation",
                () -> clipName().equals("singLOW") && text("review-state").equals("Changed"));
        interact(() -> shown().editor().editClip("Slow", clip -> clip.with(FieldRole.FPS, FieldValue.of(3)), null));
        await("it says why", () -> text("review-detail").startsWith("Save or undo"));
        String before = Files.readString(mod.resolve(".pegbar-review/characters/juno.json.review.json"));
        push(KeyCode.Y);
        settle();
        assertEquals(before, Files.readString(mod.resolve(".pegbar-review/characters/juno.json.review.json")));
    }

    @Test
    void thePassVisitsEachCharacterOfAListAndGoesBack() throws IOException {
        Path list = sample(Sample.MEADOW).toRealPath();
        List<String> names = Fixtures.open(list).document().characters().stream()
                .map(CharacterDef::name)
                .toList();
        interact(() -> studio.opener().open(folder.resolve("samples/meadow")));
        shortcut(KeyCode.B, KeyCombination.SHIFT_DOWN);
        awaitStates(names.stream().map(name -> name + " Unchecked").collect(Collectors.joining(", ")));
        shortcut(KeyCode.ENTER);
        awaitCharacter(names.get(0));
        push(KeyCode.U);
        awaitCharacter(names.get(1));
        shortcut(KeyCode.UP);
        for (String name : names) {
            awaitCharacter(name);
            push(KeyCode.Y);
        }
        awaitStates(names.stream().map(name -> name + " Approved").collect(Collectors.joining(", ")));
    }

    @Test
    void typedWordsStayWithTheirCharacterAndAreCountedOnTheBoardAndInTheLiveList() throws IOException {
        openBoard();
        awaitStates("juno Unchecked, mochi Unchecked");
        shortcut(KeyCode.ENTER);
        awaitCharacter("juno");
        TextField field = lookup("#note-text").query();
        interact(() -> field.setText("The hand pops"));
        shortcut(KeyCode.PAGE_DOWN);
        awaitCharacter("mochi");
        assertEquals("", fx(field::getText));
        shortcut(KeyCode.PAGE_UP);
        awaitCharacter("juno");
        assertEquals("The hand pops", fx(field::getText));
        clickOn("Needs Work  U");
        awaitCharacter("mochi");
        assertEquals("", fx(field::getText));
        NotesFolder notes = new NotesFolder(null, Fixtures.WRITER);
        ReviewNote saved =
                notes.fileOf(mod.resolve("characters/juno.json")).read().get(0);
        assertEquals("The hand pops", saved.text());
        push(KeyCode.Y);
        awaitStates("juno Needs work, mochi Approved");
        TableView<BoardRow> table = lookup("#board-table").query();
        await(
                "the note is counted",
                () -> table.getItems().stream()
                        .map(BoardRow::openNotes)
                        .toList()
                        .equals(List.of(1, 0)));
        shortcut(KeyCode.J);
        await("it is listed", () -> text("all-notes-count").startsWith("1 listed"));
        settle();
        notes.fileOf(mod.resolve("characters/juno.json")).update(saved, saved.withResolution(Signature.NONE));
        await("a colleague resolves it", () -> text("all-notes-count").equals("0 listed · 0 open · 1 resolved"));
    }

    @Test
    void aPassPlaysOnlyTheChangedAnimationsUntilAllAreAskedFor() throws IOException {
        openBoard();
        awaitStates("juno Unchecked, mochi Unchecked");
        shortcut(KeyCode.A);
        push(KeyCode.Y);
        awaitStates("juno Approved, mochi Approved");
        Path file = mod.resolve("characters/juno.json");
        Files.writeString(file, Files.readString(file).replace("\"singDOWN\"", "\"singLOW\""));
        awaitStates("juno Changed, mochi Approved");
        shortcut(KeyCode.ENTER);
        await("the change has played", () -> lookup("1 of 1 changed").tryQuery().isPresent());
        assertEquals("singLOW", fx(this::clipName));
        push(KeyCode.P);
        await("the others play", () -> !clipName().equals("singLOW"));
    }

    @Test
    void undoTakesBackChangesToNotesBeforeTheDecisionAboutAnotherCharacter() throws IOException {
        openBoard();
        awaitStates("juno Unchecked, mochi Unchecked");
        shortcut(KeyCode.ENTER);
        awaitCharacter("juno");
        push(KeyCode.Y);
        awaitCharacter("mochi");
        shortcut(KeyCode.N);
        await("the field takes the keys", () -> lookup("#note-text").query().isFocused());
        write("The ear pops", 0).push(KeyCode.ENTER);
        awaitNotesOfMochi("The ear pops NORMAL");
        push(KeyCode.SHIFT, KeyCode.S);
        awaitNotesOfMochi("The ear pops MAJOR");
        push(KeyCode.DELETE);

        for (String earlier : List.of("The ear pops MAJOR", "The ear pops NORMAL", "")) {
            shortcut(KeyCode.Z);
            awaitNotesOfMochi(earlier);
            assertTrue(Files.exists(mod.resolve(".pegbar-review/characters/juno.json.review.json")));
        }
        shortcut(KeyCode.Z);
        awaitCharacter("juno");
    }

    @Test
    void aCharacterThatIsSentBackWithUnsavedEditsIsNotReworked() throws IOException {
        openBoard();
        awaitStates("juno Unchecked, mochi Unchecked");
        shortcut(KeyCode.ENTER);
        awaitCharacter("juno");
        interact(() -> shown().editor().editClip("Slow", clip -> clip.with(FieldRole.FPS, FieldValue.of(3)), null));
        settle();
        push(KeyCode.U);
        awaitCharacter("mochi");
        push(KeyCode.Y);
        awaitStates("juno Needs work, mochi Approved");
        Path file = mod.resolve("characters/juno.json");
        ReviewPass pass = ReviewPass.of(UserFolders.in(folder), List::of, studio.images()::await);
        assertFalse(pass.ofFile(file).get(0).isReworked());
    }

    @Test
    void aCharacterWithoutFramesSaysSoBeforeAnyoneApprovesIt() throws IOException {
        openBoard();
        Path file = mod.resolve("characters/juno.json");
        Files.writeString(file, Files.readString(file).replace("\"juno ", "\"nobody "));
        awaitStates("juno Unchecked, mochi Unchecked");
        shortcut(KeyCode.ENTER);
        awaitCharacter("juno");
        await(
                "it says why",
                () -> text("review-detail").equals("Cannot be approved: none of its animations has a frame"));
        push(KeyCode.Y);
        settle();
        assertEquals("juno", fx(() -> shown().character().name()));
    }

    @Test
    void aMissingImageIsExplainedWithoutACommandsOptionAndTheLookButtonNamesItsMode() throws IOException {
        openBoard();
        Files.delete(mod.resolve("images/characters/juno.png"));
        awaitStates("juno Unchecked, mochi Unchecked");
        chosen = folder.resolve("report.html");
        command("save a report");
        await("it is written", () -> Files.exists(chosen));
        assertTrue(Files.readString(chosen).contains("as an asset root\""));
        settle();

        interact(() -> studio.opener().open(mod.resolve("characters/juno.json")));
        awaitCharacter("juno");
        shortcut(KeyCode.DIGIT5);
        ListView<?> suspects = lookup("#suspects").query();
        await(
                "it says why",
                () -> ((Labeled) suspects.getPlaceholder()).getText().endsWith("as an asset root."));
        push(KeyCode.A);
        assertEquals("Look: Alpha", fx(() -> text("looks")));
    }

    private void awaitNotesOfMochi(String expected) {
        NotesFile file = new NotesFolder(null, Fixtures.WRITER).fileOf(mod.resolve("characters/mochi.json"));
        await(
                "the notes are: " + expected,
                () -> file.read().stream()
                        .map(note -> note.text() + " " + note.severity())
                        .collect(Collectors.joining())
                        .equals(expected));
        settle();
    }

    private void openBoard() throws IOException {
        mod = sample(Sample.JUNO).toRealPath().getParent().getParent();
        interact(() -> studio.opener().open(mod));
        shortcut(KeyCode.B, KeyCombination.SHIFT_DOWN);
    }

    private String clipName() {
        return shown() == null ? "" : shown().clip().orElseThrow().name();
    }

    private void awaitCharacter(String name) {
        await(
                name + " is reviewed",
                () -> shown() != null && shown().character().name().equals(name));
        settle();
    }

    private void awaitStates(String expected) {
        await(
                expected,
                () -> shown() == null
                        && stage.getScene().lookup("#board-table") instanceof TableView<?> table
                        && table.getItems().stream()
                                .map(BoardRow.class::cast)
                                .map(row -> row.review().character() + " " + row.stateText())
                                .collect(Collectors.joining(", "))
                                .equals(expected));
    }
}
