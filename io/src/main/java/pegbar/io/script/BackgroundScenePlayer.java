package pegbar.io.script;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectAssets;
import pegbar.model.draw.WorldPicture;
import pegbar.model.scene.PlacedEntities;
import pegbar.model.scene.SceneDef;
import pegbar.model.scene.ScriptInput;
import pegbar.model.scene.World;

/**
 * Plays a scene on another thread, so that a slow script makes only the scene slow. No method waits for a script. All
 * methods must be called on one thread, the owner's, which also receives the frames.
 */
public final class BackgroundScenePlayer {
    /** The most time that scripts are given in one frame, in seconds. After a slow frame the rest is dropped. */
    private static final double LONGEST_STEP = 0.1;

    private final ProjectAssets assets;
    private final Executor scriptThread;
    private final Executor ownerThread;
    private final Listener listener;
    private final List<Consumer<ScriptInput>> waitingInput = new ArrayList<>();
    private final List<Consumer<LiveEdits>> waitingEdits = new ArrayList<>();

    /** The errors of the frame that is being worked on. Only the script thread uses it. */
    private final List<ScriptError> frameErrors = new ArrayList<>();

    private volatile @Nullable RunningScene running;
    private volatile boolean stopped;
    private boolean busy;
    private double waitingSeconds;

    /** Is called on the owner's thread, and never after {@link #stop}. */
    public interface Listener {
        void frameDone(PlayedFrame frame);

        /** Pegbar itself failed, and no more frames will come. A script's own errors arrive with the frames. */
        void failed(Throwable cause);
    }

    /** Loads what the scene needs and starts its scripts, on the script thread. {@code beforeStart} may name the open scenes. */
    public BackgroundScenePlayer(
            Project project,
            ProjectAssets assets,
            SceneDef scene,
            Consumer<LiveEdits> beforeStart,
            Executor scriptThread,
            Executor ownerThread,
            Listener listener) {
        this.assets = assets;
        this.scriptThread = scriptThread;
        this.ownerThread = ownerThread;
        this.listener = listener;
        runFrame(
                () -> running = new RunningScene(project, assets, scene, frameErrors::add, () -> stopped, beforeStart));
    }

    /** Records a change of the keys or the pointer. The scripts see it in their next frame. */
    public void sendInput(Consumer<ScriptInput> change) {
        waitingInput.add(change);
    }

    /** Records an edit, which is made before the next frame. */
    public void sendEdit(Consumer<LiveEdits> edit) {
        waitingEdits.add(edit);
    }

    /** Lets time pass, and starts the next frame unless the scripts are still busy with the last one. */
    public void advance(double seconds) {
        waitingSeconds = Math.min(LONGEST_STEP, waitingSeconds + seconds);
        RunningScene scene = running;
        if (busy || stopped || scene == null) return;
        double dt = waitingSeconds;
        List<Consumer<ScriptInput>> input = List.copyOf(waitingInput);
        List<Consumer<LiveEdits>> edits = List.copyOf(waitingEdits);
        waitingEdits.clear();
        waitingSeconds = 0;
        waitingInput.clear();
        runFrame(() -> {
            input.forEach(change -> change.accept(scene.input()));
            edits.forEach(scene::edit);
            scene.step(dt);
        });
    }

    /** Ends the play at once. A script that is running is ended within a few thousand steps of the interpreter. */
    public void stop() {
        stopped = true;
    }

    /** See {@link RunningScene#sceneWithFailedScriptsDisabled}. */
    public SceneDef sceneWithFailedScriptsDisabled(SceneDef played) {
        RunningScene scene = running;
        return scene == null ? played : scene.sceneWithFailedScriptsDisabled(played);
    }

    private void runFrame(Runnable work) {
        busy = true;
        scriptThread.execute(() -> {
            try {
                work.run();
                PlayedFrame frame = captureFrame(requireNonNull(running));
                tellOwner(() -> {
                    busy = false;
                    listener.frameDone(frame);
                });
            } catch (PlayStoppedError | RuntimeException | OutOfMemoryError | StackOverflowError e) {
                tellOwner(() -> listener.failed(e));
            }
        });
    }

    private void tellOwner(Runnable message) {
        ownerThread.execute(() -> {
            if (!stopped) message.run();
        });
    }

    private PlayedFrame captureFrame(RunningScene scene) {
        World world = scene.world();
        List<ScriptError> errors = List.copyOf(frameErrors);
        frameErrors.clear();
        return new PlayedFrame(
                world.entities().stream().map(world::toEntityDef).toList(),
                scene.editedEntities()
                        .map(entity -> requireNonNull(world.origins.get(entity)).id())
                        .collect(Collectors.toSet()),
                new PlacedEntities(world, assets, entity -> WorldPicture.Highlight.NONE),
                world.activeViewpoint(),
                scene.drawing(),
                scene.seconds(),
                errors);
    }
}
