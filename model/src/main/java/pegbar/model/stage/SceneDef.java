package pegbar.model.stage;

import java.util.List;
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

    public Optional<EntityDef> entity(int id) {
        return entities.stream().filter(entity -> entity.id() == id).findFirst();
    }

    /** Adds one at the end, under a name and an id that are new. Those of a file's own entities are never negative. */
    public SceneDef plus(EntityDef entity) {
        int id = Math.min(0, entities.stream().mapToInt(EntityDef::id).min().orElse(0)) - 1;
        return new SceneDef(Stream.concat(
                        entities.stream(),
                        Stream.of(entity.as(
                                id,
                                FrameNames.free(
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

    public SceneDef renamingScript(String from, String to) {
        return new SceneDef(entities.stream()
                .map(entity -> entity.withScripts(all -> all.replaceAll(
                        script -> script.path().equals(from) ? new EntityDef.ScriptRef(to, script.enabled()) : script)))
                .toList());
    }
}
