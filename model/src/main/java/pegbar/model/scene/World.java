package pegbar.model.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Entities, and a store for each of their components. One thread. */
public final class World {
    /** A handle of an entity. Slots are reused, and a handle from an older generation of its slot reads and writes nothing. */
    public record Entity(int slot, int generation) {}

    private final List<ComponentStore<?>> stores = new ArrayList<>();
    private final Set<Entity> alive = new LinkedHashSet<>();
    private final Deque<Integer> free = new ArrayDeque<>();
    private int[] generations = new int[64];
    private int slots;

    public final ComponentStore<String> names = newStore();
    public final ComponentStore<Transform> transforms = newStore();
    public final ComponentStore<Renderable> renderables = newStore();
    public final ComponentStore<CameraLens> cameras = newStore();
    public final ComponentStore<List<EntityDef.ScriptRef>> scripts = newStore();
    public final ComponentStore<EntityAnimator> animators = newStore();

    /** The definition that each entity was made from. An entity that a script spawned has none. */
    public final ComponentStore<EntityDef> origins = newStore();

    /** One kind of component. */
    public final class ComponentStore<T> {
        private final List<@Nullable T> values = new ArrayList<>();

        public @Nullable T get(Entity entity) {
            return isAlive(entity) && entity.slot < values.size() ? values.get(entity.slot) : null;
        }

        /** Null removes the component. */
        public void set(Entity entity, @Nullable T value) {
            if (!isAlive(entity)) return;
            while (values.size() <= entity.slot) values.add(null);
            values.set(entity.slot, value);
        }

        /** The components as they are now, by slot. */
        public List<@Nullable T> copy() {
            return new ArrayList<>(values);
        }
    }

    public <T> ComponentStore<T> newStore() {
        ComponentStore<T> componentStore = new ComponentStore<>();
        stores.add(componentStore);
        return componentStore;
    }

    public boolean isAlive(Entity entity) {
        return generations[entity.slot] == entity.generation;
    }

    /** The living entities, oldest first. */
    public List<Entity> entities() {
        return new ArrayList<>(alive);
    }

    public int size() {
        return alive.size();
    }

    public Entity spawn(String name, Transform transform) {
        int slot = free.isEmpty() ? slots++ : free.pop();
        if (slot == generations.length) generations = Arrays.copyOf(generations, 2 * slot);
        Entity entity = new Entity(slot, generations[slot]);
        alive.add(entity);
        names.set(entity, name);
        transforms.set(entity, transform);
        scripts.set(entity, List.of());
        return entity;
    }

    public List<Entity> add(SceneDef scene, SceneAssets assets) {
        List<Entity> added = new ArrayList<>();
        for (EntityDef def : scene.entities()) {
            Entity entity = spawn(def.name(), def.transform());
            origins.set(entity, def);
            cameras.set(entity, def.camera());
            scripts.set(entity, def.scripts());
            setRenderable(entity, def.renderable(), assets);
            added.add(entity);
        }
        return added;
    }

    public void setRenderable(Entity entity, @Nullable Renderable renderable, SceneAssets assets) {
        renderables.set(entity, renderable);
        animators.set(
                entity,
                renderable instanceof Renderable.AnimatedCharacter animatedCharacter
                        ? assets.character(animatedCharacter)
                                .map(sceneCharacter -> new EntityAnimator(
                                        sceneCharacter, animatedCharacter.clip(), animatedCharacter.facing()))
                                .orElse(null)
                        : null);
    }

    public void despawn(Entity entity) {
        if (!alive.remove(entity)) return;
        stores.forEach(componentStore -> componentStore.set(entity, null));
        generations[entity.slot]++;
        free.push(entity.slot);
    }

    /** The current state of an entity. It has the id of its definition, or for a spawned entity an id that no scene uses. */
    public EntityDef toEntityDef(Entity entity) {
        EntityDef origin = origins.get(entity);
        return new EntityDef(
                origin == null ? Integer.MAX_VALUE - entity.slot : origin.id(),
                requireNonNull(names.get(entity)),
                requireNonNull(transforms.get(entity)),
                renderables.get(entity),
                requireNonNull(scripts.get(entity)),
                cameras.get(entity));
    }

    /** The first active camera. */
    public Optional<SceneCamera> activeViewpoint() {
        for (Entity entity : alive) {
            CameraLens lens = cameras.get(entity);
            if (lens != null && lens.active()) {
                return Optional.of(SceneCamera.of(requireNonNull(transforms.get(entity)), lens));
            }
        }
        return Optional.empty();
    }
}
