package pegbar.ui.navigation;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/** A floating text field over a list of results, from which the user chooses one. */
public final class SearchBox<T> {
    private static final int ROW_HEIGHT = 26;
    private static final int ROWS = 12;

    private final TextField query;
    private final ListView<T> results;
    private final Label emptyMessage = Nodes.label("", StyleClass.MUTED);
    private final VBox box;
    private final Function<String, List<T>> search;
    private final Consumer<T> choose;
    private final Runnable afterHiding;
    private Predicate<T> canBeChosen = any -> true;

    public SearchBox(
            String id,
            String name,
            double width,
            Function<String, List<T>> search,
            Function<T, Node> row,
            Consumer<T> choose,
            Runnable afterHiding) {
        this.search = search;
        this.choose = choose;
        this.afterHiding = afterHiding;
        query = Nodes.withIdAndName(new TextField(), id + "-query", name);
        results = Nodes.withIdAndName(new ListView<>(), id + "-results", "Results");
        box = StyleClass.styled(new VBox(query, results), StyleClass.CARD, StyleClass.PALETTE);
        box.setMaxSize(width, Region.USE_PREF_SIZE);
        results.prefHeightProperty()
                .bind(Bindings.min(ROWS, Bindings.max(2, Bindings.size(results.getItems())))
                        .multiply(ROW_HEIGHT)
                        .add(2));
        box.setVisible(false);
        StackPane.setAlignment(box, Pos.TOP_CENTER);
        StackPane.setMargin(box, new Insets(40, 0, 40, 0));

        query.textProperty().subscribe((before, now) -> showResults(null));
        box.addEventFilter(KeyEvent.KEY_PRESSED, this::handleKey);
        box.focusWithinProperty().subscribe(within -> box.setVisible(within && box.isVisible()));
        results.setFixedCellSize(ROW_HEIGHT);
        results.setPlaceholder(emptyMessage);
        results.setCellFactory(view -> {
            ListCell<T> cell = new ListCell<>() {
                @Override
                protected void updateItem(@Nullable T item, boolean empty) {
                    super.updateItem(item, empty);
                    setGraphic(item == null ? null : row.apply(item));
                    // A row that is replaced during layout has no size until it is styled, and would stay blank.
                    if (item != null) applyCss();
                }
            };
            cell.setPrefWidth(0);
            cell.setOnMouseClicked(event -> {
                if (!cell.isEmpty()) chooseSelected();
            });
            return cell;
        });
    }

    public Node node() {
        return box;
    }

    /** Other results are only shown. The box stays open when the user tries to choose one. */
    public void chooseOnly(Predicate<T> test) {
        canBeChosen = test;
    }

    /** Opens the box with an empty field. */
    public void show(String hint, String whenNothingMatches) {
        query.setPromptText(hint);
        emptyMessage.setText(whenNothingMatches);
        query.clear();
        showResults(null);
        box.setVisible(true);
        box.toFront();
        query.requestFocus();
    }

    /** Searches again, because there are other things to find. A result that the user has moved to stays selected. */
    void refresh() {
        if (!box.isVisible() || search.apply(query.getText()).equals(results.getItems())) return;
        boolean moved = results.getSelectionModel().getSelectedIndex() > 0;
        showResults(moved ? results.getSelectionModel().getSelectedItem() : null);
    }

    private void showResults(@Nullable T toSelect) {
        List<T> found = search.apply(query.getText());
        results.getItems().setAll(found);
        select(toSelect == null ? 0 : found.indexOf(toSelect));
    }

    private void select(int index) {
        int row = Math.max(0, Math.min(index, results.getItems().size() - 1));
        results.getSelectionModel().select(row);
        results.scrollTo(Math.max(0, row - ROWS / 2));
    }

    private void handleKey(KeyEvent event) {
        int row = results.getSelectionModel().getSelectedIndex();
        switch (event.getCode()) {
            case UP -> select(row - 1);
            case DOWN -> select(row + 1);
            case PAGE_UP -> select(row - ROWS);
            case PAGE_DOWN -> select(row + ROWS);
            case ENTER -> chooseSelected();
            case ESCAPE -> hide();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void chooseSelected() {
        T chosen = results.getSelectionModel().getSelectedItem();
        if (chosen != null && !canBeChosen.test(chosen)) return;
        hide();
        if (chosen != null) choose.accept(chosen);
    }

    private void hide() {
        box.setVisible(false);
        afterHiding.run();
    }
}
