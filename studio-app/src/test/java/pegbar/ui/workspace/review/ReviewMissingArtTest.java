package pegbar.ui.workspace.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.review.NotesFolder;
import pegbar.io.testing.Fixtures;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

/** Review never calls art fine that it has not seen, and never loses sight of a note. */
@LongRun
class ReviewMissingArtTest extends WindowTestBase {
    private static final String FINE = "No frame looks wrong";

    private Path game(String name) {
        return Fixtures.character(
                        folder.resolve(name),
                        "characters/hero.json",
                        Fixtures.psych("", "idle:i:0,0"),
                        "name='i0000' x='0' y='0' width='16' height='16'")
                .path();
    }

    private Path image(String game) {
        return folder.resolve(game).resolve("images/characters/hero.png");
    }

    private void review(Path file) {
        open(file);
        shortcut(KeyCode.DIGIT5);
        settle();
    }

    private ListView<?> list(String id) {
        return (ListView<?>) stage.getScene().lookup("#" + id);
    }

    private Label verdict() {
        return (Label) list("suspects").getPlaceholder();
    }

    private String rows(String id) {
        return list(id).getItems().stream().map(String::valueOf).collect(Collectors.joining("\n"));
    }

    @Test
    void artThatIsMissingDamagedOrStillBeingReadIsNotChecked() throws IOException {
        review(game("whole"));
        await("whole art is fine", () -> verdict().getText().equals(FINE));
        List<String> said = new CopyOnWriteArrayList<>();
        interact(() -> verdict().textProperty().subscribe((before, now) -> said.add(now)));
        Path missing = game("missing");
        Files.delete(image("missing"));
        review(missing);
        await(
                "the missing image is named",
                () -> verdict().getText().matches("Not checked: .*hero.png.* is not in .*"));
        Path damaged = game("damaged");
        Files.write(image("damaged"), Arrays.copyOf(Files.readAllBytes(image("damaged")), 50));
        review(damaged);
        await("the damaged image is named", () -> verdict().getText().matches("Not checked: .*damaged.*hero.png.*"));
        assertTrue(said.get(0).contains("still looking"), said::toString);
        assertFalse(said.contains(FINE), said::toString);
        chosen = game("old");
        command("compare with a file");
        await("the comparison says so", () -> rows("changes").contains("image missing"));
        settle();
        assertEquals(1, fx(() -> list("changes").getItems().size()));
    }

    @Test
    void aNoteMovesToAnotherFolderAndStaysWithItsGame() {
        Path hero = game("one");
        review(hero);
        clickOn("#note-text").write("Pops", 0).push(KeyCode.ENTER);
        await("the note is listed", () -> rows("notes").contains("Pops"));
        chosen = folder.resolve("notes");
        NotesFolder elsewhere = new NotesFolder(chosen, Fixtures.WRITER);
        command("keep notes in another folder");
        await("the note has moved", () -> !Files.exists(hero.resolveSibling("hero.notes.json")));
        settle();
        assertEquals("Pops", elsewhere.fileOf(hero).read().get(0).text());
        assertTrue(fx(() -> rows("notes")).contains("Pops"));
        review(game("two"));
        assertEquals("", fx(() -> rows("notes")));
        command("keep notes beside");
        await("the note is back", () -> Files.exists(hero.resolveSibling("hero.notes.json")));
    }
}
