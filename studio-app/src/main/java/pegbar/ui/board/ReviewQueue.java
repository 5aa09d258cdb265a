package pegbar.ui.board;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import pegbar.io.review.BoardRow;
import pegbar.io.review.CharacterReview;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Severity;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.navigation.CharacterStepper;
import pegbar.ui.widgets.Action;

/**
 * The order in which a tester visits characters. It opens each in the Review workspace, and loads the next one ahead.
 * Unless the board has started a pass over chosen characters, it visits those that are left. JavaFX thread only.
 */
public final class ReviewQueue {
    private final ReviewBoardViewModel board;
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final CharacterStepper stepper;
    private final ActiveWorkspace workspace;
    private final Notices notices;
    private final BooleanProperty boardChosen = new SimpleBooleanProperty();
    private final BooleanProperty playsAll = new SimpleBooleanProperty();
    private final Set<BoardRow.Key> done = new HashSet<>();
    private final Deque<BoardRow.Key> visited = new ArrayDeque<>();
    private final ObservableSet<DocumentTab> editedSinceDecision = FXCollections.observableSet(new HashSet<>());
    private List<BoardRow.Key> chosen = List.of();

    public ReviewQueue(
            ReviewBoardViewModel board,
            OpenTabs tabs,
            FileOpener opener,
            CharacterStepper stepper,
            ActiveWorkspace workspace,
            Notices notices) {
        this.board = board;
        this.tabs = tabs;
        this.opener = opener;
        this.stepper = stepper;
        this.workspace = workspace;
        this.notices = notices;
        board.boardShown().subscribe(shown -> {
            if (shown) reset();
        });
        opener.folder().subscribe(any -> reset());
        board.stepCount().subscribe(count -> editedSinceDecision.clear());
        tabs.snapshot().subscribe((before, now) -> {
            if (before != null
                    && now != null
                    && before.editor().equals(now.editor())
                    && !before.document().equals(now.document())) {
                editedSinceDecision.add(now.editor());
            }
        });
        tabs.all().subscribe(() -> editedSinceDecision.retainAll(tabs.all()));
        Stream.<ObservableValue<?>>of(board.rows(), board.reviewShown(), tabs.active())
                .forEach(value -> value.subscribe(any -> Platform.runLater(this::loadAhead)));
    }

    /**
     * The action that takes back the last decision while {@code inFront} is true. It has Ctrl+Z, unless the file in front
     * has been edited since that decision.
     */
    public Action undoAction(ObservableValue<Boolean> inFront) {
        return new Action("Undo the Last Decision", () -> board.undoDecision(this::showUndone))
                .withShortcut(KeyCode.Z, KeyCombination.SHORTCUT_DOWN)
                .withKeyPriority()
                .enabledWhen(
                        Bindings.createBooleanBinding(
                                () -> inFront.getValue()
                                        && board.stepCount().get() > 0
                                        && tabs.current()
                                                .map(TabSnapshot::editor)
                                                .filter(editedSinceDecision::contains)
                                                .flatMap(DocumentTab::undoLabel)
                                                .isEmpty(),
                                inFront,
                                board.stepCount(),
                                tabs.snapshot(),
                                editedSinceDecision),
                        "There is no decision to undo, or there are later edits or notes to undo first.");
    }

    private void showUndone(List<CharacterReview> undone) {
        List<BoardRow.Key> keys = undone.stream()
                .flatMap(old -> board.rowOf(old.file(), old.character(), old.characterId()).stream())
                .map(BoardRow::key)
                .toList();
        keys.forEach(done::remove);
        String about = undone.size() == 1 ? undone.get(0).character() : undone.size() + " characters";
        Runnable say = () -> notices.say(Severity.NOTE, "The decision about " + about + " was undone.");
        if (keys.size() == 1 && !board.boardShown().get()) {
            visited.removeFirstOccurrence(keys.get(0));
            open(keys.get(0), say);
        } else {
            say.run();
        }
    }

    private void reset() {
        playsAll.set(false);
        chosen = List.of();
        done.clear();
        visited.clear();
    }

    /** Whether the overview shows the board, and not its cards. */
    public BooleanProperty boardChosen() {
        return boardChosen;
    }

    /** Whether each character's animations play one after another. */
    public BooleanProperty playsAll() {
        return playsAll;
    }

    public void showBoard() {
        boardChosen.set(true);
        tabs.active().set(null);
    }

    /** Starts a pass over these characters, and plays all the animations of each. */
    public void start(List<BoardRow> rows) {
        done.clear();
        chosen = rows.stream().filter(BoardRow::canOpen).map(BoardRow::key).toList();
        playsAll.set(true);
        chosen.stream().findFirst().ifPresent(this::open);
    }

    /** The character in front, if it is one of the game's cast. */
    public Optional<BoardRow> current() {
        return tabs.current()
                .flatMap(shown -> board.rowOf(
                        shown.editor().path(),
                        shown.character().name(),
                        shown.character().id()));
    }

    /** Whether a character has been asked for, and is not yet in front. */
    public boolean isOpening() {
        return stepper.isOpening();
    }

    /** Takes a character out of the queue while its decision is being saved, or puts it back if that failed. */
    public void setDone(BoardRow.Key key, boolean isDone) {
        if (isDone) {
            done.add(key);
        } else {
            done.remove(key);
        }
    }

    /** Goes to the next character. After the last one it returns to the board. */
    public void goToNext() {
        if (isOpening()) return;
        Optional<BoardRow.Key> next = next();
        if (next.isPresent()) {
            current().map(BoardRow::key).ifPresent(visited::push);
            open(next.get());
            return;
        }
        boolean wasSkipped = current()
                .filter(row -> row.isLeft() && !done.contains(row.key()))
                .isPresent();
        stepper.closeSteppedTab();
        showBoard();
        if (!wasSkipped) notices.say(Severity.NOTE, "That was the last character of this pass.");
    }

    /** Returns to the character that was in front before this one. */
    public void goBack() {
        if (!isOpening() && !visited.isEmpty()) open(visited.pop());
    }

    public void open(BoardRow.Key key) {
        open(key, () -> {});
    }

    private void open(BoardRow.Key key, Runnable then) {
        stepper.goTo(key.file(), tab -> {
            List<CharacterDef> cast = tab.document().characters();
            cast.stream()
                    .filter(one -> cast.size() > 1 && one.name().equals(key.character()))
                    .min(Comparator.comparing(one -> one.id() != key.characterId()))
                    .ifPresent(one -> tab.selectCharacter(one.id()));
            workspace.name().set("Review");
            then.run();
            Platform.runLater(this::loadAhead);
        });
    }

    private Optional<BoardRow.Key> next() {
        Map<BoardRow.Key, BoardRow> rows = new LinkedHashMap<>();
        board.listedRows().stream().filter(BoardRow::canOpen).forEach(row -> rows.put(row.key(), row));
        List<BoardRow.Key> order = chosen.isEmpty() ? List.copyOf(rows.keySet()) : chosen;
        int at = current().map(row -> order.indexOf(row.key())).orElse(-1);
        return IntStream.rangeClosed(at + 1, at + order.size() - (at < 0 ? 0 : 1))
                .mapToObj(i -> rows.get(order.get(i % order.size())))
                .filter(row -> row != null && !done.contains(row.key()) && (!chosen.isEmpty() || row.isLeft()))
                .map(BoardRow::key)
                .findFirst();
    }

    private void loadAhead() {
        if (isOpening()) return;
        // Someone who only looks at one file in Review has not begun a pass, and does not need another file in memory.
        boolean inPass = board.reviewShown().get()
                && tabs.active().get() != null
                && (!chosen.isEmpty() || !visited.isEmpty() || boardChosen.get());
        opener.loadAhead(inPass ? next().map(BoardRow.Key::file).orElse(null) : null);
    }
}
