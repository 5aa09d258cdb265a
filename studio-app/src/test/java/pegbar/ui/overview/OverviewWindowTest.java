package pegbar.ui.overview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.samples.Sample;
import pegbar.ui.WindowTestBase;

class OverviewWindowTest extends WindowTestBase {
    private static final int COPIES = 60;

    @Test
    void aFolderOpensAsCardsThatPlayAndLeadToTabsAndBack() throws IOException {
        Path characters = openMod();
        assertTrue(fx(() -> cards().size()) < COPIES, "only the cards in view exist");
        await("the first card has its picture", () -> picture() != null);
        Image still = fx(this::picture);
        moveTo(fx(() -> cards().get(0)));
        await("the picture plays", () -> picture() != still && studio.clock().isRunning());
        moveTo("#overview-search");
        await("the picture rests", () -> picture() == still && !studio.clock().isRunning());

        clickOn(fx(() -> cards().get(0)));
        push(KeyCode.RIGHT).push(KeyCode.SHIFT, KeyCode.RIGHT);
        assertEquals(
                List.of(characters.resolve("copy-11.json"), characters.resolve("copy-12.json")),
                fx(() -> List.copyOf(studio.game().selection())));
        push(KeyCode.ENTER);
        await("both open", () -> studio.tabs().all().size() == 2);
        assertFalse(fx(() -> stage.getScene().lookup("#overview").isVisible()));

        shortcut(KeyCode.DIGIT0);
        assertTrue(fx(() -> stage.getScene().lookup("#overview").isVisible()));
        assertEquals(2, fx(() -> studio.tabs().all().size()));
        push(KeyCode.HOME);
        assertEquals(
                List.of(characters.resolve("copy-10.json")),
                fx(() -> List.copyOf(studio.game().selection())));
        clickOn(fx(() -> lookup(".tab").lookup("copy-12.json").<Node>query()));
        assertEquals(
                characters.resolve("copy-12.json"),
                fx(() -> studio.tabs().active().get().path()));
    }

    @Test
    void theTableSharesTheSearchAndTheSelectionAndFollowsTheDisk() throws IOException {
        Path characters = openMod();
        fill("overview-search", "copy-69.json");
        push(KeyCode.DOWN);
        command("show as a table");
        TableView<?> table = lookup("#overview-table").query();
        assertEquals(List.of(0), fx(() -> List.copyOf(table.getSelectionModel().getSelectedIndices())));
        assertEquals(1, fx(() -> table.getItems().size()));

        Files.delete(characters.resolve("copy-69.json"));
        await(
                "the row goes",
                () -> table.getItems().isEmpty() && studio.game().selection().isEmpty());
    }

    private Path openMod() throws IOException {
        Path character = sample(Sample.ALL.get(0)).toRealPath();
        for (int i = 10; i < 10 + COPIES; i++) Files.copy(character, character.resolveSibling("copy-" + i + ".json"));
        interact(() -> studio.opener().open(character.getParent().getParent()));
        await("the cards are listed", () -> !cards().isEmpty());
        return character.getParent();
    }

    private List<Node> cards() {
        return stage.getScene().getRoot().lookupAll(".overview-card").stream()
                .filter(Node::isVisible)
                .sorted(Comparator.comparingDouble(Node::getLayoutY).thenComparingDouble(Node::getLayoutX))
                .toList();
    }

    private Image picture() {
        return ((ImageView) cards().get(0).lookup("ImageView")).getImage();
    }
}
