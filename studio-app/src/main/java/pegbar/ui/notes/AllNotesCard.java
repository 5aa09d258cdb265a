package pegbar.ui.notes;

import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.review.GameNotes;
import pegbar.io.review.NotesFolder;
import pegbar.model.compare.NoteSeverity;
import pegbar.model.compare.ReviewNote;
import pegbar.styles.StyleClass;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.FocusTrap;
import pegbar.ui.widgets.Nodes;

/** The card that lists every note of the open game, with open and severe notes first. */
public final class AllNotesCard {
    private static final List<String> STATUSES = List.of("Open", "Resolved", "Open and resolved");
    private static final String ANY_SEVERITY = "Any severity";

    public final Action show;

    private record Row(Path file, String path, ReviewNote note) {
        String place() {
            return NoteCell.joined(
                    note.character(), ReviewNote.Location.asWritten(note).title(), path);
        }

        String searchedText() {
            return Stream.concat(
                            Stream.of(
                                    place(),
                                    note.text(),
                                    note.written().author(),
                                    note.severity().id()),
                            note.replies().stream()
                                    .map(reply ->
                                            reply.text() + " " + reply.written().author()))
                    .collect(Collectors.joining(" "))
                    .toLowerCase(Locale.ROOT);
        }
    }

    private final NotesViewModel notes;
    private final OpenGame game;
    private final FileOpener opener;
    private final ActiveWorkspace workspace;
    private final BackgroundJobs jobs;
    private final TextField filter =
            named(new TextField(), "all-notes-filter", "Filter by words, character, animation or author");
    private final ChoiceBox<String> status = named(new ChoiceBox<>(), "all-notes-status", "Which notes to list");
    private final ChoiceBox<String> severity = named(new ChoiceBox<>(), "all-notes-severity", "The severity to list");
    private final ListView<Row> list =
            Nodes.withIdAndName(Nodes.growing(new ListView<>()), "all-notes-list", "The notes of the game");
    private final Label count =
            Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "all-notes-count", "How many notes there are");
    private final Label unread = Nodes.wrapped("", StyleClass.WARNING);
    private final Label placeholder = Nodes.label("", StyleClass.MUTED);
    private final VBox card;
    /** Other people's notes arrive while the list is open. */
    private final PauseTransition nextLook = new PauseTransition(Duration.seconds(2));

    /** Counts the readings, so that an earlier one never replaces a later one. */
    private int readings;

    private @Nullable GameNotes listed;
    private List<Row> rows = List.of();
    private Runnable giveFocusBack = () -> {};

    public AllNotesCard(
            NotesViewModel notes,
            OpenGame game,
            FileOpener opener,
            ActiveWorkspace workspace,
            BackgroundJobs jobs,
            List<Node> exportButtons) {
        this.notes = notes;
        this.game = game;
        this.opener = opener;
        this.workspace = workspace;
        this.jobs = jobs;
        show = new Action("All Notes of the Game…", this::show)
                .withShortcut(KeyCode.J, SHORTCUT_DOWN)
                .enabledWhen(game.folder().map(folder -> true), "Open a game's folder first.");
        filter.setPromptText(filter.getAccessibleText());
        HBox.setHgrow(filter, Priority.ALWAYS);
        status.getItems().setAll(STATUSES);
        severity.getItems().add(ANY_SEVERITY);
        Stream.of(NoteSeverity.values()).map(Nodes::title).forEach(severity.getItems()::add);
        List.of(status, severity).forEach(choice -> choice.getSelectionModel().selectFirst());
        Stream.of(filter.textProperty(), status.valueProperty(), severity.valueProperty())
                .forEach(value -> value.subscribe(this::applyFilter));
        list.setPlaceholder(placeholder);
        list.setCellFactory(view -> new NoteCell<>(Row::note, Row::place, row -> {}));
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) goToSelected();
        });
        HBox title = new HBox(10, Nodes.label("All Notes", StyleClass.STRONG), count);
        title.setAlignment(Pos.BASELINE_LEFT);
        card = Nodes.withIdAndName(
                StyleClass.styled(
                        new VBox(title, new HBox(6, filter, status, severity), unread, list, buttons(exportButtons)),
                        StyleClass.CARD,
                        StyleClass.FLOATING),
                "all-notes",
                "All notes of the game");
        card.setMaxSize(800, 600);
        card.setVisible(false);
        FocusTrap.install(card);
        card.addEventFilter(KeyEvent.KEY_PRESSED, this::handleKey);
        nextLook.setOnFinished(event -> read(true));
        game.catalogue().subscribe(this::reload);
        notes.located().subscribe(this::reload);
    }

    public Node node() {
        return card;
    }

    private static <T extends Control> T named(T control, String id, String name) {
        control.setTooltip(new Tooltip(name));
        return Nodes.withIdAndName(control, id, name);
    }

    private HBox buttons(List<Node> exportButtons) {
        Button resolve = named(
                Nodes.button("Resolve", this::toggleSelected),
                "all-notes-resolve",
                "Resolve or reopen the note (Ctrl+Enter)");
        Button go = named(
                Nodes.button("Go to the Note", this::goToSelected),
                "all-notes-go",
                "Open the note on its frame (Enter)");
        list.getSelectionModel().selectedItemProperty().subscribe(row -> {
            List.of(resolve, go).forEach(button -> DisabledReasons.set(button, row == null, "Select a note first."));
            resolve.setText(row != null && row.note.resolved() ? "Reopen" : "Resolve");
        });
        HBox buttons = new HBox(6);
        buttons.getChildren().addAll(exportButtons);
        buttons.getChildren()
                .addAll(
                        Nodes.spacer(),
                        resolve,
                        named(Nodes.button("Close", this::hide), "all-notes-close", "Close the list (Escape)"),
                        StyleClass.styled(go, StyleClass.ACCENT));
        return buttons;
    }

    private void handleKey(KeyEvent key) {
        boolean inList = filter.isFocused() || list.isFocused();
        if (key.getCode() == KeyCode.ESCAPE) {
            hide();
        } else if (key.getCode() == KeyCode.ENTER && key.isShortcutDown()) {
            toggleSelected();
        } else if (key.getCode() == KeyCode.ENTER && inList) {
            goToSelected();
        } else if (filter.isFocused() && (key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.UP)) {
            select(list.getSelectionModel().getSelectedIndex() + (key.getCode() == KeyCode.DOWN ? 1 : -1));
            list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 2));
        } else {
            return;
        }
        key.consume();
    }

    private void show() {
        boolean wasHidden = !card.isVisible();
        card.setVisible(true);
        Node focused = card.getScene().getFocusOwner();
        if (wasHidden && focused != null) giveFocusBack = focused::requestFocus;
        rows = List.of();
        listed = null;
        applyFilter();
        count.setText("");
        placeholder.setText("Reading the game…");
        Nodes.setShown(unread, false);
        reload();
        filter.requestFocus();
    }

    private void hide() {
        card.setVisible(false);
        giveFocusBack.run();
    }

    private void reload() {
        read(false);
    }

    private void read(boolean quietly) {
        GameCatalogue catalogue = game.catalogue().getValue();
        if (!card.isVisible() || catalogue == null) return;
        NotesFolder place = notes.place();
        int reading = ++readings;
        nextLook.stop();
        Consumer<GameNotes> showFound = found -> {
            if (reading != readings) return;
            nextLook.playFromStart();
            if (found.equals(listed)) return;
            listed = found;
            rows = found.byFile().entrySet().stream()
                    .flatMap(file -> file.getValue().stream()
                            .map(note -> new Row(file.getKey(), catalogue.nameOf(file.getKey()), note)))
                    .sorted(Comparator.comparing((Row row) -> row.note.resolved())
                            .thenComparing(row -> row.note.severity(), Comparator.reverseOrder())
                            .thenComparing(Row::path)
                            .thenComparing(row -> row.note.clip())
                            .thenComparingInt(row -> row.note.frame()))
                    .toList();
            unread.setText(
                    found.problems().isEmpty()
                            ? ""
                            : "The notes of " + Nodes.count(found.problems().size(), "file") + " could not be read. "
                                    + found.problems().get(0));
            Nodes.setShown(unread, !found.problems().isEmpty());
            applyFilter();
        };
        if (quietly) {
            jobs.runWithoutProgress(() -> GameNotes.of(catalogue, place), showFound);
        } else {
            jobs.runShortTask("Reading the notes", () -> GameNotes.of(catalogue, place), showFound);
        }
    }

    private void applyFilter() {
        List<String> words =
                List.of(filter.getText().toLowerCase(Locale.ROOT).strip().split("\\s+"));
        int wanted = STATUSES.indexOf(status.getValue());
        Predicate<Row> matches = row -> (wanted == 2 || row.note.resolved() == (wanted == 1))
                && List.of(ANY_SEVERITY, Nodes.title(row.note.severity())).contains(severity.getValue())
                && words.stream().allMatch(row.searchedText()::contains);
        int before = list.getSelectionModel().getSelectedIndex();
        String selectedId = selectedRow().map(row -> row.note.id()).orElse("");
        list.getItems().setAll(rows.stream().filter(matches).toList());
        int same = list.getItems().stream().map(row -> row.note.id()).toList().indexOf(selectedId);
        select(same < 0 ? before : same);
        long open = rows.stream().filter(row -> !row.note.resolved()).count();
        count.setText(list.getItems().size() + " listed · " + open + " open · " + (rows.size() - open) + " resolved");
        placeholder.setText(
                rows.isEmpty() ? "This game has no notes yet. Write one in Review." : "No note fits the filter.");
    }

    private void select(int index) {
        list.getSelectionModel()
                .select(Math.max(0, Math.min(index, list.getItems().size() - 1)));
    }

    private Optional<Row> selectedRow() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    }

    private void toggleSelected() {
        selectedRow().ifPresent(row -> notes.toggleResolved(row.file, row.note, this::reload));
    }

    /** Opens the note's character. An artist stays in Animate, and everyone else goes to Review. */
    private void goToSelected() {
        selectedRow().ifPresent(row -> {
            hide();
            opener.open(row.file, tab -> {
                tab.document().characters().stream()
                        .filter(character -> character.name().equals(row.note.character()))
                        .findFirst()
                        .ifPresent(character -> tab.selectCharacter(character.id()));
                if (!workspace.name().get().equals("Animate")) workspace.name().set("Review");
                notes.revealWhenRead(row.note.id());
            });
        });
    }
}
