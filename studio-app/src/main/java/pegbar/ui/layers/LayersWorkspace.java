package pegbar.ui.layers;

import static java.util.Objects.requireNonNullElse;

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
import pegbar.io.ops.GridImport;
import pegbar.io.ops.NewCharacter;
import pegbar.model.character.Clip;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.shell.Workspace;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;
import pegbar.ui.timeline.Transport;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.Thumbnails;

/** The layers, or an Animate atlas's symbols, at the left; the playing clip in the middle; and the selected one at the right. */
public final class LayersWorkspace implements Workspace {
    private final Viewport viewport;
    private final Rack rack;
    private final PartsScene scene;
    private final LayerList layers;
    private final LayerPanel panel;
    private final LpcBrowser browser;
    private final GapTable table;
    private final Transport transport;
    private final BooleanProperty gaps = new SimpleBooleanProperty();
    private final Action showGaps;
    private final Action fit;
    private final ChoiceBox<String> clips = Nodes.named(new ChoiceBox<>(), "layers-clip", "Clip");
    private final StackPane navigator = new StackPane();
    private final StackPane inspector = new StackPane();
    private final StackPane stage = Nodes.growing(new StackPane());
    private final VBox centre;
    private boolean syncing;

    /** {@code bake} gets a button in its tool bar. */
    public LayersWorkspace(Studio studio, Viewport viewport, Thumbnails thumbnails, Action bake) {
        this.viewport = viewport;
        rack = new Rack(studio);
        scene = new PartsScene(rack);
        layers = new LayerList(rack, thumbnails);
        panel = new LayerPanel(rack, thumbnails);
        browser = new LpcBrowser(rack, this::focus);
        table = new GapTable(rack, () -> gaps.set(false));
        transport = new Transport(studio);
        SymbolTree symbols = new SymbolTree(rack);
        Region details = symbols.details();
        showGaps = Action.toggle("Table of Gaps", gaps).key(KeyCode.G).when(rack.isLayered());
        fit = new Action("Fit", viewport::fit).key(KeyCode.F);
        HBox building = new HBox(2, Nodes.divider(), browser.browse.tool("LPC Items"), showGaps.tool("Gaps"));
        building.setAlignment(Pos.CENTER_LEFT);
        rack.isLayered().subscribe(layered -> {
            navigator.getChildren().setAll(layered ? layers.node() : symbols.node());
            inspector.getChildren().setAll(layered ? panel.node() : details);
            Nodes.show(building, layered);
            gaps.set(false);
        });
        clips.setPrefWidth(170);
        clips.valueProperty().subscribe(name -> {
            if (!syncing && name != null) {
                rack.current()
                        .ifPresent(shown -> shown.character()
                                .clipNamed(name)
                                .ifPresent(clip -> shown.editor().selectClip(clip.id())));
            }
        });
        rack.shown.subscribe(this::listClips);
        rack.shown.map(Shown::editor).subscribe(editor -> rack.chosen.set(List.of()));
        stage.setMinSize(0, 80);
        HBox middle = Nodes.growing(new HBox(stage, browser.node()));
        middle.setMinSize(0, 80);
        centre = new VBox(
                Nodes.bar(clips, building, bake.tool("Bake"), Nodes.spring(), fit.tool(Icon.FIT)),
                middle,
                transport.bar());
        gaps.subscribe((before, now) -> arrange());
        Stream.of(rack.chosen, rack.picker).forEach(value -> value.subscribe(viewport::redrawSoon));
    }

    /** Whether a tab is built of layers or symbols. */
    public static boolean suits(Shown shown) {
        return Rack.suits(shown);
    }

    /** Starts a layered character in a new file, and turns to it here. */
    public static Action creator(Studio studio) {
        return new Action(
                "New Layered Character…",
                () -> studio.prompts()
                        .fileToSave(
                                "Save the new character as",
                                requireNonNullElse(
                                                studio.folder().get(),
                                                Path.of("").toAbsolutePath())
                                        .resolve("hero.character.json"))
                        .ifPresent(chosen -> studio.jobs()
                                .inBackground(
                                        "Starting a character",
                                        () -> NewCharacter.startLayered(chosen),
                                        file -> studio.open(
                                                file,
                                                editor -> studio.workspace().set("Layers")))));
    }

    private void listClips(@Nullable Shown shown) {
        List<String> names = shown == null
                ? List.of()
                : shown.character().clips().stream().map(Clip::name).distinct().toList();
        syncing = true;
        if (!clips.getItems().equals(names)) clips.getItems().setAll(names);
        clips.setValue(shown == null ? null : shown.clip().map(Clip::name).orElse(null));
        clips.setDisable(names.isEmpty());
        syncing = false;
    }

    private void arrange() {
        if (rack.shown.get() != null) stage.getChildren().setAll(gaps.get() ? table.node() : viewport.node());
    }

    @Override
    public Panels panels() {
        Label under =
                Nodes.named(Nodes.label("", StyleClass.MUTED), "part-under-pointer", "The part under the pointer");
        under.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        under.textProperty().bind(scene.underPointer);
        return new Panels(navigator, centre, inspector, List.of(under));
    }

    @Override
    public void enter() {
        rack.setInUse(true);
        stage.getChildren().setAll(viewport.node());
        viewport.directBy(scene);
        rack.current().ifPresent(shown -> shown.editor().playback().playing().set(true));
    }

    @Override
    public void leave() {
        rack.setInUse(false);
        stage.getChildren().clear();
    }

    @Override
    public boolean takes(List<Path> dropped) {
        if (!rack.isLayered().getValue() || !dropped.stream().allMatch(GridImport::isImage)) return false;
        dropped.forEach(layers::add);
        return true;
    }

    @Override
    public List<MenuModel> menus(MenuModel view) {
        view.group(fit, new Action("Actual Size", () -> viewport.zoomTo(1)).key(KeyCode.DIGIT1), showGaps);
        MenuModel play = new MenuModel("_Play");
        transport.addTo(play);
        IntFunction<Runnable> turn =
                by -> () -> rack.current().ifPresent(shown -> shown.editor().selectClipBy(by));
        play.group(
                new Action("Previous Clip", turn.apply(-1)).key(KeyCode.PAGE_UP),
                new Action("Next Clip", turn.apply(1)).key(KeyCode.PAGE_DOWN));
        Action update = new Action(
                        "Update Clips from the Layers",
                        () -> rack.rebuild("Update clips", (character, file) -> character))
                .when(rack.isLayered());
        return List.of(
                new MenuModel("_Layer")
                        .group(layers.add, browser.browse)
                        .separator()
                        .add(layers.edits())
                        .group(panel.previousVariant, panel.nextVariant)
                        .group(update),
                play);
    }

    @Override
    public void focus() {
        viewport.node().requestFocus();
    }
}
