package pegbar.ui.workspace.layers;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;
import pegbar.model.draw.Blend;
import pegbar.model.draw.ColourTransform;
import pegbar.model.field.DecimalText;
import pegbar.model.image.Argb;
import pegbar.model.layer.Layer;
import pegbar.model.rig.ComposedFrame;
import pegbar.model.rig.SpriteTree;
import pegbar.styles.Icon;
import pegbar.ui.widgets.Nodes;

/** A tree of the symbols and sprites of the current frame, topmost first, with the details of the selected one. */
final class SymbolTree {
    private final LayersViewModel model;
    private final TreeView<List<Integer>> tree =
            Nodes.withIdAndName(Nodes.growing(new TreeView<>(new TreeItem<>(List.of()))), "symbols", "Symbols");
    private final Label about = Nodes.withIdAndName(Nodes.wrapped(""), "symbol-about", "About the part");
    private final Set<List<Integer>> open = new HashSet<>();
    private final VBox box = new VBox(Nodes.header("Symbols"), tree);
    private @Nullable SpriteTree shown;
    private boolean syncing;

    SymbolTree(LayersViewModel model) {
        this.model = model;
        tree.setShowRoot(false);
        tree.setFixedCellSize(24);
        tree.setCellFactory(view -> new TreeCell<>() {
            @Override
            protected void updateItem(@Nullable List<Integer> way, boolean empty) {
                super.updateItem(way, empty);
                Optional<SpriteTree> node = empty || way == null ? Optional.empty() : nodeAt(way);
                setText(node.map(SpriteTree::name).orElse(null));
                setGraphic(node.map(part -> (part.part().isPresent() ? Icon.ATLAS : Icon.BOX).node())
                        .orElse(null));
            }
        });
        tree.getSelectionModel().selectedItemProperty().subscribe(item -> {
            if (item != null && !syncing) model.selectedPath.set(item.getValue());
        });
        tree.getRoot().addEventHandler(TreeItem.<List<Integer>>branchExpandedEvent(), event -> {
            open.add(event.getTreeItem().getValue());
            if (!syncing) Platform.runLater(this::rebuild);
        });
        tree.getRoot()
                .addEventHandler(
                        TreeItem.<List<Integer>>branchCollapsedEvent(),
                        event -> open.remove(event.getTreeItem().getValue()));
        model.selectedPath.subscribe(way -> {
            IntStream.range(1, way.size()).forEach(depth -> open.add(way.subList(0, depth)));
            Platform.runLater(this::rebuild);
        });
        Stream.of(model.shown, model.frame()).forEach(value -> value.subscribe(this::follow));
        about.setPadding(new Insets(4, 12, 12, 12));
    }

    Region node() {
        return box;
    }

    Region details() {
        return new VBox(Nodes.header("Part"), about);
    }

    private void follow() {
        SpriteTree now = model.current()
                .filter(tab -> !Layer.areUsedBy(tab.character()))
                .flatMap(tab -> tab.pose(model.frame().getValue()))
                .flatMap(pose -> pose.frame().rig())
                .map(ComposedFrame::tree)
                .orElse(null);
        if (Objects.equals(now, shown)) return;
        if (shown == null && now != null && now.children().size() == 1) open.add(List.of(0));
        shown = now;
        rebuild();
    }

    private void rebuild() {
        syncing = true;
        tree.getSelectionModel().clearSelection();
        fill(tree.getRoot());
        IntStream.range(0, tree.getExpandedItemCount())
                .filter(row -> tree.getTreeItem(row).getValue().equals(model.selectedPath.get()))
                .findFirst()
                .ifPresent(tree.getSelectionModel()::select);
        tree.refresh();
        syncing = false;
        about.setText(nodeAt(model.selectedPath.get())
                .filter(any -> !model.selectedPath.get().isEmpty())
                .map(SymbolTree::describe)
                .orElse("Point at the art to see which part is there, and click to find it in the tree."));
    }

    /**
     * Updates an item's children. Items are kept from frame to frame, so that the tree does not jump during playback.
     * Collapsed items are filled one level deep.
     */
    private void fill(TreeItem<List<Integer>> item) {
        int count = nodeAt(item.getValue()).map(node -> node.children().size()).orElse(0);
        if (item.getChildren().size() != count) {
            item.getChildren()
                    .setAll(IntStream.range(0, count)
                            .mapToObj(i ->
                                    new TreeItem<>(Stream.concat(item.getValue().stream(), Stream.of(count - 1 - i))
                                            .toList()))
                            .toList());
        }
        item.setExpanded(item.getValue().isEmpty() || open.contains(item.getValue()));
        if (item.isExpanded()) item.getChildren().forEach(this::fill);
    }

    private Optional<SpriteTree> nodeAt(List<Integer> way) {
        Optional<SpriteTree> node = Optional.ofNullable(shown);
        for (int step : way) {
            node = node.filter(parent -> step < parent.children().size())
                    .map(parent -> parent.children().get(step));
        }
        return node;
    }

    private static String describe(SpriteTree node) {
        Matrix3x2dc m = node.appearance().matrix();
        return node.name() + "\n"
                + node.part()
                        .map(part -> "A sprite of " + (int) part.bounds().width() + " × "
                                + (int) part.bounds().height() + ", on sprite map " + (part.page() + 1))
                        .orElse("A symbol with " + Nodes.count(node.children().size(), "part"))
                + "\n\nAt " + DecimalText.formatRounded(m.m20(), 2) + ", " + DecimalText.formatRounded(m.m21(), 2)
                + " in its parent\nScaled " + DecimalText.formatRounded(Math.hypot(m.m00(), m.m01()), 3) + " × "
                + DecimalText.formatRounded(Math.hypot(m.m10(), m.m11()), 3)
                + ", turned " + DecimalText.formatRounded(Math.toDegrees(Math.atan2(m.m01(), m.m00())), 1) + "°"
                + (node.appearance().colour().equals(ColourTransform.NONE)
                        ? ""
                        : "\nA colour effect makes white "
                                + Argb.toHex(node.appearance().colour().apply(Argb.WHITE)))
                + (node.appearance().blend() == Blend.NORMAL
                        ? ""
                        : "\nBlended by "
                                + node.appearance()
                                        .blend()
                                        .name()
                                        .toLowerCase(Locale.ROOT)
                                        .replace('_', ' '))
                + (node.isMasked() ? "\nShown through a mask" : "");
    }
}
