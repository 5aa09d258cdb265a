package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.testing.Fixtures;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;

/** A field, a button or a first choice is offered only where it suits the file. */
@LongRun
class ApplicableFieldsWindowTest extends WindowTestBase {
    private List<String> visible(String... labels) {
        return fx(() -> Stream.of(labels)
                .filter(label -> from(stage.getScene().getRoot())
                        .lookup((Node node) -> node instanceof Labeled labeled && label.equals(labeled.getText()))
                        .queryAll()
                        .stream()
                        .anyMatch(ApplicableFieldsWindowTest::isOnScreen))
                .toList());
    }

    private static boolean isOnScreen(Node node) {
        return node.isVisible() && (node.getParent() == null || isOnScreen(node.getParent()));
    }

    private static <T> String chosen(ChoiceBox<T> box) {
        return box.getConverter().toString(box.getValue());
    }

    private String firstDestination() {
        shortcut(KeyCode.K);
        String title = fx(() -> chosen((ChoiceBox<?>) stage.getScene().lookup("#pack-to")));
        push(KeyCode.ESCAPE);
        return title;
    }

    @Test
    void aHeroHasNoFunkinFieldsAndAPlainSheetHasNoAnimateFields() {
        open(sample(Sample.EMBER));
        shortcut(KeyCode.DIGIT1);
        await("the inspector shows", () -> stage.getScene().lookup("#character-scale") != null);
        assertEquals(
                List.of("FPS", "Feet"),
                visible("FPS", "Feet", "Girlfriend", "Sing time", "Health icon", "Bar colour", "Format"));
        assertTrue(firstDestination().startsWith("Godot"));

        open(Fixtures.character(
                        folder.resolve("mod"),
                        "data/characters/hero.json",
                        "{'version': '1.0.0', 'renderType': 'sparrow', 'assetPath': 'characters/hero',"
                                + " 'animations': [{'name': 'idle', 'prefix': 'a'}]}",
                        "name='a0000' x='0' y='0' width='1' height='1'")
                .path());
        await("the inspector shows", () -> stage.getScene().lookup("#character-singTime") != null);
        assertEquals(
                List.of("Girlfriend", "Sing time"),
                visible("Girlfriend", "Sing time", "Stage matrix", "Unused stage matrix", "SWF mode", "Plays"));

        open(sample(Sample.JUNO));
        assertFalse(firstDestination().startsWith("The same"));
    }

    private List<String> funkinFieldsOf(Path file) {
        open(file);
        shortcut(KeyCode.DIGIT1);
        await("the inspector shows", () -> stage.getScene().lookup("#character-scale") != null);
        return visible(
                "Position",
                "Camera",
                "Vocals file",
                "Made as player",
                "Sing time",
                "Sing duration",
                "Health icon",
                "Bar colour",
                "Dance every");
    }

    @Test
    void funkinFieldsOfASheetOrAHeroShowOnlyWhereTheFileUsesThem() {
        Path ember = sample(Sample.EMBER);
        assertEquals(List.of(), funkinFieldsOf(ember.resolveSibling("ember.xml")));
        String hero = """
        {"format_version": 1, "sheets": ["ember.xml"], %s, "animations": [{"name": "idle", "prefix": "idle"}]}
        """;
        assertEquals(
                List.of(),
                funkinFieldsOf(Fixtures.write(
                        ember.resolveSibling("a.character.json"), hero.formatted("\"made_as_player\": false"))));
        assertEquals(
                List.of("Camera", "Health icon"),
                funkinFieldsOf(Fixtures.write(
                        ember.resolveSibling("b.character.json"),
                        hero.formatted("\"camera\": [0, 5], \"icon\": \"face\""))));
    }
}
