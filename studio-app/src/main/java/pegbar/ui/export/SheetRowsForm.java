package pegbar.ui.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.IntRect;
import pegbar.model.grid.CellLayout;
import pegbar.model.grid.SheetRow;
import pegbar.model.image.Page;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;

/** The rows of a single sheet in the {@link ArtFolderCard}. Each has a name, a number of frames and a picture. */
final class SheetRowsForm {
    private static final int MOST_ROWS = 100;
    private static final int PICTURE_WIDTH = 430;
    private static final int PICTURE_HEIGHT = 32;
    private static final double LEFT_OUT_ALPHA = 0.5;
    private static final Color LINES = Color.rgb(91, 155, 255, 0.8);

    private final PlanCard card;
    private final Page page;
    private final Image picture;
    private final VBox box = new VBox(2);
    private final List<Row> rows = new ArrayList<>();
    private @Nullable CellLayout shownCells;

    private record Row(TextField name, TextField frames) {
        SheetRow use() {
            return new SheetRow(name.getText().strip(), PlanCard.parseInteger(frames));
        }
    }

    SheetRowsForm(Page page, PlanCard card) {
        this.page = page;
        this.card = card;
        picture = Nodes.image(page);
    }

    Node node() {
        return box;
    }

    /** Lists the rows of these cells. What the user has typed stays, unless the cells have changed. */
    void showRowsOf(CellLayout cells) {
        if (cells.equals(shownCells)) return;
        shownCells = cells;
        rows.clear();
        box.getChildren().clear();
        if (cells.rows(page) > MOST_ROWS) return;
        box.getChildren()
                .add(Nodes.wrapped(
                        "Name each row, and give its number of frames. Rows of one name are joined, and a row without a name is left out.",
                        StyleClass.MUTED));
        SheetRow.propose(page, cells).forEach(use -> addRow(cells, use));
    }

    /** What is wrong with the rows, as a sentence. */
    Optional<String> fault() {
        if (rows.isEmpty() || shownCells == null) {
            return Optional.of("That makes more than " + MOST_ROWS + " rows. Give larger cells.");
        }
        int columns = shownCells.columns(page);
        if (uses().stream()
                .anyMatch(use -> !use.animation().isEmpty() && (use.frames() < 1 || use.frames() > columns))) {
            return Optional.of("Give each named row from 1 to " + columns + " frames.");
        }
        return uses().stream().anyMatch(SheetRow::isUsed) ? Optional.empty() : Optional.of("Name at least one row.");
    }

    List<SheetRow> uses() {
        return rows.stream().map(Row::use).toList();
    }

    private void addRow(CellLayout cells, SheetRow use) {
        int index = rows.size();
        Row row = new Row(
                card.textField("name-" + index, "Animation of row " + (index + 1), use.animation()),
                card.textField("frames-" + index, "Frames of row " + (index + 1), Integer.toString(use.frames())));
        rows.add(row);
        row.name.setPromptText("Left out");
        row.frames.setMinWidth(48);
        row.frames.setMaxWidth(48);
        HBox fields = new HBox(8, row.name, row.frames);
        fields.setAlignment(Pos.CENTER_LEFT);
        fields.setMinWidth(230);
        fields.setMaxWidth(230);
        Canvas canvas = new Canvas(PICTURE_WIDTH, PICTURE_HEIGHT + 1);
        List.of(row.name, row.frames)
                .forEach(field -> field.textProperty()
                        .subscribe(text -> draw(canvas.getGraphicsContext2D(), cells, index, row.use())));
        box.getChildren().add(new HBox(8, fields, canvas));
    }

    private void draw(GraphicsContext pen, CellLayout cells, int row, SheetRow use) {
        double scale = Math.min(
                (PICTURE_WIDTH - 1.0) / (cells.columns(page) * cells.width()),
                (double) PICTURE_HEIGHT / cells.height());
        double width = cells.width() * scale;
        double height = cells.height() * scale;
        pen.clearRect(0, 0, PICTURE_WIDTH, PICTURE_HEIGHT + 1);
        pen.setImageSmoothing(scale < 1);
        pen.setStroke(LINES);
        for (int column = 0; column < Math.min(cells.columns(page), PICTURE_WIDTH); column++) {
            IntRect cell = cells.at(row, column);
            boolean used = use.isUsed() && column < use.frames();
            pen.setGlobalAlpha(used ? 1 : LEFT_OUT_ALPHA);
            pen.drawImage(picture, cell.x(), cell.y(), cell.width(), cell.height(), column * width, 0, width, height);
            if (used) pen.strokeRect(Math.rint(column * width) + 0.5, 0.5, Math.rint(width), Math.rint(height));
        }
    }
}
