package pegbar.ui.workspace.scene;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import pegbar.io.scene.Project;
import pegbar.model.scene.EntityDef;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** The scripts of the selected entity, in the order in which they run. */
final class ScriptList {
    private final SceneViewModel model;
    private final AssetsViewModel assetsModel;
    private final VBox scripts = StyleClass.styled(new VBox(), StyleClass.FORM);
    private final MenuButton attach = new MenuModel("Attach").button("entity-attach");
    private Object scriptsShown = "";

    ScriptList(SceneViewModel model, AssetsViewModel assetsModel) {
        this.assetsModel = assetsModel;
        this.model = model;
    }

    Node node() {
        model.projectFiles.subscribe(assets -> attach.getItems()
                .setAll(Stream.concat(
                                model.paths(Project.Kind.SCRIPT).map(path -> new Action(path, () -> attach(path))),
                                Stream.of(new Action("A New Script", this::attachNew)))
                        .map(Action::menuItem)
                        .toList()));
        return new VBox(Nodes.header("Scripts", attach), scripts);
    }

    private void attach(String path) {
        changeScripts("Attach script", all -> all.add(new EntityDef.ScriptRef(path, true)));
    }

    private void attachNew() {
        assetsModel.createFile("Making a script", Project.Kind.SCRIPT, this::attach);
    }

    private void changeScripts(String label, Consumer<List<EntityDef.ScriptRef>> change) {
        model.editScripts(label, change);
    }

    void show(EntityDef entity) {
        DisabledReasons.set(attach, model.editedSelection().isEmpty(), SceneViewModel.NOT_EDITABLE);
        Object inputs = List.of(entity.id(), entity.scripts(), listedCount());
        if (inputs.equals(scriptsShown)) return;
        scriptsShown = inputs;
        scripts.getChildren()
                .setAll(IntStream.range(0, entity.scripts().size())
                        .mapToObj(index -> script(entity, index))
                        .toList());
        if (entity.scripts().isEmpty()) {
            scripts.getChildren().add(Nodes.label("They run from the top down, in Play.", StyleClass.MUTED));
        }
    }

    /** How many of the scripts the scene lists. During a play, scripts may attach more, which cannot be edited. */
    private int listedCount() {
        return model.editedSelection().map(entity -> entity.scripts().size()).orElse(0);
    }

    private Node script(EntityDef entity, int index) {
        String path = entity.scripts().get(index).path();
        CheckBox on = Nodes.withIdAndName(new CheckBox(), "script-on-" + index, "Run " + path);
        on.setSelected(entity.scripts().get(index).enabled());
        on.setOnAction(event -> model.switchScript(index, on.isSelected()));
        ButtonBase open = new Action("Open " + path + " in your editor", () -> assetsModel.editText(path))
                .toolButton(path.substring(path.lastIndexOf('/') + 1));
        open.setMinWidth(0);
        IntFunction<Runnable> move = to -> () -> changeScripts(
                "Reorder scripts", all -> Collections.swap(all, index, Math.max(0, Math.min(all.size() - 1, to))));
        HBox tools = new HBox(
                new Action("Run It Earlier", move.apply(index - 1)).toolButton(Icon.UP),
                new Action("Run It Later", move.apply(index + 1)).toolButton(Icon.DOWN),
                new Action("Detach It", () -> changeScripts("Detach script", all -> all.remove(index)))
                        .toolButton(Icon.CLOSE));
        Stream.of(on, tools)
                .forEach(control -> DisabledReasons.set(
                        control,
                        index >= listedCount(),
                        "This script is not in the edited scene. It goes when you stop."));
        HBox row = new HBox(2, on, open, Nodes.spacer(), tools);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }
}
