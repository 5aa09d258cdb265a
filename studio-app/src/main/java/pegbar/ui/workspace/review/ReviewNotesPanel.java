package pegbar.ui.workspace.review;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import pegbar.model.compare.NoteDrawing;
import pegbar.model.compare.NoteSeverity;
import pegbar.model.compare.ReviewNote;
import pegbar.styles.Icon;
import pegbar.ui.notes.NoteOverlays;
import pegbar.ui.notes.NoteTools;
import pegbar.ui.notes.NotesFolderActions;
import pegbar.ui.notes.NotesPanel;
import pegbar.ui.notes.NotesViewModel;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** The tester's part of the right panel, with the Notes menu: writing, drawing, rating and deleting notes. */
public final class ReviewNotesPanel {
    final NotesViewModel notes;
    final NoteDrawingTool tool;
    final Action addNote;

    private final ReviewViewModel model;
    private final NoteWriter writer;
    private final NotesPanel panel;
    private final NoteTools tools;
    private final NotesFolderActions folderActions;
    private final ObservableValue<Boolean> chosen;
    private final Action delete;
    private final Action extend;
    private final MenuModel severities = new MenuModel("Severity");

    public ReviewNotesPanel(
            ReviewViewModel model, NoteTools tools, Viewport viewport, NotesFolderActions folderActions) {
        this.model = model;
        notes = tools.notes();
        this.tools = tools;
        this.folderActions = folderActions;
        writer = new NoteWriter(model, notes);
        tool = new NoteDrawingTool(model, writer, viewport);
        panel = NotesPanel.forWriting(notes, writer::write);
        panel.resolve.withShortcut(KeyCode.R);
        panel.reword.withShortcut(KeyCode.F2);
        DisabledReasons.disableWhile(
                panel.field(),
                model.sequence.map(reviewed -> reviewed.size() == 0),
                "This animation has no frames to write a note on.");
        panel.field().focusedProperty().subscribe(on -> {
            if (!on) return;
            model.playback.playing().set(false);
            tool.stop();
            viewport.handles().release();
        });
        chosen = notes.selected().map(location -> true);
        addNote = new Action("Pin a Note", this::startNote).withShortcut(KeyCode.N, SHORTCUT_DOWN);
        delete = new Action(
                        "Delete the Note",
                        () -> notes.remove(notes.selected().getValue().note()))
                .withShortcut(KeyCode.DELETE)
                .enabledWhen(chosen, "Select a note first.");
        extend = new Action("Extend the Note to This Frame", writer::extendToPlayhead)
                .withShortcut(KeyCode.E, SHIFT_DOWN)
                .enabledWhen(
                        Bindings.createBooleanBinding(
                                writer::canExtend, notes.selected(), model.sequence, model.playback.frame()),
                        "Select a note of this animation first.");
        buildSeverityMenu();
        notes.setAfterReveal(location -> {
            if (location.clip() != null && model.current().isPresent()) {
                model.goToFrame(location.clip(), location.frame());
            }
        });
        Stream.<ObservableValue<?>>of(notes.located(), notes.selectedId(), writer.nextPoint)
                .forEach(value -> value.subscribe(any -> viewport.redrawSoon()));
    }

    /** The heading with the drawing tools, the list, the tools for the selected note, and the field. Call this once. */
    List<Node> nodes() {
        MenuButton severity = severities.button("note-severity");
        severity.textProperty()
                .bind(notes.selected()
                        .map(location -> Nodes.title(location.note().severity()))
                        .orElse("Severity"));
        DisabledReasons.disableWhile(severity, chosen.map(any -> false), "Select a note first.");
        HBox selectedTools = Nodes.bar(
                severity,
                Nodes.spacer(),
                extend.toolButton("Range"),
                panel.reply.toolButton(Icon.REPLY),
                panel.resolve.toolButton(Icon.OK),
                delete.toolButton(Icon.DELETE));
        selectedTools.setPadding(new Insets(2, 6, 0, 6));
        return List.of(
                Nodes.header(
                        "Notes",
                        addNote.toolButton(Icon.ADD),
                        tool.pen.toolButton(Icon.PEN),
                        tool.arrow.toolButton(Icon.ARROW),
                        tool.box.toolButton(Icon.BOX),
                        tools.allNotes().show.toolButton(Icon.TABLE)),
                panel.list(),
                selectedTools,
                panel.fieldBox());
    }

    /** Saves a note that has been typed, but not yet entered. From here on, Ctrl+Z takes back decisions. */
    void finishCharacter() {
        panel.saveTypedText();
        notes.forgetChanges();
    }

    /** Whether Ctrl+Z now acts on a drawing or a note. */
    BooleanExpression takesUndoKey() {
        return tool.isChosen().or(notes.canUndo());
    }

    MenuModel menu() {
        return new MenuModel("_Notes")
                .group(addNote, panel.previous, panel.next)
                .group(new Action("Undo the Last Change to a Note", notes::undo)
                        .withShortcut(KeyCode.Z, SHORTCUT_DOWN)
                        .withKeyPriority()
                        .enabledWhen(
                                notes.canUndo().and(tool.isChosen().not()),
                                "Change a note first, and put the drawing tool away."))
                .group(panel.reply, panel.reword, extend, panel.resolve, delete)
                .submenu(severities)
                .group(
                        tool.pen,
                        tool.arrow,
                        tool.box,
                        tool.pin,
                        new Action("Remove the Note's Last Drawing", writer::removeLastDrawing)
                                .withShortcut(KeyCode.BACK_SPACE)
                                .enabledWhen(
                                        notes.selected()
                                                .map(location -> !location.note()
                                                        .drawings()
                                                        .isEmpty()),
                                        "Select a note that has a drawing."))
                .submenu(tool.cursorMenu())
                .group(folderActions.besideFiles(), folderActions.inAnotherFolder());
    }

    /** The saved notes of a frame, the pin of the next note, and whatever is being drawn. */
    List<Overlay> overlays(ReviewedClips.SequenceFrame frame) {
        return Stream.of(
                        NoteOverlays.of(notes, frame.clip(), frame.index(), frame.pose()).stream(),
                        Optional.ofNullable(writer.nextPoint.get())
                                .map(point -> Overlay.of(NoteDrawing.pin(point), NoteSeverity.NORMAL.colour()))
                                .stream(),
                        tool.overlays().stream())
                .flatMap(overlays -> overlays)
                .toList();
    }

    /** Starts a new note at the cursor or the pointer. A selected drawing without words gets its words first. */
    private void startNote() {
        model.currentFrame().ifPresent(frame -> {
            if (writer.wordsOfNoteInHand().filter(String::isEmpty).isEmpty()) {
                notes.selectedId().set("");
                writer.nextPoint.set(tool.cursor()
                        .or(() -> Optional.ofNullable(model.pointer.get()))
                        .orElse(frame.pose().drawnBounds().centre()));
            }
            // Wait until the shortcut's key has been typed, so that it does not end up in the field.
            Platform.runLater(() -> Platform.runLater(panel::startTyping));
        });
    }

    private void buildSeverityMenu() {
        NoteSeverity[] all = NoteSeverity.values();
        severities
                .add(Stream.of(all)
                        .map(severity -> new Action(
                                        Nodes.title(severity),
                                        () -> notes.editSelected(note -> note.withSeverity(severity)))
                                .enabledWhen(chosen, "Select a note first.")
                                .checkedWhen(notes.selected()
                                        .map(ReviewNote.Location::note)
                                        .map(note -> note.severity() == severity)))
                        .toList())
                .group(new Action(
                                "Next Severity",
                                () -> notes.editSelected(note -> note.withSeverity(
                                        all[(List.of(all).indexOf(note.severity()) + 1) % all.length])))
                        .withShortcut(KeyCode.S, SHIFT_DOWN)
                        .enabledWhen(chosen, "Select a note first."));
    }
}
