package pegbar.ui.workspace.scene;

import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectAssets;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.Transform;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** The project's files. A double click places one in the scene, or opens it; a script opens in the user's editor. */
final class AssetsPanel {
    private static final int PICTURE = 28;

    final List<Action> createActions;
    final List<Action> assetActions;

    private final SceneViewModel model;
    private final AssetsViewModel assetsModel;
    private final Supplier<Vector3dc> target;
    private final ListView<Project.Asset> list =
            Nodes.withIdAndName(Nodes.growing(new ListView<>()), "assets", "Assets");
    private final TextField name = Nodes.withIdAndName(new TextField(), "asset-name", "The script's new name");
    private final Map<Project.Asset, Optional<Image>> pictures = new HashMap<>();
    private final VBox panel;
    private String pathToSelect = "";

    AssetsPanel(SceneViewModel model, AssetsViewModel assetsModel, Supplier<Vector3dc> target) {
        this.model = model;
        this.target = target;
        this.assetsModel = assetsModel;
        ObservableValue<Project.Asset> chosen = list.getSelectionModel().selectedItemProperty();
        Function<Project.Kind, ObservableValue<Boolean>> is = kind -> chosen.map(asset -> asset.kind() == kind);
        Action importAction = new Action("Import Files…", () -> importFiles(assetsModel.chooseFilesToImport()))
                .withShortcut(KeyCode.I, SHORTCUT_DOWN);
        createActions = List.of(
                importAction,
                createAction("New Scene", Project.Kind.SCENE),
                createAction("New Script", Project.Kind.SCRIPT),
                createAction("New Effect", Project.Kind.EFFECT));
        assetActions = List.of(
                new Action("Place or Open the Asset", () -> placeOrOpen(chosen.getValue()))
                        .enabledWhen(chosen.map(any -> true), "Select an asset first."),
                new Action("Give It to the Selected Entity", () -> assignToSelectedEntity(chosen.getValue()))
                        .enabledWhen(
                                chosen.map(asset ->
                                        asset.kind() != Project.Kind.SCENE && asset.kind() != Project.Kind.EFFECT),
                                "Select a texture, a model, a character or a script among the assets."),
                new Action(
                                "Edit the Character",
                                () -> assetsModel.editCharacter(
                                        chosen.getValue().path()))
                        .enabledWhen(is.apply(Project.Kind.CHARACTER), "Select a character among the assets."),
                new Action(
                                "Start at This Scene",
                                () -> model.projectSession.changeProject(project ->
                                        project.withStartScene(chosen.getValue().path())))
                        .enabledWhen(is.apply(Project.Kind.SCENE), "Select a scene among the assets."),
                new Action(
                                "Switch the Effect On or Off",
                                () -> model.projectSession.changeProject(project -> project.withEffectToggled(
                                        chosen.getValue().path())))
                        .enabledWhen(is.apply(Project.Kind.EFFECT), "Select an effect among the assets."),
                new Action(
                                "Rename the Script…",
                                () -> Platform.runLater(() -> {
                                    Nodes.setShown(name, true);
                                    name.setText(chosen.getValue().name());
                                    name.requestFocus();
                                }))
                        .enabledWhen(is.apply(Project.Kind.SCRIPT), "Select a script among the assets."),
                new Action("Change the Text Editor…", assetsModel::chooseTextEditor));
        name.focusedProperty().subscribe(on -> Nodes.setShown(name, on));
        name.setOnAction(event -> {
            if (chosen.getValue() != null && !name.getText().isBlank()) {
                model.projectSession.renameScript(
                        chosen.getValue().path(), name.getText().strip());
            }
            model.refreshProjectFiles();
        });
        VBox.setMargin(name, new Insets(0, 8, 4, 8));
        list.setFixedCellSize(PICTURE + 10);
        list.setCellFactory(view -> new AssetCell());
        list.setContextMenu(
                new ContextMenu(assetActions.stream().map(Action::menuItem).toArray(MenuItem[]::new)));
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) assetActions.get(0).run();
        });
        model.projectFiles.subscribe(assets -> {
            pictures.clear();
            list.getItems().setAll(assets);
            assets.stream()
                    .filter(asset -> asset.path().equals(pathToSelect))
                    .findFirst()
                    .ifPresent(asset -> {
                        list.getSelectionModel().select(asset);
                        list.scrollTo(asset);
                    });
        });
        model.projectSession.project().subscribe(list::refresh);
        MenuButton more = new MenuModel("New")
                .add(createActions.subList(1, createActions.size()))
                .button("asset-new");
        panel = new VBox(Nodes.header("Assets", more, importAction.toolButton(Icon.IMPORT)), name, list);
    }

    Region node() {
        return panel;
    }

    private Project project() {
        return model.projectSession.project().get();
    }

    private Action createAction(String title, Project.Kind kind) {
        return new Action(title, () -> {
            Project project = project();
            assetsModel.createFile(title, kind, path -> {
                pathToSelect = path;
                if (kind == Project.Kind.SCENE) model.projectSession.openScene(project.file(path));
                if (kind == Project.Kind.EFFECT) model.projectSession.changeProject(own -> own.withEffectToggled(path));
            });
        });
    }

    void importFiles(List<Path> files) {
        assetsModel.importFiles(files, path -> pathToSelect = path);
    }

    private void placeOrOpen(Project.Asset asset) {
        ProjectAssets.renderable(asset)
                .ifPresentOrElse(
                        shown -> model.add(
                                "Place",
                                EntityDef.withName(asset.name().replaceFirst("(\\.character)?\\.[^.]*$", ""))
                                        .with(Transform.IDENTITY.withPosition(target.get()))
                                        .withRenderable(shown)),
                        () -> {
                            if (asset.kind() == Project.Kind.SCENE) {
                                model.projectSession.openScene(project().file(asset.path()));
                            } else {
                                assetsModel.editText(asset.path());
                            }
                        });
    }

    private void assignToSelectedEntity(Project.Asset asset) {
        model.edit(
                "Use " + asset.name(),
                entity -> asset.kind() == Project.Kind.SCRIPT
                        ? entity.withScripts(all -> all.add(new EntityDef.ScriptRef(asset.path(), true)))
                        : entity.withRenderable(ProjectAssets.renderable(asset).orElse(null)),
                null);
    }

    private Optional<Image> picture(Project.Asset asset) {
        if (model.assets != null && pictures.putIfAbsent(asset, Optional.empty()) == null) {
            assetsModel.loadThumbnail(asset, 2 * PICTURE, page -> {
                pictures.put(asset, page.map(Nodes::image));
                list.lookupAll(".list-cell").forEach(cell -> ((AssetCell) cell).paint());
            });
        }
        return pictures.getOrDefault(asset, Optional.empty());
    }

    private final class AssetCell extends ListCell<Project.Asset> {
        private final ImageView picture = new ImageView();
        private final Label title = Nodes.label("");
        private final Label kind = Nodes.label("", StyleClass.FRAME_NUMBER);
        private final HBox row = Nodes.pictureRow(picture, PICTURE, title, kind);

        AssetCell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (!isEmpty() && event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2) {
                    placeOrOpen(getItem());
                }
            });
        }

        @Override
        protected void updateItem(Project.@Nullable Asset asset, boolean empty) {
            super.updateItem(asset, empty);
            paint();
        }

        void paint() {
            Project.Asset asset = isEmpty() || project() == null ? null : getItem();
            setGraphic(asset == null ? null : row);
            if (asset == null) return;
            setAccessibleText(asset.path());
            title.setText(asset.name());
            kind.setText(Nodes.title(asset.kind())
                    + (asset.path().equals(project().startScene())
                            ? ", the start"
                            : project().effects().contains(asset.path()) ? ", on" : ""));
            picture.setImage(picture(asset).orElse(null));
            ((Pane) picture.getParent())
                    .getChildren()
                    .setAll(
                            picture,
                            (asset.kind() == Project.Kind.SCENE
                                            ? Icon.MOVE_FRAME
                                            : asset.kind() == Project.Kind.SCRIPT
                                                    ? Icon.SCRIPT
                                                    : asset.kind() == Project.Kind.EFFECT ? Icon.EFFECTS : Icon.FILE)
                                    .node());
            picture.getParent().getChildrenUnmodifiable().get(1).setVisible(picture.getImage() == null);
        }
    }
}
