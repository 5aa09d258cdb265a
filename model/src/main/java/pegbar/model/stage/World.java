package pegbar.model.stage;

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
    /** Slots are used again, and a handle of an old generation reads and writes nothing. */
    public record Entity(int slot, int generation) {}

    private final List<Store<?>> stores = new ArrayList<>();
    private final Set<Entity> alive = new LinkedHashSet<>();
    private final Deque<Integer> free = new ArrayDeque<>();
    private int[] generations = new int[64];
    private int slots;

    public final Store<String> names = newStore();
    public final Store<Transform> transforms = newStore();
    public final Store<Renderable> renderables = newStore();
    public final Store<Lens> cameras = newStore();
    public final Store<List<EntityDef.ScriptRef>> scripts = newStore();
    public final Store<Animator> animators = newStore();

    /** What an entity was made from, unless a script spawned it. */
    public final Store<EntityDef> origins = newStore();

    /** One kind of component. */
    public final class Store<T> {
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

    public <T> Store<T> newStore() {
        Store<T> store = new Store<>();
        stores.add(store);
        return store;
    }

    public boolean isAlive(Entity entity) {
        return generations[entity.slot] == entity.generation;
    }

    /** The earliest first. */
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

    public List<Entity> add(SceneDef scene, Props props) {
        List<Entity> added = new ArrayList<>();
        for (EntityDef def : scene.entities()) {
            Entity entity = spawn(def.name(), def.transform());
            origins.set(entity, def);
            cameras.set(entity, def.camera());
            scripts.set(entity, def.scripts());
            show(entity, def.renderable(), props);
            added.add(entity);
        }
        return added;
    }

    public void show(Entity entity, @Nullable Renderable renderable, Props props) {
        renderables.set(entity, renderable);
        animators.set(
                entity,
                renderable instanceof Renderable.Actor actor
                        ? props.puppet(actor)
                                .map(puppet -> new Animator(puppet, actor.clip(), actor.facing()))
                                .orElse(null)
                        : null);
    }

    public void despawn(Entity entity) {
        if (!alive.remove(entity)) return;
        stores.forEach(store -> store.set(entity, null));
        generations[entity.slot]++;
        free.push(entity.slot);
    }

    /** An entity as it is now, under its origin's id, or else under one that no scene uses. */
    public EntityDef describe(Entity entity) {
        EntityDef origin = origins.get(entity);
        return new EntityDef(
                origin == null ? Integer.MAX_VALUE - entity.slot : origin.id(),
                requireNonNull(names.get(entity)),
                requireNonNull(transforms.get(entity)),
                renderables.get(entity),
                requireNonNull(scripts.get(entity)),
                cameras.get(entity));
    }

    /** What the first active camera sees. */
    public Optional<Viewpoint> view() {
        for (Entity entity : alive) {
            Lens lens = cameras.get(entity);
            if (lens != null && lens.active()) {
                return Optional.of(Viewpoint.of(requireNonNull(transforms.get(entity)), lens));
            }
        }
        return Optional.empty();
    }
}
