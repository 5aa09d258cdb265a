package pegbar.model.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class SceneMergeTest {
    @Test
    void scenesMergeByTheNamesOfTheirEntities() {
        SceneDef base = SceneDef.EMPTY
                .withAdded(EntityDef.withName("a"))
                .withAdded(EntityDef.withName("b"))
                .withAdded(EntityDef.withName("c"));
        SceneDef mine = base.without(-1)
                .with(-2, entity -> entity.withCamera(CameraLens.DEFAULT))
                .withAdded(EntityDef.withName("mine"));
        SceneDef theirs =
                base.with(-3, entity -> entity.withCamera(CameraLens.DEFAULT)).withAdded(EntityDef.withName("theirs"));
        assertEquals(
                List.of("b true", "c true", "theirs false", "mine false"),
                new SceneMerge(true)
                        .of(base, mine, theirs).entities().stream()
                                .map(entity -> entity.name() + " " + (entity.camera() != null))
                                .toList());
        Transform moved = Transform.IDENTITY.withPosition(new org.joml.Vector3d(1, 0, 0));
        SceneMerge merge = new SceneMerge(false);
        List<EntityDef> both = merge.of(
                        base, mine, base.with(-1, entity -> entity.with(moved)).with(-2, entity -> entity.with(moved)))
                .entities();
        assertEquals(
                List.of(List.of("a"), "a", moved, CameraLens.DEFAULT),
                List.of(
                        merge.conflicts(),
                        both.get(0).name(),
                        both.get(1).transform(),
                        both.get(1).camera()));
    }
}
