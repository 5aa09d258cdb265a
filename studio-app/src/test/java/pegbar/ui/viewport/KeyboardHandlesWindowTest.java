package pegbar.ui.viewport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import pegbar.io.scene.Project;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.ClipMarker;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.grid.GridEdits;
import pegbar.model.layer.ColourZone;
import pegbar.model.layer.Layer;
import pegbar.model.scene.Transform;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

/** Every handle is chosen and moved with keys alone. */
@LongRun
class KeyboardHandlesWindowTest extends WindowTestBase {
    private String hint() {
        settle();
        return fx(() -> window.viewport().handles().hint().get());
    }

    /** Presses K until the hint names a handle. */
    private void choose(String name) {
        for (int i = 0; i < 12; i++) {
            push(KeyCode.K);
            if (hint().contains(name)) return;
        }
        fail("there is no handle for " + name + "; the last hint is " + hint());
    }

    private List<ClipMarker> markers() {
        return fx(() -> ClipMarker.of(shown().clip().orElseThrow()));
    }

    @Test
    void aBoxIsMovedAndResizedAndAnEventGoesToAnotherFrame() {
        open(sample(Sample.EMBER));
        choose("the box “body”");
        push(KeyCode.RIGHT).push(KeyCode.SHIFT, KeyCode.UP);
        assertEquals(new Rect(23, 12, 13, 24), markers().get(0).area());
        choose("top left corner");
        push(KeyCode.LEFT);
        choose("bottom right corner");
        push(KeyCode.DOWN).push(KeyCode.SHIFT, KeyCode.LEFT).push(KeyCode.SHIFT, KeyCode.LEFT);
        assertEquals(new Rect(22, 12, 1, 25), markers().get(0).area());
        assertEquals(Vec2.ZERO, fx(() -> Fixtures.offset(shown().character(), "idle")));

        push(KeyCode.ESCAPE).push(KeyCode.RIGHT);
        assertEquals(new Rect(22, 12, 1, 25), markers().get(0).area());
        assertEquals(
                1,
                fx(() -> Math.abs(Fixtures.offset(shown().character(), "idle").x())));

        push(KeyCode.PAGE_DOWN).push(KeyCode.HOME);
        choose("the event “step”");
        push(KeyCode.RIGHT).push(KeyCode.RIGHT);
        assertEquals(2, markers().get(0).from());
    }

    @Test
    void aBoxOfAFlippedAnimationMovesTheWayOfTheArrow() throws IOException {
        Path file = sample(Sample.EMBER);
        Files.writeString(
                file, Files.readString(file).replace("\"prefix\": \"idle\"", "\"prefix\": \"idle\", \"flip\": true"));
        open(file);
        assertTrue(fx(() -> shown().pose(0).orElseThrow().matrix().m00() < 0));
        choose("the box “body”");
        push(KeyCode.RIGHT);
        assertEquals(new Rect(21, 22, 13, 24), markers().get(0).area());
        choose("bottom right corner");
        push(KeyCode.RIGHT);
        assertEquals(new Rect(20, 22, 14, 24), markers().get(0).area());
    }

    @Test
    void theCameraAGuideAndThePointOfAlignmentNeedNoMouse() {
        open(sample(Sample.JUNO));
        push(KeyCode.C);
        choose("the camera target");
        push(KeyCode.SHIFT, KeyCode.RIGHT).push(KeyCode.DOWN);
        assertEquals(new Vec2(10, 1), fx(() -> shown().character().fields().pair(FieldRole.CAMERA)));

        push(KeyCode.H);
        double y = fx(() -> shown().editor().viewOptions().guides().get(0).at());
        choose("the guide");
        push(KeyCode.UP);
        assertEquals(
                y - 1, fx(() -> shown().editor().viewOptions().guides().get(0).at()));
        push(KeyCode.ENTER);
        assertEquals(List.of(), fx(() -> shown().editor().viewOptions().guides()));

        push(KeyCode.P);
        choose("marks a point of idle");
        push(KeyCode.ENTER).push(KeyCode.PAGE_DOWN).push(KeyCode.HOME).push(KeyCode.ENTER);
        Vec2 before = fx(() -> Fixtures.offset(shown().character(), "singLEFT"));
        // A point that is 10 px to the right of the mark moves the pose 10 px to the left, and Psych subtracts offsets.
        push(KeyCode.SHIFT, KeyCode.RIGHT).push(KeyCode.ENTER);
        assertEquals(before.plus(new Vec2(10, 0)), fx(() -> Fixtures.offset(shown().character(), "singLEFT")));
    }

    @Test
    void anAtlasRectangleAndItsPivotAreSaved() throws IOException {
        Path atlas = sample(Sample.EMBER).resolveSibling("ember.xml");
        open(atlas);
        shortcut(KeyCode.DIGIT2);
        choose("rectangle");
        push(KeyCode.DOWN);
        choose("bottom right corner");
        push(KeyCode.LEFT).push(KeyCode.LEFT);
        choose("the pivot");
        push(KeyCode.SHIFT, KeyCode.DOWN);
        shortcut(KeyCode.S);
        String line = Files.readAllLines(atlas).get(2);
        assertTrue(line.contains("x=\"0\" y=\"1\" width=\"62\" height=\"48\""), line);
        assertTrue(line.contains("pivotX=\"31\" pivotY=\"34\""), line);
    }

    @Test
    void aLayerIsMovedAndAColourIsPicked() {
        open(sample(Sample.PIP));
        shortcut(KeyCode.DIGIT4);
        choose("the layer “");
        push(KeyCode.RIGHT).push(KeyCode.UP);
        assertEquals(
                new Vec2(1, -1), fx(() -> Layer.of(shown().character()).get(3).offset()));
        int zones = fx(() -> ColourZone.of(shown().character()).size());
        command("pick a ramp");
        choose("picks the colour");
        push(KeyCode.SHIFT, KeyCode.DOWN).push(KeyCode.ENTER);
        await("there is a new zone", () -> ColourZone.of(shown().character()).size() == zones + 1);
    }

    @Test
    void theCellsOfAGridAnimationStopAtTheEdgeOfTheSheet() {
        open(sample(Sample.MEADOW));
        shortcut(KeyCode.DIGIT3);
        push(KeyCode.F8);
        choose("the last cell");
        push(KeyCode.RIGHT).push(KeyCode.LEFT).push(KeyCode.LEFT).push(KeyCode.UP);
        choose("the animation's cells");
        push(KeyCode.SHIFT, KeyCode.RIGHT).push(KeyCode.DOWN);
        assertEquals(
                new IntRect(2, 1, 6, 1),
                fx(() -> GridEdits.cellBlockOf(shown().clip().orElseThrow())));
    }

    @Test
    void aStagesCameraTargetIsMovedAndAPropIsScaled() throws IOException {
        Path juno = sample(Sample.JUNO);
        open(juno);
        push(KeyCode.V);
        await("the stage shows", () -> {
            window.viewport().redrawSoon();
            return lookup("sky").tryQuery().isPresent();
        });
        choose("the camera of juno");
        push(KeyCode.SHIFT, KeyCode.RIGHT);
        assertEquals(new Vec2(10, 0), fx(() -> shown().character().fields().pair(FieldRole.CAMERA)));
        for (int i = 0; i < 12 && !hint().contains("position of sky"); i++) {
            push(KeyCode.ESCAPE).push(KeyCode.PAGE_UP).push(KeyCode.K);
        }
        choose("bottom right corner, which scales sky");
        push(KeyCode.SHIFT, KeyCode.RIGHT);
        shortcut(KeyCode.S);
        String stageText = Files.readString(juno.getParent().resolveSibling("stages/rooftop.json"));
        assertTrue(stageText.contains("\"x\": -260, \"y\": -140, \"scale\": [1.1, 1.1]"), stageText);
    }

    @Test
    void anEntityIsMovedTurnedAndScaled() {
        Path root = Project.create(folder.resolve("game"), studio.writer()).root();
        interact(() -> studio.opener().open(root));
        await("the scene opens", () -> studio.projectSession().front().get() != null);
        shortcut(KeyCode.N);
        push(KeyCode.ENTER);
        settle();
        choose("the Y handle of Move");
        push(KeyCode.SHIFT, KeyCode.UP);
        choose("the middle handle");
        push(KeyCode.X)
                .push(KeyCode.RIGHT)
                .push(KeyCode.UP)
                .push(KeyCode.DIGIT3)
                .push(KeyCode.UP)
                .push(KeyCode.DIGIT2);
        choose("the Y handle of Turn");
        push(KeyCode.RIGHT);
        Transform now = fx(() -> studio.projectSession().scene().entities().stream()
                .reduce((first, last) -> last)
                .orElseThrow()
                .transform());
        assertEquals(new Vector3d(0.25, 0.5, -0.25), now.position());
        assertEquals(new Vector3d(1.1), now.scale());
        assertEquals(15, now.degrees().y(), 1e-6);
    }

    @Test
    void aNoteIsPinnedAtThePointerRewordedAndDeleted() throws IOException {
        Path file = sample(Sample.EMBER);
        Path notes = file.resolveSibling("ember.notes.json");
        open(file);
        shortcut(KeyCode.DIGIT5);
        choose("pins a note");
        push(KeyCode.SHIFT, KeyCode.LEFT).push(KeyCode.UP).push(KeyCode.ENTER);
        await("the field has the keyboard", () -> lookup("#note-text").query().isFocused());
        write("Tail", 0).push(KeyCode.ENTER);
        await("it is saved", () -> Files.exists(notes) && text("note-text").isEmpty());
        // The pointer starts on the middle pixel of the 64 × 48 frame.
        assertTrue(Files.readString(notes).contains("22.5, 23.5"), Files.readString(notes));
        settle();
        push(KeyCode.F2);
        write(" pops", 0).push(KeyCode.ENTER);
        await("it is reworded", () -> Files.readString(notes).contains("Tail pops"));
        settle();
        push(KeyCode.DELETE);
        await(
                "it is gone",
                () -> !Files.exists(notes) || !Files.readString(notes).contains("Tail"));
    }
}
