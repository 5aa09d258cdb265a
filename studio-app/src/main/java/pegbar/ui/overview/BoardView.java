package pegbar.ui.overview;

import static java.util.Objects.requireNonNull;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableDoubleValue;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.review.BoardRow;
import pegbar.io.review.ReviewState;
import pegbar.model.check.Severity;
import pegbar.styles.StyleClass;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.Notices;
import pegbar.ui.board.BoardFilter;
import pegbar.ui.board.ReviewBoardViewModel;
import pegbar.ui.board.ReviewQueue;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** The overview's review board: what is left, a filter, and the state of each character. */
public final class BoardView {
    private final ReviewBoardViewModel board;
    private final ReviewQueue queue;
    private final OpenGame game;
    private final Notices notices;
    private final ObjectProperty<BoardFilter> filter = new SimpleObjectProperty<>(BoardFilter.ALL);
    private final BooleanProperty hasSelection = new SimpleBooleanProperty();
    private final ObjectProperty<List<BoardRow>> toVisit = new SimpleObjectProperty<>(List.of());
    private final TextField search = Nodes.withIdAndName(new TextField(), "board-search", "Search the characters");
    private final Label progressText =
            Nodes.withIdAndName(Nodes.label("", StyleClass.STRONG), "board-progress", "What is left to review");
    private final ProgressBar progress =
            Nodes.withIdAndName(new ProgressBar(0), "board-progress-bar", "The share that has been reviewed");
    private final Label empty = Nodes.wrapped("", StyleClass.MUTED);
    private final Map<BoardFilter, ButtonBase> filterButtons = new EnumMap<>(BoardFilter.class);
    private final VBox root = new VBox();
    private final MenuModel menu = new MenuModel("Review Board");
    private final MenuModel marking = new MenuModel("Mark");
    private final Action start;
    private final Action approve;
    private final Action sendBack;
    private final List<Action> filters;
    private @Nullable BoardTable table;

    public BoardView(ReviewBoardViewModel board, ReviewQueue queue, OpenGame game, Prompts prompts, Notices notices) {
        this.board = board;
        this.queue = queue;
        this.game = game;
        this.notices = notices;
        BooleanProperty shown = board.boardShown();
        start = new Action("Start the Review Pass", () -> queue.start(toVisit.get()))
                .withShortcut(KeyCode.ENTER, SHORTCUT_DOWN)
                .withKeyPriority()
                .enabledWhen(
                        Bindings.createBooleanBinding(
                                () -> shown.get() && !toVisit.get().isEmpty(), shown, toVisit),
                        "Show the review board, with at least one character listed.");
        approve = onSelection("Approve the Selected Characters", ReviewState.APPROVED)
                .withShortcut(KeyCode.Y);
        sendBack = onSelection("Mark the Selected Characters as Needing Work", ReviewState.NEEDS_WORK)
                .withShortcut(KeyCode.U);
        Action uncheck = onSelection("Mark the Selected Characters as Unchecked", ReviewState.UNCHECKED);
        filters = Stream.of(BoardFilter.values())
                .map(one -> Action.choice("Board: " + one.title(), filter, one)
                        .enabledWhen(shown, "Show the review board first."))
                .toList();
        ObservableValue<Boolean> hasGame = game.catalogue().map(any -> true);
        Action[] places = {
            new Action("Keep Review States in the Game", () -> board.storeIn(null))
                    .checkedWhen(board.isStoredOutside().map(outside -> !outside))
                    .enabledWhen(hasGame, "Open a game's folder first."),
            new Action(
                            "Keep Review States in Another Folder…",
                            () -> prompts.folder(
                                            "Choose the folder for this game's review states",
                                            game.folder().getValue().getParent())
                                    .ifPresent(board::storeIn))
                    .checkedWhen(board.isStoredOutside())
                    .enabledWhen(hasGame, "Open a game's folder first.")
        };
        marking.group(approve, sendBack, uncheck).group(places);
        menu.group(
                        start,
                        new Action("Search the Board", search::requestFocus)
                                .withShortcut(KeyCode.F, SHORTCUT_DOWN)
                                .withKeyPriority()
                                .enabledWhen(shown, "Show the review board first."),
                        new Action(
                                        "Select Every Listed Character",
                                        () -> requireNonNull(table)
                                                .node()
                                                .getSelectionModel()
                                                .selectAll())
                                .withShortcut(KeyCode.A, SHORTCUT_DOWN)
                                .withKeyPriority()
                                .enabledWhen(shown, "Show the review board first."))
                .group(approve, sendBack, uncheck, queue.undoAction(shown))
                .separator()
                .add(filters)
                .group(places);
        game.folder().subscribe(any -> {
            search.clear();
            filter.set(BoardFilter.ALL);
        });
        root.setId("board");
    }

    private Action onSelection(String name, ReviewState state) {
        return new Action(name, () -> board.decide(requireNonNull(table).selected(), state))
                .withKeyPriority()
                .enabledWhen(board.boardShown().and(hasSelection), "Select characters on the review board first.");
    }

    MenuModel menu() {
        return menu;
    }

    BooleanProperty chosen() {
        return queue.boardChosen();
    }

    BooleanProperty shown() {
        return board.boardShown();
    }

    void focus() {
        if (table != null) table.node().requestFocus();
    }

    /** Returns the board's controls, which are built at the first call. */
    Node node(OverviewViewModel overview, CardPictureLoader pictures, ObservableDoubleValue scale) {
        if (table != null) return root;
        BoardTable own = new BoardTable(overview, pictures, scale, this::open);
        table = own;
        own.node().setPlaceholder(empty);
        // A table takes all plain keys for itself, so it passes these on.
        own.node().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) openSelection(own.selected());
            Stream.of(approve, sendBack)
                    .filter(action -> action.matchesKey(event))
                    .forEach(Action::run);
        });
        own.node().getSelectionModel().getSelectedIndices().subscribe(() -> {
            hasSelection.set(!own.node().getSelectionModel().isEmpty());
            Platform.runLater(() -> showSelectionInGame(own));
        });
        own.node().comparatorProperty().subscribe(any -> Platform.runLater(() -> update(own)));
        root.getChildren().addAll(progressRow(), filterRow(own), Nodes.growing(own.node()));
        Stream.<ObservableValue<?>>of(board.rows(), filter, search.textProperty(), game.failure())
                .forEach(value -> value.subscribe(any -> update(own)));
        shown().subscribe(on -> {
            if (on) own.askForPicturesSoon();
            showSelectionInGame(own);
        });
        return root;
    }

    /** Jobs work on the game's selection, which must be the one that the user sees. */
    private void showSelectionInGame(BoardTable own) {
        if (shown().get()) {
            game.selection()
                    .setAll(own.selected().stream()
                            .filter(BoardRow::canOpen)
                            .map(row -> row.review().file())
                            .distinct()
                            .toList());
        }
    }

    private void openSelection(List<BoardRow> selected) {
        if (selected.size() == 1) {
            open(selected.get(0));
        } else {
            queue.start(selected.isEmpty() ? toVisit.get() : selected);
        }
    }

    private void open(BoardRow row) {
        if (row.canOpen()) {
            queue.open(row.key());
        } else {
            notices.say(Severity.WARNING, Nodes.sentence(row.changeText()));
        }
    }

    private Node progressRow() {
        Button begin = StyleClass.styled(Nodes.button("", start::run), StyleClass.ACCENT);
        Nodes.withIdAndName(begin, "board-start", start.text());
        begin.setTooltip(new Tooltip(
                "Play the listed characters one after another, and decide on each  (" + start.shortcut() + ")"));
        toVisit.subscribe(rows -> {
            begin.setText(rows.isEmpty() ? "No Character Listed" : "Review " + Nodes.count(rows.size(), "Character"));
            DisabledReasons.set(begin, rows.isEmpty(), "No character is listed. Change the filter or the search.");
        });
        progress.setPrefSize(160, 8);
        HBox row =
                StyleClass.styled(new HBox(begin, progress, progressText, Nodes.spacer()), StyleClass.OVERVIEW_TOOLS);
        board.headerActions().forEach(action -> row.getChildren().add(action.toolButton(action.text())));
        row.getChildren().add(marking.button("board-mark"));
        return row;
    }

    private Node filterRow(BoardTable own) {
        search.setPromptText("Search names");
        search.setTooltip(new Tooltip("Finds words in a character's name, its file's name, or the name of the tester"));
        search.setPrefWidth(150);
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) search.clear();
            if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
                own.node().getSelectionModel().clearAndSelect(0);
                focus();
            }
        });
        FlowPane row = new FlowPane(2, 4, search);
        FlowPane.setMargin(search, new Insets(0, 10, 0, 0));
        row.setPadding(new Insets(0, 12, 8, 12));
        Iterator<Action> actions = filters.iterator();
        for (BoardFilter one : BoardFilter.values()) {
            ButtonBase button = actions.next().toolButton(one.title());
            filterButtons.put(one, button);
            row.getChildren().add(button);
        }
        return row;
    }

    private void update(BoardTable own) {
        List<String> words =
                List.of(search.getText().strip().toLowerCase(Locale.ROOT).split("\\s+"));
        List<BoardRow> all = board.listedRows();
        List<BoardRow> found = all.stream()
                .filter(row -> words.stream()
                        .allMatch((row.review().character() + " "
                                        + row.review().file().getFileName() + " "
                                        + row.review().record().by())
                                .toLowerCase(Locale.ROOT)::contains))
                .toList();
        filterButtons.forEach((one, button) -> button.setText(
                one.title() + "  " + found.stream().filter(one::accepts).count()));
        own.show(found.stream().filter(filter.get()::accepts).toList());
        List<BoardRow> listed =
                own.node().getItems().stream().filter(BoardRow::canOpen).toList();
        // Only the unfiltered board leaves out what has been reviewed. A filter chooses the characters to visit.
        boolean onlyLeft =
                filter.get() == BoardFilter.ALL && listed.stream().anyMatch(row -> row.isLeft() || !row.isMeasured());
        toVisit.set(listed.stream().filter(row -> !onlyLeft || row.isLeft()).toList());
        progressText.setText(all.isEmpty() ? "" : board.progressText());
        progress.setProgress(
                all.stream().filter(row -> row.isMeasured() && !row.isLeft()).count() / Math.max(1.0, all.size()));
        if (game.failure().getValue() != null) {
            empty.setText(game.failure().getValue());
        } else if (board.rows().getValue() == null) {
            empty.setText("Reading the folder…");
        } else {
            empty.setText(
                    all.isEmpty()
                            ? "This folder has no characters to review. Open the folder of a game or a mod."
                            : "No character matches. Change the search, or choose All.");
        }
    }
}
