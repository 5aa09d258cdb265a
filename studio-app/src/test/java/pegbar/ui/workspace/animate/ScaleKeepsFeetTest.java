package pegbar.ui.workspace.animate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Pose;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Vec2;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

/** Changing the scale of a character that has been aligned. */
@LongRun
class ScaleKeepsFeetTest extends WindowTestBase {
    private Clip clip(String name) {
        return shown().character().clipNamed(name).orElseThrow();
    }

    private Optional<String> label() {
        return fx(() -> shown().editor().viewOptions().remark(shown(), clip("singUP")));
    }

    private double bottomOfFeet() {
        return fx(() -> {
            Pose pose = shown().playable().finalPose(clip("idle")).orElseThrow();
            return pose.lowestSolidY(
                    studio.images().pageOf(shown().sheets(), pose.frame()).orElseThrow());
        });
    }

    @Test
    void posesStayAlignedAndFeetStayOnTheFloorInOneUndoStep() {
        open(sample(Sample.JUNO));
        clickOn("#viewport");
        push(KeyCode.SHIFT, KeyCode.A);
        settle();
        assertTrue(label().orElseThrow().startsWith("aligned"));
        CharacterDef before = fx(() -> shown().character());
        Vec2 offset = fx(() -> clip("singUP").fields().pair(FieldRole.OFFSET));
        double floor = bottomOfFeet();

        fill("character-scale", "2");
        assertEquals(offset.times(2), fx(() -> clip("singUP").fields().pair(FieldRole.OFFSET)));
        assertEquals(floor, bottomOfFeet(), 0.01);
        assertEquals(Optional.empty(), label());

        shortcut(KeyCode.Z);
        assertEquals(before, fx(() -> shown().character()));
        interact(() ->
                shown().editor().viewOptions().setReference(clip("singLEFT").id()));
        assertEquals(Optional.empty(), label());
    }
}
