package pegbar.ui.export;

import java.nio.file.Path;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import pegbar.io.ops.create.ArtFolder;
import pegbar.io.pack.StripOptions;
import pegbar.io.paths.SlashPaths;
import pegbar.model.geom.Rect;
import pegbar.model.grid.CellLayout;
import pegbar.model.image.Page;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;

/** One image in the {@link ArtFolderCard}: whether it is used, the size of its cells, and a picture of them. */
final class StripRow {
    static final int HEIGHT = 64;

    private static final int PICTURE_WIDTH = 430;
    private static final int PICTURE_HEIGHT = 56;
    private static final int MOST_CELLS_SHOWN = 2000;
    private static final Color LINES = Color.rgb(91, 155, 255, 0.8);

    private final ArtFolder.Strip strip;
    private final Image picture;
    private final CheckBox used;
    private final TextField size;
    private final Label summary = Nodes.label("", StyleClass.MUTED);
    private final Canvas canvas = new Canvas(PICTURE_WIDTH, PICTURE_HEIGHT);
    private final HBox row;

    StripRow(ArtFolder.Strip strip, Path folder, PlanCard card) {
        this.strip = strip;
        String name = SlashPaths.of(folder.relativize(strip.file()));
        picture = Nodes.image(strip.page());
        used = card.checkBox("use", "Use " + name, true);
        used.setText(name);
        used.setMnemonicParsing(false);
        used.setMinWidth(0);
        size = card.textField("cell", "Cell size of " + name, StripOptions.formatCell(strip.cells()));
        size.setMinWidth(76);
        size.setMaxWidth(76);
        DisabledReasons.disableWhile(size, used.selectedProperty().not(), "Tick this strip to use it.");
        HBox cells = new HBox(8, size, summary);
        cells.setAlignment(Pos.CENTER_LEFT);
        VBox controls = new VBox(4, used, cells);
        controls.setMinWidth(230);
        controls.setMaxWidth(230);
        row = new HBox(8, controls, canvas);
        size.textProperty().subscribe(text -> draw());
    }

    Node node() {
        return row;
    }

    Path file() {
        return strip.file();
    }

    boolean isUsed() {
        return used.isSelected();
    }

    /** The cells that the field gives. The result is empty if they would leave a part of the image out. */
    Optional<CellLayout> cells() {
        CellLayout proposed = strip.cells();
        return StripOptions.parseCell(size.getText())
                .flatMap(typed -> typed.width() == proposed.width() && typed.height() == proposed.height()
                        ? Optional.of(proposed)
                        : Optional.of(typed)
                                .filter(cell -> cell.divides(
                                        strip.page().width(), strip.page().height())));
    }

    private void draw() {
        Page page = strip.page();
        double scale = Math.min((PICTURE_WIDTH - 1.0) / page.width(), (PICTURE_HEIGHT - 1.0) / page.height());
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
        pen.setImageSmoothing(scale < 1);
        pen.drawImage(picture, 0, 0, page.width() * scale, page.height() * scale);
        CellLayout cells = cells().orElse(null);
        if (cells == null) {
            summary.setText("Does not fit " + page.width() + "x" + page.height());
            return;
        }
        int columns = cells.columns(page);
        int count = columns * cells.rows(page);
        summary.setText(Nodes.count(count, "cell")
                + (!cells.equals(strip.cells()) ? "" : strip.fromName() ? ", by its name" : ", proposed"));
        pen.setStroke(LINES);
        for (int i = 0; i < Math.min(count, MOST_CELLS_SHOWN); i++) {
            Rect cell = cells.at(i / columns, i % columns).toRect().times(scale);
            double left = Math.rint(cell.x());
            double top = Math.rint(cell.y());
            pen.strokeRect(left + 0.5, top + 0.5, Math.rint(cell.right()) - left, Math.rint(cell.bottom()) - top);
        }
    }
}
