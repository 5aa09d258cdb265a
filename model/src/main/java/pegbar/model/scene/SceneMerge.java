package pegbar.model.scene;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges two sets of edits to one scene. Entities are matched by name, and each component is merged separately. */
public final class SceneMerge {
    private final boolean keepMine;
    private final Set<String> conflicts = new LinkedHashSet<>();

    /** {@code keepMine} says who wins where both changed one component. */
    public SceneMerge(boolean keepMine) {
        this.keepMine = keepMine;
    }

    /** The names of the entities that both sides changed differently, in the merges so far. */
    public List<String> conflicts() {
        return List.copyOf(conflicts);
    }

    /** An entity that I renamed is recognised by its id in {@code base}. The result has the ids of {@code theirs}. */
    public SceneDef of(SceneDef base, SceneDef mine, SceneDef theirs) {
        Map<List<Object>, EntityDef> before = base.byName();
        Map<List<Object>, EntityDef> after = byOldName(mine, before);
        Map<List<Object>, EntityDef> other = theirs.byName();
        SceneDef merged = theirs;
        for (List<Object> key : Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .toList()) {
            EntityDef was = before.get(key);
            EntityDef own = after.get(key);
            EntityDef their = other.get(key);
            if (own != null && their != null) {
                merged = merged.with(their.id(), old -> entity(was == null ? EntityDef.withName("") : was, own, their));
            } else if (pick(key.get(0).toString(), withoutId(was), withoutId(own), withoutId(their))
                    .isEmpty()) {
                merged = their == null ? merged : merged.without(their.id());
            } else if (own != null) {
                merged = merged.withAdded(own);
            }
        }
        return merged;
    }

    /** My entities by name. One that I renamed is under the name that it had before. */
    private static Map<List<Object>, EntityDef> byOldName(SceneDef mine, Map<List<Object>, EntityDef> before) {
        Map<List<Object>, EntityDef> now = mine.byName();
        Map<Integer, List<Object>> lostNames = new HashMap<>();
        before.forEach((name, entity) -> {
            if (entity.id() >= 0 && !now.containsKey(name)) lostNames.put(entity.id(), name);
        });
        Map<List<Object>, EntityDef> all = new LinkedHashMap<>();
        now.forEach((name, entity) ->
                all.put(before.containsKey(name) ? name : lostNames.getOrDefault(entity.id(), name), entity));
        return all;
    }

    private static Optional<EntityDef> withoutId(@Nullable EntityDef entity) {
        return Optional.ofNullable(entity).map(one -> one.withIdAndName(0, one.name()));
    }

    private EntityDef entity(EntityDef was, EntityDef own, EntityDef their) {
        String name = own.name();
        return new EntityDef(
                their.id(),
                name,
                pick(name, was.transform(), own.transform(), their.transform()),
                pick(
                                name,
                                Optional.ofNullable(was.renderable()),
                                Optional.ofNullable(own.renderable()),
                                Optional.ofNullable(their.renderable()))
                        .orElse(null),
                pick(name, was.scripts(), own.scripts(), their.scripts()),
                pick(
                                name,
                                Optional.ofNullable(was.camera()),
                                Optional.ofNullable(own.camera()),
                                Optional.ofNullable(their.camera()))
                        .orElse(null));
    }

    private <T> T pick(String name, T base, T mine, T theirs) {
        if (mine.equals(base) || mine.equals(theirs)) return theirs;
        if (theirs.equals(base)) return mine;
        conflicts.add(name);
        return keepMine ? mine : theirs;
    }
}
