package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;
import pegbar.io.recovery.RecoveryFile;
import pegbar.io.scene.SceneFile;
import pegbar.io.store.LockedFolder;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.geom.Vec2;
import pegbar.samples.Sample;
import pegbar.styles.Theme;
import pegbar.testing.LongRun;
import pegbar.ui.app.tabs.DocumentTab;

@LongRun
class RecoveryAndPreferencesWindowTest extends WindowTestBase {
    private List<Path> copies() throws IOException {
        if (!Files.exists(UserFolders.in(folder).recoveries())) return List.of();
        try (Stream<Path> all = Files.list(UserFolders.in(folder).recoveries())) {
            return all.map(own -> own.resolve(RecoveryFile.NAME))
                    .filter(Files::exists)
                    .toList();
        }
    }

    private void restart() {
        interact(() -> {
            stop();
            start(null);
        });
        settle();
    }

    /** Waits for a copy of this many files. Then restarts with that copy left behind, and with a damaged one. */
    private void crash(int files) throws IOException {
        await(
                "the work is copied",
                () -> copies().size() == 1
                        && RecoveryFile.read(copies().get(0)).names().size() == files);
        byte[] copy = Files.readAllBytes(copies().get(0));
        assertEquals(
                List.of(), LockedFolder.takeOverAbandoned(UserFolders.in(folder).recoveries()));
        interact(this::stop);
        Fixtures.write(UserFolders.in(folder).recoveries().resolve("left/lock"), "");
        Files.write(UserFolders.in(folder).recoveries().resolve("left/work.zip"), copy);
        Fixtures.write(UserFolders.in(folder).recoveries().resolve("damaged/lock"), "");
        Files.write(UserFolders.in(folder).recoveries().resolve("damaged/work.zip"), Arrays.copyOf(copy, 100));
        interact(() -> start(null));
        settle();
    }

    private void recover() {
        await("it is offered", () -> lookup("#recover").tryQuery().isPresent());
        settle();
        clickOn("Discard…");
        answer("Cancel");
        clickOn("#recover");
        await(
                "the old copy goes",
                () -> !Files.exists(UserFolders.in(folder).recoveries().resolve("left")));
    }

    @Test
    void importedPixelsAndScenesComeBack() throws IOException {
        Path hero = Fixtures.character(folder, "characters/hero.json", Fixtures.psych("", "idle:a:0,0"), "a0000")
                .path();
        open(hero);
        shortcut(KeyCode.DIGIT2);
        chosen = TestImages.patch(folder.resolve("b0000.png"), 30, 30, new Random(3));
        List<Integer> added = TestImages.read(chosen);
        shortcut(KeyCode.I);
        await("the frame is added", () -> shown().sheets().atlas().frames().size() == 2);
        Path project = sample(Sample.COURTYARD);
        open(project);
        await("the scene opens", () -> studio.projectSession().front().get() != null);
        shortcut(KeyCode.N);
        crash(2);
        recover();
        await(
                "the damaged copy is reported",
                () -> lookup((Node node) ->
                                node instanceof Label label && label.getText().contains("cannot be read"))
                        .tryQuery()
                        .isPresent());
        command("save all");
        assertEquals(
                added,
                TestImages.frames(folder.resolve("images/characters/hero.xml")).get(1));
        assertEquals(
                10,
                SceneFile.read(project.resolveSibling("scenes/main.json"))
                        .scene()
                        .entities()
                        .size());
    }

    @Test
    void aPreviousVersionIsRestored() throws IOException {
        Path juno = sample(Sample.JUNO);
        String text = Files.readString(juno);
        open(juno);
        push(KeyCode.LEFT);
        shortcut(KeyCode.S);
        assertNotEquals(text, Files.readString(juno));
        command("previous versions");
        await("the card opens", () -> lookup("#versions").query().isVisible());
        goAhead("versions");
        assertEquals(text, Files.readString(juno));
        await(
                "the tab follows",
                () -> Fixtures.offset(shown().character(), "idle").equals(Vec2.ZERO));
    }

    @Test
    void aFailureIsShownAndLoggedAndTheWorkStaysOpen() throws IOException {
        open(sample(Sample.JUNO));
        push(KeyCode.LEFT);
        interact(() -> studio.jobs().runShortTask("Failing", () -> new long[Integer.MAX_VALUE - 8], any -> {}));
        await("it is shown", () -> text("notice").contains("not enough memory"));
        assertTrue(Files.readString(UserFolders.in(folder).log()).contains("OutOfMemoryError"));
        assertTrue(fx(() -> shown().editor().isUnsaved()));
    }

    @Test
    void preferencesTheLayoutAndTheOpenFilesAreRemembered() {
        open(sample(Sample.MEADOW));
        open(sample(Sample.JUNO));
        shortcut(KeyCode.DIGIT5);
        shortcut(KeyCode.COMMA);
        push(KeyCode.SPACE).push(KeyCode.ESCAPE).push(KeyCode.F1);
        await(
                "the shortcuts are listed",
                () -> lookup("Ctrl+Shift+O").tryQuery().isPresent());
        push(KeyCode.ESCAPE);
        interact(() -> stage.setWidth(1111));
        shortcut(KeyCode.Q);
        restart();
        interact(() -> new pegbar.ui.shell.WindowLayoutMemory(
                        studio.settings(),
                        studio.tabs(),
                        studio.opener(),
                        studio.projectSession(),
                        studio.workspace(),
                        stage)
                .reopen());
        await("it is as it was", () -> studio.workspace().name().get().equals("Review"));
        assertEquals(
                List.of(List.of("characters.ron", "juno.json"), 1111.0, Theme.LIGHT),
                fx(() -> List.of(
                        studio.tabs().all().stream().map(DocumentTab::name).toList(),
                        stage.getWidth(),
                        studio.settings().theme().getValue())));
    }

    @Test
    void aFailedExportLeavesTheDocumentAlone() {
        open(sample(Sample.JUNO));
        push(KeyCode.LEFT);
        byte[] before = fx(() -> shown().document().bytes());
        shortcut(KeyCode.E, KeyCombination.SHIFT_DOWN);
        fill("export-output", fx(() -> shown().editor().path().resolve("a.gif").toString()));
        await("it has a plan", () -> !lookup("#export-write").query().isDisabled());
        settle();
        clickOn("#export-write");
        await(
                "it is reported",
                () -> lookup((Node node) ->
                                node instanceof Label label && label.getText().contains("could not be written"))
                        .tryQuery()
                        .isPresent());
        assertArrayEquals(before, fx(() -> shown().document().bytes()));
        assertTrue(fx(() -> shown().editor().isUnsaved()));
    }
}
