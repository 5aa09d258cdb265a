package pegbar.ui.workspace.tune;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TableCell;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.model.geom.IntRect;
import pegbar.model.grid.GridEdits;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

/** A designer's day, by keys and clicks. */
class TuneWorkspaceTest extends WindowTestBase {
    private Path tune() {
        Path meadow = sample(Sample.MEADOW);
        open(meadow);
        clickOn("Tune");
        return meadow;
    }

    private void awaitText(String id, String part) {
        await(id + " says " + part, () -> text(id).contains(part));
    }

    private Node cell(String column, int row) {
        return fx(() -> lookup("#column-" + column).queryAll().stream()
                .filter(node -> node instanceof TableCell<?, ?> cell && cell.getIndex() == row)
                .findFirst()
                .orElseThrow());
    }

    @Test
    @LongRun
    void theKeysPlayTheGameAndAQuirkIsExplainedWhenItHappens() {
        tune();
        command("log of animation");
        press(KeyCode.D);
        awaitText("playing", "Walk, right");
        press(KeyCode.SHIFT);
        awaitText("playing", "Run, right");
        awaitText("quirk", "another animation's frame time");
        release(KeyCode.SHIFT, KeyCode.D).push(KeyCode.UP).push(KeyCode.SPACE);
        awaitText("quirk", "last frame showed for one tick");
        awaitText("playing", "Walk, up   index 0");
        assertTrue(fx(() -> lookup("#event-log")
                        .<ListView<String>>query()
                        .getItems()
                        .get(0))
                .endsWith("Jump → Walk"));
        push(KeyCode.DIGIT2);
        await("the witch plays", () -> shown().character().name().equals("witch"));
        clickOn("scout");
        await("the scout plays", () -> shown().character().name().equals("scout"));
        assertEquals("characters.ron – Pegbar", fx(stage::getTitle));
    }

    @Test
    @LongRun
    void theKnownStrideIsFoundAndPlantingTheFeetSavesATwoLineDiff() throws IOException {
        Path meadow = tune();
        String before = Files.readString(meadow);
        // 4 and 6 pixels a frame, 8 frames, at the game's scale of 0.8.
        awaitText("slide-Walk", "25.6 units a cycle. The feet are planted");
        awaitText("slide-Run", "38.4 units a cycle");
        fill("character-base_move_speed", "64");
        push(KeyCode.ENTER);
        assertEquals(
                List.of(
                        "12.5 FPS · 0.64 s a cycle · 41 units a cycle",
                        "Crosses the screen in 20 s, or 10 s running",
                        "40"),
                fx(() -> Stream.of("readout-Walk", "crossing", "character-base_move_speed-saved")
                        .map(this::text)
                        .toList()));
        assertTrue(fx(() -> text("slide-Walk")).endsWith("slides 1.9 units forward on each frame."));
        clickOn("#plant-Walk");
        shortcut(KeyCode.S);
        assertEquals(before.replace("40.0", "64.0").replace("0.08, ", "0.05, "), Files.readString(meadow));
    }

    @Test
    @LongRun
    void oneSliderTradesSpeedAgainstFrameTimeAndIsOneStepToUndo() {
        tune();
        awaitText("slide-Walk", "The feet are planted");
        drag(lookup("#plant-slider-Walk .thumb").<Node>query()).moveBy(40, 0).dropBy(140, 0);
        // 60 is one and a half times the scout's speed, and a step is 3.2 units.
        awaitText("plant-Walk", "In use: speed 60, frame time 0.0533");
        shortcut(KeyCode.Z);
        assertEquals("characters.ron – Pegbar", fx(stage::getTitle));
        fill("character-base_move_speed", "200");
        push(KeyCode.ENTER);
        awaitText("plant-obstacle-Walk", "No setting both plants the feet and stays playable");
    }

    @Test
    @LongRun
    void reduceFootSlideChangesTheWalkAndTheRunInOneStep() {
        tune();
        awaitText("slide-Run", "The feet are planted");
        fill("character-base_move_speed", "64");
        push(KeyCode.ENTER);
        command("reduce foot slide");
        awaitText("plant-Walk", "In use: speed 64, frame time 0.05");
        awaitText("plant-Run", "In use: speed 128, frame time 0.0375");
        shortcut(KeyCode.Z);
        awaitText("plant-Walk", "Use speed 64");
        awaitText("plant-Run", "Use speed 128");
    }

    @Test
    @LongRun
    void aClipWithoutAStrideSaysSo() throws IOException {
        Path meadow = sample(Sample.MEADOW);
        open(Files.writeString(
                meadow,
                Files.readString(meadow).replace("start_row: 0, frame_count: 8", "start_row: 0, frame_count: 1")));
        clickOn("Tune");
        awaitText("slide-Walk", "No stride was found");
    }

    @Test
    void aSliderActsWhileAKeyIsHeldAndIsOneStepToUndo() {
        tune();
        press(KeyCode.RIGHT);
        drag(lookup("#character-base_move_speed-slider .thumb").<Node>query())
                .moveBy(40, 0)
                .dropBy(60, 0);
        assertTrue(fx(() -> MovementSpeeds.speed(shown().character(), false)) > 150);
        String at = fx(() -> text("playing"));
        await(
                "it goes on walking",
                () -> !text("playing").equals(at) && text("playing").contains("right"));
        release(KeyCode.RIGHT);
        shortcut(KeyCode.Z);
        assertEquals("characters.ron – Pegbar", fx(stage::getTitle));
    }

    @Test
    @LongRun
    void theTableSortsEditsManyRowsAndTakesAPaste() throws IOException {
        Path meadow = tune();
        String before = Files.readString(meadow);
        clickOn("Table");
        clickOn(cell("max_health", 0))
                .press(KeyCode.SHIFT)
                .clickOn(cell("max_health", 1))
                .release(KeyCode.SHIFT);
        write("*2", 0).push(KeyCode.ENTER);
        assertEquals("80 → 160", fx(((Labeled) cell("max_health", 1))::getText));
        clickOn(lookup("#column-base_move_speed .label").<Node>query());
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "33\t3\n44\t2\n")));
        clickOn(cell("base_move_speed", 0));
        shortcut(KeyCode.V);
        shortcut(KeyCode.S);
        assertEquals(
                before.replace("100.0", "200.0")
                        .replace("80.0", "160.0")
                        .replace("40.0", "44.0")
                        .replaceFirst("(?s)32.0(.*?)2.0", "33.0$1\\3.0"),
                Files.readString(meadow));
    }

    @Test
    @LongRun
    void cellsAreDraggedIntoAClipAndAnUnknownKeyIsAskedAbout() throws IOException {
        Path meadow = tune();
        String before = Files.readString(meadow);
        command("idle animation");
        clickOn("#offer").clickOn("Sheet");
        double zoom = fx(() -> window.viewport().zoom().get());
        // The view is centred on column 3.125 and row 10.5, in the Jump's rows that the new clip starts with.
        moveTo("#viewport").drag().dropBy(2 * 64 * zoom, 0);
        assertEquals(
                new IntRect(3, 10, 3, 1),
                fx(() -> GridEdits.cellBlockOf(
                        shown().character().clipNamed("Idle").orElseThrow())));
        shortcut(KeyCode.S);
        answer("Cancel");
        assertEquals(before, Files.readString(meadow));
        clickOn("File").clickOn("Save");
        answer("Save Anyway");
        assertTrue(
                Files.readString(meadow)
                        .contains(
                                "true),\n                Idle: (start_row: 10, start_column: 3, frame_count: 3, frame_time: 0.4, directional: false),\n            },"));
    }

    @Test
    @LongRun
    void aBareImageBecomesANewListAndThenJoinsIt() throws IOException {
        Path art = Files.createDirectories(folder.resolve("game/assets"));
        for (String name : List.of("scout.png", "witch.png")) {
            open(Files.copy(sample(Sample.MEADOW).resolveSibling("../" + name), art.resolve(name)));
            assertEquals(
                    List.of("64", "64", "0", "0"),
                    fx(() -> IntStream.range(0, 4)
                            .mapToObj(i -> text("import-" + i))
                            .toList()));
            clickOn("#import-write");
            await(
                    "it is in the list",
                    () -> shown() != null
                            && name.startsWith(shown().character().name())
                            && studio.jobs().tasks().isEmpty());
        }
        shortcut(KeyCode.S);
        String entry = """
                    (
                        name: "%1$s",
                        max_health: 100.0,
                        base_move_speed: 140.0,
                        run_speed_multiplier: 1.8,
                        texture_path: "%1$s.png",
                        tile_size: 64,
                        atlas_columns: 8,
                        animations: {
                            Walk: (start_row: 0, frame_count: 8, frame_time: 0.1, directional: true),
                            Run: (start_row: 4, frame_count: 8, frame_time: 0.08, directional: true),
                            Jump: (start_row: 8, frame_count: 6, frame_time: 0.1, directional: true),
                        },
                    ),
            """;
        assertEquals(
                "(\n    characters: [\n" + entry.formatted("scout") + entry.formatted("witch") + "    ],\n)\n",
                Files.readString(art.resolve("characters/characters.ron")));
    }

    @Test
    @LongRun
    void aOneShotSaysWhoseTimingIsShown() {
        open(sample(Sample.MEADOW));
        push(KeyCode.PAGE_DOWN).push(KeyCode.PAGE_DOWN);
        assertTrue(fx(() -> text("timing"))
                .endsWith("Shown with its last frame in full; the game cuts that frame to one tick."));
    }
}
