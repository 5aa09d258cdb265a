package pegbar.ui.workspace.scene;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.scene.Project;
import pegbar.io.testing.Fixtures;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

@LongRun
class ScenePlayWindowTest extends WindowTestBase {
    private static boolean aScriptIsRunning() {
        return Thread.getAllStackTraces().entrySet().stream()
                .filter(thread -> thread.getKey().getName().equals("pegbar-script"))
                .flatMap(thread -> Arrays.stream(thread.getValue()))
                .anyMatch(frame -> frame.getClassName().equals("org.mozilla.javascript.Interpreter"));
    }

    @Test
    void theWindowAnswersDuringASlowScriptAndStopEndsItAndTheClock() {
        Path root = Project.create(folder.resolve("game"), studio.writer()).root();
        Fixtures.write(root.resolve("scripts/Slow.js"), "function on_update() { for (var i = 0; i < 500000; i++); }");
        Fixtures.write(root.resolve("scenes/main.json"), """
                {"format_version": 1, "entities": [{"name": "Slow", "scripts": [{"path": "scripts/Slow.js", "enabled": true}]}]}
                """);
        interact(() -> studio.opener().open(root));
        await("the scene opens", () -> studio.projectSession().front().get() != null);
        settle();
        await("an empty scene needs no clock", () -> !studio.clock().isRunning());

        push(KeyCode.F6);
        // The condition is tested on the JavaFX thread, so it can be true only if the script runs on another one.
        await("the window answers while the script runs", ScenePlayWindowTest::aScriptIsRunning);
        assertTrue(fx(() -> studio.clock().isRunning()));

        push(KeyCode.F6);
        await(
                "the script and the clock stop",
                () -> !studio.projectSession().playing().get()
                        && !aScriptIsRunning()
                        && !studio.clock().isRunning());
    }

    @Test
    void playAsksNothingAndEditsApplyWhileItRuns() throws IOException {
        open(sample(Sample.EMBER));
        push(KeyCode.RIGHT);
        assertTrue(fx(() -> shown().editor().isUnsaved()));
        Path root = Project.create(folder.resolve("game"), studio.writer()).root();
        Path script = Fixtures.write(root.resolve("scripts/Place.js"), "function on_update() { entity.x = 5; }");
        Path scene = Fixtures.write(root.resolve("scenes/main.json"), """
                {"format_version": 1, "entities": [{"name": "Hero", "scripts": [{"path": "scripts/Place.js", "enabled": true}]}]}
                """);
        interact(() -> studio.opener().open(root));
        await("the scene opens", () -> lookup("Hero").tryQuery().isPresent());
        settle();
        clickOn("Hero").push(KeyCode.F6);
        await("the script has run", () -> text("entity-position-0").equals("5"));

        assertTrue(fx(() -> text("entity-play-note")).contains("kept after Stop"));
        fill("entity-position-1", "2");
        push(KeyCode.ENTER);
        Fixtures.write(script, "function on_update() { entity.x = 10 * entity.y; }");
        await(
                "the new script sees the new value",
                () -> text("entity-position-0").equals("20"));
        shortcut(KeyCode.Z);
        await("undo applies too", () -> text("entity-position-0").equals("0"));
        shortcut(KeyCode.Y);
        shortcut(KeyCode.S);
        await("and so does redo", () -> text("entity-position-0").equals("20"));
        assertTrue(Files.readString(scene).replace(" ", "").contains("[0,2,0]"), Files.readString(scene));

        push(KeyCode.F6);
        await(
                "Stop keeps the edit, and drops what the script did",
                () -> text("entity-position-0").equals("0")
                        && text("entity-position-1").equals("2"));
    }
}
