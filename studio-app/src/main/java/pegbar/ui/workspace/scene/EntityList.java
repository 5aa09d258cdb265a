package pegbar.ui.workspace.scene;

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
import pegbar.model.scene.CameraLens;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.Renderable;
import pegbar.model.scene.Transform;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** The scene's entities, in order. */
final class EntityList {
    private record Row(int id, String name, Icon icon) {}

    final List<Action> editActions;

    private final ListView<Row> list = Nodes.withIdAndName(Nodes.growing(new ListView<>()), "entities", "Entities");
    private final VBox panel;
    private boolean syncing;

    EntityList(SceneViewModel model, SceneView view, Runnable rename) {
        ObservableValue<Boolean> editing = model.projectSession
                .version()
                .map(any -> model.projectSession.front().get() != null);
        ObservableValue<Boolean> some = Bindings.createBooleanBinding(
                () -> model.selection().isPresent() && model.editedSelection().isPresent() && editing.getValue(),
                model.selected,
                model.entities,
                editing);
        Action add = new Action("Add an Entity", () -> {
                    model.add(
                            "Add entity",
                            EntityDef.withName("Entity")
                                    .with(Transform.IDENTITY.withPosition(
                                            view.orbit.get().target())));
                    rename.run();
                })
                .withShortcut(KeyCode.N, SHORTCUT_DOWN)
                .enabledWhen(editing, "Open a scene first.");
        Action camera = new Action(
                        "Add a Camera at This View",
                        () -> model.add(
                                "Add camera",
                                EntityDef.withName("Camera")
                                        .with(view.orbit
                                                .get()
                                                .withOrthographic(false)
                                                .camera()
                                                .transform())
                                        .withCamera(CameraLens.DEFAULT)))
                .enabledWhen(editing, "Open a scene first.");
        Action duplicate = new Action(
                        "Duplicate", () -> model.selection().ifPresent(entity -> model.add("Duplicate", entity)))
                .withShortcut(KeyCode.D, SHORTCUT_DOWN)
                .enabledWhen(some, "Select an entity of this scene first.");
        Action delete = new Action(
                        "Delete",
                        () -> model.projectSession.edit("Delete", scene -> scene.without(model.selected.get()), null))
                .withShortcut(KeyCode.DELETE)
                .enabledWhen(some, "Select an entity of this scene first.");
        editActions = List.of(
                add,
                camera,
                duplicate,
                new Action("Rename", rename)
                        .withShortcut(KeyCode.F2)
                        .enabledWhen(some, "Select an entity of this scene first."),
                delete);
        list.setFixedCellSize(24);
        list.setPlaceholder(Nodes.label("Double-click an asset to place it", StyleClass.MUTED));
        list.setContextMenu(
                new ContextMenu(editActions.stream().map(Action::menuItem).toArray(MenuItem[]::new)));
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
            if (row != null && !syncing) model.selected.set(row.id);
        });
        Stream.<ObservableValue<?>>of(model.entities, model.selected)
                .forEach(value -> value.subscribe(any -> {
                    List<Row> rows = model.entities.get().stream()
                            .map(entity -> new Row(entity.id(), entity.name(), icon(entity)))
                            .toList();
                    syncing = true;
                    if (!rows.equals(list.getItems())) list.getItems().setAll(rows);
                    list.getSelectionModel()
                            .select(rows.stream()
                                    .map(Row::id)
                                    .toList()
                                    .indexOf(requireNonNullElse(model.selected.get(), Integer.MIN_VALUE)));
                    syncing = false;
                }));
        panel = new VBox(
                Nodes.header(
                        "Entities",
                        add.toolButton(Icon.ADD),
                        camera.toolButton(Icon.CAMERA),
                        duplicate.toolButton(Icon.DUPLICATE),
                        delete.toolButton(Icon.DELETE)),
                list);
    }

    private static Icon icon(EntityDef entity) {
        Renderable shown = entity.renderable();
        return shown instanceof Renderable.AnimatedCharacter
                ? Icon.CHARACTER
                : shown instanceof Renderable.Model
                        ? Icon.MODEL
                        : shown != null ? Icon.ATLAS : entity.camera() != null ? Icon.CAMERA : Icon.ORIGIN;
    }

    Region node() {
        return panel;
    }
}
