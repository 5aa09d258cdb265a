package pegbar.ui.workspace.review;

import static java.util.Objects.requireNonNullElse;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.SuspectFrame;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** The right panel: the facts of the frame at the playhead, the suspects, and the notes. */
final class FindingsPanel {
    private static final List<String> FACTS =
            List.of("Clip", "Position", "Name", "Source", "Offset", "Duration", "Pointer");

    final NavigationList<Map.Entry<Clip, SuspectFrame>> suspects;
    final Action addNote;
    final Action resolve;
    final Action delete;
    final Action editNote;

    private final ReviewViewModel model;
    private final List<Label> values = new ArrayList<>();
    private final VBox panel;
    private @Nullable ReviewNote rewording;

    FindingsPanel(ReviewViewModel model, NotesViewModel notesModel, Action copyReport) {
        this.model = model;

        suspects = new NavigationList<>(
                "suspects",
                "Suspects",
                "",
                entry -> model.goToFrame(entry.getKey(), entry.getValue().frame()));
        model.analysis.subscribe(clipAnalysis -> suspects.show(model.current().stream()
                .flatMap(shown -> shown.character().clips().stream())
                .flatMap(clip -> clipAnalysis.in(clip).stream()
                        .map(suspect -> new NavigationList.Row<>(
                                Map.entry(clip, suspect),
                                MarkColours.SUSPECT,
                                clip.name() + ", frame " + suspect.frame(),
                                Nodes.sentence(suspect.message()))))
                .toList()));
        Label unchecked = Nodes.withIdAndName(Nodes.wrapped(""), "suspects-not-checked", "What was not checked");
        unchecked.setMinHeight(Region.USE_PREF_SIZE);
        unchecked.setMaxHeight(Region.USE_PREF_SIZE);
        VBox.setMargin(unchecked, new Insets(0, 12, 6, 12));
        model.analysis.subscribe(clipAnalysis -> {
            String why = clipAnalysis.notChecked();
            boolean some = !suspects.node().getItems().isEmpty();
            suspects.setEmptyText(why.isEmpty() ? "No frame looks wrong" : why);
            unchecked.setText(some ? why : "");
            Nodes.setShown(unchecked, some && !why.isEmpty());
        });
        NavigationList<ReviewNote.Location> notes =
                new NavigationList<>("notes", "Notes", "Double-click the art to pin a note", notesModel::reveal);
        notesModel.locatedNotes.subscribe(pins -> notes.show(
                pins.stream().map(location -> row(location, notesModel)).toList(),
                location -> location.note().id()));
        TextField noteField = Nodes.withIdAndName(new TextField(), "note-text", "A note on this frame");
        noteField.setPromptText("Write a note on this frame, and press Enter");
        noteField.disableProperty().bind(model.sequence.map(reviewed -> reviewed.size() == 0));
        VBox.setMargin(noteField, new Insets(4, 12, 12, 12));
        connectNoteField(noteField, notesModel);
        addNote = new Action(
                        "Pin a Note",
                        () -> model.currentFrame().ifPresent(sequenceFrame -> {
                            rewording = null;
                            notesModel.nextNotePoint.set(new NotesViewModel.FramePoint(
                                    sequenceFrame,
                                    requireNonNullElse(
                                            model.pointer.get(),
                                            sequenceFrame.pose().drawnBounds().centre())));
                            // Wait until the shortcut's key has been typed, so that it does not end up in the field.
                            Platform.runLater(() -> Platform.runLater(noteField::requestFocus));
                        }))
                .withShortcut(KeyCode.N, SHORTCUT_DOWN);
        ObservableValue<ReviewNote> chosen = notes.selected().map(ReviewNote.Location::note);
        ObservableValue<Boolean> some = chosen.map(any -> true);
        resolve = new Action(
                        "Resolve or Reopen the Note",
                        () -> notesModel.put(
                                chosen.getValue()
                                        .withResolution(chosen.getValue().resolved() ? null : pegbar.model.compare.Signature.NONE),
                                () -> {}))
                .withShortcut(KeyCode.R)
                .enabledWhen(some);
        editNote = new Action("Reword the Note", () -> {
                    rewording = chosen.getValue();
                    noteField.setText(chosen.getValue().text());
                    noteField.requestFocus();
                })
                .withShortcut(KeyCode.F2)
                .enabledWhen(some);
        delete = new Action("Delete the Note", () -> notesModel.remove(chosen.getValue()))
                .withShortcut(KeyCode.DELETE)
                .enabledWhen(some);
        panel = new VBox(
                Nodes.header("Frame", copyReport.toolButton("Copy Report")),
                facts(),
                Nodes.header(
                        "Suspects",
                        new Action("Previous Suspect", () -> suspects.step(-1)).toolButton(Icon.PREVIOUS),
                        new Action("Next Suspect", () -> suspects.step(1)).toolButton(Icon.NEXT)),
                unchecked,
                suspects.node(),
                Nodes.header(
                        "Notes",
                        addNote.toolButton(Icon.ADD),
                        resolve.toolButton(Icon.OK),
                        delete.toolButton(Icon.DELETE)),
                notes.node(),
                noteField);
    }

    Region node() {
        return panel;
    }

    private static NavigationList.Row<ReviewNote.Location> row(
            ReviewNote.Location location, NotesViewModel notesModel) {
        Clip clip = location.clip();
        return new NavigationList.Row<>(
                location,
                MarkColours.of(location),
                location.note().text(),
                (clip == null ? location.note().clip() : clip.name()) + ", frame " + location.frame()
                        + (location.note().resolved() ? " · resolved" : "")
                        + (notesModel.isOfUnknownGame(location.note()) ? " · may be another game's" : "")
                        + (location.wasChecked() ? "" : " · not checked: its image is missing")
                        + (clip == null
                                ? " · its clip is gone"
                                : location.isStale() ? " · stale: its pixels changed" : ""));
    }

    /** Connects the note field. A note is being reworded only while the field has the focus, so that text typed later never replaces an old note. */
    private void connectNoteField(TextField noteField, NotesViewModel notesModel) {
        noteField.focusedProperty().subscribe(on -> {
            if (on) model.playback.playing().set(false);
            if (!on && rewording != null && noteField.isEditable()) noteField.clear();
            if (!on) rewording = null;
        });
        noteField.setOnAction(event -> {
            String text = noteField.getText().strip();
            if (text.isEmpty() || !noteField.isEditable()) return;
            noteField.setEditable(false);
            if (rewording == null) {
                notesModel.add(text, noteField::clear);
            } else {
                notesModel.put(rewording.withText(text), noteField::clear);
            }
            notesModel.afterSaving(() -> noteField.setEditable(true));
        });
    }

    private GridPane facts() {
        GridPane facts = StyleClass.styled(new GridPane(12, 4), StyleClass.FORM);
        for (String fact : FACTS) {
            Label name = Nodes.label(fact, StyleClass.MUTED);
            name.setMinWidth(Region.USE_PREF_SIZE);
            values.add(Nodes.withIdAndName(Nodes.label(""), "fact-" + fact.toLowerCase(Locale.ROOT), fact));
            facts.addRow(facts.getRowCount(), name, values.get(values.size() - 1));
        }
        Stream.of(model.sequence, model.playback.frame(), model.pointer)
                .forEach(value -> value.subscribe(any -> showFacts()));
        return facts;
    }

    private void showFacts() {
        List<String> now = model.current()
                .flatMap(shown -> model.currentFrame().map(sequenceFrame -> facts(shown, sequenceFrame)))
                .orElse(List.of());
        for (int i = 0; i < values.size(); i++) values.get(i).setText(now.isEmpty() ? "" : now.get(i));
    }

    private List<String> facts(TabSnapshot shown, ReviewedClips.SequenceFrame sequenceFrame) {
        Frame frame = sequenceFrame.pose().frame();
        Timeline timeline = model.sequence.get().timeline();
        double seconds = timeline.secondsOf(Math.floorMod(model.playback.frame().get(), timeline.size()));
        Vec2 pointer = model.pointer.get();
        int colour = pointer == null ? 0 : model.colourAt(shown, sequenceFrame.pose(), pointer);
        return List.of(
                sequenceFrame.clip().name()
                        + (sequenceFrame.clip().isDirectional()
                                ? ", facing " + shown.playable().facing().id()
                                : ""),
                "frame " + sequenceFrame.index() + ", at "
                        + DecimalText.formatRounded(Ticks.toSeconds(sequenceFrame.start()), 3) + " s",
                frame.name(),
                frame.rig().isPresent()
                        ? "composed of parts"
                        : pair(frame.rect().x(), frame.rect().y()) + "; "
                                + pair(frame.rect().width(), frame.rect().height())
                                        .replace(", ", " × ") + (frame.isRotated() ? ", turned" : ""),
                (sequenceFrame.clip().fields().has(FieldRole.OFFSET)
                                ? FieldValue.of(sequenceFrame.clip().fields().pair(FieldRole.OFFSET))
                                                .display() + "; "
                                : "")
                        + "trim "
                        + pair(frame.drawnBounds().x(), frame.drawnBounds().y()),
                DecimalText.formatRounded(1000 * seconds, 1) + " ms",
                pointer == null
                        ? ""
                        : pair(Math.floor(pointer.x()), Math.floor(pointer.y())) + "; "
                                + (colour >>> 24 == 0 ? "clear" : Argb.toHex(colour)));
    }

    private static String pair(double a, double b) {
        return DecimalText.formatRounded(a + 0.0, 2) + ", " + DecimalText.formatRounded(b + 0.0, 2);
    }
}
