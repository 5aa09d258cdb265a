package pegbar.ui.problems;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import org.junit.jupiter.api.Test;
import pegbar.io.ops.check.CheckJob;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;
import pegbar.ui.app.tabs.DocumentTab;

@LongRun
class GameProblemsWindowTest extends WindowTestBase {
    private Path mod;
    private String broken;

    /** Opens a game in which the characters a, b, c and d each have one dead prefix with a safe fix. */
    private void openGame() throws IOException {
        Path juno = sample(Sample.JUNO).toRealPath();
        mod = juno.getParent().getParent();
        broken = Files.readString(juno).replace("juno up", "Juno Up");
        for (String name : List.of("a", "b", "c", "d")) Files.writeString(character(name), broken);
        interact(() -> studio.opener().open(mod));
        awaitCount("4 problems in the game");
        settle();
        clickOn("#game-problem-count");
    }

    private Path character(String name) {
        return mod.resolve("characters/" + name + ".json");
    }

    private void awaitCount(String count) {
        await(count, () -> text("game-problem-count").equals(count));
    }

    private void chooseRow(int row) {
        settle();
        clickOn(lookup("#problems .list-cell")
                .match(node -> node.isVisible() && ((ListCell<?>) node).getIndex() == row)
                .<Node>query());
        settle();
    }

    @Test
    void fixingAllSparesAcceptedFindingsAndUnsavedTabsAndIsOneStep() throws IOException {
        openGame();
        chooseRow(1);
        assertEquals(character("a"), fx(() -> shown().editor().path()));
        assertEquals("singUP", fx(() -> shown().clip().orElseThrow().name()));
        command("Accept the Selected Problem");
        goAhead("accept");
        awaitCount("3 problems in the game");
        assertEquals(List.of(), fx(() -> shown().problems()));
        assertEquals(
                1,
                CheckJob.check(List.of(mod), new CheckJob.Options(false, 0, null), List.of())
                        .accepted()
                        .size());

        chooseRow(1);
        interact(() -> shown().editor().editClip("FPS", clip -> clip.with(FieldRole.FPS, FieldValue.of(7)), null));
        DocumentTab edited = fx(() -> shown().editor());
        open(character("c"));
        DocumentTab saved = fx(() -> shown().editor());
        interact(() -> studio.tabs().active().set(edited));
        settle();
        clickOn("#problems-fix-all");
        goAhead("fix-all");
        awaitCount("1 problem in the game");
        assertEquals(broken, Files.readString(character("a")));
        assertEquals(broken, Files.readString(character("b")));
        assertEquals(broken.replace("Juno Up", "juno up"), Files.readString(character("c")));
        assertTrue(fx(() -> shown().editor().isUnsaved()));

        await(
                "the saved tab shows its fix",
                () -> saved.shown().get().problems().isEmpty() && !saved.isUnsaved());

        // An unsaved fix counts at once.
        interact(() -> shown().editor().fix(shown().problems().get(0)));
        awaitCount("No problems in the game");
        studio.writer().restore(studio.writer().allVersions().subList(0, 1));
        awaitCount("2 problems in the game");

        clickOn("#problems-accepted");
        chooseRow(1);
        command("Take Back the Selected Problem");
        awaitCount("3 problems in the game");
    }

    @Test
    void aProblemOfThisFileNamesItsLineInWords() throws IOException {
        openGame();
        chooseRow(1);
        clickOn("#problems-file");
        await(
                "the place shows",
                () -> stage.getScene().lookup("#problems").lookupAll(".label").stream()
                        .anyMatch(label -> ((Label) label).getText().matches("a\\.json, line \\d+")));
    }

    @Test
    void anAtlasThatNoCharacterUsesHasTheSeveritiesOfAGamesCheck() throws IOException {
        openGame();
        Path loose = Files.copy(mod.resolve("images/characters/juno.xml"), mod.resolve("images/loose.xml"));
        open(loose);
        await(
                "the missing image is a note",
                () -> shown().problems().stream()
                        .map(Problem::severity)
                        .toList()
                        .equals(List.of(Severity.NOTE)));
    }
}
