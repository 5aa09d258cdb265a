package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import pegbar.io.settings.Settings;
import pegbar.io.settings.SettingsFile;
import pegbar.io.store.UserFolders;
import pegbar.model.check.Severity;
import pegbar.model.field.FieldRole;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.app.tabs.DocumentTab;

@LongRun
class MessagesAndReasonsWindowTest extends WindowTestBase {
    private Node node(String id) {
        return stage.getScene().lookup("#" + id);
    }

    private Bounds inScene(Node node) {
        return fx(() -> node.localToScene(node.getLayoutBounds()));
    }

    private Path openJuno() {
        Path juno = sample(Sample.JUNO);
        open(juno);
        return juno;
    }

    @Test
    void aMessageMovesNothingAndCoversNothing() {
        openJuno();
        settle();
        Bounds viewport = inScene(window.viewport().node());
        interact(() -> studio.notices().say(Severity.ERROR, "A long message. ".repeat(60)));
        await("all of it is offered", () -> node("notice-more").isVisible());
        settle();
        assertEquals(viewport, inScene(window.viewport().node()));
        Bounds message = inScene(fx(() -> node("notice").getParent()));
        assertFalse(message.intersects(inScene(node("problem-count"))));
        assertTrue(message.getMinY()
                >= inScene(fx(() -> node("problem-count").getParent())).getMinY());
        interact(() -> studio.notices().say(Severity.NOTE, "A short one."));
        settle();
        assertFalse(fx(() -> node("notice-more").isVisible()));
    }

    @Test
    void aMessageStaysWithItsTab() {
        Path juno = openJuno();
        DocumentTab first = fx(() -> studio.tabs().active().get());
        open(juno.resolveSibling("mochi.json"));
        DocumentTab second = fx(() -> studio.tabs().active().get());
        interact(() -> {
            studio.notices().say(Severity.WARNING, "About Mochi");
            studio.tabs().active().set(first);
        });
        assertNull(fx(() -> studio.notices().current().get()));
        interact(() -> studio.tabs().active().set(second));
        assertEquals("About Mochi", fx(() -> text("notice")));
        shortcut(KeyCode.W);
        await("the tab closes", () -> studio.tabs().all().size() == 1);
        assertNull(fx(() -> studio.notices().current().get()));
    }

    @Test
    void aFileThatFailsIsStillReportedWhenTheNextOneOpens() throws IOException {
        Path juno = sample(Sample.JUNO);
        Path broken = Files.writeString(juno.resolveSibling("broken.json"), "{");
        interact(() -> List.of(broken, juno).forEach(file -> studio.opener().open(file, tab -> {})));
        await("the good file opens", () -> studio.tabs().active().get() != null);
        assertTrue(fx(() -> studio.notices().current().get().text()).contains("broken.json"));
    }

    @Test
    void aDisabledControlAndADisabledCommandSayWhy() {
        openJuno();
        command("repack this sheet");
        settle();
        moveTo(node("pack-scale"));
        moveBy(2, 0);
        await(
                "the reason shows",
                () -> Window.getWindows().stream()
                        .anyMatch(shown -> shown instanceof Tooltip tooltip
                                && tooltip.getText().startsWith("Repacking keeps every pixel")));
        push(KeyCode.ESCAPE);

        shortcut(KeyCode.P, KeyCombination.SHIFT_DOWN);
        write("unlink mirror", 0).push(KeyCode.ENTER);
        await(
                "the palette stays open, and gives the reason",
                () -> node("palette-query").isFocused()
                        && node("palette-results").lookupAll(".label").stream()
                                .anyMatch(label ->
                                        ((Label) label).getText().equals("This animation is not a linked mirror.")));
    }

    @Test
    void aReasonGoesWhenItsCardCloses() {
        openJuno();
        command("repack this sheet");
        settle();
        moveTo(node("pack-scale"));
        moveBy(2, 0);
        Callable<Boolean> showsReason = () -> Window.getWindows().stream()
                .anyMatch(shown -> shown instanceof Tooltip tooltip && "disabled-reason".equals(tooltip.getId()));
        await("the reason shows", () -> showsReason.call());
        interact(() -> ((Button) node("pack-cancel")).fire());
        await("the reason goes", () -> !showsReason.call());
    }

    @Test
    void theInspectorTakesAPercentage() {
        openJuno();
        fill("character-scale", "150%");
        assertEquals(1.5, fx(() -> shown().character().fields().number(FieldRole.SCALE)));
    }

    @Test
    void convertStartsOnTheEngineInTheSettingsFileAndSavesTheNextChoice() {
        interact(() -> studio.settings().change(old -> old.with(Settings.LAST_CONVERT_ENGINE, "Codename Engine")));
        openJuno();
        shortcut(KeyCode.E);
        assertEquals("Codename Engine", fx(() -> titleOfChoice((ChoiceBox<?>) node("convert-engine"))));
        interact(() ->
                ((ChoiceBox<?>) node("convert-engine")).getSelectionModel().selectPrevious());
        String next = fx(() -> titleOfChoice((ChoiceBox<?>) node("convert-engine")));
        fill("convert-folder", "converted");
        goAhead("convert");
        await(
                "the choice is on the disk",
                () -> new SettingsFile(UserFolders.in(folder))
                        .read()
                        .choice(Settings.LAST_CONVERT_ENGINE)
                        .equals(next));
    }

    private static <T> String titleOfChoice(ChoiceBox<T> box) {
        return box.getConverter().toString(box.getValue());
    }
}
