package pegbar.ui.overview;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import pegbar.io.catalogue.GameListing.Entry;
import pegbar.io.catalogue.GameListing.SheetUse;
import pegbar.model.pack.PageUsage;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.overview.OverviewViewModel.SortKey;
import pegbar.ui.widgets.Nodes;

/** The overview as a table. It shares its order and its selection with the cards. */
final class OverviewTable {
    private static final double LONGEST_BAR = 80;

    private final OverviewViewModel model;
    private final TableView<Entry> table = Nodes.withIdAndName(
            StyleClass.styled(new TableView<>(), StyleClass.OVERVIEW_TABLE),
            "overview-table",
            "Characters and atlases");
    private final Map<SortKey, TableColumn<Entry, Entry>> sortable = new EnumMap<>(SortKey.class);
    private long largestBytes = 1;
    private boolean updating;

    OverviewTable(OverviewViewModel model) {
        this.model = model;
        addColumns();
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setFixedCellSize(26);
        table.setPlaceholder(new Region());
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.setRowFactory(any -> {
            TableRow<Entry> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2 && !row.isEmpty()) {
                    model.open(row.getItem());
                }
            });
            return row;
        });
        table.setSortPolicy(any -> {
            // The table must not get new rows while it thinks that it is sorting them.
            if (!updating) Platform.runLater(this::takeOrderFromHeader);
            return true;
        });
        model.shown().subscribe(entries -> whileUpdating(() -> showEntries(entries)));
        model.sortKey.subscribe(any -> whileUpdating(this::showOrder));
        model.reversed.subscribe(any -> whileUpdating(this::showOrder));
        Stream.<ObservableValue<?>>of(model.sortKey, model.reversed, model.filter, model.search)
                .forEach(value -> value.subscribe((before, now) -> table.scrollTo(0)));
        model.selection.subscribe(() -> whileUpdating(this::showSelection));
        table.getSelectionModel().getSelectedIndices().subscribe(() -> whileUpdating(this::takeSelection));
    }

    TableView<Entry> node() {
        return table;
    }

    private void addColumns() {
        addColumn("Name", SortKey.NAME, 210, () -> (cell, entry) -> {
            cell.setText(entry.name());
            cell.setGraphic(iconOf(entry).node());
        });
        addColumn("Engine", SortKey.ENGINE, 130, () -> (cell, entry) -> cell.setText(entry.engine()));
        addColumn(
                "Animations",
                SortKey.CLIPS,
                64,
                () -> (cell, entry) -> cell.setText(entry.hasClips() ? String.valueOf(entry.clips()) : ""));
        addColumn("Problems", SortKey.PROBLEMS, 96, () -> {
            ProblemCounts counts = new ProblemCounts();
            return (cell, entry) -> {
                counts.show(entry.errors(), entry.warnings());
                cell.setGraphic(counts.node());
            };
        });
        addColumn("Video memory", SortKey.MEMORY, 168, this::memoryCell);
        addColumn("Sheet", null, 190, () -> (cell, entry) -> {
            Label text = Nodes.label(entry.sheetText(), StyleClass.SHEET_USE);
            text.pseudoClassStateChanged(StyleClass.INFO, entry.sheetUse() == SheetUse.SHARED);
            text.pseudoClassStateChanged(StyleClass.INVALID, entry.sheetUse() == SheetUse.UNUSED);
            cell.setGraphic(text);
        });
        addColumn(
                "File",
                SortKey.FILE,
                250,
                () -> (cell, entry) -> cell.setGraphic(Nodes.label(entry.path(), StyleClass.MUTED)));
    }

    private BiConsumer<TableCell<Entry, Entry>, Entry> memoryCell() {
        Label amount = new Label();
        amount.setMinWidth(60);
        amount.setAlignment(Pos.CENTER_RIGHT);
        Region bar = StyleClass.styled(new Region(), StyleClass.MEMORY_BAR);
        HBox row = new HBox(8, amount, bar);
        row.setAlignment(Pos.CENTER_LEFT);
        return (cell, entry) -> {
            amount.setText(entry.videoBytes() == 0 ? "" : PageUsage.memoryText(entry.videoBytes()));
            bar.setPrefWidth(Math.ceil(LONGEST_BAR * entry.videoBytes() / largestBytes));
            cell.setGraphic(row);
        };
    }

    /** {@code fillers} gives each new cell the function that fills it. */
    private void addColumn(
            String title,
            @Nullable SortKey key,
            double width,
            Supplier<BiConsumer<TableCell<Entry, Entry>, Entry>> fillers) {
        TableColumn<Entry, Entry> column = columnOf(title, width, fillers);
        column.setSortable(key != null);
        table.getColumns().add(column);
        if (key != null) sortable.put(key, column);
    }

    /** Makes a column whose cells each see their whole row. */
    static <T> TableColumn<T, T> columnOf(
            String title, double width, Supplier<BiConsumer<TableCell<T, T>, T>> fillers) {
        TableColumn<T, T> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setCellFactory(any -> new TableCell<>() {
            private final BiConsumer<TableCell<T, T>, T> filler = fillers.get();

            @Override
            protected void updateItem(@Nullable T entry, boolean empty) {
                super.updateItem(entry, empty);
                setText(null);
                setGraphic(null);
                if (!empty && entry != null) filler.accept(this, entry);
            }
        });
        return column;
    }

    /** Runs a change without treating the changes that follow from it as the user's. */
    private void whileUpdating(Runnable change) {
        if (updating) return;
        updating = true;
        try {
            change.run();
        } finally {
            updating = false;
        }
    }

    private void showEntries(List<Entry> entries) {
        largestBytes = Math.max(
                1, model.all().stream().mapToLong(Entry::videoBytes).max().orElse(1));
        table.getItems().setAll(entries);
        showSelection();
    }

    private void showSelection() {
        Set<Path> files = new HashSet<>(model.selection);
        int[] rows = IntStream.range(0, table.getItems().size())
                .filter(row -> files.contains(table.getItems().get(row).file()))
                .toArray();
        table.getSelectionModel().clearSelection();
        if (rows.length > 0) table.getSelectionModel().selectIndices(rows[0], rows);
    }

    private void takeSelection() {
        List<Path> files = table.getSelectionModel().getSelectedIndices().stream()
                .map(row -> table.getItems().get(row).file())
                .toList();
        if (!files.isEmpty()) model.setCurrent(files.get(files.size() - 1));
        model.selection.setAll(files);
    }

    private void showOrder() {
        SortKey key = model.sortKey.get();
        sortable.forEach((own, column) -> {
            if (own != key) return;
            column.setSortType(
                    key.largestFirst != model.reversed.get()
                            ? TableColumn.SortType.DESCENDING
                            : TableColumn.SortType.ASCENDING);
            table.getSortOrder().setAll(List.of(column));
        });
    }

    /** A click on another column sorts by it in its usual direction. A click on the same column reverses the order. */
    private void takeOrderFromHeader() {
        SortKey before = model.sortKey.get();
        SortKey key = sortable.keySet().stream()
                .filter(own -> own != before && table.getSortOrder().contains(sortable.get(own)))
                .findFirst()
                .orElse(before);
        if (key != before) {
            model.sortKey.set(key);
        } else {
            boolean descending = table.getSortOrder().stream()
                    .anyMatch(column -> column.getSortType() == TableColumn.SortType.DESCENDING);
            model.reversed.set(descending != key.largestFirst);
            whileUpdating(this::showOrder);
        }
    }

    private static Icon iconOf(Entry entry) {
        return switch (entry.kind()) {
            case CHARACTER -> Icon.CHARACTER;
            case ATLAS -> Icon.ATLAS;
            case STAGE -> Icon.GAME_VIEW;
            case CHART -> Icon.SING;
        };
    }
}
