package pegbar.ui.workspace.animate;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import pegbar.model.character.Clip;
import pegbar.model.clip.Ticks;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Vec2;
import pegbar.samples.Sample;
import pegbar.styles.Theme;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

class AnimateWorkspaceTest extends WindowTestBase {
    private Point2D timelineCell(int index, int pitch) {
        return fx(() -> stage.getScene().lookup("#timeline").localToScreen(8 + (index + 0.5) * pitch, 40));
    }

    private double[] stagePoint() {
        String[] words = fx(() -> text("pointer")).split(" +");
        return new double[] {Double.parseDouble(words[1]), Double.parseDouble(words[3])};
    }

    private List<String> clipNames() {
        return fx(() -> shown().character().clips().stream().map(Clip::name).toList());
    }

    @Test
    void anArtistPlaysScrubsFixesAPrefixDragsAnOffsetAndSaves() throws IOException {
        clickOn("#sample-juno");
        await("it plays", () -> studio.tabs().frame().getValue() > 2);
        Path file = folder.resolve("samples/juno/characters/juno.json");
        String original = Files.readString(file);
        plainView();
        push(KeyCode.PAGE_DOWN);

        drag(timelineCell(5, 64)).dropTo(timelineCell(1, 64));
        assertFalse(fx(() -> shown().editor().playback().playing().get()));
        assertEquals("juno left0001", fx(() -> text("frame-name")));
        awaitPicture(junoFrame("juno left0001"));

        fill("clip-name", "juno dawn");
        assertTrue(lookup("No frames match").tryQuery().isPresent()
                && lookup("Use \"juno down\"").tryQuery().isPresent());
        fill("clip-name", "juno down");
        assertTrue(lookup("8 frames match").tryQuery().isPresent());
        push(KeyCode.ENTER).push(KeyCode.HOME).push(KeyCode.PERIOD).push(KeyCode.PERIOD);
        BufferedImage down = junoFrame("juno down0002");
        Vec2 before = awaitPicture(down);
        Vec2 offset = fx(() -> shown().clip().orElseThrow().fields().pair(FieldRole.OFFSET));

        drag("#viewport").moveBy(10, 5).dropBy(20, 7);
        await("the title is marked", () -> stage.getTitle().startsWith("juno.json *"));
        awaitAt(down, before.plus(new Vec2(30, 12)));
        shortcut(KeyCode.Z);
        awaitAt(down, before);
        shortcut(KeyCode.Z);
        awaitPicture(junoFrame("juno left0002"));
        assertEquals("juno.json – Pegbar", fx(stage::getTitle));
        shortcut(KeyCode.Y);
        shortcut(KeyCode.Z, KeyCombination.SHIFT_DOWN);
        push(KeyCode.SHIFT, KeyCode.LEFT).push(KeyCode.DOWN);
        awaitAt(down, before.plus(new Vec2(20, 13)));

        assertEquals(original, Files.readString(file));
        shortcut(KeyCode.S);
        String oldOffset = "[" + (int) offset.x() + ", " + (int) offset.y() + "]";
        assertEquals(
                original.replace("juno left", "juno down")
                        .replace(oldOffset, "[" + ((int) offset.x() - 20) + ", " + ((int) offset.y() - 13) + "]"),
                Files.readString(file));
        assertEquals("juno.json – Pegbar", fx(stage::getTitle));
    }

    private void awaitAt(BufferedImage picture, Vec2 place) {
        for (int tries = 0; tries < 100 && !awaitPicture(picture).equals(place); tries++) sleep(50);
        assertEquals(place, awaitPicture(picture));
    }

    @Test
    @LongRun
    void aDesignerTunesFrameTimeAndSpeedWhileItPlays() throws IOException {
        clickOn("#sample-meadow");
        await("it plays", () -> studio.tabs().frame().getValue() > 0);
        Path file = folder.resolve("samples/meadow/assets/characters/characters.ron");
        String original = Files.readString(file);
        plainView();
        push(KeyCode.PAGE_DOWN).push(KeyCode.RIGHT);
        fill("clip-frame_time", "0,05");
        assertEquals("20 FPS, 0.4 s in all", fx(() -> text("timing")));
        assertEquals(Ticks.PER_SECOND * 4 / 10, fx(() -> shown().timeline().duration()));
        push(KeyCode.UP);
        fill("character-base_move_speed", "fast");
        assertTrue(lookup("It must be a number, such as 0.07.").tryQuery().isPresent());
        fill("character-base_move_speed", "55.5");
        drag("#character-run_speed_multiplier-label").dropBy(15, 0);
        assertTrue(fx(() -> shown().editor().playback().playing().get()));
        shortcut(KeyCode.S);
        assertEquals(
                original.replace("0.06,", "0.055,")
                        .replace("40.0", "55.5")
                        .replaceFirst("multiplier: 2.0", "multiplier: 2.5"),
                Files.readString(file));

        clickOn(timelineCell(3, 64));
        assertEquals("row 7, column 3, index 59", fx(() -> text("frame-name")));
        awaitPicture(ImageIO.read(file.resolveSibling("../scout.png").toFile()).getSubimage(3 * 64, 7 * 64, 64, 64));
        for (int i = 0; i < 3; i++) shortcut(KeyCode.Z);
        shortcut(KeyCode.S);
        assertEquals(original, Files.readString(file));
    }

    @Test
    @LongRun
    void clipsAreAddedRenamedDuplicatedAndDeletedAndAllOfItUndoes() throws IOException {
        Path file = sample(Sample.JUNO);
        String original = Files.readString(file);
        open(file);
        shortcut(KeyCode.D);
        write("hey", 0).push(KeyCode.ENTER).push(KeyCode.PAGE_DOWN).push(KeyCode.DELETE);
        assertEquals(List.of("idle", "hey", "singDOWN", "singUP", "singRIGHT"), clipNames());
        shortcut(KeyCode.N);
        assertEquals(List.of("singLEFT", "juno left"), fx(() -> List.of(text("clip-anim"), text("clip-name"))));
        write("idle", 0);
        assertTrue(lookup("Another animation is called \"idle\".").tryQuery().isPresent());
        assertEquals("singLEFT", clipNames().get(5));
        push(KeyCode.ESCAPE);
        fill("clip-indices", "3-1,1");
        clickOn("#clip-loop").clickOn("#character-flip_x");
        shortcut(KeyCode.S);
        JsonNode saved = new ObjectMapper().readTree(file.toFile());
        assertEquals(
                "{\"anim\":\"singLEFT\",\"name\":\"juno left\",\"fps\":24,\"loop\":true,\"indices\":[3,2,1,1],\"offsets\":[0,0]}",
                saved.at("/animations/5").toString());
        assertTrue(saved.get("flip_x").asBoolean());
        for (int i = 0; i < 7; i++) shortcut(KeyCode.Z);
        shortcut(KeyCode.S);
        assertEquals(original, Files.readString(file));
    }

    @Test
    @LongRun
    void theWheelZoomsAboutThePointerAndAPausedViewportDrawsNothing() {
        open(sample(Sample.JUNO));
        push(KeyCode.HOME).moveTo("#viewport").moveBy(-90, -40);
        await(
                "the sheet is decoded",
                () -> text("pointer").contains("#")
                        && studio.images().progress().get() == 1);
        double[] point = stagePoint();
        String zoom = fx(() -> text("zoom"));
        scroll(4, VerticalDirection.UP);
        await("it zooms", () -> !text("zoom").equals(zoom));
        assertArrayEquals(point, stagePoint(), 1); // the picture lands on whole pixels
        point = stagePoint();
        drag(MouseButton.SECONDARY).dropBy(60, 30);
        assertArrayEquals(point, stagePoint());
        push(KeyCode.F);
        await("it fits again", () -> text("zoom").equals(zoom));
        sleep(500);
        long drawn = fx(() -> window.viewport().framesShown().get());
        moveBy(5, 5).sleep(300);
        assertEquals(drawn, fx(() -> window.viewport().framesShown().get()));
    }

    @Test
    @LongRun
    void theCanvasFollowsTheWindowAndShowsEffects() {
        open(sample(Sample.JUNO));
        interact(() -> stage.setWidth(1100));
        await(
                "it resizes",
                () -> canvas().width() == (int) ((Region) stage.getScene().lookup("#viewport")).getWidth()
                        && canvas().pixel(canvas().width() - 1, 0) >>> 24 == 255);
        command("grayscale");
        await("the art is grey, and the guides are not", () -> {
            Set<Integer> colours = Arrays.stream(canvas().pixels()).boxed().collect(Collectors.toSet());
            return colours.contains(0xFFB0B0B0)
                    && !colours.contains(0xFFFF9142)
                    && colours.contains(Theme.DARK.viewport().origin());
        });
    }

    @Test
    @LongRun
    void theGhostOfIdleLiesExactlyUnderIdleAtAnyScale() {
        open(sample(Sample.JUNO));
        fill("character-scale", "6");
        push(KeyCode.ENTER).push(KeyCode.END).push(KeyCode.F);
        command("sampling nearest");
        command("checkerboard");
        Callable<List<Integer>> ground = () -> {
            int[] pixels = canvas().pixels();
            return IntStream.range(0, pixels.length)
                    .filter(i -> pixels[i] == Theme.DARK.viewport().background())
                    .boxed()
                    .toList();
        };
        await(
                "idle shows on a plain ground",
                () -> window.viewport().isArtShown().get()
                        && canvas().pixel(0, 0) == Theme.DARK.viewport().background());
        int[] without = fx(() -> canvas().pixels());
        List<Integer> bare = fx(ground);
        push(KeyCode.G);
        await("the ghost shows through the soft edges", () -> !Arrays.equals(without, canvas().pixels()));
        List<Integer> withGhost = fx(ground);
        // Only the faintest edge texels, which rounded to the ground alone, can be tipped by the ghost beneath them.
        assertTrue(
                bare.size() - withGhost.size() < 50 && bare.size() < without.length * 0.9,
                bare.size() + " then " + withGhost.size());
    }

    @Test
    void everyControlHasAnAccessibleName() {
        open(sample(Sample.JUNO));
        assertEquals(
                List.of(),
                fx(() -> stage.getScene().getRoot().lookupAll("*").stream()
                        .filter(node -> node instanceof ButtonBase
                                || node instanceof TextField
                                || node instanceof ListView
                                || node instanceof TreeView
                                || node instanceof ChoiceBox)
                        .filter(node -> node.getAccessibleText() == null
                                && !(node instanceof Labeled labeled
                                        && !labeled.getText().isEmpty()))
                        .map(Node::toString)
                        .toList()));
    }
}
