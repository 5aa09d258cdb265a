package pegbar.ui.workspace.stage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.samples.Sample;
import pegbar.styles.Theme;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

@LongRun
class StageWorkspaceTest extends WindowTestBase {
    private static final int RED = 0xFFFF0000;

    private static final String ROOF = """
            {"defaultZoom": 0.5, "boyfriend": [770, 100], "girlfriend": [400, 130], "opponent": [100, 100],
             "objects": [
              {"type": "square", "name": "sign", "x": -600, "y": 0, "scale": [400, 200], "scroll": [1, 1], "color": "FF0000", "filters": 3},
              {"type": "gf"},
              {"type": "dad"},
              {"type": "boyfriend"}
             ]}
            """;

    private static final String CHART = """
            {"song": {"song": "Rain", "bpm": 60, "stage": "roof", "player1": "pal", "player2": "hero", "gfVersion": "nobody",
              "notes": [{"mustHitSection": false, "sectionNotes": [[0, 2, 600000]]}]}}
            """;

    private Path hero;
    private Path pal;
    private Path roof;
    private Path chart;

    private void makeMod() throws IOException {
        Path juno = sample(Sample.JUNO);
        Path mod = folder.resolve("mod");
        Path images = Files.createDirectories(mod.resolve("images/characters"));
        for (String name : List.of("juno.png", "juno.xml")) {
            Files.copy(folder.resolve("samples/juno/images/characters").resolve(name), images.resolve(name));
        }
        hero = Files.copy(
                juno, Files.createDirectories(mod.resolve("characters")).resolve("hero.json"));
        pal = Files.copy(juno, mod.resolve("characters/pal.json"));
        roof = Files.writeString(Files.createDirectories(mod.resolve("stages")).resolve("roof.json"), ROOF);
        chart = Files.writeString(
                Files.createDirectories(mod.resolve("data/rain")).resolve("rain.json"), CHART);
    }

    private void awaitStage() {
        await(
                "the stage shows",
                () -> studio.workspace().name().get().equals("Stage")
                        && !redArea().isEmpty());
        settle();
    }

    private Rect redArea() {
        Page canvas = canvas();
        Rect area = Rect.EMPTY;
        // The health bar, which may be red too, lies lower.
        for (int y = 0; y < canvas.height() * 0.6; y++) {
            for (int x = 0; x < canvas.width(); x++) {
                if (canvas.pixel(x, y) == RED) area = area.union(new Rect(x, y, 1, 1));
            }
        }
        return area;
    }

    private Point2D onScreen(Vec2 point) {
        return fx(() -> window.viewport().node().localToScreen(point.x(), point.y()));
    }

    private String choice(String name) {
        return fx(() -> String.valueOf(((ComboBox<?>) stage.getScene().lookup("#stage-choose-" + name)).getValue()));
    }

    private static JsonNode json(Path file) throws IOException {
        return new ObjectMapper().readTree(file.toFile());
    }

    @Test
    void editsOfThreeFilesAreUndoneAndSavedTogether() throws IOException {
        makeMod();
        String palBefore = Files.readString(pal);
        double heroX = json(hero).get("position").get(0).asDouble();
        open(hero);
        push(KeyCode.V);
        awaitStage();
        assertEquals(List.of("roof", "hero", "pal"), List.of(choice("stage"), choice("opponent"), choice("player")));
        assertEquals(Theme.DARK.viewport().bars(), fx(() -> canvas().pixel(0, 0)));
        assertEquals("Moving changes the position of hero in hero.json.", fx(() -> text("stage-hint")));
        push(KeyCode.SHIFT, KeyCode.RIGHT);
        push(KeyCode.PAGE_UP).push(KeyCode.DOWN);
        push(KeyCode.T).push(KeyCode.LEFT);
        assertEquals("Unsaved: hero.json, pal.json, roof.json", fx(() -> text("stage-unsaved")));
        shortcut(KeyCode.S);
        assertEquals(heroX + 10, json(hero).get("position").get(0).asDouble());
        assertEquals(
                json(hero).get("position").get(1).asDouble() + 1,
                json(pal).get("position").get(1).asDouble());
        assertEquals(ROOF.replace("770", "769"), Files.readString(roof));
        assertEquals("", fx(() -> text("stage-unsaved")));

        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        shortcut(KeyCode.W);
        answer("Save");
        await("the tab closes", () -> studio.tabs().all().isEmpty());
        assertEquals(ROOF, Files.readString(roof));
        assertEquals(palBefore, Files.readString(pal));
    }

    @Test
    void aPropIsDraggedScaledAndReorderedAndFollowsItsFile() throws IOException {
        makeMod();
        open(roof);
        awaitStage();
        Rect before = fx(this::redArea);
        clickOn(onScreen(before.centre()));
        assertFalse(fx(() -> shown().editor().isUnsaved()));
        drag(onScreen(before.centre())).dropBy(40, 0);
        await(
                "the prop follows the pointer",
                () -> Math.abs(redArea().centre().x() - before.centre().x() - 40) <= 2);
        Rect moved = fx(this::redArea);
        drag(onScreen(new Vec2(moved.right(), moved.bottom()))).dropBy(-moved.width() / 2, -moved.height() / 2);
        await(
                "the prop shrinks",
                () -> Math.abs(redArea().width() - moved.width() / 2) <= 4
                        && Math.abs(redArea().x() - moved.x()) <= 2);
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertFalse(fx(() -> shown().editor().isUnsaved()));

        fill("stage-position-1", "25");
        push(KeyCode.ESCAPE);
        assertFalse(fx(() -> shown().editor().isUnsaved()));
        shortcut(KeyCode.UP);
        Files.writeString(roof, ROOF.replace("[400, 200]", "[200, 200]"));
        await("the other program's change shows", () -> Math.abs(redArea().width() - before.width() / 2) <= 4);
        shortcut(KeyCode.S);
        JsonNode objects = json(roof).get("objects");
        assertEquals("gf", objects.get(0).get("type").asText());
        assertEquals(200, objects.get(1).get("scale").get(0).asInt());
    }

    @Test
    void aChartPlaysWhileItsPoseIsNudgedAndStopsOnLeaving() throws IOException {
        makeMod();
        open(chart);
        awaitStage();
        assertEquals(List.of("Rain", "normal"), List.of(choice("song"), choice("difficulty")));
        await(
                "it plays silently",
                () -> text("stage-sound").contains("silently")
                        && !text("song-time").startsWith("0:00"));
        assertTrue(fx(() -> text("stage-left-out")).contains("\"nobody\", is not in this mod"));
        Callable<Vec2> offset = () ->
                shown().character().clipNamed("singUP").orElseThrow().fields().pair(FieldRole.OFFSET);
        Vec2 before = fx(offset);
        push(KeyCode.O).push(KeyCode.RIGHT);
        // Psych subtracts its offsets.
        assertEquals(before.minus(new Vec2(1, 0)), fx(offset));
        String time = fx(() -> text("song-time"));
        await("it goes on", () -> !text("song-time").equals(time));

        interact(() -> studio.workspace().name().set("Atlas"));
        interact(() -> studio.workspace().name().set("Stage"));
        awaitStage();
        assertEquals("Rain", choice("song"));
        await("nothing plays", () -> !studio.clock().isRunning());
        String resumed = fx(() -> text("song-time"));
        assertTrue(
                resumed.compareTo(time) > 0, "the song waits where it was left, after " + time + ", not at " + resumed);

        push(KeyCode.END);
        push(KeyCode.L);
        String end = fx(() -> text("song-time"));
        interact(() -> studio.workspace().name().set("Animate"));
        interact(() -> studio.workspace().name().set("Stage"));
        awaitStage();
        assertEquals(end, fx(() -> text("song-time")));
        push(KeyCode.SPACE);
        await("the loop repeats", () -> text("song-time").compareTo(end) < 0);
        assertTrue(fx(() -> text("song-time")).startsWith("10:0"));
    }

    @Test
    void aRunOfNudgesStaysWithOnePoseWhileTheSongGoesOn() throws IOException {
        makeMod();
        String notes = IntStream.range(0, 2000)
                .mapToObj(i -> "[" + 70 * i + ", " + i % 4 + ", 0]")
                .collect(Collectors.joining(","));
        Files.writeString(chart, CHART.replace("[0, 2, 600000]", notes));
        open(chart);
        awaitStage();
        await("it plays", () -> !text("song-time").startsWith("0:00"));
        Callable<List<Double>> heights = () -> shown().character().clips().stream()
                .map(clip -> clip.fields().pair(FieldRole.OFFSET).y())
                .toList();
        List<Double> before = fx(heights);
        push(KeyCode.O);
        for (int i = 0; i < 8; i++) push(KeyCode.UP).sleep(50);
        List<Double> after = fx(heights);
        assertEquals(
                List.of(8.0),
                IntStream.range(0, after.size())
                        .mapToObj(i -> after.get(i) - before.get(i))
                        .filter(by -> by != 0)
                        .toList());
    }

    private void pick(String name, String entry) {
        interact(() -> {
            ComboBox<?> box = (ComboBox<?>) stage.getScene().lookup("#stage-choose-" + name);
            box.getSelectionModel()
                    .select(box.getItems().stream()
                            .map(String::valueOf)
                            .toList()
                            .indexOf(entry));
        });
        settle();
    }

    @Test
    void aSongKeepsWhatWasPickedAndAnEarlyNudgeLeavesIdleAlone() throws IOException {
        makeMod();
        Files.writeString(roof.resolveSibling("attic.json"), ROOF);
        Files.writeString(chart, CHART.replace("[0, 2, 600000]", "[600000, 2, 0]"));
        open(hero);
        push(KeyCode.V);
        awaitStage();
        pick("stage", "attic");
        pick("player", "hero");
        pick("song", "Rain");
        await("it plays", () -> !text("song-time").startsWith("0:00"));
        assertEquals(List.of("attic", "hero", "hero"), List.of(choice("stage"), choice("opponent"), choice("player")));
        interact(() -> window.viewport().node().requestFocus());
        push(KeyCode.O).push(KeyCode.RIGHT);
        assertFalse(fx(() -> shown().editor().isUnsaved()));
        await("it says why", () -> text("stage-hint").contains("not sung yet"));
        push(KeyCode.SPACE).push(KeyCode.RIGHT);
        assertTrue(fx(() -> shown().editor().isUnsaved()));
    }

    @Test
    void escapeCancelsADragAndAnOpenListHasABackground() throws IOException {
        makeMod();
        open(roof);
        awaitStage();
        Rect before = fx(this::redArea);
        clickOn(onScreen(before.centre()));
        drag(onScreen(before.centre())).moveBy(40, 0);
        await("the prop moves", () -> shown().editor().isUnsaved());
        push(KeyCode.ESCAPE).moveBy(20, 0).drop();
        assertFalse(fx(() -> shown().editor().isUnsaved()));
        assertTrue(fx(() -> shown().editor().sessionTab().undoLabel()).isEmpty());

        ComboBox<?> stages = fx(() -> (ComboBox<?>) stage.getScene().lookup("#stage-choose-stage"));
        interact(stages::show);
        settle();
        Region list = fx(() -> (Region) ((ComboBoxListViewSkin<?>) stages.getSkin()).getPopupContent());
        assertTrue(fx(() -> list.getBackground().getFills().get(0).getFill().isOpaque()));
        interact(stages::hide);
    }

    @Test
    void thePaletteOfBarColoursCastsNoShadow() throws IOException {
        makeMod();
        open(hero);
        push(KeyCode.V);
        awaitStage();
        ColorPicker colours = lookup((Node node) -> "Pick the bar colour".equals(node.getAccessibleText()))
                .query();
        interact(colours::show);
        settle();
        Node palette = lookup(".color-palette").query();
        assertEquals(
                fx(palette::getLayoutBounds),
                fx(() -> palette.getParent().getBoundsInLocal()),
                "whatever lies around the palette is white without a compositor");
        interact(colours::hide);
    }
}
