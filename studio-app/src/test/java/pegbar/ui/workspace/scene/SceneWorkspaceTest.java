package pegbar.ui.workspace.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.scene.EntityDef;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.testing.TestRequirements;
import pegbar.ui.WindowTestBase;
import pegbar.ui.viewport.RendererChoice;

@LongRun
class SceneWorkspaceTest extends WindowTestBase {
    private List<EntityDef> entities() {
        return fx(() -> studio.projectSession().scene().entities());
    }

    private boolean shows(int colour) {
        return IntStream.of(canvas().pixels()).anyMatch(pixel -> pixel == colour);
    }

    private void awaitScene() {
        await(
                "the scene opens",
                () -> studio.workspace().isScene()
                        && studio.projectSession().front().get() != null);
        settle();
    }

    @Test
    void placePickAttachPlayStopSaveAndReopen() throws IOException {
        Path root = Files.createDirectories(folder.resolve("game"));
        chosen = root;
        command("new scene project");
        awaitScene();
        chosen = TestImages.png(folder.resolve("tile.png"), 1, 1, 0xFF20C040);
        shortcut(KeyCode.I);
        await("it is listed", () -> lookup("tile.png").tryQuery().isPresent());
        doubleClickOn("tile.png");
        await("it shows", () -> shows(0xFF20C040));
        moveTo("#viewport").moveBy(-200, -200).clickOn();
        await(
                "nothing is selected",
                () -> !lookup("#entity-name")
                        .query()
                        .getParent()
                        .getParent()
                        .getParent()
                        .isVisible());
        moveTo("#viewport").moveBy(70, -70).clickOn();
        await("it is picked and outlined", () -> text("entity-under-pointer").equals("tile") && shows(0xFFFFB020));
        push(KeyCode.X).moveTo("#viewport").moveBy(70, 0).drag().dropBy(120, 0);
        double x = entities().get(0).transform().position().x();
        assertTrue(x == 0.75 || x == 1, () -> "x is " + x);
        fill("entity-position-0", "-0,5");
        push(KeyCode.ENTER);
        Fixtures.write(
                root.resolve("scripts/Rise.js"),
                "function on_update(dt, input) {\n if (input.is_pressed('KeyW')) { entity.y += 1; world.spawn_entity('Spark', 0, 0, 0); }\n if (input.is_held('ShiftRight')) oops();\n}");
        await("the script is listed", () -> lookup("Rise.js").tryQuery().isPresent());
        interact(() ->
                lookup("#entity-attach").<MenuButton>query().getItems().get(0).fire());
        List<EntityDef> before = entities();
        clickOn("#scene-play");
        await(
                "it plays",
                () -> studio.projectSession().playing().get()
                        && window.viewport().node().isFocused());
        push(KeyCode.W);
        await(
                "it rises",
                () -> text("entity-position-1").equals("1")
                        && lookup("Spark").tryQuery().isPresent());
        assertFalse(fx(() -> lookup("#entity-position-1").query().isDisabled()));
        push(KeyCode.F6);
        assertEquals(before, entities());
        assertEquals("0", fx(() -> text("entity-position-1")));
        shortcut(KeyCode.S);
        push(KeyCode.F6).press(KeyCode.SHIFT);
        await(
                "it fails and is unticked",
                () -> text("scene-errors").startsWith("scripts/Rise.js:3: ")
                        && !lookup("#script-on-0").<CheckBox>query().isSelected());
        release(KeyCode.SHIFT).push(KeyCode.F6);
        assertFalse(entities().get(0).scripts().get(0).enabled());
        command("revert");
        assertTrue(entities().get(0).scripts().get(0).enabled());
        shortcut(KeyCode.Z);
        assertFalse(entities().get(0).scripts().get(0).enabled());
        shortcut(KeyCode.Z);
        command("close the project");
        await("it closes", () -> !studio.workspace().isScene());
        open(root.resolve("project.json"));
        awaitScene();
        assertEquals(List.of(before.get(0).withIdAndName(0, "tile")), entities());
        assertEquals(-0.5, entities().get(0).transform().position().x());
    }

    @Test
    void anUnsavedEditOfACharacterAndASavedEffectShowInTheScene() throws IOException {
        Path root = sample(Sample.COURTYARD).getParent();
        open(root.resolve("project.json"));
        awaitScene();
        await("Pip shows", () -> shows(0xFFFFD9B3));
        open(root.resolve("assets/characters/pip/pip.character.json"));
        shortcut(KeyCode.DIGIT4);
        settle();
        interact(() -> lookup("#zone-ramp-0").<ChoiceBox<String>>query().setValue("moss"));
        shortcut(KeyCode.DIGIT6);
        await("the edit shows", () -> shows(0xFF9BCB72) && !shows(0xFFFFD9B3));
        command("new effect");
        await(
                "it is on",
                () -> studio.projectSession().project().get().effects().size() == 2);
        await("it tints", () -> !shows(0xFF9BCB72));
        Files.writeString(root.resolve("effects/Effect.glsl"), "\nvec4 effect(vec2 uv) { return oops; }");
        await("the error shows", () -> text("scene-errors").startsWith("effects/Effect.glsl, line 2"));
        Files.writeString(root.resolve("effects/Effect.glsl"), "vec4 effect(vec2 uv) { return vec4(1, 0, 1, 1); }");
        await(
                "it is tried again",
                () -> shows(0xFFFF00FF) && text("scene-errors").isEmpty());
        interact(() -> window.viewport().useRenderer(RendererChoice.CPU));
        await("it says what cannot be shown", () -> text("scene-note").contains("cannot be shown without OpenGL"));
    }

    @BeforeEach
    void needsADriver() {
        TestRequirements.gl(() -> GlRenderer.open(GlOptions.LIVE)).close();
    }
}
