package pegbar.ui.workspace.atlas;

import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.edit.SequenceEdits;
import pegbar.model.geom.IntRect;
import pegbar.model.grid.CellLayout;
import pegbar.model.pack.SheetSlicer;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;

/** Cuts a page into frames, by a grid or by its islands of pixels. The page shows them before anything changes. */
final class SliceCard {
    final Action slice;

    private final AtlasViewModel model;
    private final AtlasPageContent content;
    private final PlanCard card;
    private final ChoiceBox<Boolean> byGrid;
    private final List<TextField> cell = new ArrayList<>();
    private final TextField gap;
    private final TextField name;
    private int page;

    SliceCard(AtlasViewModel model, AtlasPageContent content, PlanCardFactory cards) {
        this.model = model;
        this.content = content;
        card = cards.create("slice", this::replan);
        byGrid = card.choiceBox("by", "Slice by", List.of(true, false), grid -> grid ? "A grid" : "Islands of pixels");
        Stream.of("Width", "Height", "Margin", "Spacing")
                .forEach(label -> cell.add(card.textField(label.toLowerCase(Locale.ROOT), label, "0")));
        gap = card.textField("gap", "Join within", "2");
        name = card.textField("name", "Name", "frame");
        card.addRow("By", byGrid);
        List<Node> grid = List.of(
                card.addRow("Cell", cell.get(0), PlanCard.inlineLabel("×"), cell.get(1)),
                card.addRow("Margin", cell.get(2), PlanCard.inlineLabel("Spacing"), cell.get(3)));
        Node islands = card.addRow("Join within", gap, PlanCard.inlineLabel("px"));
        card.addRow("Name", name);
        byGrid.valueProperty().subscribe(on -> {
            grid.forEach(row -> Nodes.setShown(row, on));
            Nodes.setShown(islands, !on);
        });
        StackPane.setAlignment(card.node(), Pos.BOTTOM_RIGHT);
        card.node().visibleProperty().subscribe((before, now) -> content.slicePreview.set(null));
        card.replanOnChange(model.activeSheets());
        slice = new Action("Slice the Page…", this::show)
                .withShortcut(KeyCode.L, SHORTCUT_DOWN)
                .enabledWhen(
                        model.derivedValue(() -> model.targetAtlas().isPresent()
                                && model.shown()
                                        .flatMap(shown -> shown.sheets().image(currentPage()))
                                        .isPresent()),
                        "This needs an atlas that Pegbar can edit, and its image.");
    }

    Node node() {
        return card.node();
    }

    void hide() {
        card.hide();
    }

    private int currentPage() {
        return model.firstSelected()
                .map(firstFrame -> firstFrame.combinedFrame().page())
                .orElse(0);
    }

    private void show() {
        page = currentPage();
        ImageFile image = model.shown().orElseThrow().sheets().image(page).orElseThrow();
        name.setText(Document.baseNameOf(image.path()));
        model.detectGrid(image, found -> {
            if (card.node().getScene() == null) return;
            CellLayout cells = found.orElse(new CellLayout(image.width(), image.height(), 0, 0));
            List<Integer> numbers = List.of(cells.width(), cells.height(), cells.margin(), cells.spacing());
            for (int i = 0; i < numbers.size(); i++) {
                cell.get(i).setText(numbers.get(i).toString());
            }
            byGrid.setValue(found.isPresent());
            card.show("Slice " + image.path().getFileName(), "Slice", 320, 300);
        });
    }

    private void replan() {
        CharacterSheets sheets = model.shown().orElseThrow().sheets();
        ImageFile image = sheets.image(page).orElse(null);
        CellLayout cells = new CellLayout(
                PlanCard.parseInteger(cell.get(0)),
                PlanCard.parseInteger(cell.get(1)),
                PlanCard.parseInteger(cell.get(2)),
                PlanCard.parseInteger(cell.get(3)));
        int join = PlanCard.parseInteger(gap);
        boolean grid = byGrid.getValue();
        content.slicePreview.set(Map.entry(page, List.of()));
        if (image == null
                || (grid
                        ? Math.min(cells.width(), cells.height()) < 1 || Math.min(cells.margin(), cells.spacing()) < 0
                        : join < 0)) {
            card.showError("Give whole numbers that fit the image.");
            return;
        }
        card.runInBackground(
                progress -> grid
                        ? SheetSlicer.byGrid(model.pixelsOf(image), cells)
                        : SheetSlicer.byIslands(model.pixelsOf(image), join),
                rects -> showPlan(sheets, rects));
    }

    private void showPlan(CharacterSheets sheets, List<IntRect> rects) {
        if (rects.isEmpty() || rects.size() > SheetSlicer.MAX_FRAMES) {
            card.showError(
                    rects.isEmpty()
                            ? "That finds no frames; try smaller cells."
                            : "That makes more than " + SheetSlicer.MAX_FRAMES
                                    + " frames; try a grid with larger cells.");
            return;
        }
        content.slicePreview.set(Map.entry(page, rects));
        CharacterSheets.AtlasFile file = sheets.atlasFile(page).orElseThrow();
        int own = sheets.pages().get(page).pageInAtlas();
        Set<Integer> old = file.document().atlas().frames().stream()
                .filter(frame -> frame.page() == own)
                .map(Frame::id)
                .collect(Collectors.toSet());
        String stem = name.getText().strip();
        card.showPlan(
                List.of(PlanLines.successLine(Nodes.count(rects.size(), "frame")
                        + (old.isEmpty() ? "." : ", in place of the page's " + old.size() + "."))),
                0,
                () -> {
                    card.hide();
                    Document document = file.document();
                    List<Frame> frames = SheetSlicer.frames(rects, stem, own, document.nextFrameId()).stream()
                            .map(frame -> frame.with(
                                    FrameAttributes.NONE.withDuration(document.can(AtlasAbility.DURATIONS) ? 100 : 0)))
                            .toList();
                    model.editAtlasInBackground(
                            "Slice",
                            file,
                            false,
                            edits -> document.with(new SequenceEdits(
                                            FrameSequenceList.sequences(file).without(old),
                                            document.format().findsFramesByPrefix())
                                    .appended(frames)));
                });
    }
}
