package pegbar.model.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An entity as its scene holds it.
 *
 * @param id stable through edits
 */
public record EntityDef(
        int id,
        String name,
        Transform transform,
        @Nullable Renderable renderable,
        List<ScriptRef> scripts,
        @Nullable CameraLens camera) {
    /** A script by its path from the project's root. */
    public record ScriptRef(String path, boolean enabled) {}

    public EntityDef {
        scripts = List.copyOf(scripts);
    }

    public static EntityDef withName(String name) {
        return new EntityDef(0, name, Transform.IDENTITY, null, List.of(), null);
    }

    public EntityDef withIdAndName(int otherId, String otherName) {
        return new EntityDef(otherId, otherName, transform, renderable, scripts, camera);
    }

    public EntityDef with(Transform other) {
        return new EntityDef(id, name, other, renderable, scripts, camera);
    }

    public EntityDef withRenderable(@Nullable Renderable other) {
        return new EntityDef(id, name, transform, other, scripts, camera);
    }

    public EntityDef withCamera(@Nullable CameraLens other) {
        return new EntityDef(id, name, transform, renderable, scripts, other);
    }

    public EntityDef withScripts(Consumer<List<ScriptRef>> change) {
        List<ScriptRef> all = new ArrayList<>(scripts);
        change.accept(all);
        return new EntityDef(id, name, transform, renderable, all, camera);
    }

    /** This entity with the values that differ between two others. Its scripts stay as they are. */
    public EntityDef withChanges(EntityDef before, EntityDef after) {
        return new EntityDef(
                id,
                before.name.equals(after.name) ? name : after.name,
                transform.withChanges(before.transform, after.transform),
                Objects.equals(before.renderable, after.renderable) ? renderable : after.renderable,
                scripts,
                Objects.equals(before.camera, after.camera) ? camera : after.camera);
    }
}
