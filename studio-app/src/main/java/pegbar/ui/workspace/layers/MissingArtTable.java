package pegbar.ui.workspace.layers;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import pegbar.io.assets.CharacterSheets;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.layer.Layer;
import pegbar.model.layer.LayerComposition;
import pegbar.model.layer.LayerCoverage;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/**
 * A table of slots and animations that shows where a layer has no art or lacks some frames. A click on a cell shows
 * that place.
 */
final class MissingArtTable {
    private final LayersViewModel model;
    private final Runnable onReveal;
    private final GridPane grid = Nodes.withIdAndName(new GridPane(4, 2), "gaps", "Gaps");
    private final ScrollPane pane = new ScrollPane(grid);
    private Object askedFor = "";

    MissingArtTable(LayersViewModel model, Runnable onReveal) {
        this.model = model;
        this.onReveal = onReveal;
        grid.setPadding(new Insets(12, 16, 12, 16));
        Stream.of(model.shown, pane.sceneProperty()).forEach(value -> value.subscribe(this::refresh));
    }

    Region node() {
        return pane;
    }

    private void refresh() {
        TabSnapshot shown = model.shown.get();
        if (shown == null
                || pane.getScene() == null
                || !Layer.areUsedBy(shown.character())
                || shown.sheets().equals(askedFor)) {
            return;
        }
        CharacterSheets sheets = shown.sheets();
        askedFor = sheets;
        List<Layer> layers = Layer.of(shown.character());
        if (sheets.images().size() < sheets.pages().size() || layers.isEmpty()) {
            grid.getChildren()
                    .setAll(Nodes.label(
                            layers.isEmpty() ? "Add a layer first." : "An image is missing; see the Problems panel.",
                            StyleClass.MUTED));
            return;
        }
        model.readInBackground(
                "Looking for gaps",
                () -> LayerCoverage.of(layers, sheets.atlas(), sheets.pixels(model::pixelsOf)),
                this::show);
    }

    private void show(LayerCoverage coverage) {
        grid.getChildren().clear();
        for (int column = 0; column < coverage.slots().size(); column++) {
            Label slot = Nodes.label(coverage.slots().get(column), StyleClass.STRONG);
            slot.setMinWidth(64);
            slot.setAlignment(Pos.CENTER);
            grid.add(slot, column + 1, 0);
        }
        for (int row = 0; row < coverage.actions().size(); row++) {
            String action = coverage.actions().get(row);
            Label name = Nodes.label(action, StyleClass.MUTED);
            name.setMinWidth(Region.USE_PREF_SIZE);
            grid.add(name, 0, row + 1);
            for (int column = 0; column < coverage.slots().size(); column++) {
                grid.add(cell(coverage.slots().get(column), action, coverage), column + 1, row + 1);
            }
        }
    }

    private Node cell(String slot, String action, LayerCoverage coverage) {
        LayerCoverage.Cell cell = coverage.cell(slot, action);
        List<String> missing = cell.missing();
        String words = slot
                + (missing.isEmpty()
                        ? " is whole in " + action
                        : cell.isAbsent()
                                ? " vanishes in " + action
                                : " has no pixels in "
                                        + String.join(", ", missing.subList(0, Math.min(8, missing.size())))
                                        + (missing.size() > 8 ? "…" : ""));
        ButtonBase button = new Action(words, () -> reveal(action, missing))
                .toolButton(
                        missing.isEmpty()
                                ? ""
                                : cell.isAbsent() ? "none" : cell.frames() - missing.size() + "/" + cell.frames());
        button.setGraphic((missing.isEmpty() ? Icon.OK : cell.isAbsent() ? Icon.ERROR : Icon.WARNING).node());
        button.setMaxWidth(Double.MAX_VALUE);
        button.setId("gap-" + slot + "-" + action);
        return button;
    }

    private void reveal(String action, List<String> missing) {
        TabSnapshot shown = model.current().orElseThrow();
        for (Clip clip : shown.character().clips()) {
            List<String> names = shown.playable().timeline(clip).frames().stream()
                    .map(Frame::name)
                    .toList();
            if (missing.isEmpty()
                    ? !LayerComposition.actionName(clip.name()).equals(action)
                    : !names.contains(missing.get(0))) {
                continue;
            }
            shown.editor().selectClip(clip.id());
            if (!missing.isEmpty()) shown.editor().playback().seek(names.indexOf(missing.get(0)));
            onReveal.run();
            return;
        }
    }
}
