package pegbar.ui.workspace.animate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.format.Document;
import pegbar.io.testing.GodotFixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.MirroredClips;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

/** Giving a Godot hero boxes in the window, through a Pegbar character over its scene. */
@LongRun
class BoxesWindowTest extends WindowTestBase {
    @Test
    void boxesAreProposedCopiedMirroredAndSavedBesideTheScene() throws IOException {
        Path scene = GodotFixtures.scout(folder.resolve("game"));
        String before = Files.readString(scene);
        open(scene);
        command("edit boxes and events in a pegbar character");
        await(
                "the character opens",
                () -> shown().canHoldMarks() && !shown().timeline().isEmpty());
        String original = fx(() -> shown().clip().orElseThrow().name());
        command("add linked mirror");
        assertEquals(original, fx(() -> MirroredClips.linkOf(shown().clip().orElseThrow())));
        command("propose hurt box from the pixels");
        await(
                "the box is there",
                () -> !ClipMarker.of(shown().clip().orElseThrow()).isEmpty());
        interact(() -> shown().editor().playback().seek(0));
        command("add hit box");
        command("copy box over frames");
        await("the card opens", () -> lookup("#copybox").query().isVisible());
        clickOn("#copybox-separate");
        fill("copybox-last", "1");
        push(KeyCode.ENTER);
        shortcut(KeyCode.S);
        await("it is saved", () -> !shown().editor().isUnsaved());

        CharacterDef saved =
                Document.read(fx(() -> shown().editor().path())).characters().get(0);
        List<ClipMarker> markers = ClipMarker.of(saved.clipNamed(original).orElseThrow());
        assertTrue(markers.stream().anyMatch(marker -> marker.kind().equals("hurt")));
        assertEquals(
                List.of("0-0", "1-1"),
                markers.stream()
                        .filter(marker -> marker.kind().equals("hit"))
                        .map(marker -> marker.from() + "-" + marker.to())
                        .toList());
        assertEquals(before, Files.readString(scene));
    }

    @Test
    void aNewHurtBoxFitsTheBodyAndTheArrowsMoveItInsteadOfTheAnimation() throws IOException {
        Path scene = GodotFixtures.scout(folder.resolve("game"));
        // Each 8 x 8 quarter of the sheet has a body of 3 x 5 pixels.
        TestImages.png(
                folder.resolve("game/scout.png"),
                16,
                16,
                IntStream.range(0, 256)
                        .map(i -> i % 8 >= 2 && i % 8 < 5 && i / 16 % 8 >= 3 ? 0xFFFF0000 : 0)
                        .toArray());
        open(scene);
        command("edit boxes and events in a pegbar character");
        await(
                "the character opens",
                () -> shown().canHoldMarks() && !shown().timeline().isEmpty());
        interact(() -> shown().editor().playback().seek(0));
        await(
                "its art is there",
                () -> studio.images()
                        .pageOf(shown().sheets(), shown().pose(0).orElseThrow().frame())
                        .isPresent());
        Vec2 offset = fx(() -> shown().clip().orElseThrow().fields().pair(FieldRole.OFFSET));

        command("add hurt box");
        Rect added = fx(() -> shown().selectedMark().orElseThrow().area());
        assertEquals(List.of(3.0, 5.0), List.of(added.width(), added.height()));
        push(KeyCode.ENTER);
        push(KeyCode.DOWN);
        assertEquals(
                added.y() + 1,
                fx(() -> shown().selectedMark().orElseThrow().area().y()));
        assertEquals(offset, fx(() -> shown().clip().orElseThrow().fields().pair(FieldRole.OFFSET)));

        push(KeyCode.ESCAPE).push(KeyCode.DOWN);
        assertNotEquals(offset, fx(() -> shown().clip().orElseThrow().fields().pair(FieldRole.OFFSET)));
    }
}
