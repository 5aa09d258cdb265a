package pegbar.ui.workspace.layers;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.ops.create.GridImport;
import pegbar.model.character.Clip;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.inspector.FieldRow;
import pegbar.ui.playback.ClipPlaybackControls;
import pegbar.ui.shell.Workspace;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemActions;
import pegbar.ui.widgets.ThumbnailCache;

/** The layers, or an Animate atlas's symbols, at the left; the playing clip in the middle; and the selected one at the right. */
public final class LayersWorkspace implements Workspace {
    private final Viewport viewport;
    private final LayersViewModel model;
    private final PartPickingContent content;
    private final LayerList layers;
    private final LayerPanel panel;
    private final LpcBrowser browser;
    private final MissingArtTable table;
    private final ClipPlaybackControls transport;
    private final BooleanProperty gaps = new SimpleBooleanProperty();
    private final Action showGaps;
    private final Action fit;
    private final ChoiceBox<String> clips = Nodes.withIdAndName(new ChoiceBox<>(), "layers-clip", "Animation");
    private final StackPane navigator = new StackPane();
    private final StackPane inspector = new StackPane();
    private final StackPane viewportPane = Nodes.growing(new StackPane());
    private final VBox centre;
    private boolean syncing;

    /** The action {@code bake} gets a button in the tool bar. */
    public LayersWorkspace(
            LayersViewModel model,
            ClipPlaybackControls transport,
            Viewport viewport,
            ThumbnailCache thumbnails,
            ProblemActions problemActions,
            Action bake) {
        this.viewport = viewport;
        this.model = model;
        content = new PartPickingContent(model);
        layers = new LayerList(model, thumbnails);
        panel = new LayerPanel(model, binding -> new FieldRow(binding, thumbnails, problemActions));
        browser = new LpcBrowser(model, this::focus);
        table = new MissingArtTable(model, () -> gaps.set(false));
        this.transport = transport;
        SymbolTree symbols = new SymbolTree(model);
        Region details = symbols.details();
        showGaps = Action.toggle("Table of Gaps", gaps)
                .withShortcut(KeyCode.G)
                .enabledWhen(model.isLayered(), "This is only for a character that is made of layers.");
        fit = new Action("Fit", viewport::fit).withShortcut(KeyCode.F);
        HBox building =
                new HBox(2, Nodes.divider(), browser.browse.toolButton("LPC Items"), showGaps.toolButton("Gaps"));
        building.setAlignment(Pos.CENTER_LEFT);
        model.isLayered().subscribe(layered -> {
            navigator.getChildren().setAll(layered ? layers.node() : symbols.node());
            inspector.getChildren().setAll(layered ? panel.node() : details);
            Nodes.setShown(building, layered);
            gaps.set(false);
        });
        clips.setPrefWidth(170);
        clips.valueProperty().subscribe(name -> {
            if (!syncing && name != null) {
                model.current()
                        .ifPresent(shown -> shown.character()
                                .clipNamed(name)
                                .ifPresent(clip -> shown.editor().selectClip(clip.id())));
            }
        });
        model.shown.subscribe(this::listClips);
        model.shown.map(TabSnapshot::editor).subscribe(editor -> model.selectedPath.set(List.of()));
        viewportPane.setMinSize(0, 80);
        HBox middle = Nodes.growing(new HBox(viewportPane, browser.node()));
        middle.setMinSize(0, 80);
        centre = new VBox(
                Nodes.bar(clips, building, bake.toolButton("Bake"), Nodes.spacer(), fit.toolButton(Icon.FIT)),
                middle,
                transport.bar());
        gaps.subscribe((before, now) -> arrange());
        Stream.of(model.selectedPath, model.picker).forEach(value -> value.subscribe(viewport::redrawSoon));
    }

    /** Whether a tab is built of layers or symbols. */
    public static boolean supports(TabSnapshot shown) {
        return LayersViewModel.supports(shown);
    }

    private void listClips(@Nullable TabSnapshot shown) {
        List<String> names = shown == null
                ? List.of()
                : shown.character().clips().stream().map(Clip::name).distinct().toList();
        syncing = true;
        if (!clips.getItems().equals(names)) clips.getItems().setAll(names);
        clips.setValue(shown == null ? null : shown.clip().map(Clip::name).orElse(null));
        DisabledReasons.set(clips, names.isEmpty(), "This character has no animations yet.");
        syncing = false;
    }

    private void arrange() {
        if (model.shown.get() != null) viewportPane.getChildren().setAll(gaps.get() ? table.node() : viewport.node());
    }

    @Override
    public Panels panels() {
        Label under = Nodes.withIdAndName(
                Nodes.label("", StyleClass.MUTED), "part-under-pointer", "The part under the pointer");
        under.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        under.textProperty().bind(content.underPointer);
        return new Panels(navigator, centre, inspector, List.of(under));
    }

    @Override
    public void enter() {
        model.setInUse(true);
        viewportPane.getChildren().setAll(viewport.node());
        viewport.setContent(content);
        model.current().ifPresent(shown -> shown.editor().playback().playing().set(true));
    }

    @Override
    public void leave() {
        model.setInUse(false);
        viewportPane.getChildren().clear();
    }

    @Override
    public boolean acceptDroppedFiles(List<Path> dropped) {
        if (!model.isLayered().getValue() || !dropped.stream().allMatch(GridImport::isImage)) return false;
        dropped.forEach(layers::add);
        return true;
    }

    @Override
    public List<MenuModel> menus(MenuModel view) {
        view.group(fit, new Action("Actual Size", () -> viewport.zoomTo(1)).withShortcut(KeyCode.DIGIT1), showGaps);
        MenuModel play = new MenuModel("_Play");
        transport.addTo(play);
        IntFunction<Runnable> turn =
                by -> () -> model.current().ifPresent(shown -> shown.editor().selectClipBy(by));
        play.group(
                new Action("Previous Animation", turn.apply(-1)).withShortcut(KeyCode.PAGE_UP),
                new Action("Next Animation", turn.apply(1)).withShortcut(KeyCode.PAGE_DOWN));
        Action update = new Action(
                        "Update Animations from the Layers",
                        () -> model.editLayersInBackground("Update animations", (character, file) -> character))
                .enabledWhen(model.isLayered(), "This is only for a character that is made of layers.");
        return List.of(
                new MenuModel("_Layer")
                        .group(layers.add, browser.browse)
                        .separator()
                        .add(layers.editActions())
                        .group(panel.previousVariant, panel.nextVariant, panel.pickRamp)
                        .group(update),
                play);
    }

    @Override
    public void focus() {
        viewport.node().requestFocus();
    }
}
