package pegbar.model.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.atlas.FrameNames;

/** A scene as it is edited. Playing makes a {@link World} of it and never changes it, so Stop has nothing to restore. */
public record SceneDef(List<EntityDef> entities) {
    public static final SceneDef EMPTY = new SceneDef(List.of());

    public SceneDef {
        entities = List.copyOf(entities);
    }

    /** The same entities with new ids. Each gets the id of the entity of the same name in another scene, or an unused id if there is none. */
    public SceneDef withIdsOf(SceneDef other) {
        Map<List<Object>, EntityDef> known = other.byName();
        List<EntityDef> all = new ArrayList<>();
        byName().forEach((name, entity) -> all.add(entity.withIdAndName(
                Optional.ofNullable(known.get(name)).map(EntityDef::id).orElse(-1 - all.size()), entity.name())));
        return new SceneDef(all);
    }

    /** The entities by their name and their position among those of the same name. */
    Map<List<Object>, EntityDef> byName() {
        Map<String, Integer> counts = new HashMap<>();
        Map<List<Object>, EntityDef> all = new LinkedHashMap<>();
        entities.forEach(entity ->
                all.put(List.of(entity.name(), counts.merge(entity.name(), 1, Integer::sum)), entity));
        return all;
    }

    /** Adds an entity at the end, with an unused name and id. The ids of entities that were read from a file are never negative. */
    public SceneDef withAdded(EntityDef entity) {
        int id = Math.min(0, entities.stream().mapToInt(EntityDef::id).min().orElse(0)) - 1;
        return new SceneDef(Stream.concat(
                        entities.stream(),
                        Stream.of(entity.withIdAndName(
                                id,
                                FrameNames.uniqueName(
                                        entity.name(),
                                        entities.stream().map(EntityDef::name).collect(Collectors.toSet())))))
                .toList());
    }

    public SceneDef without(int id) {
        return new SceneDef(
                entities.stream().filter(entity -> entity.id() != id).toList());
    }

    public SceneDef with(int id, UnaryOperator<EntityDef> change) {
        return new SceneDef(entities.stream()
                .map(entity -> entity.id() == id ? change.apply(entity) : entity)
                .toList());
    }

    public SceneDef withScriptRenamed(String from, String to) {
        return new SceneDef(entities.stream()
                .map(entity -> entity.withScripts(all -> all.replaceAll(
                        script -> script.path().equals(from) ? new EntityDef.ScriptRef(to, script.enabled()) : script)))
                .toList());
    }
}
