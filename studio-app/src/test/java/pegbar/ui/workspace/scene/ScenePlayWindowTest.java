package pegbar.ui.workspace.scene;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.scene.Project;
import pegbar.io.testing.Fixtures;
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
}
