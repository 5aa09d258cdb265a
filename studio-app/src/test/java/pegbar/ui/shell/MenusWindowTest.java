package pegbar.ui.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.model.check.Severity;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

@LongRun
class MenusWindowTest extends WindowTestBase {
    /** What a screen of 768 pixels has left under the title bar and the menu bar. */
    private static final int TALLEST_MENU = 710;

    private MenuBar bar() {
        return lookup(".menu-bar").query();
    }

    @Test
    void aPointerThatCrossesTheMenuBarLeavesTheArrowKeysWithTheFile() {
        open(sample(Sample.JUNO));
        moveTo("_View").moveTo("#viewport");
        push(KeyCode.DOWN);
        assertFalse(fx(() -> MenuBarKeys.isOpen(bar())));

        clickOn("_Edit").clickOn("_Edit").moveTo("#viewport");
        push(KeyCode.DOWN);
        assertFalse(fx(() -> MenuBarKeys.isOpen(bar())));
    }

    @Test
    void theKeysThatMoveThroughAnOpenMenuDoNotEditTheFile() {
        open(sample(Sample.JUNO));
        clickOn("_Edit").moveTo("_Help");
        List<Menu> menus = fx(() -> List.copyOf(bar().getMenus()));
        assertTrue(fx(() -> menus.get(menus.size() - 1).isShowing()));
        push(KeyCode.LEFT);
        assertFalse(fx(() -> shown().editor().isUnsaved()));
        interact(() -> menus.forEach(Menu::hide));
    }

    @Test
    void f10OpensTheMenusForTheArrowKeys() {
        open(sample(Sample.JUNO));
        push(KeyCode.F10);
        assertTrue(fx(() -> bar().getMenus().get(0).isShowing()));
        push(KeyCode.RIGHT);
        assertTrue(fx(() -> bar().getMenus().get(1).isShowing()));
        push(KeyCode.F10);
        assertFalse(fx(() -> MenuBarKeys.isOpen(bar())));
        assertFalse(fx(() -> shown().editor().isUnsaved()));
    }

    @Test
    void altAloneLeavesTheArrowKeysWithTheFile() {
        open(sample(Sample.JUNO));
        push(KeyCode.ALT);
        push(KeyCode.DOWN);
        assertFalse(fx(() -> MenuBarKeys.isOpen(bar())));
        assertTrue(fx(() -> shown().editor().isUnsaved()));
    }

    @ParameterizedTest
    @CsvSource({"juno, Animate Atlas Review Stage", "meadow, Animate Tune", "pip, Layers", "courtyard, Scene"})
    void everyMenuFitsALaptopsScreen(String id, String workspaces) {
        open(sample(Sample.ALL.stream()
                .filter(sample -> sample.id().equals(id))
                .findFirst()
                .orElseThrow()));
        List<String> tooTall = new ArrayList<>();
        for (String workspace : workspaces.split(" ")) {
            interact(() -> studio.workspace().name().set(workspace));
            settle();
            for (Menu menu : fx(() -> List.copyOf(bar().getMenus()))) {
                if (!fx(menu::isVisible)) continue;
                clickOn(menu.getText());
                double height = fx(() -> heightOfRows(menu.getItems().get(0).getParentPopup()));
                clickOn(menu.getText());
                if (height > TALLEST_MENU) tooTall.add(workspace + " " + menu.getText() + " " + height);
            }
        }
        assertEquals(List.of(), tooTall);
    }

    private static double heightOfRows(ContextMenu popup) {
        Node row = popup.getSkin().getNode().lookup(".menu-item");
        return row.getParent().prefHeight(-1);
    }

    @Test
    void aTabReturnsFromTheOverviewInItsWorkspace() {
        open(sample(Sample.JUNO));
        shortcut(KeyCode.DIGIT5);
        shortcut(KeyCode.DIGIT0);
        interact(() -> studio.tabs().active().set(studio.tabs().all().get(0)));
        assertEquals("Review", fx(() -> studio.workspace().name().get()));
    }

    @Test
    void aMessageAboutOneGameDoesNotStayOverTheNext() {
        sample(Sample.JUNO);
        sample(Sample.MEADOW);
        interact(() -> studio.opener().open(folder.resolve("samples/juno")));
        settle();
        interact(() -> studio.notices().say(Severity.NOTE, "The report is in juno."));
        interact(() -> studio.opener().open(folder.resolve("samples/meadow")));
        settle();
        assertNull(fx(() -> studio.notices().current().get()));
    }
}
