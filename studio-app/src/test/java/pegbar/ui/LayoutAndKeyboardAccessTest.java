package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuBar;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;

/** What must hold in every workspace, on a laptop's screen. */
@LongRun
class LayoutAndKeyboardAccessTest extends WindowTestBase {
    private static Stream<Node> visible(Node node) {
        return !node.isVisible()
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(node),
                        node instanceof Parent parent
                                ? parent.getChildrenUnmodifiable().stream()
                                        .flatMap(LayoutAndKeyboardAccessTest::visible)
                                : Stream.empty());
    }

    private static boolean isInList(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(Cell.class::isInstance);
    }

    private static boolean isCut(Labeled label) {
        return label.getTextOverrun() != OverrunStyle.LEADING_ELLIPSIS
                && label.getTooltip() == null
                && label.getChildrenUnmodifiable().stream()
                        .anyMatch(child -> child instanceof Text text
                                && child.getStyleClass().contains("text")
                                && text.getText().endsWith("..."));
    }

    @ParameterizedTest
    @CsvSource({
        "juno, Animate",
        "juno, Atlas",
        "juno, Review",
        "meadow, Animate",
        "meadow, Tune",
        "pip, Layers",
        "courtyard, Scene"
    })
    void nothingIsCutOffAndEveryControlIsNamedAndReachedByKeys(String id, String workspace) {
        interact(() -> {
            stage.setWidth(1366);
            stage.setHeight(720);
        });
        open(sample(Sample.ALL.stream()
                .filter(sample -> sample.id().equals(id))
                .findFirst()
                .orElseThrow()));
        interact(() -> studio.workspace().name().set(workspace));
        settle();
        if (workspace.equals("Scene")) clickOn("Camera");
        settle();
        List<Node> all = fx(() -> visible(stage.getScene().getRoot())
                .filter(node -> !isInList(node))
                .toList());
        assertEquals(
                List.of(),
                fx(() -> all.stream()
                        .filter(node -> node instanceof Labeled label && isCut(label))
                        .toList()));
        List<Node> controls = fx(() -> all.stream()
                .filter(node -> (node instanceof ButtonBase
                                || node instanceof TextField
                                || node instanceof Slider
                                || node instanceof ChoiceBox
                                || node instanceof ComboBoxBase)
                        && !node.isDisabled()
                        && !(node.getParent().getParent() instanceof MenuBar))
                .toList());
        assertTrue(controls.size() > 12);
        assertEquals(
                List.of(),
                fx(() -> controls.stream()
                        .filter(node -> node.getAccessibleText() == null
                                && !(node instanceof Labeled label
                                        && !label.getText().isBlank()))
                        .toList()));
        Set<Node> reached = new HashSet<>();
        for (int press = 0; press < controls.size() + 30; press++) {
            interactNoWait(() -> {
                Node owner = stage.getScene().getFocusOwner();
                reached.add(owner);
                owner.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, false, false, false));
            });
        }
        assertEquals(
                List.of(),
                controls.stream().filter(node -> !reached.contains(node)).toList());
    }

    @Test
    void aKeyGoesRoundThePanels() {
        open(sample(Sample.JUNO));
        push(KeyCode.F4).write("calm", 0).push(KeyCode.ENTER);
        assertEquals("calm", fx(() -> shown().character().clips().get(0).name()));
        push(KeyCode.F4).push(KeyCode.F4);
        assertTrue(fx(() -> stage.getScene().getFocusOwner() instanceof TreeView));
    }
}
