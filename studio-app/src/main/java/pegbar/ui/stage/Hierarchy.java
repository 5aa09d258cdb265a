package pegbar.ui.stage;

import static java.util.Objects.requireNonNullElse;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.model.stage.EntityDef;
import pegbar.model.stage.Lens;
import pegbar.model.stage.Renderable;
import pegbar.model.stage.Transform;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** The scene's entities, in order. */
final class Hierarchy {
    private record Row(int id, String name, Icon icon) {}

    final List<Action> edits;

    private final ListView<Row> list = Nodes.named(Nodes.growing(new ListView<>()), "entities", "Entities");
    private final VBox panel;
    private boolean syncing;

    Hierarchy(Backstage stage, StageView view, Runnable rename) {
        ObservableValue<Boolean> editing = stage.scenery
                .version()
                .map(any -> stage.scenery.front().get() != null
                        && !stage.scenery.playing().get());
        ObservableValue<Boolean> some = Bindings.createBooleanBinding(
                () -> stage.selection().isPresent() && editing.getValue(), stage.selected, stage.entities, editing);
        Action add = new Action("Add an Entity", () -> {
                    stage.add(
                            "Add entity",
                            EntityDef.named("Entity")
                                    .with(Transform.HOME.at(view.orbit.get().target())));
                    rename.run();
                })
                .key(KeyCode.N, SHORTCUT_DOWN)
                .when(editing);
        Action camera = new Action(
                        "Add a Camera at This View",
                        () -> stage.add(
                                "Add camera",
                                EntityDef.named("Camera")
                                        .with(view.orbit
                                                .get()
                                                .flattened(false)
                                                .viewpoint()
                                                .transform())
                                        .seeing(Lens.USUAL)))
                .when(editing);
        Action duplicate = new Action(
                        "Duplicate", () -> stage.selection().ifPresent(entity -> stage.add("Duplicate", entity)))
                .key(KeyCode.D, SHORTCUT_DOWN)
                .when(some);
        Action delete = new Action(
                        "Delete",
                        () -> stage.scenery.edit("Delete", scene -> scene.without(stage.selected.get()), null))
                .key(KeyCode.DELETE)
                .when(some);
        edits = List.of(
                add,
                camera,
                duplicate,
                new Action("Rename", rename).key(KeyCode.F2).when(some),
                delete);
        list.setFixedCellSize(24);
        list.setPlaceholder(Nodes.label("Double-click an asset to place it", StyleClass.MUTED));
        list.setContextMenu(new ContextMenu(edits.stream().map(Action::menuItem).toArray(MenuItem[]::new)));
        list.setCellFactory(own -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Row row, boolean empty) {
                super.updateItem(row, empty);
                setPrefWidth(0);
                setGraphicTextGap(6);
                setText(row == null ? null : row.name);
                setGraphic(row == null ? null : row.icon.node());
            }
        });
        list.getSelectionModel().selectedItemProperty().subscribe(row -> {
            if (row != null && !syncing) stage.selected.set(row.id);
        });
        Stream.<ObservableValue<?>>of(stage.entities, stage.selected)
                .forEach(value -> value.subscribe(any -> {
                    List<Row> rows = stage.entities.get().stream()
                            .map(entity -> new Row(entity.id(), entity.name(), icon(entity)))
                            .toList();
                    syncing = true;
                    if (!rows.equals(list.getItems())) list.getItems().setAll(rows);
                    list.getSelectionModel()
                            .select(rows.stream()
                                    .map(Row::id)
                                    .toList()
                                    .indexOf(requireNonNullElse(stage.selected.get(), Integer.MIN_VALUE)));
                    syncing = false;
                }));
        panel = new VBox(
                Nodes.header(
                        "Entities",
                        add.tool(Icon.ADD),
                        camera.tool(Icon.CAMERA),
                        duplicate.tool(Icon.DUPLICATE),
                        delete.tool(Icon.DELETE)),
                list);
    }

    private static Icon icon(EntityDef entity) {
        Renderable shown = entity.renderable();
        return shown instanceof Renderable.Actor
                ? Icon.CHARACTER
                : shown instanceof Renderable.Model
                        ? Icon.MODEL
                        : shown != null ? Icon.ATLAS : entity.camera() != null ? Icon.CAMERA : Icon.ORIGIN;
    }

    Region node() {
        return panel;
    }
}
