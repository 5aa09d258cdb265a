package pegbar.ui.notes;

import java.time.ZoneId;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import pegbar.model.compare.NoteReply;
import pegbar.model.compare.NoteSeverity;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.Signature;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/** A list's row that shows a whole note: its words, its place, its author and its replies. */
final class NoteCell<T> extends ListCell<T> {
    /** The room that the dot, the cell's padding and the scroll bar take from the list's width. */
    private static final double MARGINS = 52;

    private static final double EMPTY_HEIGHT = 24;

    private final Function<T, ReviewNote> noteOf;
    private final Function<T, String> placeOf;

    NoteCell(Function<T, ReviewNote> noteOf, Function<T, String> placeOf, Consumer<T> onClick) {
        this.noteOf = noteOf;
        this.placeOf = placeOf;
        setPrefWidth(0);
        setOnMouseClicked(event -> {
            if (!isEmpty()) onClick.accept(getItem());
        });
    }

    /** Joins the parts that are not empty. */
    static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
    }

    @Override
    protected void updateItem(@Nullable T item, boolean blank) {
        super.updateItem(item, blank);
        setGraphic(null);
        setAccessibleText(null);
        if (blank || item == null) return;
        ReviewNote note = noteOf.apply(item);
        ZoneId zone = ZoneId.systemDefault();
        String words = note.text().isEmpty() ? "A drawing without words" : note.text();
        String place = joined(
                placeOf.apply(item),
                note.severity() == NoteSeverity.NORMAL ? "" : note.severity().id());
        VBox lines = new VBox(1);
        add(lines, words, note.resolved() || note.text().isEmpty());
        add(lines, place, true);
        add(lines, note.written().describe(zone), true);
        for (NoteReply reply : note.replies()) {
            add(lines, "↳ " + reply.text(), note.resolved()).setPadding(new Insets(3, 0, 0, 0));
            add(lines, reply.written().describe(zone), true).setPadding(new Insets(0, 0, 0, 14));
        }
        Signature resolution = note.resolution();
        if (resolution != null) {
            add(lines, "✓ resolved" + (resolution.author().isEmpty() ? " " : " by ") + resolution.describe(zone), true);
        }
        Circle dot = new Circle(4, Nodes.colour(note.colour()));
        dot.setStroke(Nodes.colour(0xFF101218));
        HBox.setMargin(dot, new Insets(4, 0, 0, 0));
        HBox.setHgrow(lines, Priority.ALWAYS);
        HBox row = new HBox(8, dot, lines);
        row.setPadding(new Insets(4, 0, 4, 0));
        setGraphic(row);
        // Without its style, a label that is made during layout stays blank until the next frame.
        row.applyCss();
        setAccessibleText(lines.getChildren().stream()
                .map(line -> ((Label) line).getText())
                .collect(Collectors.joining(". ")));
    }

    private Label add(VBox lines, String text, boolean muted) {
        Label line = muted ? Nodes.label(text, StyleClass.MUTED) : Nodes.label(text);
        if (text.isEmpty()) return line;
        line.setWrapText(true);
        line.prefWidthProperty().bind(getListView().widthProperty().subtract(MARGINS));
        line.maxWidthProperty().bind(line.prefWidthProperty());
        lines.getChildren().add(line);
        return line;
    }

    /** A cell asks its graphic for a height without giving a width, which is wrong for text that wraps. */
    @Override
    protected double computePrefHeight(double width) {
        return getGraphic() instanceof HBox row
                ? row.prefHeight(row.prefWidth(-1)) + snappedTopInset() + snappedBottomInset()
                : EMPTY_HEIGHT;
    }
}
