package pegbar.ui.workspace.atlas;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import pegbar.io.format.Document;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.StageSide;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

class AtlasWorkspaceTest extends WindowTestBase {
    private void toAtlas(Path file) {
        open(file);
        shortcut(KeyCode.DIGIT2);
        await("the frames are listed", () -> stage.getScene().lookup("#frames") != null);
    }

    private List<String> names() {
        return fx(() ->
                shown().sheets().atlas().frames().stream().map(Frame::name).toList());
    }

    private Path hero() {
        String frame = "name='%s' x='%d' y='0' width='8' height='16'";
        Fixtures.character(folder, "characters/other.json", Fixtures.psych("", "idle:walk:0,0"), "x");
        return Fixtures.character(
                        folder,
                        "characters/hero.json",
                        Fixtures.psych("", "idle:walk0:0,0"),
                        frame.formatted("walk0000", 0),
                        frame.formatted("walk0001", 8),
                        frame.formatted("spare0000", 4))
                .path();
    }

    @Test
    @LongRun
    void anArtistAddsAFrameRepacksSavesAndCanUndoItAll() throws IOException {
        Path juno = sample(Sample.JUNO);
        Path atlas = folder.resolve("samples/juno/images/characters/juno.xml");
        Path image = atlas.resolveSibling("juno.png");
        Function<Path, List<Integer>> prints =
                file -> TestImages.frames(file).stream().map(List::hashCode).toList();
        List<Integer> before = prints.apply(atlas);
        byte[] text = Files.readAllBytes(atlas);
        byte[] pixels = Files.readAllBytes(image);
        toAtlas(juno);
        chosen = TestImages.patch(folder.resolve("juno hey0000.png"), 300, 300, new Random(3));
        List<Integer> added = TestImages.read(chosen);
        shortcut(KeyCode.I);
        await(
                "the frame is added",
                () -> text("atlas-use").startsWith("47 frames")
                        && text("atlas-name").equals("juno hey0000"));
        await("it is unused", () -> text("atlas-use").contains("1 unused frame"));
        command("repack this sheet");
        clickOn("#pack-rotate");
        goAhead("pack");
        assertTrue(fx(() -> shown().sheets().images().get(0).memoryBytes() < 0.9 * 4 * 2048 * 2880));
        assertArrayEquals(pixels, Files.readAllBytes(image));

        shortcut(KeyCode.S);
        settle();
        assertEquals(Stream.concat(before.stream(), Stream.of(added.hashCode())).toList(), prints.apply(atlas));
        assertFalse(fx(() -> shown().editor().isUnsaved()));

        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        await(
                "the old page is back",
                () -> text("atlas-use").startsWith("46 frames, 24 stored images, on 1 page of 2048 × 2880"));
        shortcut(KeyCode.S);
        settle();
        assertArrayEquals(text, Files.readAllBytes(atlas));
        assertArrayEquals(pixels, Files.readAllBytes(image));
    }

    @Test
    @LongRun
    void aSequenceIsRenamedForEveryCharacterAndItsFramesRearranged() throws IOException {
        toAtlas(hero());
        fill("atlas-sequence", "stroll");
        push(KeyCode.ENTER);
        await(
                "it is renamed",
                () -> shown().character()
                        .clips()
                        .get(0)
                        .fields()
                        .text(FieldRole.PREFIX)
                        .equals("stroll0"));
        fill("frame-search", "stroll0000");
        clickOn(from(stage.getScene().lookup("#frames")).lookup("stroll0000").<Node>query());
        await(
                "one frame is selected",
                () -> !stage.getScene().lookup("#atlas-name").isDisabled());
        shortcut(KeyCode.D);
        settle();
        shortcut(KeyCode.DOWN);
        settle();
        assertEquals(
                List.of(0.0, 8.0, 0.0),
                fx(() -> shown().timeline().frames().stream()
                        .map(frame -> frame.rect().x())
                        .toList()));
        command("select unused");
        command("frame delete");
        settle();
        assertEquals(List.of("stroll0000", "stroll0001", "stroll0002"), names());
        shortcut(KeyCode.S);
        assertEquals(
                names(),
                Fixtures.names(
                        Fixtures.playable(Fixtures.open(folder.resolve("characters/other.json")), StageSide.OPPONENT),
                        "idle"));
        for (int i = 0; i < 4; i++) shortcut(KeyCode.Z);
        shortcut(KeyCode.S);
        assertEquals(
                List.of("walk0000", "walk0001"),
                Fixtures.names(
                        Fixtures.playable(Fixtures.open(folder.resolve("characters/other.json")), StageSide.OPPONENT),
                        "idle"));
    }

    @Test
    void rectanglesAreMovedAndResizedByHandAndTrimIsTyped() {
        toAtlas(hero());
        await("the page is fitted", () -> window.viewport().zoom().get() > 10);
        double zoom = fx(() -> window.viewport().zoom().get());
        Supplier<Frame> first = () -> fx(() -> shown().sheets().atlas().frames().get(0));
        moveTo("#viewport").moveBy(-6 * zoom, 0).clickOn();
        await(
                "it is selected",
                () -> text("atlas-name").equals("walk0000")
                        && !stage.getScene().lookup("#atlas-name").isDisabled());
        drag().dropBy(2 * zoom, 0);
        assertEquals(new Rect(2, 0, 8, 16), first.get().rect());
        moveTo("#viewport").moveBy(-3 * zoom, 8 * zoom).drag().dropBy(0, -4 * zoom);
        assertEquals(new Rect(2, 0, 8, 12), first.get().rect());
        fill("atlas-trim-1", "13");
        fill("atlas-pivot-0", "2,5");
        push(KeyCode.ENTER);
        assertEquals(
                List.of(new Rect(0, 13, 8, 12), new Vec2(2.5, 0)),
                List.of(first.get().drawnBounds(), first.get().attributes().pivot()));
        for (int i = 0; i < 4; i++) shortcut(KeyCode.Z);
        assertFalse(fx(() -> shown().editor().isUnsaved()));
    }

    @Test
    @LongRun
    void aBareSheetIsSlicedTunedAndExported() throws IOException {
        Path image = TestImages.png(
                folder.resolve("walk.png"),
                48,
                16,
                IntStream.range(0, 48 * 16)
                        .map(i -> i % 16 > 3 && i % 16 < 12 && i / 48 > 2 ? Argb.BLACK | i % 48 : 0)
                        .toArray());
        open(image);
        clickOn("#import-atlas");
        await(
                "slicing is offered",
                () -> stage.getScene().lookup("#slice") != null
                        && stage.getScene().lookup("#slice").isVisible());
        goAhead("slice");
        assertEquals(List.of("walk0000", "walk0001", "walk0002"), names());
        shortcut(KeyCode.S);
        assertEquals(
                new Rect(32, 0, 16, 16),
                Document.read(folder.resolve("walk.xml"))
                        .atlas()
                        .frames()
                        .get(2)
                        .rect());
        shortcut(KeyCode.T);
        goAhead("mapping");
        await("the playtest opens", () -> studio.workspace().name().get().equals("Tune"));
        assertEquals(
                List.of("walk-left", "walk-right"),
                fx(() -> shown().character().clips().stream().map(Clip::name).toList()));
        shortcut(KeyCode.E, KeyCombination.SHIFT_DOWN);
        goAhead("export");
        assertEquals(
                16,
                ImageIO.read(folder.resolve("exports/walk-walk-left.gif").toFile())
                        .getWidth());
    }

    @Test
    @LongRun
    void aFolderIsPackedAndItsAtlasRepackedOntoMorePages() throws IOException {
        for (int i = 0; i < 4; i++) {
            TestImages.png(
                    folder.resolve("coin/spin_" + i + ".png"),
                    20,
                    20,
                    new Random(i).ints(400).map(pixel -> pixel | Argb.BLACK).toArray());
        }
        chosen = folder.resolve("coin");
        shortcut(KeyCode.K, KeyCombination.SHIFT_DOWN);
        interact(() ->
                lookup("#pack-to").<ChoiceBox<?>>query().getSelectionModel().select(6));
        goAhead("pack");
        Path atlas = folder.resolve("coin.atlas");
        await("it opens", () -> shown() != null);
        List<List<Integer>> frames = TestImages.frames(atlas);
        command("repack this sheet");
        fill("pack-limit", "10");
        await(
                "it says what cannot fit",
                () -> from(stage.getScene().lookup("#pack-preview"))
                        .lookup((Node node) ->
                                node instanceof Label label && label.getText().contains("\"spin_3\" (20 x 20)"))
                        .tryQuery()
                        .isPresent());
        fill("pack-limit", "30");
        goAhead("pack");
        shortcut(KeyCode.S);
        settle();
        assertEquals(List.of(4, frames), List.of(Document.read(atlas).pages().size(), TestImages.frames(atlas)));
        shortcut(KeyCode.Z);
        shortcut(KeyCode.S);
        settle();
        assertEquals(List.of(1, frames), List.of(Document.read(atlas).pages().size(), TestImages.frames(atlas)));
        shortcut(KeyCode.Y);
        shortcut(KeyCode.S);
        settle();
        assertEquals(List.of(4, frames), List.of(Document.read(atlas).pages().size(), TestImages.frames(atlas)));
    }

    @Test
    @LongRun
    void anImageThatChangedOutsideIsNotReplacedUnasked() throws IOException {
        toAtlas(hero());
        chosen = TestImages.patch(folder.resolve("walk0001.png"), 8, 16, new Random(1));
        shortcut(KeyCode.I);
        settle();
        assertEquals(3, names().size());
        byte[] theirs = Files.readAllBytes(Fixtures.image(folder.resolve("images/characters/hero.png"), 17, 17));
        shortcut(KeyCode.S);
        answer("Cancel");
        assertArrayEquals(theirs, Files.readAllBytes(folder.resolve("images/characters/hero.png")));
        assertTrue(fx(() -> shown().editor().isUnsaved()));
    }

    @Test
    @LongRun
    void anAddedFrameChangesNoAnimation() throws IOException {
        toAtlas(sample(Sample.JUNO));
        Callable<List<?>> played = () -> shown().character().clips().stream()
                .map(clip -> shown().playable().poses(clip).stream()
                        .map(pose -> List.of(pose.frame().name(), pose.drawnBounds()))
                        .toList())
                .toList();
        List<?> before = fx(played);
        chosen = TestImages.patch(folder.resolve("juno hey0000.png"), 30, 30, new Random(3));
        shortcut(KeyCode.I);
        await("it is added", () -> text("atlas-use").startsWith("47 frames"));
        assertEquals(before, fx(played));
    }
}
