package pegbar.io.script;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectAssets;
import pegbar.io.testing.Fixtures;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.SceneDef;

/** The two threads are queues here, so that the test decides when each of them runs. */
class BackgroundScenePlayerTest implements BackgroundScenePlayer.Listener {
    private static final SceneDef SCENE = SceneDef.EMPTY.withAdded(
            EntityDef.withName("Hero").withScripts(all -> all.add(new EntityDef.ScriptRef("scripts/Hero.js", true))));

    private final Deque<Runnable> scriptThread = new ArrayDeque<>();
    private final Deque<Runnable> ownerThread = new ArrayDeque<>();
    private final List<PlayedFrame> frames = new ArrayList<>();

    @TempDir
    Path folder;

    @Override
    public void frameDone(PlayedFrame frame) {
        frames.add(frame);
    }

    @Override
    public void failed(Throwable cause) {
        throw new AssertionError(cause);
    }

    private Project projectWith(String script) {
        Fixtures.write(
                folder.resolve("project.json"), "{\"format_version\": 1, \"start_scene\": \"scenes/main.json\"}");
        Fixtures.write(folder.resolve("scripts/Hero.js"), script);
        return Project.open(folder);
    }

    private BackgroundScenePlayer play(String script) {
        Project project = projectWith(script);
        return new BackgroundScenePlayer(
                project,
                new ProjectAssets(project, List.of()),
                SCENE,
                edits -> {},
                scriptThread::add,
                ownerThread::add,
                this);
    }

    private void finishFrame() {
        scriptThread.remove().run();
        ownerThread.remove().run();
    }

    private List<Double> heights() {
        return frames.stream()
                .map(frame -> frame.entities().get(0).transform().position().y())
                .toList();
    }

    @Test
    void timeAndInputWaitWhileTheScriptsAreBusy() {
        BackgroundScenePlayer player =
                play("function on_update(dt, input) { if (input.is_pressed('KeyW')) entity.y += dt; }");
        player.advance(0.03125);
        player.sendInput(input -> input.press("KeyW"));
        player.sendInput(input -> input.release("KeyW"));
        player.advance(0.03125);
        assertEquals(1, scriptThread.size());
        finishFrame();

        player.advance(0);
        finishFrame();
        assertEquals(List.of(0.0, 0.0625), heights());
    }

    @Test
    void anErrorArrivesWithItsFrameOnly() {
        BackgroundScenePlayer player = play("function on_start() { oops(); }");
        finishFrame();
        player.advance(0.01);
        finishFrame();
        assertEquals(
                List.of(1, 0),
                frames.stream().map(frame -> frame.errors().size()).toList());
    }

    @Test
    void nothingArrivesAfterStop() {
        BackgroundScenePlayer player = play("function on_update() { entity.y += 1; }");
        finishFrame();
        player.advance(0.01);
        player.stop();
        finishFrame();
        player.advance(0.01);
        assertEquals(List.of(0.0), heights());
        assertTrue(scriptThread.isEmpty());
    }

    @Test
    void stopEndsAScriptInTheMiddleOfALoopThatCatchesEverything() {
        Project project = projectWith(
                "function on_update() { for (;;) { try { for (;;) entity.y += 1; } catch (e) {} finally { continue; } } }");
        List<ScriptError> errors = new ArrayList<>();
        int[] checksUntilStop = {10};
        RunningScene running = new RunningScene(
                project,
                new ProjectAssets(project, List.of()),
                SCENE,
                errors::add,
                () -> --checksUntilStop[0] < 0,
                edits -> {});

        assertThrows(PlayStoppedError.class, () -> running.step(0.01));
        assertTrue(running.world()
                        .toEntityDef(running.world().entities().get(0))
                        .transform()
                        .position()
                        .y()
                > 0);
        assertEquals(List.of(), errors);
    }
}
