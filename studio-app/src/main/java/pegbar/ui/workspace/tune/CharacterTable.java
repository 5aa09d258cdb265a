package pegbar.ui.workspace.tune;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.ops.edit.CharacterTableModel;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldValue;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** A table of all characters. Typed text goes into all selected cells, and cells can be copied and pasted. */
final class CharacterTable {
    private static final String HELP =
            "Type to change every selected cell: 150, *1.1 or +=5. Ctrl+C and Ctrl+V copy to and from a spreadsheet.";

    final Action copyAll;

    /** The row of one character. The same row object is kept across edits, so that the selection and the sort order are kept. */
    private record Row(
            int id,
            IntegerProperty position,
            ObjectProperty<CharacterDef> current,
            ObjectProperty<CharacterDef> saved) {}

    /** A cell's value, and the saved one if that differs. */
    private record Cell(Optional<FieldValue> current, Optional<FieldValue> saved) {}

    private static final Comparator<Cell> ORDER = Comparator.comparingDouble(
                    (Cell cell) -> cell.current.orElse(null) instanceof FieldValue.NumberValue number
                            ? number.number()
                            : Double.MAX_VALUE)
            .thenComparing(cell -> cell.current.map(FieldValue::display).orElse(""), String.CASE_INSENSITIVE_ORDER);

    private final TuneViewModel model;
    private final TableView<Row> table = Nodes.withIdAndName(new TableView<>(), "roster", "All characters");
    private final TableColumn<Row, Number> numberColumn = new TableColumn<>("#");
    private final TextField entry =
            Nodes.withIdAndName(new TextField(), "roster-entry", "The value for the selected cells");
    private final Label helpLabel =
            Nodes.withIdAndName(Nodes.label(HELP, StyleClass.MUTED), "roster-help", "About the table");
    private final HBox footer = StyleClass.styled(Nodes.bar(entry, helpLabel), StyleClass.TRANSPORT);
    private List<CharacterTableModel.Column> columns = List.of();

    CharacterTable(TuneViewModel model) {
        this.model = model;
        copyAll = new Action(
                "Copy the Whole Table",
                () -> model.current()
                        .ifPresent(shown -> toClipboard(CharacterTableModel.toSpreadsheetText(
                                shown.document().characters(), CharacterTableModel.columns(shown.document()), true))));
        table.setFixedCellSize(26);
        table.getSelectionModel().setCellSelectionEnabled(true);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        numberColumn.setCellValueFactory(row -> row.getValue().position);
        numberColumn.setPrefWidth(48);
        numberColumn.setReorderable(false);
        entry.setPromptText("Value");
        entry.setPrefWidth(140);
        entry.setMinWidth(100);
        footer.getStyleClass().add(StyleClass.ROOMY);
        entry.setOnAction(event -> apply(
                "Edit cells",
                document -> selected()
                        .map(cell ->
                                new CharacterTableModel.CellInput(cell.getKey().id(), cell.getValue(), entry.getText()))
                        .toList()));
        table.getFocusModel().focusedCellProperty().subscribe(this::showFocused);
        table.setOnMouseClicked(event -> {
            Row row = table.getSelectionModel().getSelectedItem();
            if (row != null) {
                model.current()
                        .filter(shown -> shown.character().id() != row.id)
                        .ifPresent(shown -> shown.editor().selectCharacter(row.id));
            }
            if (event.getClickCount() == 2 && selected().findAny().isPresent()) entry.requestFocus();
        });
        table.addEventFilter(KeyEvent.ANY, this::handleKey);
        model.shown.subscribe(this::show);
        table.sceneProperty().subscribe(this::show);
    }

    Region node() {
        return table;
    }

    Node footer() {
        return footer;
    }

    private void handleKey(KeyEvent event) {
        boolean pressed = event.getEventType().equals(KeyEvent.KEY_PRESSED);
        if (pressed && event.isShortcutDown() && event.getCode() == KeyCode.C) {
            toClipboard(CharacterTableModel.toSpreadsheetText(
                    selected().map(Map.Entry::getKey).distinct().toList(),
                    columns.stream()
                            .filter(selected().map(Map.Entry::getValue).collect(Collectors.toSet())::contains)
                            .toList(),
                    false));
        } else if (pressed && event.isShortcutDown() && event.getCode() == KeyCode.V) {
            paste(requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""));
        } else if (pressed && (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.F2)) {
            entry.requestFocus();
        } else if (event.getEventType().equals(KeyEvent.KEY_TYPED)
                && !event.isShortcutDown()
                && event.getCharacter().matches("\\P{Cntrl}")) {
            entry.requestFocus();
            entry.setText(event.getCharacter());
            entry.end();
        } else {
            return;
        }
        event.consume();
    }

    private void paste(String text) {
        int row = cells().mapToInt(TablePosition::getRow).min().orElse(0);
        int column =
                Math.max(0, cells().mapToInt(TablePosition::getColumn).min().orElse(0) - 1);
        boolean single = !text.strip().contains("\t") && text.strip().lines().count() == 1;
        apply(
                "Paste",
                document -> single
                        ? selected()
                                .map(cell -> new CharacterTableModel.CellInput(
                                        cell.getKey().id(), cell.getValue(), text.strip()))
                                .toList()
                        : CharacterTableModel.parsePastedCells(
                                document,
                                text,
                                table.getItems().stream()
                                        .skip(row)
                                        .map(each -> each.current.get())
                                        .toList(),
                                columns.subList(column, columns.size()),
                                columns));
    }

    private void apply(String label, Function<Document, List<CharacterTableModel.CellInput>> entries) {
        model.current().ifPresent(shown -> {
            try {
                shown.editor()
                        .editFile(label, CharacterTableModel.apply(shown.document(), entries.apply(shown.document())));
                showFocused();
            } catch (InputException e) {
                helpLabel.setText(Nodes.sentence(e.problem().message()) + " Nothing was changed.");
                helpLabel.pseudoClassStateChanged(StyleClass.EDITED, true);
            }
        });
    }

    private Stream<TablePosition<?, ?>> cells() {
        List<?> all = table.getSelectionModel().getSelectedCells();
        return all.stream()
                .<TablePosition<?, ?>>map(cell -> (TablePosition<?, ?>) cell)
                .sorted(Comparator.comparingInt(TablePosition::getRow));
    }

    private Stream<Map.Entry<CharacterDef, CharacterTableModel.Column>> selected() {
        return cells().filter(cell -> cell.getColumn() > 0)
                .map(cell -> Map.entry(
                        table.getItems().get(cell.getRow()).current.get(), columns.get(cell.getColumn() - 1)));
    }

    private void showFocused() {
        TablePosition<?, ?> cell = table.getFocusModel().getFocusedCell();
        boolean real = cell != null
                && cell.getRow() >= 0
                && cell.getRow() < table.getItems().size()
                && cell.getColumn() > 0
                && cell.getColumn() <= columns.size();
        entry.setText(
                real
                        ? columns.get(cell.getColumn() - 1)
                                .of(table.getItems().get(cell.getRow()).current.get())
                                .map(FieldValue::display)
                                .orElse("")
                        : "");
        helpLabel.setText(HELP);
        helpLabel.pseudoClassStateChanged(StyleClass.EDITED, false);
    }

    private void show() {
        TabSnapshot shown = model.shown.get();
        if (shown == null || table.getScene() == null) return;
        List<CharacterTableModel.Column> wanted = CharacterTableModel.columns(shown.document());
        if (!wanted.stream()
                .map(CharacterTableModel.Column::key)
                .toList()
                .equals(columns.stream().map(CharacterTableModel.Column::key).toList())) {
            columns = wanted;
            table.getColumns().setAll(List.of(numberColumn));
            wanted.forEach(column -> table.getColumns().add(column(column)));
        }
        Map<Integer, Row> known = table.getItems().stream().collect(Collectors.toMap(Row::id, Function.identity()));
        Map<Integer, CharacterDef> saved = shown.editor().savedCharacters();
        List<Row> rows = new ArrayList<>();
        boolean same = known.size() == shown.document().characters().size();
        for (CharacterDef character : shown.document().characters()) {
            Row row = known.computeIfAbsent(
                    character.id(),
                    id -> new Row(
                            id,
                            new SimpleIntegerProperty(),
                            new SimpleObjectProperty<>(),
                            new SimpleObjectProperty<>()));
            rows.add(row);
            same &= row.position.get() == rows.size();
            row.position.set(rows.size());
            row.current.set(character);
            row.saved.set(saved.getOrDefault(character.id(), character));
        }
        if (same) return;
        table.getItems().setAll(rows);
        table.sort();
    }

    private static TableColumn<Row, Cell> column(CharacterTableModel.Column source) {
        TableColumn<Row, Cell> column = new TableColumn<>(source.title());
        column.setId("column-" + source.key().replaceAll("\\W", "-"));
        column.setPrefWidth(
                source.spec().kind() == FieldKind.TEXT
                        ? 136
                        : Math.max(104, 8 * source.title().length()));
        column.setReorderable(false);
        column.setComparator(ORDER);
        column.setCellValueFactory(features -> {
            Row row = features.getValue();
            return Bindings.createObjectBinding(
                    () -> {
                        Optional<FieldValue> now = source.of(row.current.get());
                        return new Cell(now, source.of(row.saved.get()).filter(was -> !now.equals(Optional.of(was))));
                    },
                    row.current,
                    row.saved);
        });
        column.setCellFactory(any -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Cell cell, boolean empty) {
                super.updateItem(cell, empty);
                setText(
                        cell == null
                                ? null
                                : cell.saved.map(was -> was.display() + " → ").orElse("")
                                        + cell.current.map(FieldValue::display).orElse("–"));
                pseudoClassStateChanged(StyleClass.EDITED, cell != null && cell.saved.isPresent());
            }
        });
        return column;
    }

    private static void toClipboard(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}
