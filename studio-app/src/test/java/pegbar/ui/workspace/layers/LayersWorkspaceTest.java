package pegbar.ui.workspace.layers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import pegbar.io.layers.LpcFolder;
import pegbar.model.geom.Vec2;
import pegbar.model.layer.ColourZone;
import pegbar.model.layer.Layer;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.testing.TestRequirements;
import pegbar.ui.WindowTestBase;

class LayersWorkspaceTest extends WindowTestBase {
    private List<String> layers() {
        return fx(() -> Layer.of(shown().character()).stream()
                .map(layer -> layer.name()
                        + (layer.isHidden() ? " hidden" : "")
                        + (layer.variant().isEmpty() ? "" : " " + layer.variant()))
                .toList());
    }

    private void toLayers(Path file) {
        open(file);
        shortcut(KeyCode.DIGIT4);
        settle();
    }

    private boolean shows(int colour) {
        return IntStream.of(canvas().pixels()).anyMatch(pixel -> pixel == colour);
    }

    @Test
    @LongRun
    void anArtistSwapsHidesRecoloursSavesAndBakes() throws IOException {
        Path pip = sample(Sample.PIP);
        String text = Files.readString(pip);
        toLayers(pip);
        await("the clothes are blue", () -> shows(0xFF52A3F0));
        push(KeyCode.CLOSE_BRACKET);
        clickOn("#layer-visible-1");
        await("the clothes go", () -> !shows(0xFF52A3F0));
        assertEquals(List.of("body", "clothes hidden", "hair long", "hat pointed"), layers());
        assertTrue(fx(() -> shown().editor().playback().playing().get()));
        interact(() -> lookup("#zone-ramp-0").<ChoiceBox<String>>query().setValue("deep"));
        await("the skin changes", () -> shows(0xFF935F3D) && !shows(0xFFFFD9B3));
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        shortcut(KeyCode.S);
        assertEquals(text.replace("\"cap\"", "\"pointed\""), Files.readString(pip));
        clickOn("Bake");
        goAhead("pack");
        try (Stream<Path> files = Files.walk(folder)) {
            assertTrue(Files.readString(files.filter(file -> file.toString().endsWith(".credits.txt"))
                            .findFirst()
                            .orElseThrow())
                    .contains("hat/pointed.png"));
        }
    }

    @Test
    void aLayerIsFoundUnderThePointerDraggedAndGivesARamp() {
        toLayers(sample(Sample.PIP));
        push(KeyCode.HOME);
        await("it is fitted", () -> window.viewport().zoom().get() > 3);
        double zoom = fx(() -> window.viewport().zoom().get());
        moveTo("#viewport").moveBy(0, 6 * zoom);
        await("the part is named", () -> text("part-under-pointer").equals("clothes"));
        drag().dropBy(3 * zoom, 0);
        assertEquals(
                new Vec2(3, 0), fx(() -> Layer.of(shown().character()).get(1).offset()));
        shortcut(KeyCode.UP);
        assertEquals(List.of("body", "hair long", "clothes", "hat cap"), layers());
        clickOn("#zone-pick").moveTo("#viewport").moveBy(3 * zoom, 6 * zoom).clickOn();
        await("there is a new zone", () -> ColourZone.of(shown().character()).size() == 3);
        assertTrue(fx(() -> ColourZone.of(shown().character()).get(2).from()).contains(0xFF58C470));
    }

    @Test
    @LongRun
    void lpcItemsHavePicturesAndNoChoiceIsLostWhileAnotherLoads() {
        Path lpc = TestRequirements.corpus("lpc");
        chosen = folder.resolve("knight.character.json");
        command("new layered");
        await("the workspace opens", () -> studio.workspace().name().get().equals("Layers"));
        chosen = lpc;
        shortcut(KeyCode.B);
        settle();
        await(
                "each of the eight items has a picture",
                () -> lookup("#lpc-items .image-view").queryAllAs(ImageView.class).stream()
                                .map(ImageView::getImage)
                                .filter(Objects::nonNull)
                                .distinct()
                                .count()
                        == 8);
        // All the choices are made in one event, so none of them has loaded when the next one comes.
        interact(() -> {
            ListView<LpcFolder.Item> items = lookup("#lpc-items").query();
            List.copyOf(items.getItems()).forEach(items.getSelectionModel()::select);
            lookup("#lpc-search").<TextField>query().setText("nothing like this");
        });
        await(
                "all are put on",
                () -> Layer.of(shown().character()).stream()
                                .map(Layer::slot)
                                .distinct()
                                .count()
                        == 7);
        settle();
        assertEquals(
                List.of(true),
                fx(() -> Layer.of(shown().character()).stream()
                        .filter(layer -> layer.slot().equals("hair"))
                        .map(layer -> layer.sheet().contains("ponytail"))
                        .distinct()
                        .toList()));
    }

    @Test
    @LongRun
    void aCharacterIsBuiltFromAnLpcFolderAndItsGapsShow() {
        Path lpc = TestRequirements.corpus("lpc");
        chosen = folder.resolve("hero.character.json");
        command("new layered");
        await("the workspace opens", () -> studio.workspace().name().get().equals("Layers"));
        chosen = lpc;
        shortcut(KeyCode.B);
        settle();
        for (String item : List.of("longsword", "body")) {
            fill("lpc-search", item);
            interact(() -> lookup("#lpc-items")
                    .<ListView<?>>query()
                    .getSelectionModel()
                    .selectFirst());
            await(
                    item + " is put on",
                    () -> Layer.of(shown().character()).stream()
                            .anyMatch(layer -> layer.sheet().contains(item)));
            settle();
        }
        clickOn("Gaps");
        await("the table shows", () -> lookup("#gap-weapon-run").tryQuery().isPresent());
        assertEquals(List.of("none", ""), fx(() -> List.of(text("gap-weapon-run"), text("gap-body-run"))));
        clickOn("Gaps");
        List<String> grids = new ArrayList<>();
        for (int row = 0; row < Layer.of(shown().character()).size(); row++) {
            int selected = row;
            interact(() ->
                    lookup("#layers").<ListView<?>>query().getSelectionModel().select(selected));
            grids.add(fx(() -> text("layer-grid")));
            assertFalse(fx(() -> text("layer-name")).contains("_"));
        }
        assertTrue(grids.containsAll(List.of("LPC sheet", "LPC oversize slash")), grids.toString());
        interact(() -> lookup("#layers-clip").<ChoiceBox<String>>query().setValue("slash_oversize-right"));
        assertEquals(
                "slash_oversize-right", fx(() -> shown().clip().orElseThrow().name()));
        interact(
                () -> lookup("#layers").<ListView<?>>query().getSelectionModel().selectFirst());
        command("delete every layer");
        await(
                "the preview falls back once the weapon is gone",
                () -> shown().character().clipNamed("slash_oversize-right").isEmpty()
                        && shown().pose(0).isPresent());
    }

    @Test
    @LongRun
    void aClickOnAnAnimateCharacterFindsThePartInItsTree() {
        toLayers(TestRequirements.corpus("animate/ninja-girl/Animation.json"));
        push(KeyCode.HOME);
        await("a part is under the pointer", () -> window.viewport().zoom().get() != 1);
        moveTo("#viewport").moveBy(-60, 40);
        await("it is named", () -> text("part-under-pointer").contains("Girl"));
        clickOn();
        await("it is described", () -> text("symbol-about").contains("A sprite of"));
    }
}
