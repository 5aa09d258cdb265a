package pegbar.io.script;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.io.Limits;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectAssets;
import pegbar.io.testing.Fixtures;
import pegbar.model.clip.Facing;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.Renderable;
import pegbar.model.scene.SceneDef;
import pegbar.model.scene.ScriptInput;
import pegbar.model.scene.Transform;

class RunningSceneTest {
    @TempDir
    Path folder;

    private final List<ScriptError> errors = new ArrayList<>();
    private Project project;
    private SceneDef scene = SceneDef.EMPTY;
    private RunningScene running;
    private int scripts;

    @BeforeEach
    void create() {
        project = Project.create(folder.resolve("game"), Fixtures.WRITER);
    }

    private String script(String text) {
        String path = "scripts/s" + scripts++ + ".js";
        Fixtures.write(project.file(path), text);
        return path;
    }

    private static String update(String body) {
        return "function on_update(dt, input) {\n" + body + "\n}";
    }

    private void entity(String name, String... texts) {
        List<EntityDef.ScriptRef> own = Stream.of(texts)
                .map(text -> new EntityDef.ScriptRef(script(text), !text.startsWith("/*off*/")))
                .toList();
        scene = scene.withAdded(EntityDef.withName(name).withScripts(all -> all.addAll(own)));
    }

    /** Each entity's name and x, after so many more frames of half a second. */
    private String after(int frames) {
        if (running == null) {
            running = new RunningScene(project, new ProjectAssets(project, List.of()), scene, errors::add);
        }
        for (int i = 0; i < frames; i++) running.step(0.5);
        return running.world().entities().stream()
                .map(running.world()::toEntityDef)
                .map(entity -> entity.name() + " "
                        + DecimalText.formatRounded(
                                entity.transform().position().x(), 3))
                .collect(Collectors.joining(", "));
    }

    private void assertRunsWithoutErrors(String expected, int frames) {
        assertEquals(expected, after(frames), errors::toString);
        assertEquals(List.of(), errors);
    }

    @Test
    void eachAttachmentHasItsOwnVariablesAndTheyRunInOrder() {
        entity(
                "a",
                "var n = 0; function on_start() { entity.x = 1; } const on_update = dt => { entity.x += ++n * dt; };",
                "let on_update = function () { entity.x *= 10; };");
        scene = scene.withAdded(scene.entities().get(0).withIdAndName(0, "b"));
        assertRunsWithoutErrors("a 1, b 1", 0);
        assertRunsWithoutErrors("a 160, b 160", 2);
    }

    @Test
    void transformsActAsThePageSays() {
        entity("a", update("entity.rotate(0, Math.PI / 2, 0); entity.translate(1, 0, 0); entity.scale(2, 1, 3);"));
        assertRunsWithoutErrors("a 2", 2);
        Transform transform =
                running.world().transforms.get(running.world().entities().get(0));
        assertEquals(new Vector3d(4, 1, 9), transform.scale());
        assertEquals(1, Math.abs(transform.rotation().y()), 1e-9);
    }

    @Test
    void whatIsFoundReadsAsTheFrameBeganAndItsWritesUndoNothing() {
        entity("mover", update("entity.x += 1; entity.y += 1; entity.set_name('moved');"));
        entity(
                "watcher",
                update(
                        "var m = world.find('mover'); if (m === null) { entity.x = -1; return; } entity.x = m.x + 5; m.z = 7; entity.set_name(m.name());"));
        assertRunsWithoutErrors("moved 1, mover 5", 1);
        assertEquals(
                new Vector3d(1, 1, 7),
                running.world()
                        .transforms
                        .get(running.world().entities().get(0))
                        .position());
    }

    @Test
    void spawnedHandlesLastAndRemovedEntitiesStop() {
        String child = script("function on_start() { entity.set_name('started'); }");
        entity(
                "a",
                "var kid; function on_start() { kid = world.spawn_entity('kid', 1, 0, 0); kid.attach_script('" + child
                        + "'); }" + update("kid.x += 1;"));
        entity(
                "b",
                update("entity.despawn(); entity.x = 9; world.spawn_entity('heir', 0, 0, 0); entity.set_name('lost');"),
                update("world.spawn_entity('never', 0, 0, 0);"));
        assertRunsWithoutErrors("a 0, started 3, heir 0", 2);
    }

    @Test
    void switchesCountFromZeroAndNeverStartAScript() {
        entity(
                "a",
                update("entity.x += 1;"),
                "/*off*/" + update("entity.x += 100;"),
                update(
                        "entity.set_script_enabled(-4, false); entity.set_script_enabled(1, true); entity.set_script_enabled(9, true); entity.detach_renderable();"));
        assertRunsWithoutErrors("a 1", 3);
    }

    @Test
    void aSceneChangeKeepsOnlyThePersistentWithTheirState() {
        entity(
                "hero",
                "var n = 0; function on_start() { entity.set_persistent(true); }"
                        + update(
                                "entity.x = ++n; if (n === 1) scene.change('scenes/gone.json'); if (n === 2) scene.change('scenes/main.json');"));
        entity("rock");
        Fixtures.write(
                project.file("scenes/main.json"),
                "{\"entities\": [{\"name\": \"hero\", \"scripts\": [{\"path\": \""
                        + script("function on_start() { entity.x = 50; }") + "\"}]}]}");
        assertEquals("hero 1, rock 0", after(1));
        assertTrue(errors.remove(0).message().contains("scenes" + File.separator + "gone.json"));
        assertRunsWithoutErrors("hero 3, hero 50", 2);
    }

    @Test
    void inputTellsPressesFromHolds() {
        entity(
                "a",
                update(
                        "entity.x += input.is_held('KeyW') + 10 * input.is_pressed('KeyW') + 100 * input.is_mouse_pressed('Left') + 1000 * input.mouse_dx() + 10000 * input.mouse_wheel() + input.is_held('Nothing'); entity.set_name(input.mouse_x() + ':' + input.mouse_y());"));
        after(0);
        running.input().press("KeyW");
        running.input().press(ScriptInput.buttonName("Left"));
        running.input().moveTo(new Vec2(5, 5));
        running.input().moveTo(new Vec2(7, 6));
        running.input().scroll(3);
        assertRunsWithoutErrors("7:6 32111", 1);
        running.input().press("KeyW");
        assertRunsWithoutErrors("7:6 32112", 1);
    }

    @Test
    void errorsHaveLinesStopNothingElseAndFiveInARowUntick() {
        entity("always", update("entity.x += 1;\nnothing();"));
        entity("sometimes", "var n = 0;" + update("entity.x = ++n; if (n % 5) throw 'no';"));
        entity("start", "function on_start() { throw new Error('no'); }" + update("entity.x += 1;"));
        entity("top", update("entity.x += 1;") + "null.x;", "\n\nfunction (");
        assertEquals("always 5, sometimes 12, start 12, top 0", after(12));
        assertEquals(
                List.of("scripts/s2.js:1", "scripts/s3.js:3", "scripts/s4.js:3", "scripts/s0.js:3", "scripts/s1.js:2"),
                errors.stream()
                        .map(error -> error.script() + ":" + error.line())
                        .distinct()
                        .toList());
        assertEquals(
                List.of(false, true, true, true),
                running.sceneWithFailedScriptsDisabled(scene).entities().stream()
                        .map(entity -> entity.scripts().get(0).enabled())
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "entity.x = '1'",
                "entity.x = NaN",
                "entity.translate(1)",
                "entity.set_persistent(1)",
                "world.find(3)",
                "entity.play('idle')",
                "java.lang.Math.abs(1)",
                "Packages.java",
                "entity.getClass()",
                "try { entity.set_sprite('none.png') } catch (e) { e.javaException.getClass() }",
                "entity.set_sprite('../outside.png')",
                "scene.change('../outside.json')",
                "Math.abs = 1; if (Math.abs !== 1) throw 'sealed'",
                "for (;;) try { for (;;); } catch (e) {} finally { continue; }",
                "(function f() { f(); })()",
                "(function f() { [1].map(f); })()",
                "for (;;) world.spawn_entity('a', 0, 0, 0)",
                "for (;;) entity.attach_script('scripts/none.js')",
                "for (;;) scene.change('scenes/main.json')",
                "for (;;) entity.scale(1e9, 1, 1)",
                "/(a+)+b/.test('a'.repeat(60))",
                "for (;;) screen.draw_rect(0, 0, 1, 1, 0, 'white')"
            })
    void misuseAndEndlessScriptsEndAsScriptErrors(String body) {
        Fixtures.image(folder.resolve("outside.png"), 1, 1);
        Fixtures.write(folder.resolve("outside.json"), "{\"entities\": []}");
        entity("bad", update(body));
        entity("good", "function on_start() { entity.set_persistent(true); }" + update("entity.x += 1;"));
        assertTrue(after(1).contains("good 1"));
        assertEquals("scripts/s0.js", errors.get(0).script());
    }

    @Test
    void scriptsThatSpawnCopiesOfThemselvesAtTheStartAreStopped() {
        entity(
                "a",
                "function on_start() { for (var i = 0; i < 2; i++) world.spawn_entity('a', 0, 0, 0).attach_script('scripts/s0.js'); }");
        after(0);
        assertEquals(Limits.ENTITIES, running.world().size());
        assertTrue(errors.get(0).message().contains("limit"));
    }

    @Test
    void clipsPlayFinishAndTellTheirEvents() {
        Fixtures.image(project.file("assets/hero.png"), 4, 4);
        Fixtures.write(project.file("assets/hero.xml"), Fixtures.sparrow("a0000", "a0001", "a0002"));
        Fixtures.write(project.file("assets/hero.character.json"), """
                {"format_version": 1, "sheets": ["hero.xml"], "animations": [{"name": "idle", "prefix": "a", "loop": true},
                  {"name": "hit", "prefix": "a", "fps": 2, "events": [{"frame": 0, "name": "A"}, {"frame": 2, "name": "C"}]}]}""");
        entity(
                "",
                "var n = 0; function on_animation_event(name) { entity.set_name(entity.name() + name); }"
                        + update(
                                "entity.x += entity.animation_finished(); if (++n < 4) entity.play('hit'); if (n === 6) entity.force_play('hit');"));
        scene = scene.with(
                -1,
                entity -> entity.withRenderable(
                        new Renderable.AnimatedCharacter("assets/hero.character.json", "", "idle", Facing.DOWN)));
        assertRunsWithoutErrors("AC 0", 3);
        assertRunsWithoutErrors("AC 2", 2);
        assertRunsWithoutErrors("ACA 3", 1);
    }
}
