package pegbar.ui.atlas;

import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import pegbar.io.format.Ability;
import pegbar.io.ops.PackPlan;
import pegbar.io.pack.LooseImages;
import pegbar.model.field.Decimals;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.shell.Workspace;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.Thumbnails;

/** Sequences at the left, the pages with their frames' outlines in the middle, and a preview over the numbers at the right. */
public final class AtlasWorkspace implements Workspace {
    private final Viewport viewport;
    private final Desk desk;
    private final PageScene scene;
    private final FrameActions actions;
    private final FrameTree tree;
    private final Preview preview;
    private final FramePanel panel;
    private final SliceCard slicing;
    private final Action play;
    private final Action fit;
    private final StackPane stage;
    private final VBox centre;
    private final Label zoom = Nodes.label("", StyleClass.MUTED);

    /** {@code pack} and {@code tune} get buttons in its tool bar. */
    public AtlasWorkspace(Studio studio, Viewport viewport, Thumbnails thumbnails, Action pack, Action tune) {
        this.viewport = viewport;
        desk = new Desk(studio);
        scene = new PageScene(desk, viewport.zoom());
        actions = new FrameActions(desk);
        tree = new FrameTree(desk, thumbnails, actions);
        preview = new Preview(desk, thumbnails);
        play = Action.toggle("Play the Preview", preview.playing).key(KeyCode.SPACE);
        panel = new FramePanel(desk, thumbnails, preview, play, actions);
        slicing = new SliceCard(desk, scene);
        fit = new Action("Fit", viewport::fit).key(KeyCode.F);
        stage = Nodes.growing(new StackPane(slicing.node()));
        stage.setMinSize(0, 80);
        stage.addEventFilter(
                MouseEvent.MOUSE_PRESSED, event -> scene.setAdding(event.isShortcutDown() || event.isShiftDown()));
        Label use = Nodes.named(Nodes.wrapped("", StyleClass.MUTED), "atlas-use", "How the pages are used");
        use.textProperty().bind(desk.derived(this::use));
        use.setPadding(new Insets(5, 12, 5, 12));
        centre = new VBox(
                Nodes.bar(
                        actions.add.tool("Add Frames"),
                        slicing.slice.tool("Slice"),
                        pack.tool("Pack"),
                        tune.tool("Tune This Atlas"),
                        Nodes.spring(),
                        fit.tool(Icon.FIT)),
                stage,
                use);
        zoom.textProperty().bind(viewport.zoom().map(factor -> Decimals.rounded(100 * factor.doubleValue(), 0) + "%"));
        Stream.of(desk.version, scene.proposal, viewport.zoom())
                .forEach(value -> value.subscribe(viewport::redrawSoon));
    }

    /** Whether a tab has atlases. */
    public static boolean suits(Shown shown) {
        return Desk.suits(shown);
    }

    private String use() {
        return desk.shown()
                .map(shown -> {
                    Listing listing = desk.listing();
                    long shared = listing.rectangles().stream()
                            .filter(same ->
                                    same.size() > 1 && !same.get(0).frame().isBlank())
                            .count();
                    long unused = listing.entries.values().stream()
                            .filter(desk::isUnused)
                            .count();
                    return PackPlan.summary(shown.sheets()).replace(" x ", " × ") + "."
                            + (shared == 0 ? "" : " " + Nodes.count(shared, "shared rectangle") + ", in green.")
                            + (unused == 0 ? "" : " " + Nodes.count(unused, "unused frame") + ", in amber.");
                })
                .orElse("");
    }

    @Override
    public Panels panels() {
        return new Panels(tree.node(), centre, panel.node(), List.of(zoom));
    }

    @Override
    public void enter() {
        stage.getChildren().add(0, viewport.node());
        desk.setInUse(true);
        preview.setInUse(true);
        viewport.directBy(scene);
        desk.shown().ifPresent(shown -> shown.editor().playback().playing().set(false));
        if (desk.listing().rows.isEmpty()) slicing.slice.run();
    }

    @Override
    public void leave() {
        slicing.hide();
        preview.setInUse(false);
        desk.setInUse(false);
        stage.getChildren().remove(viewport.node());
    }

    @Override
    public boolean takes(List<Path> dropped) {
        if (desk.target().isEmpty()
                || !dropped.stream().allMatch(path -> Files.isDirectory(path) || LooseImages.isImage(path))) {
            return false;
        }
        actions.merge(dropped);
        return true;
    }

    @Override
    public List<MenuModel> menus(MenuModel view) {
        view.group(fit, new Action("Actual Size", () -> viewport.zoomTo(1)).key(KeyCode.DIGIT1), play);
        return List.of(actions.menu(new Action("Rename", panel::editName)
                        .key(KeyCode.F2)
                        .when(desk.derived(() -> desk.can(Ability.EDITS))))
                .add(List.of(new Action("Search Frames", tree::search).key(KeyCode.F, SHORTCUT_DOWN)))
                .group(slicing.slice));
    }

    @Override
    public void focus() {
        viewport.node().requestFocus();
    }
}
