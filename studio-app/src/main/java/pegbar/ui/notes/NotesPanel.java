package pegbar.ui.notes;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.model.compare.ReviewNote;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ShortcutDispatcher;

/** The list of a character's notes, and the field in which a note, a reply or a new wording is typed. */
public final class NotesPanel {
    public final Action next;
    public final Action previous;
    public final Action reply;
    public final Action reword;
    public final Action resolve;

    private final NotesViewModel notes;
    private final ListView<ReviewNote.Location> list = Nodes.growing(new ListView<>());
    private final TextField field = new TextField();
    private final Label purposeLabel = Nodes.label("", StyleClass.MUTED);
    private final BiConsumer<String, Runnable> usualWriter;
    private @Nullable Purpose purpose;
    private boolean syncing;

    /** What was left in the field of each character that is not in front. */
    private final Map<Object, Draft> drafts = new HashMap<>();

    /** The character that the text in the field is about. */
    private Object subject = "";

    /** What the field is used for in place of its usual job. */
    private record Purpose(String title, BiConsumer<String, Runnable> writer) {}

    private record Draft(String text, @Nullable Purpose purpose) {}

    /** {@code usualWriter} gets the typed text, and something to run once it is saved. */
    private NotesPanel(NotesViewModel notes, String idPrefix, String prompt, BiConsumer<String, Runnable> usualWriter) {
        this.notes = notes;
        this.usualWriter = usualWriter;
        ObservableValue<Boolean> any = notes.located().map(all -> !all.isEmpty());
        ObservableValue<Boolean> chosen = notes.selected().map(location -> true);
        next = new Action("Next Note", () -> notes.step(1))
                .withShortcut(KeyCode.N)
                .enabledWhen(any, "This file has no notes.");
        previous = new Action("Previous Note", () -> notes.step(-1))
                .withShortcut(KeyCode.N, SHIFT_DOWN)
                .enabledWhen(any, "This file has no notes.");
        resolve = new Action("Resolve or Reopen the Note", () -> notes.toggleResolved(selected()))
                .enabledWhen(chosen, "Select a note first.");
        reply = new Action("Reply to the Note", () -> {
                    ReviewNote note = selected();
                    startTyping(
                            "Reply to “" + NoteOverlays.shortened(note.text()) + "”",
                            (text, saved) -> notes.reply(note, text, saved));
                })
                .withShortcut(KeyCode.R, SHIFT_DOWN)
                .enabledWhen(chosen, "Select a note first.");
        reword = new Action("Reword the Note", () -> {
                    ReviewNote note = selected();
                    startTyping("New words for the note", (text, saved) -> notes.reword(note, text, saved));
                    field.setText(note.text());
                    field.end();
                })
                .enabledWhen(chosen, "Select a note first.");
        buildList(idPrefix);
        buildField(idPrefix, prompt);
    }

    /** The tester's panel, whose field writes new notes. */
    public static NotesPanel forWriting(NotesViewModel notes, BiConsumer<String, Runnable> newNote) {
        return new NotesPanel(notes, "", "Write a note on this frame, and press Enter", newNote);
    }

    /** The artist's panel, whose field replies to the selected note. */
    public static NotesPanel forAnswering(NotesViewModel notes) {
        NotesPanel panel = new NotesPanel(
                notes,
                "artist-",
                "Reply, and press Enter",
                (text, saved) -> notes.reply(notes.selected().getValue().note(), text, saved));
        notes.selected().subscribe(location -> {
            DisabledReasons.set(panel.field, location == null, "Select a note first.");
            panel.field.setPromptText(location == null ? "Choose a note to reply" : "Reply, and press Enter");
        });
        return panel;
    }

    public ListView<ReviewNote.Location> list() {
        return list;
    }

    public TextField field() {
        return field;
    }

    /** The field, under the line that says what it is being used for. Call this once. */
    public VBox fieldBox() {
        VBox box = new VBox(2, purposeLabel, field);
        box.setPadding(new Insets(4, 12, 10, 12));
        return box;
    }

    /** Puts the keyboard into the field, for its usual job. */
    public void startTyping() {
        if (purpose != null) field.clear();
        endPurpose();
        field.requestFocus();
    }

    private ReviewNote selected() {
        return notes.selected().getValue().note();
    }

    private void startTyping(String title, BiConsumer<String, Runnable> writer) {
        beginPurpose(new Purpose(title, writer));
        field.requestFocus();
    }

    private void beginPurpose(Purpose next) {
        purpose = next;
        purposeLabel.setText(next.title);
        Nodes.setShown(purposeLabel, true);
        field.setPromptText("Enter saves, and Escape cancels");
    }

    /** Saves what has been typed, as Enter does. It does nothing if the field is empty, or is already being saved. */
    public void saveTypedText() {
        String text = field.getText().strip();
        if (text.isEmpty() || !field.isEditable() || field.isDisabled()) return;
        Object about = subject;
        // The text stays until it is saved, so that it is not lost if saving fails.
        field.setEditable(false);
        (purpose == null ? usualWriter : purpose.writer).accept(text, () -> {
            drafts.remove(about);
            if (!about.equals(subject)) return;
            field.clear();
            endPurpose();
        });
        notes.afterSaving(() -> field.setEditable(true));
    }

    /** Unfinished text stays with its own character, so that it is never saved on another one. */
    private void showDraftOf(Object next) {
        if (!field.getText().isBlank()) drafts.put(subject, new Draft(field.getText(), purpose));
        subject = next;
        Draft draft = drafts.remove(next);
        endPurpose();
        field.setText(draft == null ? "" : draft.text);
        if (draft != null && draft.purpose != null) beginPurpose(draft.purpose);
    }

    private void endPurpose() {
        purpose = null;
        Nodes.setShown(purposeLabel, false);
        field.setPromptText(field.getAccessibleText());
    }

    private void buildField(String idPrefix, String prompt) {
        Nodes.withIdAndName(field, idPrefix + "note-text", prompt);
        field.setTooltip(new Tooltip(prompt));
        endPurpose();
        // Ctrl+Z takes back typing here, and not an edit or a decision.
        ShortcutDispatcher.reserveKey(field, KeyCode.Z);
        field.setOnAction(event -> saveTypedText());
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && purpose != null) {
                field.clear();
                endPurpose();
            }
        });
        field.focusedProperty().subscribe(on -> {
            if (!on && field.getText().isEmpty()) endPurpose();
        });
        notes.subject().subscribe(this::showDraftOf);
    }

    private void buildList(String idPrefix) {
        Nodes.withIdAndName(list, idPrefix + "notes", "Notes");
        Label placeholder = Nodes.wrapped(
                "Type below, or draw. To pin a note to a place, double-click the art, or press K for a pointer.",
                StyleClass.MUTED);
        placeholder.setPadding(new Insets(0, 12, 0, 12));
        list.setPlaceholder(placeholder);
        list.setMinHeight(44);
        list.setPrefHeight(170);
        list.setCellFactory(view -> new NoteCell<>(ReviewNote.Location::note, this::placeOf, notes::reveal));
        list.getSelectionModel().selectedItemProperty().subscribe(location -> {
            if (location != null && !syncing && list.isFocusVisible()) Platform.runLater(() -> notes.reveal(location));
        });
        notes.located().subscribe(all -> sync());
        notes.selectedId().subscribe(id -> sync());
    }

    private String placeOf(ReviewNote.Location location) {
        return NoteCell.joined(
                location.title(),
                notes.isOfUnknownGame(location.note()) ? "may be another game's" : "",
                location.caution());
    }

    private void sync() {
        List<ReviewNote.Location> all = notes.located().getValue();
        int index = all.stream()
                .map(location -> location.note().id())
                .toList()
                .indexOf(notes.selectedId().get());
        syncing = true;
        if (!all.equals(list.getItems())) list.getItems().setAll(all);
        if (index < 0) {
            list.getSelectionModel().clearSelection();
        } else {
            // A row that the user has just clicked stays where it is.
            boolean isElsewhere = index != list.getSelectionModel().getSelectedIndex();
            list.getSelectionModel().select(index);
            if (isElsewhere && list.getHeight() > 0) list.scrollTo(index);
        }
        syncing = false;
    }
}
