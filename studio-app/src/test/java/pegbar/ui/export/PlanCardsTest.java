package pegbar.ui.export;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.testing.Fixtures;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;
import pegbar.ui.widgets.DisabledReasons;

/** A card keeps the keyboard while it is open, and says what it will do to files that the user did not name. */
@LongRun
class PlanCardsTest extends WindowTestBase {
    private Path hero() {
        return Fixtures.character(
                        folder.resolve("mod"),
                        "characters/hero.json",
                        Fixtures.psych("", "idle:a:0,0"),
                        "name='a0000' x='0' y='0' width='1' height='1'")
                .path();
    }

    private Node node(String id) {
        return stage.getScene().lookup("#" + id);
    }

    private static <T> void choose(ChoiceBox<T> box, String words) {
        box.setValue(box.getItems().stream()
                .filter(item -> box.getConverter().toString(item).contains(words))
                .findFirst()
                .orElseThrow());
    }

    /** Plans a pack into the character's own mod, and returns the text of the plan. */
    private String planPackIntoOwnMod(String scale) {
        interact(() -> choose((ChoiceBox<?>) node("pack-to"), "A mod folder"));
        fill("pack-output", "..");
        fill("pack-scale", scale);
        await("the card asks to replace files", () -> node("pack-replace").isVisible());
        settle();
        return fx(() -> node("pack-preview").lookupAll(".label").stream()
                .map(label -> ((Labeled) label).getText())
                .collect(Collectors.joining("\n")));
    }

    @Test
    void previousVersionsOpensWithNoTabAndKeepsTheKeyboard() {
        command("previous versions");
        await("the card opens", () -> node("versions").isVisible());
        settle();
        for (KeyCode key : List.of(KeyCode.DOWN, KeyCode.TAB, KeyCode.UP, KeyCode.LEFT, KeyCode.RIGHT)) {
            for (int i = 0; i < 4; i++) {
                push(key);
                assertTrue(fx(() -> node("versions").isFocusWithin()), key + " left the card");
                // Down opens the list of choices, which would take the keys that follow.
                interact(() -> ((ChoiceBox<?>) node("versions-scope")).hide());
            }
        }
        push(KeyCode.ESCAPE);
        assertFalse(fx(() -> node("versions").isVisible()));
    }

    @Test
    void packNamesTheCharactersThatItRewritesAndLeadsFromRepackingToShrinking() throws IOException {
        Path hero = hero();
        Files.copy(hero, hero.resolveSibling("twin.json"));
        open(hero);
        shortcut(KeyCode.K);
        assertTrue(fx(() -> node("pack-output").getParent().isVisible()), "an export never starts on the file itself");
        push(KeyCode.ESCAPE);
        command("repack this sheet");
        assertTrue(
                fx(() -> DisabledReasons.of(node("pack-scale")).orElseThrow()).contains("Shrink This Sheet"));
        clickOn("#pack-shrink");
        await(
                "the job that shrinks opens",
                () -> node("job-shrink-scale").isVisible() && node("job").isVisible());
        push(KeyCode.ESCAPE);
        shortcut(KeyCode.K);
        String plan = planPackIntoOwnMod("200%");
        assertTrue(plan.matches("(?s).*rewritten so that they still look the same: [^\n]*twin\\.json.*"), plan);
    }

    @Test
    void enterInAFieldConvertsOnceThePlanIsReadyAndSaysWhereTheFileIs() {
        open(hero());
        shortcut(KeyCode.E);
        clickOn("#convert-folder").push(KeyCode.ENTER);
        assertTrue(fx(() -> node("convert").isVisible()), "no folder is chosen yet");
        fill("convert-folder", "../../other");
        await("the plan is ready", () -> !node("convert-write").isDisabled());
        push(KeyCode.ENTER);
        await(
                "the message names the file",
                () -> studio.notices().current().get() != null
                        && studio.notices().current().get().text().matches("Created .*other.*hero\\.json\\..*"));
        assertTrue(Files.exists(folder.resolve("other/data/characters/hero.json")));
    }

    @Test
    void aPackOverUnsavedEditsWaitsUntilTheyAreSaved() {
        open(hero());
        push(KeyCode.LEFT);
        shortcut(KeyCode.K);
        interact(() -> choose((ChoiceBox<?>) node("pack-to"), "A mod folder"));
        fill("pack-output", "..");
        await(
                "the card asks for a save",
                () -> node("pack-preview").lookupAll(".label").stream()
                        .anyMatch(label -> ((Labeled) label).getText().startsWith("Save hero.json first")));
        assertTrue(fx(() -> node("pack-write").isDisabled()));
        shortcut(KeyCode.S);
        await("the card asks to replace files", () -> node("pack-replace").isVisible());
    }
}
