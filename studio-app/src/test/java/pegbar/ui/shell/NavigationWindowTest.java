package pegbar.ui.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.Test;
import pegbar.io.assets.FolderListing;
import pegbar.io.store.AtomicWriter;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

@LongRun
class NavigationWindowTest extends WindowTestBase {
    private Path junoIn(String place) throws IOException {
        return Sample.JUNO
                .copyTo(folder.resolve(place), AtomicWriter.PLAIN::write)
                .toRealPath();
    }

    private TreeView<?> tree() {
        return (TreeView<?>) stage.getScene().lookup("#files");
    }

    private List<String> rows() {
        return IntStream.range(0, tree().getExpandedItemCount())
                .mapToObj(row -> ((FolderListing.Entry) tree().getTreeItem(row).getValue())
                        .path()
                        .getFileName()
                        .toString())
                .toList();
    }

    private String selectedRow() {
        int row = tree().getSelectionModel().getSelectedIndex();
        return row < 0 ? "" : rows().get(row);
    }

    private List<String> tabTexts() {
        return ((TabPane) stage.getScene().lookup("#tabs"))
                .getTabs().stream().map(Tab::getText).toList();
    }

    @Test
    void theTreeStaysOnItsGameAndCloseAllAsksOnce() throws IOException {
        Path first = junoIn("one");
        String before = Files.readString(first);
        open(first);
        push(KeyCode.RIGHT);
        open(junoIn("two"));
        push(KeyCode.RIGHT);
        assertTrue(fx(() -> first.startsWith(studio.opener().folder().get())));
        assertEquals(List.of("juno.json (one) *", "juno.json (two) *"), fx(this::tabTexts));

        shortcut(KeyCode.W, KeyCombination.SHIFT_DOWN);
        await(
                "the question tells the files apart",
                () -> lookup("Save your changes to juno.json (one), juno.json (two)?")
                        .tryQuery()
                        .isPresent());
        answer("Cancel");
        assertEquals(2, fx(this::tabTexts).size());
        shortcut(KeyCode.W, KeyCombination.SHIFT_DOWN);
        answer("Don't Save");
        await("all tabs close", () -> tabTexts().isEmpty());
        assertEquals(before, Files.readString(first));
    }

    @Test
    void theTreeFollowsTheDiskAndKeepsItsFoldersAndSelection() throws IOException {
        Path juno = junoIn("one");
        open(juno);
        await("the file is selected", () -> selectedRow().equals("juno.json"));
        Path copy = Files.copy(juno, juno.resolveSibling("a-copy.json"));
        Files.createDirectory(juno.getParent().resolveSibling("art"));
        await("the new rows appear", () -> rows().containsAll(List.of("art", "a-copy.json")));
        assertEquals("juno.json", fx(this::selectedRow));
        Files.delete(copy);
        await("the deleted file goes", () -> !rows().contains("a-copy.json"));
        assertEquals("juno.json", fx(this::selectedRow));
    }

    @Test
    void filesOpenByNameAndSteppingKeepsOnlyEditedTabs() throws IOException {
        Path juno = junoIn("one");
        for (String name : List.of("kite.json", "lark.json", "moth.json")) Files.copy(juno, juno.resolveSibling(name));
        Files.writeString(
                juno.resolveSibling("nosheet.json"),
                Files.readString(juno).replace("characters/juno", "characters/none"));
        open(juno);
        await(
                "the tree marks the folder",
                () -> lookup("#files .tree-cell").queryAll().stream()
                        .anyMatch(
                                cell -> String.valueOf(cell.getAccessibleText()).startsWith("characters: 1 error")));

        shortcut(KeyCode.PAGE_DOWN);
        await("the next character opens", () -> tabTexts().equals(List.of("juno.json", "kite.json")));
        shortcut(KeyCode.PAGE_DOWN);
        await("it replaces the one before", () -> tabTexts().equals(List.of("juno.json", "lark.json")));
        push(KeyCode.RIGHT);
        shortcut(KeyCode.PAGE_UP);
        await("the edited tab stays", () -> tabTexts().equals(List.of("juno.json", "lark.json *", "kite.json")));

        shortcut(KeyCode.P);
        write("mth", 0).push(KeyCode.ENTER);
        await("the file opens", () -> shown().editor().name().equals("moth.json"));
    }

    @Test
    void renamingSavesEditsAndTheTabsFollow() throws IOException {
        Path juno = junoIn("one");
        Path sheet = juno.getParent().resolveSibling("images/characters/juno.xml");
        open(juno);
        push(KeyCode.RIGHT);
        String edited = fx(() -> new String(shown().document().bytes(), StandardCharsets.UTF_8));
        assertNotEquals(Files.readString(juno), edited);
        open(sheet);

        push(KeyCode.SHIFT, KeyCode.F2);
        write("vesta", 0);
        goAhead("move");
        await("the sheet's tab follows", () -> tabTexts().equals(List.of("juno.json", "vesta.xml")));
        await("the tree follows", () -> selectedRow().equals("vesta.xml"));
        assertTrue(Files.readString(juno).contains("characters/vesta"));
        assertTrue(Files.notExists(sheet) && Files.exists(sheet.resolveSibling("vesta.png")));

        shortcut(KeyCode.TAB);
        push(KeyCode.SHIFT, KeyCode.F2);
        write("ceres", 0);
        goAhead("move");
        await("the character's tab follows", () -> tabTexts().equals(List.of("ceres.json", "vesta.xml")));
        assertEquals("ceres.json", fx(() -> shown().editor().name()));
        assertEquals(
                edited.replace("characters/juno", "characters/vesta"),
                Files.readString(juno.resolveSibling("ceres.json")));
        assertTrue(Files.notExists(juno));
    }

    @Test
    void takingBackARenameClosesTheTabOfTheNewName() throws IOException {
        Path juno = junoIn("one");
        Path sheet = juno.getParent().resolveSibling("images/characters/juno.xml");
        open(juno);
        open(sheet);
        push(KeyCode.SHIFT, KeyCode.F2);
        write("vesta", 0);
        goAhead("move");
        await("the sheet's tab follows", () -> tabTexts().equals(List.of("juno.json", "vesta.xml")));

        command("Previous Versions");
        goAhead("versions");
        await("only the character stays open", () -> tabTexts().equals(List.of("juno.json")));
        assertTrue(Files.exists(sheet) && Files.notExists(sheet.resolveSibling("vesta.xml")));
    }

    @Test
    void theTreeFollowsATabWhoseFileIsNotWrittenYet() throws IOException {
        Path ember = sample(Sample.EMBER);
        Files.delete(ember);
        open(ember.resolveSibling("ember.xml"));
        clickOn("Tune");
        await("the hero is offered", () -> lookup("Tune this hero").tryQuery().isPresent());
        clickOn("Tune this hero");
        await("the new file is selected", () -> selectedRow().equals("ember.character.json"));
        clickOn(fx(() -> from(tree()).lookup("ember.xml").<Node>query()));
        await("the sheet is in front", () -> selectedRow().equals("ember.xml"));
        clickOn(fx(() -> from(tree()).lookup("ember.character.json *").<Node>query()));
        await("its row leads to its tab", () -> shown().editor().path().endsWith("ember.character.json"));
        shortcut(KeyCode.W);
        answer("Don't Save");
        await("the row goes with the tab", () -> !rows().contains("ember.character.json"));
    }
}
