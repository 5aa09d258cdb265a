package pegbar.ui.atlas;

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
import pegbar.io.format.Ability;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.workspace.Sheets;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Traits;
import pegbar.model.edit.Sequences;
import pegbar.model.geom.IntRect;
import pegbar.model.grid.CellFinder;
import pegbar.model.grid.Cells;
import pegbar.model.pack.Slicing;
import pegbar.ui.state.Shown;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Card;
import pegbar.ui.widgets.Nodes;

/** Cuts a page into frames, by a grid or by its islands of pixels. The page shows them before anything changes. */
final class SliceCard {
    final Action slice;

    private final Desk desk;
    private final PageScene scene;
    private final Card card;
    private final ChoiceBox<Boolean> byGrid;
    private final List<TextField> cell = new ArrayList<>();
    private final TextField gap;
    private final TextField name;
    private int page;

    SliceCard(Desk desk, PageScene scene) {
        this.desk = desk;
        this.scene = scene;
        card = new Card(desk.studio, "slice", this::replan);
        byGrid = card.choice("by", "Slice by", List.of(true, false), grid -> grid ? "A grid" : "Islands of pixels");
        Stream.of("Width", "Height", "Margin", "Spacing")
                .forEach(label -> cell.add(card.text(label.toLowerCase(Locale.ROOT), label, "0")));
        gap = card.text("gap", "Join within", "2");
        name = card.text("name", "Name", "frame");
        card.row("By", byGrid);
        List<Node> grid = List.of(
                card.row("Cell", cell.get(0), Card.word("×"), cell.get(1)),
                card.row("Margin", cell.get(2), Card.word("Spacing"), cell.get(3)));
        Node islands = card.row("Join within", gap, Card.word("px"));
        card.row("Name", name);
        byGrid.valueProperty().subscribe(on -> {
            grid.forEach(row -> Nodes.show(row, on));
            Nodes.show(islands, !on);
        });
        StackPane.setAlignment(card.node(), Pos.BOTTOM_RIGHT);
        card.node().visibleProperty().subscribe((before, now) -> scene.proposal.set(null));
        card.watch(desk.studio.shown().map(Shown::sheets));
        slice = new Action("Slice the Page…", this::show)
                .key(KeyCode.L, SHORTCUT_DOWN)
                .when(desk.derived(() -> desk.target().isPresent()
                        && desk.shown()
                                .flatMap(shown -> shown.sheets().image(currentPage()))
                                .isPresent()));
    }

    Node node() {
        return card.node();
    }

    void hide() {
        card.hide();
    }

    private int currentPage() {
        return desk.lead().map(lead -> lead.pooled().page()).orElse(0);
    }

    private void show() {
        page = currentPage();
        ImageFile image = desk.shown().orElseThrow().sheets().image(page).orElseThrow();
        name.setText(Document.stemOf(image.path()));
        desk.studio
                .jobs()
                .inBackground(
                        "Looking for the cells",
                        () -> CellFinder.of(desk.studio.images().await(image)),
                        found -> {
                            if (card.node().getScene() == null) return;
                            Cells cells = found.orElse(new Cells(image.width(), image.height(), 0, 0));
                            List<Integer> numbers =
                                    List.of(cells.width(), cells.height(), cells.margin(), cells.spacing());
                            for (int i = 0; i < numbers.size(); i++) {
                                cell.get(i).setText(numbers.get(i).toString());
                            }
                            byGrid.setValue(found.isPresent());
                            card.show("Slice " + image.path().getFileName(), "Slice", 320, 300);
                        });
    }

    private void replan() {
        Sheets sheets = desk.shown().orElseThrow().sheets();
        ImageFile image = sheets.image(page).orElse(null);
        Cells cells = new Cells(
                Card.whole(cell.get(0)), Card.whole(cell.get(1)), Card.whole(cell.get(2)), Card.whole(cell.get(3)));
        int join = Card.whole(gap);
        boolean grid = byGrid.getValue();
        scene.proposal.set(Map.entry(page, List.of()));
        if (image == null
                || (grid
                        ? Math.min(cells.width(), cells.height()) < 1 || Math.min(cells.margin(), cells.spacing()) < 0
                        : join < 0)) {
            card.refuse("Give whole numbers that fit the image.");
            return;
        }
        card.work(
                progress -> grid
                        ? Slicing.byGrid(desk.studio.images().await(image), cells)
                        : Slicing.byIslands(desk.studio.images().await(image), join),
                rects -> offer(sheets, rects));
    }

    private void offer(Sheets sheets, List<IntRect> rects) {
        if (rects.isEmpty() || rects.size() > Slicing.MOST) {
            card.refuse(
                    rects.isEmpty()
                            ? "That finds no frames; try smaller cells."
                            : "That makes more than " + Slicing.MOST + " frames; try a grid with larger cells.");
            return;
        }
        scene.proposal.set(Map.entry(page, rects));
        Sheets.AtlasFile file = sheets.atlasFile(page).orElseThrow();
        int own = sheets.pages().get(page).own();
        Set<Integer> old = file.document().atlas().frames().stream()
                .filter(frame -> frame.page() == own)
                .map(Frame::id)
                .collect(Collectors.toSet());
        String stem = name.getText().strip();
        card.offer(
                List.of(Card.good(Nodes.count(rects.size(), "frame")
                        + (old.isEmpty() ? "." : ", in place of the page's " + old.size() + "."))),
                0,
                () -> {
                    card.hide();
                    Document document = file.document();
                    List<Frame> frames = Slicing.frames(rects, stem, own, document.nextFrameId()).stream()
                            .map(frame -> frame.with(Traits.NONE.lasting(document.can(Ability.DURATIONS) ? 100 : 0)))
                            .toList();
                    desk.restructure(
                            "Slice",
                            file,
                            false,
                            edits -> document.with(new Sequences(
                                            Listing.sequences(file).without(old),
                                            document.format().isFlixels())
                                    .appended(frames)));
                });
    }
}
