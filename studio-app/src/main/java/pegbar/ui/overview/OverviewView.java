package pegbar.ui.overview;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableDoubleValue;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.store.CacheStore;
import pegbar.model.pack.PageUsage;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.ProjectSession;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.overview.OverviewViewModel.Filter;
import pegbar.ui.overview.OverviewViewModel.SortKey;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** Shows every character and atlas of the open game. It is in front while a folder is open and no tab is active. */
public final class OverviewView implements AutoCloseable {
    private static final String LAYOUT_SETTING = "overview_layout";

    private final OpenGame game;
    private final OverviewViewModel model;
    private final CardPictureLoader pictures;
    private final CardGrid grid;
    private final ObservableValue<Boolean> inFront;
    private final ObjectProperty<Boolean> asTable = new SimpleObjectProperty<>(false);
    private final TextField search = Nodes.withIdAndName(new TextField(), "overview-search", "Search the game");
    private final Label message = Nodes.withIdAndName(Nodes.wrapped("", StyleClass.MUTED), "overview-message", "");
    private final Label counts = Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "overview-counts", "");
    private final HBox jobSlot = new HBox(4);
    private final StackPane content = new StackPane();
    private final VBox root = new VBox();
    private final BoardView board;
    private final ObservableDoubleValue scale;
    private final ObservableValue<Boolean> listInFront;
    private final Action showBoard;
    private final Action showFiles;
    private final Action show;
    private final Action showCards;
    private final Action showTable;
    private @Nullable OverviewTable table;

    /** {@code scale} is the number of device pixels in one pixel of the layout. */
    public OverviewView(
            OpenGame game,
            OpenTabs tabs,
            ActiveWorkspace workspace,
            ProjectSession projects,
            FileOpener opener,
            UserSettings settings,
            BackgroundJobs jobs,
            CacheStore cache,
            FrameClock clock,
            ObservableDoubleValue scale,
            BoardView board) {
        this.game = game;
        this.board = board;
        this.scale = scale;
        ObservableValue<Boolean> available = Bindings.createBooleanBinding(
                () -> game.folder().getValue() != null && !workspace.isScene(), game.folder(), workspace.name());
        inFront = Bindings.createBooleanBinding(
                () -> available.getValue() && tabs.active().get() == null, available, tabs.active());
        listInFront = Bindings.createBooleanBinding(
                () -> inFront.getValue() && !board.chosen().get(), inFront, board.chosen());
        model = new OverviewViewModel(
                new ListingSource(game, cache, jobs, inFront).listing(), game.selection(), opener::open);
        pictures = new CardPictureLoader(cache, settings::roots, jobs);
        asTable.set(settings.get().choice(LAYOUT_SETTING).equals("table"));
        asTable.subscribe((before, now) -> settings.change(old -> old.with(LAYOUT_SETTING, now ? "table" : "cards")));
        grid = new CardGrid(
                model,
                pictures,
                clock,
                scale,
                Bindings.createBooleanBinding(() -> listInFront.getValue() && !asTable.get(), listInFront, asTable));
        // Without a tab, an open scene project comes to the front instead.
        ObservableValue<Boolean> canShow = Bindings.createBooleanBinding(
                () -> available.getValue() && projects.project().get() == null, available, projects.project());
        show = new Action("Game Overview", () -> {
                    tabs.active().set(null);
                    focus();
                })
                .withShortcut(KeyCode.DIGIT0, SHORTCUT_DOWN)
                .checkedWhen(inFront)
                .enabledWhen(canShow, "Open a game's folder first. A scene project has no overview.");
        showFiles = Action.choice("Show the Game's Files", board.chosen(), false)
                .enabledWhen(inFront, "Show the overview first.");
        showBoard = new Action("Review Board", () -> {
                    board.chosen().set(true);
                    show.run();
                })
                .withShortcut(KeyCode.B, SHORTCUT_DOWN, SHIFT_DOWN)
                .checkedWhen(board.shown())
                .enabledWhen(canShow, "Open a game's folder first. A scene project has no overview.");
        showCards = Action.choice("Show as Cards", asTable, false)
                .enabledWhen(listInFront, "Show the game's files in the overview first.");
        showTable = Action.choice("Show as a Table", asTable, true)
                .enabledWhen(listInFront, "Show the game's files in the overview first.");
        game.folder().subscribe(any -> {
            model.search.set("");
            model.filter.set(Filter.ALL);
        });
        root.setId("overview");
        // The controls are built when they are first shown, so that opening a file does not wait for them.
        inFront.subscribe(shown -> {
            if (shown && root.getChildren().isEmpty()) build();
            board.shown().set(shown && board.chosen().get());
        });
    }

    public Node node() {
        return root;
    }

    /** A place in the toolbar for the controls of jobs on the selected items. */
    public HBox jobSlot() {
        return jobSlot;
    }

    /** The action that brings the overview in front of the tabs. */
    public Action showAction() {
        return show;
    }

    /** The action that shows the review board. */
    public Action boardAction() {
        return showBoard;
    }

    public MenuModel boardMenu() {
        return board.menu();
    }

    /** The overview's own actions. They are enabled while it is in front. */
    public MenuModel menu() {
        return new MenuModel("Overview")
                .group(showFiles, showCards, showTable)
                .group(
                        new Action("Search the Overview", search::requestFocus)
                                .withShortcut(KeyCode.F, SHORTCUT_DOWN)
                                .withKeyPriority()
                                .enabledWhen(listInFront, "Show the game's files in the overview first."),
                        new Action("Select Everything Listed", model::selectAll)
                                .withShortcut(KeyCode.A, SHORTCUT_DOWN)
                                .withKeyPriority()
                                .enabledWhen(listInFront, "Show the game's files in the overview first."),
                        new Action("Open the Selected Files", model::openSelection)
                                .enabledWhen(
                                        Bindings.createBooleanBinding(
                                                () -> listInFront.getValue() && !model.selection.isEmpty(),
                                                listInFront,
                                                model.selection),
                                        "Select files in the overview first."))
                .separator()
                .add(Stream.of(Filter.values())
                        .map(filter -> Action.choice("List " + filter, model.filter, filter)
                                .enabledWhen(listInFront, "Show the game's files in the overview first."))
                        .toList())
                .separator()
                .add(Stream.of(SortKey.values())
                        .map(key -> Action.choice("Sort by " + key, model.sortKey, key)
                                .enabledWhen(listInFront, "Show the game's files in the overview first."))
                        .toList());
    }

    /** Gives the keyboard to the cards or the table. It returns false if the overview is not in front. */
    public boolean focus() {
        if (inFront.getValue() && board.chosen().get()) board.focus();
        if (listInFront.getValue()) content.getChildren().stream().findFirst().ifPresent(Node::requestFocus);
        return inFront.getValue();
    }

    private void build() {
        message.setMaxWidth(420);
        message.setAlignment(Pos.CENTER);
        message.setMouseTransparent(true);
        content.setMinHeight(0);
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) model.openSelection();
            if (event.getCode() == KeyCode.ESCAPE) model.selection.clear();
        });
        asTable.subscribe(on -> {
            if (on && table == null) table = new OverviewTable(model);
            content.getChildren().setAll(on && table != null ? table.node() : grid, message);
            focus();
        });
        Stream.<ObservableValue<?>>of(model.shown(), model.listing, game.catalogue(), game.failure())
                .forEach(value -> value.subscribe(any -> updateTexts()));
        model.selection.subscribe(this::updateTexts);
        Node toolbar = toolbar();
        HBox pages = new HBox(2, showFiles.toolButton("Files"), showBoard.toolButton("Review Board"));
        pages.setAlignment(Pos.CENTER_LEFT);
        root.getChildren()
                .add(new OverviewHeader(
                                model,
                                game.folder(),
                                pages,
                                () -> board.chosen().set(false))
                        .node());
        board.chosen().subscribe(on -> {
            model.selection.clear();
            root.getChildren().remove(1, root.getChildren().size());
            root.getChildren()
                    .addAll(
                            on
                                    ? List.of(Nodes.growing(board.node(model, pictures, scale)))
                                    : List.of(toolbar, Nodes.growing(content)));
            board.shown().set(on && inFront.getValue());
            focus();
        });
    }

    private Node toolbar() {
        search.setPromptText("Search names and folders");
        search.setTooltip(new Tooltip("Finds words in a file's path, its engine, or the names that share its sheet"));
        search.setPrefWidth(200);
        search.textProperty().bindBidirectional(model.search);
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) search.clear();
            if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
                if (!model.shown().getValue().isEmpty()) model.select(0);
                focus();
            }
        });
        jobSlot.setAlignment(Pos.CENTER_RIGHT);
        return StyleClass.styled(
                new HBox(
                        search,
                        choice("overview-filter", "List", model.filter, Filter.values()),
                        choice("overview-sort", "Sort by", model.sortKey, SortKey.values()),
                        Nodes.spacer(),
                        counts,
                        jobSlot,
                        new HBox(2, showCards.toolButton(Icon.CHECKERBOARD), showTable.toolButton(Icon.TABLE))),
                StyleClass.OVERVIEW_TOOLS);
    }

    private static <T> Node choice(String id, String name, ObjectProperty<T> value, T[] options) {
        ChoiceBox<T> box = Nodes.withIdAndName(new ChoiceBox<>(), id, name);
        box.getItems().addAll(List.of(options));
        box.valueProperty().bindBidirectional(value);
        box.setTooltip(new Tooltip(name));
        Label label = Nodes.label(name, StyleClass.MUTED);
        label.setMinWidth(Region.USE_PREF_SIZE);
        HBox row = new HBox(6, label, box);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private void updateTexts() {
        int shown = model.shown().getValue().size();
        message.setText(shown > 0 ? "" : emptyMessage());
        message.setVisible(shown == 0);
        if (game.catalogue().getValue() == null) {
            counts.setText(shown > 0 ? "Looking for changes…" : "");
        } else if (!model.selection.isEmpty()) {
            counts.setText(model.selection.size() + " selected, "
                    + PageUsage.memoryText(GameCatalogue.videoBytesOf(game.selectedItems())));
        } else {
            counts.setText(
                    shown == model.all().size()
                            ? ""
                            : shown + " of " + model.all().size());
        }
    }

    private String emptyMessage() {
        String failure = game.failure().getValue();
        if (failure != null) return failure;
        if (model.listing.getValue() == null) return "Reading the folder…";
        if (model.all().isEmpty()) {
            return "This folder has no characters or atlases. Open the folder of a game or a mod, or drop a file here.";
        }
        return "Nothing matches. Change the search, or list everything.";
    }

    @Override
    public void close() {
        pictures.close();
    }
}
