package pegbar.io.script;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectAssets;
import pegbar.io.scene.SceneFile;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.clip.Ticks;
import pegbar.model.scene.EntityAnimator;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.Renderable;
import pegbar.model.scene.SceneDef;
import pegbar.model.scene.ScriptDrawing;
import pegbar.model.scene.ScriptInput;
import pegbar.model.scene.Transform;
import pegbar.model.scene.World;
import pegbar.model.work.Progress;

/** A scene that is playing. The window and the command line run the same loop. One thread at a time. */
public final class RunningScene {
    private static final int FAILING_FRAMES = 5;
    private static final int SCENE_CHANGES = 16;
    private static final int SCRIPTS_EACH = 256;
    private static final int DRAWINGS = 100_000;

    private final Project project;
    private final ProjectAssets assets;
    private final Consumer<ScriptError> onError;
    private final BooleanSupplier isStopped;
    private final World world = new World();
    private final ScriptInput input = new ScriptInput();
    private final World.ComponentStore<List<RunningScript>> running = world.newStore();
    private final World.ComponentStore<Boolean> persistent = world.newStore();
    private final World.ComponentStore<Boolean> edited = world.newStore();
    private final ScriptMemory memory = new ScriptMemory();
    private final Set<String> stoppedForMemory = new HashSet<>();
    private final ScriptSandbox sandbox;
    private final ScriptApi api;
    private final Deque<RunningScript> waiting = new ArrayDeque<>();

    /** The scripts of the edited scene that were turned off for failing, with the ids of their entities. */
    private final Map<RunningScript, Integer> givenUp = new ConcurrentHashMap<>();

    private final LiveEdits liveEdits = new LiveEdits(this);
    private final Map<String, World.Entity> byName = new HashMap<>();
    private List<World.Entity> atStart = List.of();
    private List<@Nullable String> names = List.of();
    private List<@Nullable Transform> transforms = List.of();
    private ScriptDrawing drawing = new ScriptDrawing();
    private long frame;
    private double seconds;
    private int attached;
    private int changes;
    private boolean failed;

    /** The script that is being run now. */
    private @Nullable RunningScript current;

    /** Loads what a scene needs, and starts its scripts. */
    public RunningScene(Project project, ProjectAssets assets, SceneDef scene, Consumer<ScriptError> onError) {
        this(project, assets, scene, onError, () -> false, edits -> {});
    }

    /** Once {@code isStopped} is true, the script that is running ends with a {@link PlayStoppedError}. */
    RunningScene(
            Project project,
            ProjectAssets assets,
            SceneDef scene,
            Consumer<ScriptError> onError,
            BooleanSupplier isStopped,
            Consumer<LiveEdits> beforeStart) {
        this.isStopped = isStopped;
        this.project = project;
        this.assets = assets;
        this.onError = onError;
        sandbox = new ScriptSandbox(project, () -> {
            endIfStopped();
            checkMemory();
        });
        ScriptApi[] made = new ScriptApi[1];
        sandbox.runFrame(() -> made[0] = new ScriptApi(this, sandbox.sharedScope()));
        api = made[0];
        beforeStart.accept(liveEdits);
        addEdited(scene);
        sandbox.runFrame(this::startWaiting);
    }

    public World world() {
        return world;
    }

    public ScriptInput input() {
        return input;
    }

    /** What scripts drew in the last frame. */
    public ScriptDrawing drawing() {
        return drawing;
    }

    public double seconds() {
        return seconds;
    }

    /** Whether a script has failed, or a file has had an error. A warning is not a failure. */
    public boolean hasFailed() {
        return failed;
    }

    /** The scene that was played, with the scripts unticked that failed five frames in a row or kept too much memory. Any thread. */
    public SceneDef sceneWithFailedScriptsDisabled(SceneDef played) {
        SceneDef scene = played;
        for (Map.Entry<RunningScript, Integer> entry : givenUp.entrySet()) {
            String path = entry.getKey().path;
            int index = entry.getKey().index;
            scene = scene.with(
                    entry.getValue(),
                    entity -> entity.withScripts(all -> {
                        if (index < all.size() && all.get(index).path().equals(path)) {
                            all.set(index, new EntityDef.ScriptRef(path, false));
                        }
                    }));
        }
        return scene;
    }

    /** Plays one frame: it runs every script, and then advances the clips and sends their events. */
    public void step(double dt) {
        checkMemory();
        frame++;
        seconds += dt;
        attached = 0;
        changes = 0;
        drawing = new ScriptDrawing();
        saveStateAtStart();
        List<World.Entity> entities = atStart;
        Double boxed = dt;
        long ticks = Ticks.ofSeconds(dt);
        List<String> events = new ArrayList<>();
        sandbox.runFrame(() -> {
            for (World.Entity entity : entities) call(entity, "on_update", boxed, api.input);
            for (World.Entity entity : entities) {
                EntityAnimator animator = world.animators.get(entity);
                if (animator == null) continue;
                animator.advance(ticks, events);
                events.forEach(name -> call(entity, "on_animation_event", name));
                events.clear();
            }
        });
        input.endFrame();
    }

    private void call(World.Entity entity, String hook, Object... arguments) {
        List<RunningScript> scripts = running.get(entity);
        for (int i = 0, count = scripts == null ? 0 : scripts.size();
                scripts != null && i < count && world.isAlive(entity);
                i++) {
            RunningScript script = scripts.get(i);
            if (!script.enabled || script.scope == null) continue;
            ScriptError error = run(script, hook, arguments);
            if (error != null) recordFailure(script, error);
            startWaiting();
        }
    }

    /** Calls a hook, and first runs the top level of a script that has not started. */
    private @Nullable ScriptError run(RunningScript script, String hook, Object... arguments) {
        endIfStopped();
        current = script;
        try {
            ScriptError error = script.scope == null ? load(script) : null;
            return script.scope == null ? error : sandbox.call(script.path, script.scope, hook, arguments);
        } catch (OutOfMemoryError e) {
            script.scope = null;
            stopForMemory(script.path);
            return null;
        } finally {
            current = null;
        }
    }

    private @Nullable ScriptError load(RunningScript script) {
        ScriptableObject scope = sandbox.newScope();
        scope.put("entity", scope, api.entity(script.entity));
        scope.put("world", scope, api.world);
        scope.put("scene", scope, api.scene);
        scope.put("screen", scope, api.screen);
        script.scope = scope;
        ScriptError error = sandbox.load(script.path, scope);
        if (error != null) script.scope = null;
        return error;
    }

    private void endIfStopped() {
        if (isStopped.getAsBoolean()) throw new PlayStoppedError();
    }

    Stream<RunningScript> allScripts() {
        return world.entities().stream()
                .map(running::get)
                .filter(Objects::nonNull)
                .flatMap(List::stream);
    }

    /** Stops the scripts that keep too much memory, before the heap is so full that other scripts or the window would fail. */
    private void checkMemory() {
        if (!memory.isTimeToMeasure()) return;
        Map<String, List<Scriptable>> scopes = new TreeMap<>();
        allScripts().forEach(script -> {
            if (script.scope == null) return;
            scopes.computeIfAbsent(script.path, path -> new ArrayList<>()).add(script.scope);
        });
        scopes.forEach((path, own) -> {
            if (memory.isOverLimit(own, sandbox.sharedScope())) stopForMemory(path);
        });
        if (current != null && stoppedForMemory.contains(current.path)) throw new OutOfMemoryError(current.path);
    }

    /** Drops the variables of every attachment of a script file. It does not start again during this play. */
    private void stopForMemory(String path) {
        List<RunningScript> own =
                allScripts().filter(script -> script.path.equals(path)).toList();
        own.forEach(script -> script.scope = null);
        own.forEach(this::disablePermanently);
        if (stoppedForMemory.add(path)) {
            reportError(new ScriptError(
                    path,
                    0,
                    "it was stopped, because it needs more than " + (ScriptMemory.LIMIT >> 20)
                            + " MB of memory; look for a list or a text that grows without end"));
        }
    }

    private void reportError(ScriptError error) {
        failed = true;
        onError.accept(error);
    }

    private void recordFailure(RunningScript script, ScriptError error) {
        reportError(error);
        if (script.lastFailed == frame) return;
        script.failures = script.lastFailed == frame - 1 ? script.failures + 1 : 1;
        script.lastFailed = frame;
        if (script.failures >= FAILING_FRAMES) disablePermanently(script);
    }

    private void disablePermanently(RunningScript script) {
        enable(script.entity, script.index, false);
        EntityDef origin = world.origins.get(script.entity);
        script.hasGivenUp = true;
        if (origin != null && edited.get(script.entity) != null) givenUp.put(script, origin.id());
    }

    /** Turns a script on, forgets its failures, and starts it again with new variables. */
    void restart(RunningScript script) {
        forget(script);
        stoppedForMemory.remove(script.path);
        enable(script.entity, script.index, true);
        waiting.add(script);
    }

    /** Drops a script's variables and its failures. */
    void forget(RunningScript script) {
        givenUp.remove(script);
        waiting.remove(script);
        script.hasGivenUp = false;
        script.failures = 0;
        script.scope = null;
    }

    /** Compiles a script's file again. If it has an error, that is reported, and the old version stays in use. */
    boolean recompile(String path) {
        ScriptError error = sandbox.recompile(path);
        if (error != null) reportError(error);
        return error == null;
    }

    /** Makes changes between two frames, and then starts the scripts that they have added. */
    void edit(Consumer<LiveEdits> change) {
        sandbox.runFrame(() -> {
            change.accept(liveEdits);
            saveStateAtStart();
            startWaiting();
        });
    }

    /** The living entities that come from the scene that is being edited. */
    Stream<World.Entity> editedEntities() {
        return world.entities().stream().filter(entity -> edited.get(entity) != null);
    }

    void addEdited(SceneDef scene) {
        addScene(scene).forEach(entity -> edited.set(entity, true));
    }

    List<RunningScript> scriptsOf(World.Entity entity) {
        return requireNonNull(running.get(entity));
    }

    /** Starts the scripts that are waiting. They wait until the call that attached them has ended, so that no script runs inside another. */
    private void startWaiting() {
        for (RunningScript script = waiting.poll(); script != null; script = waiting.poll()) {
            if (!world.isAlive(script.entity)) continue;
            if (stoppedForMemory.contains(script.path)) {
                enable(script.entity, script.index, false);
                continue;
            }
            ScriptError error = run(script, "on_start");
            if (error != null) reportError(error);
        }
    }

    private List<World.Entity> addScene(SceneDef scene) {
        report(assets.load(scene, Progress.NONE));
        List<World.Entity> added = world.add(scene, assets);
        for (World.Entity entity : added) {
            List<RunningScript> own = new ArrayList<>();
            requireNonNull(world.scripts.get(entity))
                    .forEach(script -> own.add(new RunningScript(entity, own.size(), script)));
            running.set(entity, own);
            own.stream().filter(script -> script.enabled).forEach(waiting::add);
        }
        saveStateAtStart();
        return added;
    }

    /** Reports problems in files in the same way as errors in scripts. */
    public void report(List<Problem> problems) {
        failed |= problems.stream().anyMatch(problem -> problem.severity() == Severity.ERROR);
        problems.forEach(problem -> onError.accept(new ScriptError(
                problem.place().file().replace(project.root() + File.separator, ""),
                problem.place().line(),
                problem.message())));
    }

    private void saveStateAtStart() {
        atStart = world.entities();
        names = world.names.copy();
        transforms = world.transforms.copy();
        byName.clear();
    }

    Project project() {
        return project;
    }

    ProjectAssets assets() {
        return assets;
    }

    Optional<World.Entity> find(String name) {
        if (byName.isEmpty()) {
            atStart.forEach(entity -> byName.putIfAbsent(requireNonNull(names.get(entity.slot())), entity));
        }
        return Optional.ofNullable(byName.get(name));
    }

    /** Whether the state saved at the start of the frame belongs to this entity, and not to another one in the same slot. */
    private boolean wasThere(World.Entity entity) {
        return world.isAlive(entity)
                || (entity.slot() < names.size() && entity.equals(byName.get(names.get(entity.slot()))));
    }

    @Nullable
    Transform transformAtStart(World.Entity entity) {
        return wasThere(entity) ? transforms.get(entity.slot()) : null;
    }

    @Nullable
    String nameAtStart(World.Entity entity) {
        return wasThere(entity) ? names.get(entity.slot()) : null;
    }

    World.Entity spawn(String name, Vector3dc position) {
        if (world.size() >= Limits.ENTITIES) {
            throw ScriptArguments.error(
                    "the world has " + Limits.ENTITIES + " entities, which is the limit; despawn some, or spawn fewer");
        }
        World.Entity entity = world.spawn(name, Transform.IDENTITY.withPosition(position));
        running.set(entity, new ArrayList<>());
        return entity;
    }

    void setPersistent(World.Entity entity, boolean on) {
        persistent.set(entity, on ? true : null);
    }

    void attach(World.Entity entity, String path) {
        List<RunningScript> own = running.get(entity);
        if (own == null) return;
        if (own.size() >= SCRIPTS_EACH || ++attached > Limits.ENTITIES) {
            throw ScriptArguments.error("scripts are being attached without end; attach each only once");
        }
        own.add(new RunningScript(entity, own.size(), new EntityDef.ScriptRef(path, true)));
        waiting.add(own.get(own.size() - 1));
        updateScriptRefs(entity, own);
    }

    /** Switches a script on or off. A script that never started is not started by this. */
    void enable(World.Entity entity, int index, boolean on) {
        List<RunningScript> own = running.get(entity);
        if (own == null || index >= own.size()) return;
        own.get(index).enabled = on;
        updateScriptRefs(entity, own);
    }

    void updateScriptRefs(World.Entity entity, List<RunningScript> own) {
        world.scripts.set(
                entity,
                own.stream()
                        .map(script -> new EntityDef.ScriptRef(script.path, script.enabled))
                        .toList());
    }

    void changeScene(String path) {
        if (++changes > SCENE_CHANGES) {
            throw ScriptArguments.error("the scene is being changed without end; change it only once in a frame");
        }
        Path file = project.file(path);
        SceneDef next = liveEdits.openScene(file).orElseGet(() -> {
            SceneFile read = SceneFile.read(file);
            report(read.problems());
            return read.scene();
        });
        world.entities().stream()
                .filter(entity -> persistent.get(entity) == null)
                .forEach(world::despawn);
        if (liveEdits.enterScene(file)) {
            addEdited(next);
        } else {
            addScene(next);
        }
    }

    /** Loads an asset, or fails with the reason. */
    <T extends Renderable> T requireAsset(T renderable) {
        assets.load(renderable).stream()
                .filter(problem -> problem.severity() == Severity.ERROR)
                .findFirst()
                .ifPresent(problem -> {
                    throw new InputException(problem);
                });
        return renderable;
    }

    ScriptDrawing drawingWithinLimit() {
        if (drawing.size() >= DRAWINGS) {
            throw ScriptArguments.error("more than " + DRAWINGS + " things are drawn in one frame; draw fewer");
        }
        return drawing;
    }
}
