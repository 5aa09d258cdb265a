package pegbar.ui.workspace.atlas;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Pose;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ThumbnailCache;

/** The searchable list of frames, grouped by sequence. */
final class FrameTree {
    private static final double PICTURE = 20;

    private final AtlasViewModel model;
    private final ThumbnailCache thumbnails;
    private final TreeView<Item> tree =
            Nodes.withIdAndName(Nodes.growing(new TreeView<>(new TreeItem<>())), "frames", "Frames");
    private final TextField search = Nodes.withIdAndName(new TextField(), "frame-search", "Search the frames");
    private final Label nothing = Nodes.wrapped("", StyleClass.MUTED);
    private final VBox box;
    private List<List<Item>> built = List.of();
    private boolean syncing;

    /** One frame of a sequence or, if the key is null, the heading of the sequence. */
    private record Item(int row, FrameEntry.@Nullable Key key) {}

    FrameTree(AtlasViewModel model, ThumbnailCache thumbnails, FrameActions actions) {
        this.model = model;
        this.thumbnails = thumbnails;
        search.setPromptText("Search, or type unused or shared");
        VBox.setMargin(search, new Insets(0, 8, 4, 8));
        VBox.setMargin(nothing, new Insets(8, 12, 8, 12));
        tree.setShowRoot(false);
        tree.setFixedCellSize(24);
        tree.setCellFactory(view -> new ItemCell());
        tree.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        tree.getSelectionModel().getSelectedItems().subscribe(() -> {
            if (!syncing) Platform.runLater(this::chosen);
        });
        tree.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE) actions.delete.run();
        });
        box = new VBox(
                Nodes.header(
                        "Frames",
                        actions.add.toolButton(Icon.ADD),
                        actions.duplicate.toolButton(Icon.DUPLICATE),
                        actions.moveEarlier.toolButton(Icon.UP),
                        actions.moveLater.toolButton(Icon.DOWN),
                        actions.delete.toolButton(Icon.DELETE)),
                search,
                nothing,
                tree);
        model.version.subscribe(this::refresh);
        search.textProperty().subscribe(this::refresh);
        thumbnails.version().subscribe(() -> tree.lookupAll(".tree-cell").forEach(cell -> ((ItemCell) cell).paint()));
    }

    Region node() {
        return box;
    }

    void search() {
        search.requestFocus();
        search.selectAll();
    }

    private boolean matches(FrameSequenceList.Row row, FrameEntry entry) {
        String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
        return entry.frame().name().toLowerCase(Locale.ROOT).contains(wanted)
                || row.title().toLowerCase(Locale.ROOT).contains(wanted)
                || (wanted.equals("unused") && model.isUnused(entry))
                || (wanted.equals("shared")
                        && model.listing().framesSharingRect(entry).size() > 1);
    }

    private void refresh() {
        List<FrameSequenceList.Row> rows = model.listing().rows;
        List<List<Item>> wanted = IntStream.range(0, rows.size())
                .mapToObj(row -> rows.get(row).entries().stream()
                        .filter(entry -> matches(rows.get(row), entry))
                        .map(entry -> new Item(row, entry.key()))
                        .toList())
                .filter(items -> !items.isEmpty())
                .toList();
        syncing = true;
        boolean rebuilt = !wanted.equals(built);
        if (rebuilt) rebuild(wanted);
        if (rebuilt
                || !Set.copyOf(keys())
                        .equals(model.selected().stream().map(FrameEntry::key).collect(Collectors.toSet()))) {
            showSelection();
        }
        syncing = false;
        nothing.setText(rows.isEmpty() ? "No frames yet. Drop images here, or slice the sheet." : "No frame matches.");
        Nodes.setShown(nothing, wanted.isEmpty());
        tree.lookupAll(".tree-cell").forEach(cell -> ((ItemCell) cell).paint());
    }

    private void rebuild(List<List<Item>> wanted) {
        Set<Item> open = tree.getRoot().getChildren().stream()
                .filter(TreeItem::isExpanded)
                .map(TreeItem::getValue)
                .collect(Collectors.toSet());
        built = wanted;
        tree.getSelectionModel().clearSelection();
        tree.getRoot()
                .getChildren()
                .setAll(wanted.stream()
                        .map(items -> {
                            if (model.listing()
                                                    .rows
                                                    .get(items.get(0).row)
                                                    .entries()
                                                    .size()
                                            == 1
                                    && model.listing()
                                                    .rows
                                                    .get(items.get(0).row)
                                                    .group()
                                                    .tag()
                                            == null) {
                                return new TreeItem<>(items.get(0));
                            }
                            TreeItem<Item> group = new TreeItem<>(new Item(items.get(0).row, null));
                            items.forEach(item -> group.getChildren().add(new TreeItem<>(item)));
                            group.setExpanded(open.contains(group.getValue()) || wanted.size() == 1);
                            return group;
                        })
                        .toList());
    }

    /**
     * Shows the view model's selection. A wholly selected sequence is shown by its heading, and other frames one by
     * one.
     */
    private void showSelection() {
        Set<FrameEntry.Key> keys =
                model.selected().stream().map(FrameEntry::key).collect(Collectors.toCollection(HashSet::new));
        List<Integer> rows = new ArrayList<>();
        int row = 0;
        for (TreeItem<Item> top : tree.getRoot().getChildren()) {
            List<FrameEntry.Key> own = keys(top).toList();
            if (keys.containsAll(own)) {
                rows.add(row);
            } else if (own.stream().anyMatch(keys::contains)) {
                top.setExpanded(true);
                for (int i = 0; i < own.size(); i++) {
                    if (keys.contains(own.get(i))) rows.add(row + 1 + i);
                }
            }
            own.forEach(keys::remove);
            row += 1 + (top.isExpanded() ? top.getChildren().size() : 0);
        }
        tree.getSelectionModel().clearSelection();
        if (rows.isEmpty()) return;
        tree.getSelectionModel()
                .selectIndices(
                        rows.get(0),
                        rows.stream().skip(1).mapToInt(Integer::intValue).toArray());
        if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) flow.scrollTo((int) rows.get(0));
    }

    private void chosen() {
        tree.getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(first -> model.select(keys(), first.getValue().row));
    }

    private List<FrameEntry.Key> keys() {
        return tree.getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .flatMap(FrameTree::keys)
                .distinct()
                .toList();
    }

    private static Stream<FrameEntry.Key> keys(TreeItem<Item> item) {
        return (item.isLeaf() ? Stream.of(item) : item.getChildren().stream())
                .map(leaf -> requireNonNull(leaf.getValue().key));
    }

    private final class ItemCell extends TreeCell<Item> {
        private final ImageView picture = new ImageView();
        private final Label name = Nodes.label("");
        private final Label remark = Nodes.label("", StyleClass.MUTED);
        private final HBox line;

        ItemCell() {
            picture.setFitWidth(PICTURE);
            picture.setFitHeight(PICTURE);
            remark.setMinWidth(Region.USE_PREF_SIZE);
            name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            line = new HBox(6, picture, name, Nodes.spacer(), remark);
            line.setAlignment(Pos.CENTER_LEFT);
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Item item, boolean empty) {
            super.updateItem(item, empty);
            paint();
        }

        @Override
        protected void layoutChildren() {
            super.layoutChildren();
            line.resize(getWidth() - line.getLayoutX() - 6, line.getHeight());
        }

        void paint() {
            Item item = isEmpty() ? null : getItem();
            FrameSequenceList listing = model.listing();
            FrameSequenceList.Row row =
                    item == null || item.row >= listing.rows.size() ? null : listing.rows.get(item.row);
            FrameEntry entry = item == null || row == null
                    ? null
                    : item.key == null ? row.entries().get(0) : listing.entries.get(item.key);
            setGraphic(entry == null ? null : line);
            if (item == null || row == null || entry == null) return;
            boolean unused =
                    item.key == null ? row.entries().stream().allMatch(model::isUnused) : model.isUnused(entry);
            int sharing = listing.framesSharingRect(entry).size();
            name.setText(item.key == null ? row.title() : entry.frame().name());
            remark.setText((unused ? "unused  " : "")
                    + (item.key == null
                            ? row.entries().size()
                            : entry.frame().isBlank() ? "blank" : sharing > 1 ? "×" + sharing : ""));
            setAccessibleText(name.getText() + " " + remark.getText());
            picture.setImage(model.shown()
                    .map(shown -> thumbnails.of(
                            shown.sheets(),
                            new Pose(entry.combinedFrame(), new Matrix3x2d()),
                            entry.frame().drawnBounds(),
                            PICTURE))
                    .orElse(null));
        }
    }
}
