package pegbar.ui.welcome;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;
import pegbar.model.clip.Facing;
import pegbar.model.image.Page;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

/** Does each job of the first screen as its guide says. */
@LongRun
class GuidedJobsWindowTest extends WindowTestBase {
    private static final int SHOE_PINK = 0xFFFF5C8A;

    private boolean isShown(String id) {
        return lookup("#" + id).tryQuery().filter(node -> node.isVisible()).isPresent();
    }

    private void awaitStep(String title) {
        await(
                "the guide says " + title,
                () -> isShown("guide") && text("guide-title").equals(title));
        settle();
    }

    private void nextStep(String title) {
        push(KeyCode.F3);
        awaitStep(title);
        assertFalse(fx(() -> isShown("guide-done")), title + " is done before it has begun");
    }

    private void awaitDone() {
        await("the step is done", () -> isShown("guide-done"));
    }

    private void awaitReviewOf(String name) {
        await(
                name + " is reviewed",
                () -> shown() != null
                        && shown().character().name().equals(name)
                        && isShown("review-approve")
                        && !lookup("#review-approve").query().isDisabled());
        settle();
    }

    @Test
    void junoIsFinishedAndASecondVisitKeepsTheWork() throws IOException {
        Path finished = sample(Sample.JUNO);
        settle();
        push(KeyCode.DIGIT1);
        awaitStep("Put Juno on the floor");
        await("the stage shows", () -> text("stage-hint").contains("juno.json"));
        Path juno = fx(() -> shown().editor().path());
        assertFalse(fx(() -> isShown("guide-done")));
        for (int i = 0; i < 12; i++) push(KeyCode.SHIFT, KeyCode.DOWN);
        awaitDone();
        nextStep("Play the song");
        nextStep("Line up the pose");
        shortcut(KeyCode.DIGIT1);
        settle();
        // The view follows Juno to the new position, so there is background under the feet.
        await("Juno is in the middle of the view", () -> {
            Page canvas = canvas();
            int[] rows = IntStream.range(0, canvas.height())
                    .filter(y -> IntStream.range(0, canvas.width()).anyMatch(x -> canvas.pixel(x, y) == SHOE_PINK))
                    .toArray();
            return rows.length > 0
                    && rows[rows.length - 1] > canvas.height() * 0.8
                    && rows[rows.length - 1] < canvas.height() * 0.9;
        });
        clickOn("singUP").push(KeyCode.A);
        awaitDone();
        push(KeyCode.V);
        nextStep("Colour the health bar");
        command("take bar colour from icon");
        awaitDone();
        nextStep("Save");
        shortcut(KeyCode.S);
        awaitDone();
        String saved = Files.readString(juno);
        assertEquals(
                Files.readString(finished).replaceAll("\"healthbar_colors.*", ""),
                saved.replaceAll("\"healthbar_colors.*", ""));

        clickOn("#guide-next");
        assertFalse(fx(() -> isShown("guide")));
        shortcut(KeyCode.W, KeyCombination.SHIFT_DOWN);
        command("close folder");
        settle();
        clickOn("#job-funkin");
        awaitStep("Put Juno on the floor");
        awaitDone();
        assertEquals(saved, Files.readString(juno));
    }

    @Test
    void theGodotHeroIsTunedAndExportedToWhereTheLevelLooks() throws IOException {
        settle();
        clickOn("#job-platformer");
        awaitStep("Play");
        await("the side view plays", () -> text("side-state").contains("Idle"));
        Path scene = fx(() -> shown().editor().path());
        String before = Files.readString(scene);
        nextStep("Speed up the legs");
        shortcut(KeyCode.DIGIT1);
        settle();
        clickOn("run");
        fill("clip-speed", "20");
        push(KeyCode.ENTER);
        shortcut(KeyCode.S);
        awaitDone();
        assertEquals(before.replace("\"speed\": 6.0", "\"speed\": 20.0"), Files.readString(scene));
        nextStep("Raise the jump");
        shortcut(KeyCode.DIGIT3);
        await("the offer shows", () -> isShown("open-own-file"));
        settle();
        clickOn("Tune this hero");
        await("the sliders show", () -> isShown("side-stats-jump_height"));
        settle();
        fill("side-stats-jump_height", "90");
        push(KeyCode.ENTER);
        shortcut(KeyCode.S);
        awaitDone();
        nextStep("Send it to Godot");
        shortcut(KeyCode.K);
        settle();
        goAhead("pack");
        // These are the two files that the level looks for.
        String level = Files.readString(scene.resolveSibling("level.gd"));
        for (String file : List.of("packed/hero.tscn", "packed/hero_movement.gd")) {
            assertTrue(level.contains("res://" + file) && Files.exists(scene.resolveSibling(file)), file);
        }
        assertTrue(Files.readString(scene.resolveSibling("packed/hero.tscn")).contains("jump_height = 90.0"));
        nextStep("Reach the flag");
    }

    @Test
    void theCastIsReviewedAndTheGuideHidesWhileAnotherFileIsInFront() throws IOException {
        settle();
        push(KeyCode.DIGIT3);
        awaitStep("Start the pass");
        await("the cast is listed", () -> text("board-progress").equals("5 of 5 left to review"));
        shortcut(KeyCode.ENTER);
        awaitDone();
        awaitReviewOf("scout");
        nextStep("Approve");
        push(KeyCode.Y);
        awaitDone();
        awaitReviewOf("baker");
        nextStep("Report a bad frame");
        await(
                "the pass has turned the baker away from its bad frame",
                () -> shown().playable().facing() != Facing.DOWN);
        await(
                "the suspect is listed",
                () -> lookup("Walk (down), frame 3").tryQuery().isPresent());
        push(KeyCode.CLOSE_BRACKET);
        assertEquals("Walk (down)", fx(() -> text("fact-animation")));
        assertTrue(fx(() -> text("fact-position")).startsWith("frame 3,"));
        shortcut(KeyCode.N);
        write("It jumps", 0).push(KeyCode.ENTER);
        awaitDone();
        nextStep("Finish the pass");
        push(KeyCode.U);
        for (String name : List.of("witch", "guard", "wizard")) {
            awaitReviewOf(name);
            push(name.equals("guard") ? KeyCode.U : KeyCode.Y);
        }
        awaitDone();
        nextStep("Send the report");
        chosen = folder.resolve("review.html");
        clickOn("Report…");
        await("the report is saved", () -> Files.exists(folder.resolve("review.html")));
        assertTrue(Files.readString(folder.resolve("review.html")).contains("It jumps"));

        open(sample(Sample.EMBER));
        assertFalse(fx(() -> isShown("guide")));
        shortcut(KeyCode.W);
        awaitStep("Send the report");
        clickOn("#guide-close");
        assertFalse(fx(() -> isShown("guide")));
    }
}
