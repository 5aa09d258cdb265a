package pegbar.io.script;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectAssets;
import pegbar.io.testing.Fixtures;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.SceneDef;

class LiveEditsTest {
    private static final int HERO = -1;

    @TempDir
    Path folder;

    private final List<ScriptError> errors = new ArrayList<>();
    private Project project;
    private SceneDef scene;
    private RunningScene running;

    @BeforeEach
    void create() {
        project = Project.create(folder.resolve("game"), Fixtures.WRITER);
        write("Walk", "entity.x += 1;");
    }

    private void write(String name, String body) {
        Fixtures.write(project.file("scripts/" + name + ".js"), "var n = 0; function on_update() { " + body + " }");
    }

    private static EntityDef.ScriptRef ref(String name) {
        return new EntityDef.ScriptRef("scripts/" + name + ".js", true);
    }

    private void play(String... scripts) {
        scene = SceneDef.EMPTY.withAdded(EntityDef.withName("hero")
                .withScripts(all -> Stream.of(scripts).map(LiveEditsTest::ref).forEach(all::add)));
        running = new RunningScene(project, new ProjectAssets(project, List.of()), scene, errors::add);
    }

    private void edit(UnaryOperator<SceneDef> change) {
        SceneDef before = scene;
        scene = change.apply(before);
        running.edit(edits -> edits.changeScene(before, scene));
    }

    /** Each entity's name, x and y, after so many more frames. */
    private String after(int frames) {
        for (int i = 0; i < frames; i++) running.step(0.5);
        return running.world().entities().stream()
                .map(running.world()::toEntityDef)
                .map(entity -> entity.name() + " "
                        + (int) entity.transform().position().x() + " "
                        + (int) entity.transform().position().y())
                .collect(Collectors.joining(", "));
    }

    @Test
    void anEditedNumberChangesAndWhatTheScriptsDidStays() {
        play("Walk");
        assertEquals("hero 3 0", after(3));
        edit(old -> old.with(HERO, hero -> hero.with(hero.transform().withPosition(new Vector3d(0, 7, 0)))));
        assertEquals("hero 4 7", after(1));
        edit(old -> old.withAdded(EntityDef.withName("twin").withScripts(all -> all.add(ref("Walk")))));
        assertEquals("hero 6 7, twin 2 0", after(2));
        edit(old -> old.without(HERO));
        assertEquals("twin 3 0", after(1));
    }

    @Test
    void aSavedScriptAppliesAndOneWithASyntaxErrorLeavesTheOldVersionRunning() {
        play("Walk");
        after(2);
        write("Walk", "entity.x += 10;");
        running.edit(edits -> edits.reloadScript("scripts/Walk.js"));
        assertEquals("hero 12 0", after(1));
        write("Walk", "entity.x += ;");
        running.edit(edits -> edits.reloadScript("scripts/Walk.js"));
        assertEquals("hero 22 0", after(1));
        assertEquals(1, errors.size());
        assertTrue(errors.get(0).toString().startsWith("scripts/Walk.js:1: "));
    }

    @Test
    void aScriptThatWasTurnedOffForFailingRunsAgainOnceItIsMended() {
        write("Walk", "oops();");
        play("Walk");
        after(6);
        assertFalse(running.sceneWithFailedScriptsDisabled(scene)
                .entities()
                .get(0)
                .scripts()
                .get(0)
                .enabled());
        write("Walk", "entity.x += 2;");
        running.edit(edits -> edits.reloadScript("scripts/Walk.js"));
        assertEquals("hero 4 0", after(2));
        assertEquals(scene, running.sceneWithFailedScriptsDisabled(scene));
    }

    @Test
    void scriptsThatStayInTheListKeepTheirVariables() {
        write("Count", "entity.y = ++n;");
        play("Count");
        after(2);
        edit(old -> old.with(HERO, hero -> hero.withScripts(all -> all.add(ref("Walk")))));
        assertEquals("hero 1 3", after(1));
        edit(old -> old.with(HERO, hero -> hero.withScripts(Collections::reverse)));
        assertEquals("hero 2 4", after(1));
        running.edit(edits -> edits.switchScript(HERO, 0, false));
        assertEquals("hero 2 5", after(1));
        edit(old -> old.with(HERO, hero -> hero.withScripts(all -> all.remove(1))));
        assertEquals("hero 2 5", after(1));
        assertEquals(List.of(), errors);
    }

    @Test
    void aChangeOfSceneUsesUnsavedEditsAndLeavesTheOtherScenesEntitiesAlone() {
        write("Door", "scene.change('scenes/main.json');");
        play("Door");
        SceneDef unsaved = SceneDef.EMPTY.withAdded(EntityDef.withName("guest"));
        running.edit(edits -> edits.useOpenScenes(
                Map.of(project.file("scenes/main.json"), unsaved), project.file("scenes/yard.json")));
        assertEquals("guest 0 0", after(1));
        edit(old -> old.without(HERO).withAdded(EntityDef.withName("late")).withAdded(EntityDef.withName("later")));
        assertEquals("guest 0 0", after(1));
    }
}
