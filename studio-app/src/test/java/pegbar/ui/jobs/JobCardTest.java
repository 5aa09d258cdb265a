package pegbar.ui.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.util.Subscription;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pegbar.io.testing.Fixtures;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

/** Jobs in the window show their plan first, never touch unsaved edits, and are taken back as one step. */
@LongRun
class JobCardTest extends WindowTestBase {
    private Path mod;
    private Path hero;
    private Path twin;

    /** The two characters share one sheet. */
    @BeforeEach
    void makeMod() {
        mod = folder.resolve("mod");
        String text = Fixtures.psych("", "idle:a:0,0");
        hero = Fixtures.character(mod, "characters/hero.json", text, "a0000").path();
        twin = Fixtures.character(mod, "characters/twin.json", text, "a0000").path();
    }

    @Test
    void shrinkingGoesPastAFailureAndIsTakenBackWhole() throws IOException {
        Path broken = Fixtures.write(mod.resolve("characters/broken.json"), "{\"animations\": [");
        Map<Path, Integer> before = contents();
        openMod();
        command("shrink sheets");
        awaitText("job", "2 characters will be shrunk");
        awaitText("job", "1 character cannot be shrunk");
        assertEquals(before, contents());

        clickOn("#job-write");
        awaitText("job", "2 characters were shrunk");
        assertTrue(Files.readString(twin).contains("\"scale\": 2"));
        settle();
        interact(() -> node("job-list").lookupAll(".button").stream()
                .map(Button.class::cast)
                .findFirst()
                .orElseThrow()
                .fire());
        await("the broken file is opened", () -> text("notice").contains(broken.getFileName() + ", line 1"));

        command("result of the last job");
        awaitText("job", "1 character failed");
        settle();
        clickOn("#job-write");
        awaitText("versions", "Shrink 3 characters");
        goAhead("versions");
        assertEquals(before, contents());
    }

    @Test
    void unsavedEditsOfACharacterThatSharesTheSheetAreSavedFirst() throws IOException {
        open(twin);
        push(KeyCode.LEFT);
        open(hero);
        command("shrink sheets");
        awaitText("job", "did not choose: twin");
        awaitText("job", "Save twin.json first");
        assertTrue(fx(() -> node("job-write").isDisabled()));

        settle();
        clickOn("#job-save");
        await("the plan is ready", () -> !node("job-write").isDisabled());
        Map<Path, Integer> saved = contents();
        assertFalse(Files.readString(twin).contains("\"offsets\": [0,0]"));
        settle();
        clickOn("#job-write");
        awaitText("job", "2 characters were shrunk");
        settle();
        clickOn("#job-write");
        goAhead("versions");
        assertEquals(saved, contents());
    }

    @Test
    void convertingWritesBesideTheGameAndTakingItBackDeletesTheCopies() throws IOException {
        Map<Path, Integer> before = contents();
        openMod();
        command("convert characters");
        awaitText("job", "2 characters will be converted");
        Path target = Path.of(fx(() -> text("job-mod")));
        assertEquals(folder.toRealPath(), target.getParent());

        settle();
        clickOn("#job-write");
        awaitText("job", "2 characters were converted");
        assertTrue(Files.isDirectory(target.resolve("images")));
        assertEquals(before, contents());
        settle();
        clickOn("#job-write");
        goAhead("versions");
        assertFalse(Files.exists(target.resolve("images")));
    }

    @Test
    void aFieldIsSetOnlyInTheSelection() throws IOException {
        String heroBefore = Files.readString(hero);
        openMod();
        interact(() -> studio.game().selection().setAll(twin));
        command("set a field");
        awaitText("job", "Type the new value");
        interact(() -> {
            ChoiceBox<?> field = (ChoiceBox<?>) node("job-field");
            for (int i = 0; i < field.getItems().size(); i++) {
                if (field.getItems().get(i).toString().contains("key=sing_duration")) {
                    field.getSelectionModel().select(i);
                }
            }
        });
        settle();
        push(KeyCode.TAB).push(KeyCode.TAB);
        write("7", 0);
        awaitText("job", "1 character will be changed");
        settle();
        clickOn("#job-write");
        awaitText("job", "1 character was changed");
        assertEquals(heroBefore.replace("\"sing_duration\": 4", "\"sing_duration\": 7"), Files.readString(twin));
        assertEquals(heroBefore, Files.readString(hero));
    }

    @Test
    void cancelDuringARunSaysHowFarItGot() throws IOException {
        Map<Path, Integer> before = contents();
        openMod();
        command("shrink sheets");
        awaitText("job", "2 characters will be shrunk");
        interact(() -> {
            // The task is listed just before its thread starts, so Cancel is always pressed in time.
            Subscription pressCancel = studio.jobs().tasks().subscribe(() -> ((Button) node("job-cancel")).fire());
            ((Button) node("job-write")).fire();
            pressCancel.unsubscribe();
        });
        awaitText("job", "Stopped after 0 of 2 characters");
        assertEquals(before, contents());
        push(KeyCode.ESCAPE);
        assertFalse(fx(() -> node("job").isVisible()));
    }

    private void openMod() {
        interact(() -> studio.opener().open(mod));
        await("the game is listed", () -> studio.game().catalogue().getValue() != null);
    }

    private Node node(String id) {
        return stage.getScene().lookup("#" + id);
    }

    private void awaitText(String card, String words) {
        await(
                "the card says " + words,
                () -> node(card).isVisible()
                        && node(card + "-preview").lookupAll(".label").stream()
                                .map(label -> ((Labeled) label).getText())
                                .collect(Collectors.joining("\n"))
                                .contains(words));
    }

    /** A hash of each file of the mod. */
    private Map<Path, Integer> contents() throws IOException {
        Map<Path, Integer> hashes = new TreeMap<>();
        try (Stream<Path> all = Files.walk(mod)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                hashes.put(file, Arrays.hashCode(Files.readAllBytes(file)));
            }
        }
        return hashes;
    }
}
