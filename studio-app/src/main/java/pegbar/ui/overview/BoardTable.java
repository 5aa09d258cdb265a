package pegbar.ui.overview;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import pegbar.io.catalogue.CardPicture.Request;
import pegbar.io.catalogue.GameListing;
import pegbar.io.review.BoardRow;
import pegbar.io.review.ReviewState;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.board.StateLabel;
import pegbar.ui.widgets.Nodes;

/** The table of the review board, with one row for each character. */
final class BoardTable {
    private static final int PICTURE_WIDTH = 56;
    private static final int PICTURE_HEIGHT = 44;
    private static final List<ReviewState> URGENT_FIRST =
            List.of(ReviewState.CHANGED, ReviewState.UNCHECKED, ReviewState.NEEDS_WORK, ReviewState.APPROVED);

    private final TableView<BoardRow> table = Nodes.withIdAndName(
            StyleClass.styled(new TableView<>(), StyleClass.OVERVIEW_TABLE),
            "board-table",
            "The review state of each character");
    private final OverviewViewModel overview;
    private final CardPictureLoader pictures;
    private final ObservableDoubleValue scale;
    private final Map<ImageView, Request> shownPictures = new WeakHashMap<>();
    private boolean picturesAskedFor;

    BoardTable(
            OverviewViewModel overview,
            CardPictureLoader pictures,
            ObservableDoubleValue scale,
            Consumer<BoardRow> open) {
        this.overview = overview;
        this.pictures = pictures;
        this.scale = scale;
        addColumns();
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setFixedCellSize(PICTURE_HEIGHT + 6);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.setRowFactory(any -> {
            TableRow<BoardRow> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2 && !row.isEmpty()) {
                    open.accept(row.getItem());
                }
            });
            return row;
        });
        pictures.arrivals().subscribe(any -> shownPictures.forEach(this::showPicture));
        overview.listing.subscribe(any -> table.refresh());
    }

    TableView<BoardRow> node() {
        return table;
    }

    List<BoardRow> selected() {
        return List.copyOf(table.getSelectionModel().getSelectedItems());
    }

    /** Replaces the rows. The selection stays on its characters. */
    void show(List<BoardRow> rows) {
        List<BoardRow> sorted = table.getComparator() == null
                ? rows
                : rows.stream().sorted(table.getComparator()).toList();
        if (sorted.equals(table.getItems())) return;
        Set<BoardRow.Key> chosen = selected().stream().map(BoardRow::key).collect(Collectors.toSet());
        int focus = table.getFocusModel().getFocusedIndex();
        table.getItems().setAll(sorted);
        table.getSelectionModel().clearSelection();
        int[] still = IntStream.range(0, sorted.size())
                .filter(i -> chosen.contains(sorted.get(i).key()))
                .toArray();
        if (still.length > 0) {
            table.getSelectionModel().selectIndices(still[0], still);
        } else if (!chosen.isEmpty()) {
            table.getFocusModel().focus(Math.min(focus, sorted.size() - 1));
        }
    }

    private void addColumns() {
        addColumn(
                "Character",
                250,
                Comparator.comparing(row -> row.review().character(), String.CASE_INSENSITIVE_ORDER),
                this::characterCell);
        addColumn(
                "State",
                112,
                Comparator.comparing(row -> URGENT_FIRST.indexOf(row.review().state())),
                () -> {
                    StateLabel state = new StateLabel();
                    return (cell, row) -> {
                        state.show(row);
                        cell.setGraphic(state);
                    };
                });
        addColumn(
                "Last decision",
                150,
                Comparator.comparing(
                        row -> requireNonNullElse(row.review().record().at(), Instant.MIN)),
                () -> (cell, row) -> {
                    cell.setText(row.review().decisionText().replaceFirst(" on (?=\\d{4}-[^ ]+ [^ ]+$)", "\n"));
                });
        addColumn(
                "Open notes",
                92,
                Comparator.comparing(row -> -row.openNotes()),
                () -> (cell, row) -> cell.setText(row.openNotes() == 0 ? "" : String.valueOf(row.openNotes())));
        addColumn(
                "Suspects",
                80,
                Comparator.comparing(row -> -requireNonNullElse(row.suspects(), 0)),
                () -> (cell, row) -> {
                    Integer count = row.suspects();
                    cell.setText(
                            count == null
                                    ? (row.review().problem() == null ? "…" : "")
                                    : count == 0 ? "" : count.toString());
                });
        addColumn(
                "Changes and problems",
                300,
                Comparator.comparing(row -> -row.review().changes().size()),
                () -> {
                    Tooltip tip = new Tooltip();
                    tip.setWrapText(true);
                    tip.setMaxWidth(480);
                    return (cell, row) -> {
                        cell.setText(
                                row.changeText().isEmpty()
                                        ? ""
                                        : row.review().problem() == null
                                                ? row.changeText()
                                                : Nodes.sentence(row.changeText()));
                        if (row.review().problem() != null) cell.setGraphic(Icon.ERROR.node());
                        tip.setText(cell.getText());
                        cell.setTooltip(cell.getText().isEmpty() ? null : tip);
                    };
                });
    }

    private BiConsumer<TableCell<BoardRow, BoardRow>, BoardRow> characterCell() {
        ImageView picture = new ImageView();
        picture.setFitWidth(PICTURE_WIDTH);
        picture.setFitHeight(PICTURE_HEIGHT);
        StackPane well = StyleClass.styled(new StackPane(picture), StyleClass.BOARD_PICTURE);
        well.setMinSize(PICTURE_WIDTH, PICTURE_HEIGHT);
        Label name = Nodes.label("", StyleClass.STRONG);
        Label path = Nodes.label("", StyleClass.MUTED);
        path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        VBox words = new VBox(name, path);
        words.setAlignment(Pos.CENTER_LEFT);
        HBox line = new HBox(8, well, words);
        return (cell, row) -> {
            Optional<GameListing.Entry> entry = overview.all().stream()
                    .filter(one -> one.file().equals(row.review().file()))
                    .findFirst();
            name.setText(row.review().character());
            path.setText(entry.map(GameListing.Entry::path)
                    .orElse(String.valueOf(row.review().file().getFileName())));
            cell.setGraphic(line);
            cell.setAccessibleText(row.review().character() + ", " + row.stateText());
            picture.setImage(null);
            shownPictures.remove(picture);
            entry.filter(any -> row.canOpen()).ifPresent(found -> {
                Request request = new Request(
                        found.forCharacter(row.review().character()),
                        (int) Math.ceil(PICTURE_WIDTH * scale.get()),
                        (int) Math.ceil(PICTURE_HEIGHT * scale.get()),
                        false);
                shownPictures.put(picture, request);
                showPicture(picture, request);
                askForPicturesSoon();
            });
        };
    }

    /** Asks for the pictures of the rows in view. */
    void askForPicturesSoon() {
        if (picturesAskedFor) return;
        picturesAskedFor = true;
        Platform.runLater(() -> {
            picturesAskedFor = false;
            pictures.want(shownPictures.values().stream()
                    .distinct()
                    .sorted(Comparator.comparing(request -> request.entry().path()))
                    .toList());
        });
    }

    private void showPicture(ImageView view, Request request) {
        CardPictureLoader.Picture found = pictures.get(request);
        view.setImage(
                found == null || found.images().isEmpty()
                        ? null
                        : found.images().get(0));
    }

    /** {@code fillers} gives each new cell the function that fills it. */
    private void addColumn(
            String title,
            double width,
            Comparator<BoardRow> order,
            Supplier<BiConsumer<TableCell<BoardRow, BoardRow>, BoardRow>> fillers) {
        TableColumn<BoardRow, BoardRow> column = OverviewTable.columnOf(title, width, fillers);
        column.setComparator(order);
        table.getColumns().add(column);
    }
}
