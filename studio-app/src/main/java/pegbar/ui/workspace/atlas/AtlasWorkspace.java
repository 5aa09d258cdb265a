package pegbar.ui.workspace.atlas;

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
import pegbar.io.format.AtlasAbility;
import pegbar.io.ops.pack.PackPlan;
import pegbar.io.pack.LooseImages;
import pegbar.model.field.DecimalText;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.inspector.FieldRow;
import pegbar.ui.shell.Workspace;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.ProblemActions;
import pegbar.ui.widgets.ThumbnailCache;

/** Sequences at the left, the pages with their frames' outlines in the middle, and a preview over the numbers at the right. */
public final class AtlasWorkspace implements Workspace {
    private final Viewport viewport;
    private final AtlasViewModel model;
    private final AtlasPageContent content;
    private final FrameActions actions;
    private final FrameTree tree;
    private final SequencePreview preview;
    private final FramePanel panel;
    private final SliceCard slicing;
    private final SaveFramesCard saveFrames;
    private final Action play;
    private final Action fit;
    private final StackPane viewportPane;
    private final VBox centre;
    private final Label zoom = Nodes.label("", StyleClass.MUTED);

    /** The actions {@code pack} and {@code tune} get buttons in the tool bar. */
    public AtlasWorkspace(
            AtlasViewModel model,
            PaintingSessions painting,
            SaveFramesCard saveFrames,
            Viewport viewport,
            ThumbnailCache thumbnails,
            ProblemActions problemActions,
            PlanCardFactory cards,
            FrameClock clock,
            Action pack,
            Action tune) {
        this.viewport = viewport;
        this.model = model;
        content = new AtlasPageContent(model, viewport.zoom());
        this.saveFrames = saveFrames;
        actions = new FrameActions(model, painting);
        tree = new FrameTree(model, thumbnails, actions);
        preview = new SequencePreview(model, thumbnails, clock);
        play = Action.toggle("Play the Preview", preview.playing).withShortcut(KeyCode.SPACE);
        panel = new FramePanel(
                model, binding -> new FieldRow(binding, thumbnails, problemActions), preview, play, actions);
        slicing = new SliceCard(model, content, cards);
        fit = new Action("Fit", viewport::fit).withShortcut(KeyCode.F);
        viewportPane = Nodes.growing(new StackPane(slicing.node(), saveFrames.node()));
        viewportPane.setMinSize(0, 80);
        viewportPane.addEventFilter(
                MouseEvent.MOUSE_PRESSED, event -> content.setAdding(event.isShortcutDown() || event.isShiftDown()));
        Label use = Nodes.withIdAndName(Nodes.wrapped("", StyleClass.MUTED), "atlas-use", "How the pages are used");
        use.textProperty().bind(model.derivedValue(this::usageSummary));
        use.setPadding(new Insets(5, 12, 5, 12));
        centre = new VBox(
                Nodes.bar(
                        actions.add.toolButton("Add Frames"),
                        actions.paint.toolButton("Edit in…"),
                        slicing.slice.toolButton("Slice"),
                        pack.toolButton("Pack"),
                        tune.toolButton("Tune This Atlas"),
                        Nodes.spacer(),
                        fit.toolButton(Icon.FIT)),
                viewportPane,
                use);
        zoom.textProperty()
                .bind(viewport.zoom().map(factor -> DecimalText.formatRounded(100 * factor.doubleValue(), 0) + "%"));
        Stream.of(model.version, content.slicePreview, viewport.zoom())
                .forEach(value -> value.subscribe(viewport::redrawSoon));
    }

    /** Whether a tab has atlases. */
    public static boolean supports(TabSnapshot shown) {
        return AtlasViewModel.supports(shown);
    }

    private String usageSummary() {
        return model.shown()
                .map(shown -> {
                    FrameSequenceList listing = model.listing();
                    long shared = listing.framesByRect().stream()
                            .filter(same ->
                                    same.size() > 1 && !same.get(0).frame().isBlank())
                            .count();
                    long unused = listing.entries.values().stream()
                            .filter(model::isUnused)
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
        viewportPane.getChildren().add(0, viewport.node());
        model.setInUse(true);
        preview.setInUse(true);
        viewport.setContent(content);
        model.shown().ifPresent(shown -> shown.editor().playback().playing().set(false));
        if (model.listing().rows.isEmpty()) slicing.slice.run();
    }

    @Override
    public void leave() {
        slicing.hide();
        saveFrames.hide();
        preview.setInUse(false);
        model.setInUse(false);
        viewportPane.getChildren().remove(viewport.node());
    }

    @Override
    public boolean acceptDroppedFiles(List<Path> dropped) {
        if (model.targetAtlas().isEmpty()
                || !dropped.stream().allMatch(path -> Files.isDirectory(path) || LooseImages.isImage(path))) {
            return false;
        }
        actions.importImages(dropped);
        return true;
    }

    @Override
    public List<MenuModel> menus(MenuModel view) {
        view.group(fit, new Action("Actual Size", () -> viewport.zoomTo(1)).withShortcut(KeyCode.DIGIT1), play);
        return List.of(actions.menu(
                        new Action("Rename", panel::editName)
                                .withShortcut(KeyCode.F2)
                                .enabledWhen(
                                        model.derivedValue(() -> model.canSelectionStore(AtlasAbility.EDITS)),
                                        "Select frames of an atlas that Pegbar can edit."),
                        saveFrames.save)
                .add(List.of(new Action("Search Frames", tree::search).withShortcut(KeyCode.F, SHORTCUT_DOWN)))
                .group(slicing.slice));
    }

    @Override
    public void focus() {
        viewport.node().requestFocus();
    }
}
