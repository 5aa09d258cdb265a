package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.format.Document;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;

/** File > Recover lists and opens the work that was thrown away. SessionRecoveryTest checks how the copies are kept. */
@LongRun
class DiscardedWorkWindowTest extends WindowTestBase {
    private static final Vec2 NUDGED = new Vec2(1, 0);

    private Path openNudgedHero() {
        Path hero = Fixtures.character(folder, "characters/hero.json", Fixtures.psych("", "idle:a:0,0"), "a0000")
                .path();
        open(hero);
        push(KeyCode.LEFT);
        return hero;
    }

    private void awaitOffset(Vec2 offset) {
        await(
                "idle is at " + offset,
                () -> shown() != null
                        && Fixtures.offset(shown().character(), "idle").equals(offset));
    }

    private void recoverNewest(String what, String why) {
        interact(stage::requestFocus);
        command("file recover");
        await("the list opens", () -> lookup("#recovery").query().isVisible());
        settle();
        List<String> words = fx(() -> lookup("#recovery-list .label").queryAllAs(Label.class).stream()
                .map(Label::getText)
                .toList());
        assertTrue(words.contains(what) && words.stream().anyMatch(text -> text.endsWith(why)), words.toString());
        push(KeyCode.ENTER);
    }

    private void restart() {
        interact(() -> {
            stop();
            start(null);
        });
        settle();
    }

    @Test
    void quittingKeepsEditsAndImportedPixels() throws IOException {
        Path hero = openNudgedHero();
        shortcut(KeyCode.DIGIT2);
        chosen = TestImages.patch(folder.resolve("b0000.png"), 30, 30, new Random(3));
        List<Integer> added = TestImages.read(chosen);
        shortcut(KeyCode.I);
        await("the frame is added", () -> shown().sheets().atlas().frames().size() == 2);
        Files.delete(chosen);
        shortcut(KeyCode.Q);
        answer("Don't Save");
        restart();
        recoverNewest("hero.json", "closed without saving");
        awaitOffset(NUDGED);
        settle();
        shortcut(KeyCode.S);
        assertEquals(NUDGED, Fixtures.offset(Document.read(hero).characters().get(0), "idle"));
        assertEquals(
                added,
                TestImages.frames(folder.resolve("images/characters/hero.xml")).get(1));
    }

    @Test
    void takingTheirsKeepsMine() {
        Path hero = openNudgedHero();
        Fixtures.write(hero, Fixtures.psych("", "idle:a:70,0").replace('\'', '"'));
        await(
                "the harmless answer has the focus",
                () -> lookup("Keep Mine")
                        .match(Button.class::isInstance)
                        .tryQuery()
                        .filter(keep -> keep.equals(keep.getScene().getFocusOwner()))
                        .isPresent());
        answer("Take Theirs");
        awaitOffset(new Vec2(70, 0));
        recoverNewest("hero.json", "replaced by another program's changes");
        answer("Keep Mine");
        awaitOffset(NUDGED);
    }

    @Test
    void closingOrRevertingASceneOrClosingItsProjectKeepsIt() {
        open(sample(Sample.COURTYARD));
        await("the scene opens", () -> studio.projectSession().front().get() != null);
        int saved = fx(() -> studio.projectSession().scene().entities().size());
        shortcut(KeyCode.N);
        Runnable isBack = () -> await(
                "the entity is back",
                () -> studio.projectSession().scene().entities().size() == saved + 1);
        shortcut(KeyCode.W);
        answer("Don't Save");
        recoverNewest("main.json", "closed without saving");
        isBack.run();
        command("revert");
        assertEquals(saved, fx(() -> studio.projectSession().scene().entities().size()));
        recoverNewest("main.json", "reverted");
        isBack.run();
        Platform.runLater(studio.projectSession()::closeProject);
        answer("Don't Save");
        assertEquals(3, studio.recovery().discarded().list().size());
        recoverNewest("main.json", "closed without saving");
        isBack.run();
    }

    @Test
    void aSlicedImageGetsItsAtlasOnlyWhenItIsSaved() throws IOException {
        Path atlas = folder.resolve("walk.xml");
        open(TestImages.png(
                folder.resolve("walk.png"),
                48,
                16,
                IntStream.range(0, 48 * 16)
                        .map(i -> i % 16 > 3 && i % 16 < 12 && i / 48 > 2 ? Argb.BLACK : 0)
                        .toArray()));
        settle();
        clickOn("#import-atlas");
        await(
                "slicing is offered",
                () -> lookup("#slice")
                        .tryQuery()
                        .filter(card -> card.isVisible())
                        .isPresent());
        goAhead("slice");
        shortcut(KeyCode.T);
        settle();
        assertTrue(fx(() -> lookup("#mapping-write").query().isDisabled()), "a character needs its atlas on the disk");
        push(KeyCode.ESCAPE);
        shortcut(KeyCode.W);
        answer("Don't Save");
        assertFalse(Files.exists(atlas));
        recoverNewest("walk.xml", "closed without saving");
        await(
                "the frames are back",
                () -> shown() != null && shown().sheets().atlas().frames().size() == 3);
        settle();
        assertFalse(Files.exists(atlas));
        shortcut(KeyCode.S);
        assertEquals(3, Document.read(atlas).atlas().frames().size());
    }
}
