package pegbar.ui.layers;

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
import pegbar.io.workspace.LayerLoader;
import pegbar.io.workspace.Shelf;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Kind;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Vec2;
import pegbar.model.layer.Layer;
import pegbar.styles.StyleClass;
import pegbar.ui.inspector.FieldRow;
import pegbar.ui.inspector.Slot;
import pegbar.ui.state.Shown;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.Thumbnails;

/** The selected layer's variant and numbers, over the colour zones. */
final class LayerPanel {
    final Action nextVariant;
    final Action previousVariant;

    private final Rack rack;
    private final ChoiceBox<String> variant = Nodes.named(Nodes.growing(new ChoiceBox<>()), "layer-variant", "Variant");
    private final List<FieldRow> rows = new ArrayList<>();
    private final Node variantRow = FieldRow.line("Variant", variant);
    private final VBox own;
    private final ScrollPane pane;
    private Object listedFor = "";
    private boolean syncing;

    LayerPanel(Rack rack, Thumbnails thumbnails) {
        this.rack = rack;
        variant.setMaxWidth(Double.MAX_VALUE);
        variant.valueProperty().subscribe(now -> {
            if (now != null && !syncing) {
                rack.layer()
                        .ifPresent(layer -> rack.edit(
                                "Change variant",
                                character -> Layer.inSlot(
                                        character,
                                        layer.slot(),
                                        same -> same.sheet().contains(Layer.VARIANT)
                                                ? same.with("variant", now)
                                                : same)));
            }
        });
        ObservableValue<Boolean> some =
                rack.shown.map(now -> !Layer.of(now.character()).isEmpty());
        nextVariant = new Action("Next Variant", () -> step(1))
                .key(KeyCode.CLOSE_BRACKET)
                .when(some);
        previousVariant = new Action("Previous Variant", () -> step(-1))
                .key(KeyCode.OPEN_BRACKET)
                .when(some);
        add(
                thumbnails,
                FieldSpec.pair("offset", Role.OTHER, "Offset", "Sheet pixels, added. You can also drag the layer."),
                layer -> Value.of(layer.offset()),
                (layer, value) -> layer.movedTo(new Vec2(
                        ((Value.Nums) value).numbers().get(0),
                        ((Value.Nums) value).numbers().get(1))));
        addText(thumbnails, "name", "Name", "What the list calls it.", Layer::name);
        addText(thumbnails, "slot", "Slot", "Layers of one slot are one thing, and share a variant.", Layer::slot);
        addText(
                thumbnails,
                "sheet",
                "Sheet",
                "Its path from this file. Put {variant} where its variants' names differ.",
                Layer::sheet);
        addText(
                thumbnails,
                "grid",
                "Grid",
                "lpc, lpc: and one animation, or a cell size such as 32x48. Empty for an atlas.",
                Layer::grid);
        add(
                thumbnails,
                FieldSpec.of(
                        "rows",
                        Role.OTHER,
                        Kind.TEXTS,
                        new Value.Texts(List.of()),
                        "Rows",
                        "For a cell size: each row's name, as idle:4, or walk*8 for four facings."),
                layer -> new Value.Texts(layer.rows()),
                (layer, value) ->
                        layer.with("rows", ((Value.Texts) value).texts().isEmpty() ? null : value));
        addText(thumbnails, "credit", "Credit", "Goes into the credits of every bake that uses it.", Layer::credit);
        VBox form = StyleClass.styled(new VBox(variantRow), StyleClass.FORM);
        rows.forEach(row -> form.getChildren().add(row.node()));
        own = new VBox(Nodes.header("Layer"), form);
        pane = new ScrollPane(new VBox(own, new ZonePanel(rack).node()));
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Stream.of(rack.shown, rack.chosen).forEach(value -> value.subscribe(this::refresh));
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

    private void addText(Thumbnails thumbnails, String key, String label, String help, Function<Layer, String> read) {
        add(
                thumbnails,
                FieldSpec.text(key, Role.OTHER, "", label, help),
                layer -> Value.of(read.apply(layer)),
                (layer, value) -> layer.with(key, value.display()));
    }

    private void add(
            Thumbnails thumbnails, FieldSpec spec, Function<Layer, Value> read, BiFunction<Layer, Value, Layer> write) {
        rows.add(new FieldRow(
                Slot.inCharacter(
                        rack.studio,
                        "layer",
                        spec,
                        shown -> rack.layer().map(read),
                        (character, value) ->
                                Rack.withLayer(character, rack.index(), layer -> write.apply(layer, value))),
                thumbnails));
    }

    private void refresh() {
        Layer layer = rack.layer().orElse(null);
        Nodes.show(own, layer != null);
        if (layer == null) return;
        Shown shown = rack.current().orElseThrow();
        rows.forEach(row -> row.refresh(shown));
        Nodes.show(variantRow, layer.sheet().contains(Layer.VARIANT));
        Path file = shown.editor().path();
        Object key = List.of(file, layer.sheet());
        if (!key.equals(listedFor)) {
            listedFor = key;
            show(List.of());
            rack.studio
                    .jobs()
                    .inBackground(
                            "Listing the variants",
                            () -> new LayerLoader(file, new Shelf(List::of)).variants(layer),
                            found -> {
                                if (key.equals(listedFor)) show(found);
                            });
        }
        show(List.copyOf(variant.getItems()));
    }

    private void show(List<String> variants) {
        syncing = true;
        if (!variant.getItems().equals(variants)) variant.getItems().setAll(variants);
        variant.setValue(rack.layer().map(Layer::variant).orElse(null));
        syncing = false;
    }
}
