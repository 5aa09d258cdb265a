package pegbar.io.script;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileCache;
import pegbar.io.paths.SlashPaths;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.SceneDef;
import pegbar.model.scene.World;

/** Brings the user's edits into a scene while it plays. Only what was edited changes, so the rest of the play goes on. */
public final class LiveEdits {
    private final RunningScene running;
    private Map<Path, SceneDef> openScenes = Map.of();
    private @Nullable Path editedFile;
    private boolean showsEditedScene = true;

    LiveEdits(RunningScene running) {
        this.running = running;
    }

    /** A script that changes to one of these scenes gets it with its unsaved edits. {@code edited} is the one that Play started from. */
    public void useOpenScenes(Map<Path, SceneDef> scenes, Path edited) {
        openScenes = scenes;
        editedFile = edited;
    }

    Optional<SceneDef> openScene(Path file) {
        return Optional.ofNullable(openScenes.get(FileCache.realPath(file)));
    }

    /** Records that a script has changed to a scene. Returns true if that is the edited one. */
    boolean enterScene(Path file) {
        showsEditedScene = FileCache.realPath(file).equals(editedFile);
        return showsEditedScene;
    }

    /** Applies the differences between two versions of the edited scene. */
    public void changeScene(SceneDef before, SceneDef after) {
        Map<Integer, EntityDef> old = byId(before);
        Map<Integer, EntityDef> now = byId(after);
        for (World.Entity entity : running.editedEntities().toList()) {
            EntityDef from = old.get(idOf(entity));
            EntityDef to = now.get(idOf(entity));
            if (to == null) {
                running.scriptsOf(entity).forEach(running::forget);
                running.world().despawn(entity);
            } else if (from != null && !from.equals(to)) {
                changeValues(entity, from, to);
                if (!from.scripts().equals(to.scripts())) changeScripts(entity, from.scripts(), to.scripts());
            }
        }
        if (!showsEditedScene) return;
        running.addEdited(new SceneDef(after.entities().stream()
                .filter(entity -> !old.containsKey(entity.id()))
                .toList()));
    }

    /** Gives an entity the values that differ between two versions of it, even if the edited scene already had them. */
    public void changeValues(EntityDef before, EntityDef after) {
        withId(before.id()).forEach(entity -> changeValues(entity, before, after));
    }

    /** Turns a script on or off. One that has not started, or has failed, starts from the beginning. */
    public void switchScript(int entityId, int index, boolean on) {
        for (World.Entity entity : withId(entityId)) {
            List<RunningScript> own = running.scriptsOf(entity);
            if (index < own.size()) switchScript(own.get(index), on);
        }
    }

    /** Starts every use of a script file again, from its text on the disk. A script that the user has turned off stays off. */
    public void reloadScript(String path) {
        // A scene may spell the path in another case, or with backslashes.
        Stream.concat(Stream.of(path), running.allScripts().map(script -> script.path))
                .filter(spelling ->
                        SlashPaths.of(spelling).replaceFirst("^\\./", "").equalsIgnoreCase(path))
                .distinct()
                .toList()
                .forEach(this::restartAll);
    }

    private void restartAll(String path) {
        if (!running.recompile(path)) return;
        for (RunningScript script :
                running.allScripts().filter(one -> one.path.equals(path)).toList()) {
            if (script.enabled || script.hasGivenUp) {
                running.restart(script);
            } else {
                running.forget(script);
            }
        }
    }

    private void switchScript(RunningScript script, boolean on) {
        if (on && (script.scope == null || script.hasGivenUp)) {
            running.restart(script);
        } else {
            running.enable(script.entity, script.index, on);
        }
    }

    private void changeValues(World.Entity entity, EntityDef before, EntityDef after) {
        World world = running.world();
        EntityDef next = world.toEntityDef(entity).withChanges(before, after);
        world.names.set(entity, next.name());
        world.transforms.set(entity, next.transform());
        world.cameras.set(entity, next.camera());
        if (Objects.equals(before.renderable(), after.renderable())) return;
        if (next.renderable() != null) running.report(running.assets().load(next.renderable()));
        world.setRenderable(entity, next.renderable(), running.assets());
    }

    /** A script that stays in the list keeps its variables. The scripts that other scripts attached stay at the end. */
    private void changeScripts(World.Entity entity, List<EntityDef.ScriptRef> before, List<EntityDef.ScriptRef> after) {
        List<RunningScript> own = running.scriptsOf(entity);
        int listed = Math.min(before.size(), own.size());
        List<RunningScript> unused = new ArrayList<>(own.subList(0, listed));
        List<RunningScript> next = new ArrayList<>();
        List<Runnable> switches = new ArrayList<>();
        for (EntityDef.ScriptRef wanted : after) {
            RunningScript kept = unused.stream()
                    .filter(script -> script.path.equals(wanted.path()))
                    .findFirst()
                    .orElse(null);
            unused.remove(kept);
            RunningScript script = kept == null ? new RunningScript(entity, 0, wanted) : kept;
            if (kept == null || before.get(kept.index).enabled() != wanted.enabled()) {
                switches.add(() -> switchScript(script, wanted.enabled()));
            }
            next.add(script);
        }
        unused.forEach(running::forget);
        own.subList(0, listed).clear();
        own.addAll(0, next);
        for (int i = 0; i < own.size(); i++) own.get(i).index = i;
        switches.forEach(Runnable::run);
        running.updateScriptRefs(entity, own);
    }

    private List<World.Entity> withId(int id) {
        return running.editedEntities().filter(entity -> idOf(entity) == id).toList();
    }

    private int idOf(World.Entity entity) {
        return requireNonNull(running.world().origins.get(entity)).id();
    }

    private static Map<Integer, EntityDef> byId(SceneDef scene) {
        return scene.entities().stream().collect(Collectors.toMap(EntityDef::id, Function.identity()));
    }
}
