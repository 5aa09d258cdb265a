package pegbar.ui.workspace.layers;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.LayerLoader;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.layer.Layer;
import pegbar.model.layer.LpcWords;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.inspector.FieldBinding;
import pegbar.ui.inspector.FieldRow;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** The selected layer's variant and numbers, over the colour zones. */
final class LayerPanel {
    final Action nextVariant;
    final Action previousVariant;
    final Action pickRamp;

    private final LayersViewModel model;
    private final Function<FieldBinding, FieldRow> newRow;
    private final ChoiceBox<String> variant =
            Nodes.withIdAndName(Nodes.growing(new ChoiceBox<>()), "layer-variant", "Variant");
    private final List<FieldRow> rows = new ArrayList<>();
    private final Node variantRow = FieldRow.line("Variant", variant);
    private final VBox own;
    private final ScrollPane pane;
    private Object listedFor = "";
    private boolean syncing;

    LayerPanel(LayersViewModel model, Function<FieldBinding, FieldRow> newRow) {
        this.model = model;
        this.newRow = newRow;
        variant.setMaxWidth(Double.MAX_VALUE);
        variant.valueProperty().subscribe(now -> {
            if (now != null && !syncing) {
                model.selectedLayer()
                        .ifPresent(layer -> model.edit(
                                "Change variant",
                                character -> Layer.updateSlot(
                                        character,
                                        layer.slot(),
                                        same -> same.sheet().contains(Layer.VARIANT)
                                                ? same.with("variant", now)
                                                : same)));
            }
        });
        ObservableValue<Boolean> some =
                model.shown.map(now -> !Layer.of(now.character()).isEmpty());
        nextVariant = new Action("Next Variant", () -> step(1))
                .withShortcut(KeyCode.CLOSE_BRACKET)
                .enabledWhen(some, "Add a layer first.");
        previousVariant = new Action("Previous Variant", () -> step(-1))
                .withShortcut(KeyCode.OPEN_BRACKET)
                .enabledWhen(some, "Add a layer first.");
        add(
                FieldSpec.pair(
                        "offset", FieldRole.OTHER, "Offset", "Sheet pixels, added. You can also drag the layer."),
                layer -> FieldValue.of(layer.offset()),
                (layer, value) -> layer.withOffset(new Vec2(
                        ((FieldValue.NumberList) value).numbers().get(0),
                        ((FieldValue.NumberList) value).numbers().get(1))));
        addText("name", "Name", "What the list calls it.", Layer::name);
        addText("slot", "Slot", "Layers of one slot are one thing, and share a variant.", Layer::slot);
        addText(
                "sheet",
                "Sheet",
                "Its path from this file. Put {variant} where its variants' names differ.",
                Layer::sheet);
        add(
                FieldSpec.text(
                        "grid",
                        FieldRole.OTHER,
                        "",
                        "Grid",
                        "A cell size such as 32x48, LPC sheet, or one animation such as LPC run. Empty for an atlas."),
                layer -> FieldValue.of(LpcWords.ofGrid(layer.grid())),
                (layer, value) -> layer.with("grid", LpcWords.toGrid(value.display())));
        add(
                FieldSpec.of(
                        "rows",
                        FieldRole.OTHER,
                        FieldKind.TEXTS,
                        new FieldValue.Texts(List.of()),
                        "Rows",
                        "For a cell size: each row's name, as idle:4, or walk*8 for four facings."),
                layer -> new FieldValue.Texts(layer.rows()),
                (layer, value) ->
                        layer.with("rows", ((FieldValue.Texts) value).texts().isEmpty() ? null : value));
        addText("credit", "Credit", "Goes into the credits of every bake that uses it.", Layer::credit);
        VBox form = StyleClass.styled(new VBox(variantRow), StyleClass.FORM);
        rows.forEach(row -> form.getChildren().add(row.node()));
        own = new VBox(Nodes.header("Layer"), form);
        ZonePanel zones = new ZonePanel(model);
        pickRamp = zones.pick;
        pane = new ScrollPane(new VBox(own, zones.node()));
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Stream.of(model.shown, model.selectedPath).forEach(value -> value.subscribe(this::refresh));
    }

    Region node() {
        return pane;
    }

    private void step(int by) {
        if (!variant.getItems().isEmpty()) {
            variant.getSelectionModel()
                    .select(Math.floorMod(
                            variant.getSelectionModel().getSelectedIndex() + by,
                            variant.getItems().size()));
        }
    }

    private void addText(String key, String label, String help, Function<Layer, String> read) {
        add(
                FieldSpec.text(key, FieldRole.OTHER, "", label, help),
                layer -> FieldValue.of(read.apply(layer)),
                (layer, value) -> layer.with(key, value.display()));
    }

    private void add(FieldSpec spec, Function<Layer, FieldValue> read, BiFunction<Layer, FieldValue, Layer> write) {
        rows.add(newRow.apply(model.layerField(spec, read, write)));
    }

    private void refresh() {
        Layer layer = model.selectedLayer().orElse(null);
        Nodes.setShown(own, layer != null);
        if (layer == null) return;
        TabSnapshot shown = model.current().orElseThrow();
        rows.forEach(row -> row.refresh(shown));
        Nodes.setShown(variantRow, layer.sheet().contains(Layer.VARIANT));
        Path file = shown.editor().path();
        Object key = List.of(file, layer.sheet());
        if (!key.equals(listedFor)) {
            listedFor = key;
            show(List.of());
            model.readInBackground(
                    "Listing the variants",
                    () -> new LayerLoader(file, new FileCache(List::of)).variants(layer),
                    found -> {
                        if (key.equals(listedFor)) show(found);
                    });
        }
        show(List.copyOf(variant.getItems()));
    }

    private void show(List<String> variants) {
        syncing = true;
        if (!variant.getItems().equals(variants)) variant.getItems().setAll(variants);
        variant.setValue(model.selectedLayer().map(Layer::variant).orElse(null));
        syncing = false;
    }
}
