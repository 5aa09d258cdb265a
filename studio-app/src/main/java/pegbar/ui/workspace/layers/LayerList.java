package pegbar.ui.workspace.layers;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.LayerLoader;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.create.GridImport;
import pegbar.io.paths.SlashPaths;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Pose;
import pegbar.model.grid.GridDetector;
import pegbar.model.layer.Layer;
import pegbar.model.layer.LayerGrids;
import pegbar.model.rig.ComposedFrame;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ThumbnailCache;

/** The layers, topmost first, and what can be done to them. */
final class LayerList {
    private static final double PICTURE = 32;

    final Action add;

    private final LayersViewModel model;
    private final ThumbnailCache thumbnails;
    private final ListView<Integer> list = Nodes.withIdAndName(Nodes.growing(new ListView<>()), "layers", "Layers");
    private final List<Action> editActions;
    private final VBox box;
    private boolean syncing;

    LayerList(LayersViewModel model, ThumbnailCache thumbnails) {
        this.model = model;
        this.thumbnails = thumbnails;
        ObservableValue<Boolean> some =
                model.shown.map(now -> !Layer.of(now.character()).isEmpty());
        add = new Action(
                        "Add an Image or Atlas…", () -> model.chooseLayerFiles().forEach(this::add))
                .withShortcut(KeyCode.I, SHORTCUT_DOWN)
                .enabledWhen(model.isLayered(), "This is only for a character that is made of layers.");
        Action up = new Action("Move Layer Up", () -> move(1))
                .withShortcut(KeyCode.UP, SHORTCUT_DOWN)
                .enabledWhen(some, "Add a layer first.");
        Action down = new Action("Move Layer Down", () -> move(-1))
                .withShortcut(KeyCode.DOWN, SHORTCUT_DOWN)
                .enabledWhen(some, "Add a layer first.");
        Action hide = new Action("Hide or Show Layer", () -> toggle(model.selectedIndex()))
                .withShortcut(KeyCode.H)
                .enabledWhen(some, "Add a layer first.");
        Action delete = new Action("Delete Layer", () -> {
                    Layer gone = model.selectedLayer().orElseThrow();
                    model.editLayersInBackground(
                            "Delete layer",
                            (character, file) -> Layer.put(
                                    character,
                                    Layer.of(character).stream()
                                            .filter(layer -> !layer.equals(gone))
                                            .toList()));
                })
                .withShortcut(KeyCode.DELETE)
                .enabledWhen(some, "Add a layer first.");
        Action empty = new Action("Delete Every Layer of the Slot", () -> {
                    String slot = model.selectedLayer().orElseThrow().slot();
                    model.editLayersInBackground(
                            "Empty slot",
                            (character, file) -> Layer.put(
                                    character,
                                    Layer.of(character).stream()
                                            .filter(layer -> !layer.slot().equals(slot))
                                            .toList()));
                })
                .withShortcut(KeyCode.DELETE, SHIFT_DOWN)
                .enabledWhen(some, "Add a layer first.");
        editActions = List.of(hide, up, down, delete, empty);
        list.setCellFactory(view -> new LayerCell());
        list.getSelectionModel().selectedItemProperty().subscribe(index -> {
            if (index != null && !syncing) model.selectedPath.set(List.of(index));
        });
        Stream.of(model.shown, model.selectedPath).forEach(value -> value.subscribe(this::refresh));
        thumbnails.version().subscribe(this::paint);
        box = new VBox(
                Nodes.header(
                        "Layers",
                        add.toolButton(Icon.ADD),
                        up.toolButton(Icon.UP),
                        down.toolButton(Icon.DOWN),
                        delete.toolButton(Icon.DELETE)),
                list);
    }

    Region node() {
        return box;
    }

    List<Action> editActions() {
        return editActions;
    }

    /**
     * Adds a layer. An image gets the grid of the topmost layer whose image has the same size; otherwise its grid is
     * detected.
     */
    void add(Path path) {
        model.editLayersInBackground("Add layer", (character, file) -> {
            Layer layer = Layer.named(
                    FrameNames.uniqueName(
                            Document.baseNameOf(path),
                            Layer.of(character).stream().map(Layer::slot).collect(Collectors.toSet())),
                    SlashPaths.relativePath(file, path));
            return Layer.put(
                    character,
                    Stream.concat(
                                    Layer.of(character).stream(),
                                    Stream.of(GridImport.isImage(path) ? gridded(layer, path, character, file) : layer))
                            .toList());
        });
    }

    private Layer gridded(Layer layer, Path path, CharacterDef character, Path file) {
        ImageFile image = ImageFile.of(path);
        LayerLoader loader = new LayerLoader(file, new FileCache(List::of));
        return Layer.of(character).stream()
                .filter(other -> !other.grid().isEmpty()
                        && !other.sheet().contains(Layer.ANIMATION)
                        && loader.files(other).values().stream()
                                .map(ImageFile::of)
                                .anyMatch(own -> own.width() == image.width() && own.height() == image.height()))
                .reduce((lower, upper) -> upper)
                .map(like ->
                        layer.with("grid", like.grid()).with("rows", like.row().get("rows")))
                .orElseGet(() -> layer.with(
                        "grid",
                        LayerGrids.guessGrid(image.width(), image.height(), GridDetector.of(model.pixelsOf(image)))));
    }

    private void move(int by) {
        int from = model.selectedIndex();
        int to = Math.max(0, Math.min(model.layers().size() - 1, from + by));
        model.edit("Reorder layers", character -> {
            List<Layer> all = new ArrayList<>(Layer.of(character));
            Collections.swap(all, from, to);
            return Layer.put(character, all);
        });
        model.selectedPath.set(List.of(to));
    }

    private void toggle(int index) {
        model.edit(
                model.layers().get(index).isHidden() ? "Show layer" : "Hide layer",
                character -> LayersViewModel.withLayer(character, index, layer -> layer.withHidden(!layer.isHidden())));
    }

    private void refresh() {
        int count = model.layers().size();
        syncing = true;
        if (list.getItems().size() != count) {
            list.getItems()
                    .setAll(IntStream.range(0, count)
                            .mapToObj(i -> count - 1 - i)
                            .toList());
        }
        list.getSelectionModel().select(count - 1 - model.selectedIndex());
        syncing = false;
        paint();
    }

    private void paint() {
        list.lookupAll(".list-cell").forEach(cell -> ((LayerCell) cell).paint());
    }

    private final class LayerCell extends ListCell<Integer> {
        private final ImageView picture = new ImageView();
        private final Label name = Nodes.label("");
        private final Label details = Nodes.label("", StyleClass.MUTED);
        private final CheckBox visible = new CheckBox();
        private final HBox row = Nodes.pictureRow(picture, PICTURE, name, details, visible);

        LayerCell() {
            visible.setOnAction(event -> toggle(getItem()));
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Integer item, boolean empty) {
            super.updateItem(item, empty);
            paint();
        }

        void paint() {
            Integer index = isEmpty() ? null : getItem();
            List<Layer> layers = model.layers();
            setGraphic(index == null || index >= layers.size() ? null : row);
            if (index == null || index >= layers.size()) return;
            Layer layer = layers.get(index);
            TabSnapshot shown = model.current().orElseThrow();
            name.setText(layer.name());
            details.setText(
                    (layer.slot() + (layer.variant().isEmpty() ? "" : ": " + layer.variant())).replace('_', ' '));
            visible.setSelected(!layer.isHidden());
            Nodes.withIdAndName(visible, "layer-visible-" + index, "Show " + layer.name());
            picture.setImage(shown.pose(0)
                    .flatMap(pose -> pose.frame()
                            .rig()
                            .flatMap(composed -> composed.tree()
                                    .subtreeAt(List.of(index))
                                    .map(alone -> thumbnails.of(
                                            shown.sheets(),
                                            new Pose(
                                                    Frame.of(
                                                            new ComposedFrame(
                                                                    alone, composed.origin(), composed.stageMatrix()),
                                                            1,
                                                            1),
                                                    new Matrix3x2d()),
                                            pose.frame().box(),
                                            PICTURE))))
                    .orElse(null));
        }
    }
}
