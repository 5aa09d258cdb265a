package pegbar.io.recovery;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.ops.DiskCopy;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.EntityDef;
import pegbar.model.stage.Lens;
import pegbar.model.stage.SceneDef;
import pegbar.model.stage.SceneMerge;
import pegbar.model.stage.Transform;

class RecoveryFileTest {
    @TempDir
    Path folder;

    @Test
    void theFrozenFirstVersionOpensWhole() throws IOException {
        Path file = folder.resolve("work.zip");
        Files.copy(getClass().getResourceAsStream("work-v1.zip"), file);
        Unsaved work = RecoveryFile.read(file);
        Unsaved.Edited edited = work.tabs().get(0).files().get(0);
        assertEquals(List.of("a.xml", "main.json"), work.names());
        assertEquals(
                List.of("a0000", "b0000", 2, 12.0),
                List.of(
                        edited.base().document().atlas().frames().get(0).name(),
                        edited.mine().atlas().frames().get(0).name(),
                        edited.mine().unsavedImages().get(0).width(),
                        edited.mine()
                                .characters()
                                .get(0)
                                .clips()
                                .get(0)
                                .fields()
                                .number(Role.FPS)));
    }

    @Test
    void aBareAtlassEditedClipsComeBackAndAnyDamageIsSeen() throws IOException {
        DiskCopy base = DiskCopy.read(Fixtures.write(folder.resolve("a.xml"), Fixtures.sparrow("a0000", "b0000")));
        Document mine = base.document()
                .with(base.document()
                        .characters()
                        .get(0)
                        .withClip(
                                1,
                                clip -> clip.with(Role.OFFSET, Value.of(new Vec2(3, -4)))
                                        .with(Role.LOOP, Value.of(true))));
        Path file = folder.resolve("work.zip");
        RecoveryFile.write(
                file,
                new Unsaved(
                        List.of(new Unsaved.Tab(base.path(), List.of(new Unsaved.Edited(base, mine)))),
                        null,
                        List.of(),
                        List.of()));
        Supplier<List<CharacterDef>> read = () ->
                RecoveryFile.read(file).tabs().get(0).files().get(0).mine().characters();
        assertEquals(mine.characters(), read.get());
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(4);
        int refused = 0;
        for (int i = 0; i < 300; i++) {
            byte[] damaged = Arrays.copyOf(whole, i % 2 == 0 ? whole.length : 1 + random.nextInt(whole.length));
            damaged[random.nextInt(damaged.length)] ^= 4;
            Files.write(file, damaged);
            try {
                assertEquals(mine.characters(), read.get());
            } catch (InputException e) {
                refused++;
            }
        }
        assertTrue(refused > 200);
    }

    @Test
    void scenesMergeByTheNamesOfTheirEntities() {
        SceneDef base = SceneDef.EMPTY
                .plus(EntityDef.named("a"))
                .plus(EntityDef.named("b"))
                .plus(EntityDef.named("c"));
        SceneDef mine =
                base.without(-1).with(-2, entity -> entity.seeing(Lens.USUAL)).plus(EntityDef.named("mine"));
        SceneDef theirs = base.with(-3, entity -> entity.seeing(Lens.USUAL)).plus(EntityDef.named("theirs"));
        assertEquals(
                List.of("b true", "c true", "theirs false", "mine false"),
                new SceneMerge(true)
                        .of(base, mine, theirs).entities().stream()
                                .map(entity -> entity.name() + " " + (entity.camera() != null))
                                .toList());
        Transform moved = Transform.HOME.at(new org.joml.Vector3d(1, 0, 0));
        SceneMerge merge = new SceneMerge(false);
        List<EntityDef> both = merge.of(
                        base, mine, base.with(-1, entity -> entity.with(moved)).with(-2, entity -> entity.with(moved)))
                .entities();
        assertEquals(
                List.of(List.of("a"), "a", moved, Lens.USUAL),
                List.of(
                        merge.clashes(),
                        both.get(0).name(),
                        both.get(1).transform(),
                        both.get(1).camera()));
    }
}
