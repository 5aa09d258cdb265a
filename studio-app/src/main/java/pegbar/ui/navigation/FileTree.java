package pegbar.ui.navigation;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.event.EventHandler;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileWatcher;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.FolderListing.Entry;
import pegbar.io.assets.GameFolders;
import pegbar.styles.Icon;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ShutdownTasks;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ShortcutDispatcher;

/** Shows the open folder as a tree. A folder is read in the background when it is unfolded, and again when it changes. */
public final class FileTree {
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final BackgroundJobs jobs;
    private final TreeView<Entry> tree = Nodes.withIdAndName(Nodes.growing(new TreeView<>()), "files", "Files");
    private final VBox panel;
    private final FileWatcher watcher = new FileWatcher(changed -> Platform.runLater(() -> readAgain(changed)));

    private final ObservableValue<Entry> selected =
            tree.getSelectionModel().selectedItemProperty().map(TreeItem::getValue);
    /** The rows of tabs whose files are not on the disk until they are saved. */
    private final ObservableSet<Path> unwritten = FXCollections.observableSet(new HashSet<>());

    /** The file to select as soon as the folders above it have been read. */
    private @Nullable Path toReveal;

    public FileTree(OpenTabs tabs, FileOpener opener, OpenGame game, BackgroundJobs jobs, ShutdownTasks shutdown) {
        this.tabs = tabs;
        this.opener = opener;
        this.jobs = jobs;
        Action refresh = new Action("Read the Folder Again", () -> unfolded().forEach(this::read));
        panel = new VBox(Nodes.header("Files", refresh.toolButton(Icon.REFRESH)), tree);
        tree.setFixedCellSize(24);
        ObservableValue<ProblemMarks> marks = game.catalogue()
                .map(catalogue -> new ProblemMarks(catalogue.items()))
                .orElse(ProblemMarks.NONE);
        tree.setCellFactory(view -> new FileTreeCell(marks, unwritten, entry -> open(entry.path())));
        tree.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) openSelected();
        });
        ObservableValue<Path> activeFile =
                tabs.snapshot().map(snapshot -> snapshot.editor().path());
        opener.folder().subscribe(folder -> {
            tree.setRoot(folder == null ? null : new Item(new Entry(folder, true, false)));
            if (folder != null) tree.getRoot().setExpanded(true);
            watchUnfolded();
            Optional.ofNullable(tabs.active().get()).map(DocumentTab::path).ifPresent(this::reveal);
        });
        activeFile.subscribe(file -> {
            if (file != null) reveal(file);
        });
        Runnable readUnwritten =
                () -> readAgain(unwritten.stream().map(Path::getParent).collect(Collectors.toSet()));
        tabs.all().subscribe(readUnwritten);
        tabs.active().flatMap(DocumentTab::title).subscribe(readUnwritten);
        // The first file is selected before the tree has a size, and another workspace may give the tree less room.
        tree.heightProperty().subscribe(() -> Platform.runLater(this::scrollToSelection));
        shutdown.add(watcher::close);
    }

    public Node node() {
        return panel;
    }

    /** The selected file or folder; null if there is none. */
    ObservableValue<Entry> selected() {
        return selected;
    }

    ObservableValue<Boolean> focused() {
        return tree.focusedProperty();
    }

    void focus() {
        tree.requestFocus();
    }

    /** Gives the tree its context menu, and the action of F2. Both act on the selected row. */
    void setActions(ContextMenu menu, Action rename) {
        ShortcutDispatcher.reserveKey(tree, KeyCode.F2);
        tree.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F2) rename.run();
            // JavaFX turns these keys into a request for the menu only on Windows.
            if (event.getCode() == KeyCode.CONTEXT_MENU || (event.getCode() == KeyCode.F10 && event.isShiftDown())) {
                event.consume();
                showMenuAtSelection(menu);
            }
        });
        tree.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            menu.hide();
            keepF2UntilOtherInput(rename);
        });
        tree.setOnContextMenuRequested(event -> {
            event.consume();
            if (event.isKeyboardTrigger()) {
                showMenuAtSelection(menu);
            } else if (selected.getValue() != null) {
                menu.show(tree, event.getScreenX(), event.getScreenY());
            }
        });
    }

    /**
     * A click opens a file, and the keyboard then goes to the viewport, so that Space plays. But F2 straight after that
     * click still means the file, and not one of its animations.
     */
    private void keepF2UntilOtherInput(Action rename) {
        Window window = tree.getScene().getWindow();
        window.addEventFilter(InputEvent.ANY, new EventHandler<>() {
            @Override
            public void handle(InputEvent event) {
                boolean isKey = event.getEventType().equals(KeyEvent.KEY_PRESSED);
                if (!isKey && !event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) return;
                window.removeEventFilter(InputEvent.ANY, this);
                if (event instanceof KeyEvent key && rename.matchesKey(key)) {
                    event.consume();
                    rename.run();
                }
            }
        });
    }

    private void showMenuAtSelection(ContextMenu menu) {
        int row = tree.getSelectionModel().getSelectedIndex();
        if (row < 0) return;
        withRows(rows -> {
            rows.scrollTo(row);
            rows.layout();
            Node cell = rows.getCell(row);
            Bounds bounds = cell.localToScreen(cell.getLayoutBounds());
            menu.show(tree, bounds.getCenterX(), bounds.getMaxY());
        });
    }

    /** Opens the selected file, or folds or unfolds the selected folder. */
    private void openSelected() {
        TreeItem<Entry> item = tree.getSelectionModel().getSelectedItem();
        if (item == null) return;
        if (item.getValue().isFolder()) {
            item.setExpanded(!item.isExpanded());
        } else {
            open(item.getValue().path());
        }
    }

    private void open(Path file) {
        tabs.tabOf(file)
                .filter(tab -> unwritten.contains(file))
                .ifPresentOrElse(tabs.active()::set, () -> opener.open(file));
    }

    private void scrollToSelection() {
        int row = tree.getSelectionModel().getSelectedIndex();
        if (row < 0) return;
        tree.layout();
        withRows(rows -> {
            // The first scroll may bring only a part of the row into view.
            rows.scrollTo(row);
            rows.layout();
            rows.scrollTo(row);
        });
    }

    /** Unfolds the folders that lead to a file, and selects it. A file outside the open folder clears the selection. */
    void reveal(Path file) {
        TreeItem<Entry> root = tree.getRoot();
        boolean inside = root != null && file.startsWith(root.getValue().path());
        toReveal = inside ? file : null;
        if (inside) {
            continueReveal(root, true);
        } else {
            tree.getSelectionModel().clearSelection();
        }
    }

    /** If {@code mayBeStale} is true, a folder that lacks the file is read once more. */
    private void continueReveal(TreeItem<Entry> item, boolean mayBeStale) {
        Path file = toReveal;
        if (file == null || !file.startsWith(item.getValue().path())) return;
        if (item.isLeaf() || file.equals(item.getValue().path())) {
            toReveal = null;
            tree.getSelectionModel().select(item);
            scrollToSelection();
        } else if (!item.isExpanded()) {
            item.setExpanded(true);
        } else {
            Optional<TreeItem<Entry>> next = item.getChildren().stream()
                    .filter(child -> file.startsWith(child.getValue().path()))
                    .findFirst();
            if (next.isPresent()) {
                continueReveal(next.get(), true);
            } else if (mayBeStale) {
                read(item);
            } else {
                toReveal = null;
            }
        }
    }

    private void withRows(Consumer<VirtualFlow<?>> work) {
        if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> rows) work.accept(rows);
    }

    private Stream<TreeItem<Entry>> unfolded() {
        return Stream.ofNullable(tree.getRoot()).flatMap(FileTree::unfoldedFrom);
    }

    private static Stream<TreeItem<Entry>> unfoldedFrom(TreeItem<Entry> item) {
        if (item.isLeaf() || !item.isExpanded()) return Stream.empty();
        return Stream.concat(Stream.of(item), item.getChildren().stream().flatMap(FileTree::unfoldedFrom));
    }

    /** A folder's own time of change moves whenever an entry is added to it, removed or renamed. */
    private void watchUnfolded() {
        watcher.watch(unfolded().map(item -> item.getValue().path()).collect(Collectors.toSet()));
    }

    private void readAgain(Set<Path> folders) {
        unfolded().filter(item -> folders.contains(item.getValue().path())).forEach(this::read);
    }

    private void read(TreeItem<Entry> item) {
        Path folder = item.getValue().path();
        List<Path> unsaved = tabs.all().stream()
                .map(DocumentTab::path)
                .filter(file -> folder.equals(file.getParent()) && tabs.isDeleted(file))
                .toList();
        jobs.runShortTask(
                "Reading " + folder.getFileName(),
                () -> Files.isDirectory(folder)
                        ? FolderListing.of(folder).stream()
                                .filter(entry -> !GameFolders.isReviewFile(entry.path()))
                                .toList()
                        : List.<Entry>of(),
                entries -> {
                    showEntries(item, withUnwritten(folder, entries, unsaved));
                    continueReveal(item, false);
                });
    }

    /** Adds a row for each of the {@code unsaved} files that the folder does not list. */
    private List<Entry> withUnwritten(Path folder, List<Entry> listed, List<Path> unsaved) {
        List<Entry> added = unsaved.stream()
                .map(file -> new Entry(file, false, false))
                .filter(entry -> !listed.contains(entry))
                .toList();
        unwritten.removeIf(file -> folder.equals(file.getParent()));
        added.forEach(entry -> unwritten.add(entry.path()));

        return Stream.concat(listed.stream(), added.stream())
                .sorted(FolderListing.ORDER)
                .toList();
    }

    /** Keeps the rows that are still there, so that their folders stay unfolded and the selection stays. */
    private void showEntries(TreeItem<Entry> folder, List<Entry> entries) {
        List<TreeItem<Entry>> rows = folder.getChildren();
        if (entries.equals(rows.stream().map(TreeItem::getValue).toList())) return;
        TreeItem<Entry> selection = tree.getSelectionModel().getSelectedItem();
        Map<Entry, TreeItem<Entry>> old = rows.stream().collect(Collectors.toMap(TreeItem::getValue, row -> row));
        tree.getSelectionModel().clearSelection();
        folder.getChildren()
                .setAll(entries.stream()
                        .map(entry -> Objects.requireNonNullElseGet(old.get(entry), () -> new Item(entry)))
                        .toList());
        if (selection != null && isInTree(selection)) tree.getSelectionModel().select(tree.getRow(selection));
        watchUnfolded();
    }

    private boolean isInTree(TreeItem<Entry> item) {
        return item.equals(tree.getRoot()) || (item.getParent() != null && isInTree(item.getParent()));
    }

    private final class Item extends TreeItem<Entry> {
        Item(Entry entry) {
            super(entry);
            expandedProperty().subscribe((before, open) -> {
                if (open && !isLeaf()) read(this);
                watchUnfolded();
            });
        }

        @Override
        public boolean isLeaf() {
            return !getValue().isFolder() || getValue().isLinkCycle();
        }
    }
}
