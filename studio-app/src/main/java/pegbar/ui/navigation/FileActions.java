package pegbar.ui.navigation;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.FolderListing.Entry;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;

/** The actions on one file as a whole. They are in the file tree's context menu, and in the File menu. */
public final class FileActions {
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final ActiveWorkspace workspace;
    private final Notices notices;
    private final FileTree tree;
    private final MoveCard moveCard;
    /** The file that the File menu acts on: the tree's row while the tree has the focus, or else the active tab's file. */
    private final ObservableValue<Entry> current;

    public FileActions(
            OpenTabs tabs,
            FileOpener opener,
            ActiveWorkspace workspace,
            Notices notices,
            FileTree tree,
            MoveCard moveCard) {
        this.moveCard = moveCard;
        this.tabs = tabs;
        this.opener = opener;
        this.workspace = workspace;
        this.notices = notices;
        this.tree = tree;
        current = Bindings.createObjectBinding(
                this::currentEntry, tabs.snapshot(), tree.selected(), tree.focused(), workspace.name());
        installContextMenu();
    }

    private @Nullable Entry currentEntry() {
        DocumentTab tab = tabs.active().get();
        Entry selected = tree.selected().getValue();
        boolean inTree = tree.focused().getValue() && selected != null;
        if (workspace.isScene()) return null;
        return tab == null || inTree ? selected : new Entry(tab.path(), false, false);
    }

    private void installContextMenu() {
        ObservableValue<Entry> row = tree.selected();
        Action open = action("Open", row, any -> true, path -> {
            if (row.getValue().isFolder()) {
                opener.openArt(path);
            } else {
                opener.open(path);
            }
        });
        Action rename = rename(row).withShortcut(KeyCode.F2);
        tree.setActions(
                new ContextMenu(
                        open.menuItem(),
                        new SeparatorMenuItem(),
                        rename.menuItem(),
                        move(row).menuItem(),
                        new SeparatorMenuItem(),
                        action("Copy Path", row, any -> true, FileActions::copyPath)
                                .menuItem(),
                        action("Show in File Manager", row, any -> true, this::showInFileManager)
                                .menuItem()),
                rename);
    }

    public MenuModel menu() {
        return new MenuModel("This File")
                .group(rename(current).withShortcut(KeyCode.F2, KeyCombination.SHIFT_DOWN), move(current))
                .group(
                        action("Copy Path", current, any -> true, FileActions::copyPath),
                        action("Show in File Tree", current, any -> true, this::showInTree),
                        action("Show in File Manager", current, any -> true, this::showInFileManager));
    }

    private Action rename(ObservableValue<Entry> target) {
        return action("Rename…", target, this::isBelowRoot, file -> moveCard.rename(file, tree::reveal));
    }

    private Action move(ObservableValue<Entry> target) {
        return action("Move…", target, this::isBelowRoot, file -> moveCard.move(file, tree::reveal));
    }

    /** Folders are offered too, because games know some sheets by their folder. The card refuses any other folder. */
    private boolean isBelowRoot(Entry entry) {
        return !entry.path().equals(opener.folder().get());
    }

    private static Action action(
            String name, ObservableValue<Entry> target, Predicate<Entry> applies, Consumer<Path> work) {
        return new Action(name, () -> work.accept(target.getValue().path()))
                .enabledWhen(target.map(applies::test), "Select a file inside the game's folder, or open one.");
    }

    private static void copyPath(Path file) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, file.toString()));
    }

    /** For a file outside the open folder, the tree changes to that file's own game. */
    private void showInTree(Path file) {
        Path folder = opener.folder().get();
        if (folder == null || !file.startsWith(folder)) opener.folder().set(FolderListing.folderToShowFor(file));
        tree.reveal(file);
        tree.focus();
    }

    private void showInFileManager(Path file) {
        FileManager.show(file, notices);
    }
}
