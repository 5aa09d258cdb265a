package pegbar.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FolderListing;
import pegbar.io.ops.create.GridImport;
import pegbar.styles.Icon;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** Shows the open folder as a tree. A folder is read in the background each time that it is expanded. */
public final class FileTree {
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final BackgroundJobs jobs;
    private final TreeView<FolderListing.Entry> tree =
            Nodes.withIdAndName(Nodes.growing(new TreeView<>()), "files", "Files");
    private final VBox panel;

    public FileTree(OpenTabs tabs, FileOpener opener, BackgroundJobs jobs) {
        this.tabs = tabs;
        this.opener = opener;
        this.jobs = jobs;
        panel = new VBox(
                Nodes.header("Files", new Action("Read the Folder Again", this::showFolder).toolButton(Icon.REFRESH)),
                tree);
        tree.setFixedCellSize(24);
        tree.setCellFactory(view -> new EntryCell());
        tree.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) open(tree.getSelectionModel().getSelectedItem());
        });
        opener.folder().subscribe(folder -> showFolder());
        tabs.active().subscribe(editor -> reveal(tree.getRoot()));
    }

    Node node() {
        return panel;
    }

    private void showFolder() {
        Path folder = opener.folder().get();
        tree.setRoot(folder == null ? null : new Item(new FolderListing.Entry(folder, true, false)));
        if (folder != null) tree.getRoot().setExpanded(true);
    }

    private void open(@Nullable TreeItem<FolderListing.Entry> item) {
        if (item != null && !item.getValue().isFolder()) {
            opener.open(item.getValue().path());
        }
    }

    /** Expands the folders that lead to the active tab's file, as far as they have been read. */
    private void reveal(@Nullable TreeItem<FolderListing.Entry> item) {
        DocumentTab editor = tabs.active().get();
        if (item == null
                || editor == null
                || !editor.path().startsWith(item.getValue().path())) {
            return;
        }
        if (item.isLeaf()) {
            tree.getSelectionModel().select(item);
            if (tree.lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow) {
                flow.scrollTo(tree.getRow(item));
            }
        } else {
            item.setExpanded(true);
            item.getChildren().forEach(this::reveal);
        }
    }

    private final class Item extends TreeItem<FolderListing.Entry> {
        Item(FolderListing.Entry entry) {
            super(entry);
            expandedProperty().subscribe((before, open) -> {
                if (open && !isLeaf()) {
                    jobs.runShortTask(
                            "Reading " + entry.path().getFileName(), () -> FolderListing.of(entry.path()), this::fill);
                }
            });
        }

        @Override
        public boolean isLeaf() {
            return !getValue().isFolder() || getValue().isLinkCycle();
        }

        private void fill(List<FolderListing.Entry> entries) {
            if (!entries.equals(getChildren().stream().map(TreeItem::getValue).toList())) {
                getChildren().setAll(entries.stream().map(Item::new).toList());
            }
            getChildren().forEach(FileTree.this::reveal);
        }
    }

    private final class EntryCell extends TreeCell<FolderListing.Entry> {
        EntryCell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY) open(getTreeItem());
            });
        }

        @Override
        protected void updateItem(FolderListing.@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            String name = entry == null
                    ? ""
                    : Objects.requireNonNullElse(entry.path().getFileName(), entry.path())
                            .toString();
            setText(entry != null && entry.isLinkCycle() ? name + " (links back)" : name);
            setGraphic(
                    entry == null
                            ? null
                            : (entry.isLinkCycle()
                                            ? Icon.LINK
                                            : entry.isFolder()
                                                    ? Icon.FOLDER
                                                    : GridImport.isImage(entry.path()) ? Icon.ATLAS : Icon.FILE)
                                    .node());
        }
    }
}
