package pegbar.ui.workspace.animate;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Pane;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.EngineLayout;
import pegbar.io.testing.TestFormats;
import pegbar.model.character.StageSide;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

/** An artist's day, by keys and clicks. */
@LongRun
class AlignAndFixWorkflowTest extends WindowTestBase {
    private Vec2 offset(String clip) {
        return fx(
                () -> shown().character().clipNamed(clip).orElseThrow().fields().pair(FieldRole.OFFSET));
    }

    private Path rewritten(Path file, UnaryOperator<String> change) throws IOException {
        return Files.writeString(file, change.apply(Files.readString(file)));
    }

    private void convert(String command, EngineLayout target, Path mod) {
        command(command);
        interact(
                () -> lookup("#convert-engine").<ChoiceBox<EngineLayout>>query().setValue(target));
        chosen = mod;
        clickOn("#convert-browse");
        chosen = null;
        settle();
    }

    @Test
    void aDeadPrefixIsFixedThePosesAlignedAndTheResultSavedAndConverted() throws IOException {
        Path juno = sample(Sample.JUNO);
        String good = Files.readString(juno);
        open(rewritten(
                juno, text -> text.replace("juno up", "Juno Up").replaceAll("(\"offsets\": )\\[[^]]*]", "$1[0, 0]")));
        clickOn("#problem-count");
        clickOn("Use \"juno up\"");
        clickOn("#viewport");
        push(KeyCode.SHIFT, KeyCode.A);
        settle();
        assertEquals(
                "Aligned 4 animations to idle.",
                fx(() -> studio.notices().current().get().text()));
        shortcut(KeyCode.S);
        assertEquals(good, Files.readString(juno));
        push(KeyCode.SHIFT, KeyCode.A);
        settle();
        assertEquals(
                "Nothing moved. 4 animations are already aligned to idle.",
                fx(() -> studio.notices().current().get().text()));

        Rect before = fx(() -> shown().pose(0).orElseThrow().drawnBounds());
        convert("convert", TestFormats.layout("vslice"), folder.resolve("mod"));
        assertTrue(lookup("The new file has no place for these settings: Bar colour.")
                .tryQuery()
                .isPresent());
        assertFalse(Files.exists(folder.resolve("mod")));
        clickOn("#convert-write");
        await("the new file opens", () -> shown().document().format() == TestFormats.format("vslice"));
        push(KeyCode.PAGE_UP).push(KeyCode.PAGE_UP);
        assertEquals(before, fx(() -> shown().pose(0).orElseThrow().drawnBounds()));
        assertArrayEquals(
                Files.readAllBytes(juno.resolveSibling("../images/characters/juno.png")),
                Files.readAllBytes(folder.resolve("mod/images/characters/juno.png")));
    }

    @Test
    void aNewCharacterReplacesAFileOnlyWithPermission() throws IOException {
        Path juno = sample(Sample.JUNO);
        open(juno.resolveSibling("../images/characters/juno.xml"));
        convert(
                "new character from this atlas",
                TestFormats.layout("psych"),
                juno.getParent().getParent());
        assertTrue(fx(() -> lookup("#convert-write").query().isDisabled()));
        clickOn("#convert-replace").clickOn("#convert-write");
        await("the new file opens", () -> shown().document().format() == TestFormats.format("psych"));
        assertEquals(
                List.of("idle", "singLEFT", "singDOWN", "singUP", "singRIGHT"),
                new ObjectMapper().readTree(juno.toFile()).findValuesAsText("anim"));
    }

    @Test
    void aCharacterIsMadeOfASheetsImageWithNoFileOpenAndTheFileMenuFitsASmallScreen() {
        Path mod = sample(Sample.JUNO).getParent().getParent();
        clickOn("File");
        settle();
        double height = fx(() -> Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .findFirst()
                .orElseThrow()
                .getHeight());
        assertTrue(height < 700, "the File menu is " + height + " pixels high");
        push(KeyCode.ESCAPE);

        chosen = mod.resolve("images/characters/juno.png");
        command("new character from a sheet");
        await(
                "the plan is shown",
                () -> lookup("characters/juno.json   exists").tryQuery().isPresent());
        assertFalse(lookup("images/characters/juno.png").tryQuery().isPresent());
    }

    @Test
    void severalClipsMoveTogetherAndOffsetsAreCopiedAndPasted() {
        open(sample(Sample.JUNO));
        clickOn("singLEFT").press(KeyCode.CONTROL).clickOn("singUP").release(KeyCode.CONTROL);
        push(KeyCode.SHIFT, KeyCode.LEFT);
        assertEquals(
                List.of(new Vec2(132, 3), new Vec2(21, -73), new Vec2(91, 44)),
                Stream.of("singLEFT", "singDOWN", "singUP").map(this::offset).toList());
        shortcut(KeyCode.C);
        push(KeyCode.PAGE_DOWN);
        shortcut(KeyCode.V);
        assertEquals(
                List.of(new Vec2(132, 3), new Vec2(91, 44)),
                Stream.of("singLEFT", "singRIGHT").map(this::offset).toList());
    }

    @Test
    void oneFrameIsDraggedUndoneAndSavedInTheAtlasAlone() throws IOException {
        Path juno = sample(Sample.JUNO);
        Path atlas = juno.resolveSibling("../images/characters/juno.xml");
        List<String> before = Files.readAllLines(atlas);
        String character = Files.readString(juno);
        open(juno);
        push(KeyCode.DIGIT1).push(KeyCode.HOME).push(KeyCode.PERIOD).push(KeyCode.T);
        Rect was = fx(() -> shown().pose(1).orElseThrow().drawnBounds());
        moveTo("#viewport").drag().dropBy(7, -3);
        assertEquals(
                new Rect(was.x() + 7, was.y() - 3, was.width(), was.height()),
                fx(() -> shown().pose(1).orElseThrow().drawnBounds()));
        assertEquals("juno.json * – Pegbar", fx(stage::getTitle));
        shortcut(KeyCode.Z);
        assertEquals("juno.json – Pegbar", fx(stage::getTitle));
        shortcut(KeyCode.Y);
        shortcut(KeyCode.S);
        List<String> after = Files.readAllLines(atlas);
        assertEquals(
                before.stream()
                        .map(line -> line.replaceAll("frame[XY]=\"[^\"]*\"", ""))
                        .toList(),
                after.stream()
                        .map(line -> line.replaceAll("frame[XY]=\"[^\"]*\"", ""))
                        .toList());
        assertEquals(
                List.of(true),
                after.stream()
                        .filter(line -> !before.contains(line))
                        .map(line -> line.contains("juno idle0001"))
                        .toList());
        assertEquals(character, Files.readString(juno));
        assertEquals("juno.json – Pegbar", fx(stage::getTitle));
    }

    @Test
    void aCharacterWhoseOnlyPrefixIsDeadSurvivesEveryTool() throws IOException {
        open(rewritten(sample(Sample.JUNO), text -> text.replace("\"juno ", "\"gone ")));
        type(KeyCode.LEFT, KeyCode.A, KeyCode.H, KeyCode.G, KeyCode.T, KeyCode.UP, KeyCode.P)
                .clickOn("#viewport")
                .type(KeyCode.ESCAPE, KeyCode.S, KeyCode.UP, KeyCode.S);
        assertEquals(new Vec2(1, 0), offset("idle"));
        assertEquals("5 problems", fx(() -> text("problem-count")));
    }

    @Test
    void movingAFrameOfABareAtlasKeepsItsEditedClips() throws IOException {
        Path atlas = sample(Sample.JUNO).resolveSibling("../images/characters/juno.xml");
        open(atlas);
        fill("clip-anim", "rest");
        type(KeyCode.ENTER, KeyCode.HOME, KeyCode.T, KeyCode.LEFT);
        assertEquals(
                List.of("rest", "Move frame"),
                fx(() -> List.of(
                        shown().clip().orElseThrow().name(),
                        shown().editor().undoLabel().orElseThrow())));
    }

    @Test
    void aCharacterSavedElsewhereStillFindsItsSheet() throws IOException {
        Path juno = sample(Sample.JUNO);
        Path ours = Files.writeString(
                juno.resolveSibling("a.character.json"),
                "{\"format_version\": 1, \"sheets\": [\"../images/characters/juno.xml\"]}");
        Path codename = Files.writeString(juno.resolveSibling("juno.xml"), "<character/>");
        for (Path file : List.of(ours, codename)) {
            open(file);
            chosen = juno.resolveSibling("deeper/other-" + file.getFileName());
            shortcut(KeyCode.S, KeyCombination.SHIFT_DOWN);
            OpenFile saved = OpenFile.open(chosen, List::of);
            assertEquals(
                    46, saved.sheets(saved.character(null)).atlas().frames().size());
            assertFalse(fx(() -> shown().editor().isUnsaved()));
        }
    }

    @Test
    void twoClicksBringTwoPointsTogether() {
        open(sample(Sample.JUNO));
        push(KeyCode.DIGIT1).push(KeyCode.PAGE_DOWN).push(KeyCode.P);
        moveTo("#viewport").clickOn().moveBy(30, -20).clickOn();
        assertEquals(new Vec2(122 + 30, 3 - 20), offset("singLEFT"));
    }

    @Test
    void aPrefixCompletesAndIndicesArePickedReorderedAndRepeated() {
        open(sample(Sample.JUNO));
        fill("clip-name", "RIG");
        push(KeyCode.TAB);
        assertEquals("juno right", fx(() -> text("clip-name")));
        clickOn("#pick-frames");
        for (int number : List.of(5, 0, 2)) {
            clickOn(fx(
                    () -> lookup("#frames-to-pick").<Pane>query().getChildren().get(number)));
        }
        IntFunction<Node> picked = at ->
                fx(() -> lookup("#picked-frames").<Pane>query().getChildren().get(at));
        drag(picked.apply(2)).dropTo(picked.apply(0));
        clickOn(lookup((Node node) -> "Repeat".equals(node.getAccessibleText())).<Node>query());
        assertEquals("2, 2, 5, 0", fx(() -> text("clip-indices")));
    }

    @Test
    void clickingAProblemShowsItsClipAndFrame() throws IOException {
        Path juno = sample(Sample.JUNO);
        rewritten(
                juno.resolveSibling("../images/characters/juno.xml"),
                text -> text.replaceFirst("(juno up0003\" x=\")\\d+", "$1" + "9000"));
        open(juno);
        clickOn("#problem-count");
        clickOn(lookup((Node node) ->
                        node instanceof Label label && label.getText().startsWith("juno.xml, line "))
                .<Node>query());
        assertEquals("juno up0003", fx(() -> text("frame-name")));
    }

    @Test
    void theArrowsSingAndIdleReturnsWithoutTouchingTheFile() {
        open(sample(Sample.JUNO));
        push(KeyCode.S);
        fill("tempo", "240");
        push(KeyCode.ENTER);
        press(KeyCode.UP);
        await("the pose is held", () -> text("singing").equals("singUP"));
        release(KeyCode.UP);
        await("idle returns", () -> text("singing").equals("idle"));
        assertEquals(new Vec2(0, 0), offset("idle"));
    }

    @Test
    void theOtherSideCopyOpensOnItsSideAndCanStandOppositeTheOriginal() {
        Path juno = sample(Sample.JUNO);
        open(juno);
        command("other-side");
        await(
                "the copy opens",
                () -> stage.getTitle().startsWith("juno-player.json")
                        && shown().playable().side() == StageSide.PLAYER);
        interact(() -> window.viewport().zoomTo(0.25));
        await(
                "it is drawn",
                () -> window.viewport().isArtShown().get()
                        && studio.images().progress().get() == 1);
        Callable<Long> orange = () -> Arrays.stream(canvas().pixels())
                .filter(pixel -> pixel == 0xFFFF9142)
                .count();
        await(
                "both sides fit",
                () -> orange.call() > 100
                        && orange.call() < 10_000
                        && window.viewport().zoom().get() == 0.25);
        long alone = fx(orange);
        chosen = juno;
        command("second character");
        await("both show", () -> stage.getTitle().startsWith("juno-player.json") && orange.call() > alone * 1.3);
    }

    @Test
    void ourOwnFileIsEditedOnTheTimelineAndInTheViewport() throws IOException {
        open(sample(Sample.JUNO));
        convert("convert", TestFormats.layout("native"), folder.resolve("ours"));
        clickOn("#convert-write");
        await("the new file opens", () -> shown().document().format() == TestFormats.format("native"));
        push(KeyCode.DIGIT1)
                .push(KeyCode.HOME)
                .push(KeyCode.T)
                .push(KeyCode.RIGHT)
                .push(KeyCode.ESCAPE);
        command("add attach point");
        command("add hurt box");
        moveTo("#viewport").moveBy(-60, 60).drag().dropBy(5, 0);
        Rect art = fx(() -> shown().pose(0).orElseThrow().frame().drawnBounds());
        javafx.geometry.Bounds lanes = fx(() -> {
            Node node = lookup("#lanes").query();
            return node.localToScreen(node.getLayoutBounds());
        });
        drag(lanes.getMinX() + 20, lanes.getMinY() + 8).dropBy(29, 0);
        clickOn(lanes.getMinX() + 20, lanes.getMinY() + 26);
        fill("mark-title", "step");
        shortcut(KeyCode.S);
        JsonNode idle = new ObjectMapper()
                .readTree(folder.resolve("ours/juno.character.json").toFile())
                .at("/animations/0");
        assertEquals(
                "[{\"frame\":0,\"offset\":[1,0],\"seconds\":0.1}]",
                idle.get("frames").toString());
        assertEquals("[{\"frame\":0,\"name\":\"step\"}]", idle.get("events").toString());
        assertEquals(art.x() + 5, idle.at("/boxes/0/rect/0").asDouble());
        assertEquals("attach 13", idle.at("/points/0/kind").asText() + " " + idle.at("/points/0/to"));
    }
}
